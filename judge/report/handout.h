/* The addresses at which contestants get their own pages. Each comes from the contestant's id and
 * a random key that stays in the results folder, so it lasts, and nobody can work out another's. */
#ifndef JUDGE_REPORT_HANDOUT_H
#define JUDGE_REPORT_HANDOUT_H

#include "judge/contest/contest.h"

#define HANDOUT_FOLDER "handout"

struct handout_key {
    char hex[65];
};

struct handout_name {
    char text[33]; /* hex digits, without ".html" */
};

/* Makes the key if the results folder has none. The caller holds the folder's lock. */
bool handout_key_load(const char *results, struct handout_key *key, struct error *error);
struct handout_name handout_name(const struct handout_key *key,
                                 const struct contestant *contestant);

#endif
