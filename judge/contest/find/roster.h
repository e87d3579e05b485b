/* The list of those who may take part, from a CSV as spreadsheets save it. */
#ifndef JUDGE_CONTEST_FIND_ROSTER_H
#define JUDGE_CONTEST_FIND_ROSTER_H

#include "judge/contest/contest.h"

/* An id or an alias. */
struct roster_id {
    const char *text;
    const char *key; /* from name_key */
    const struct person *person;
};

/* Fills contest->roster, going by the contest file's `columns` if it has any. */
bool roster_read(struct contest *contest, const char *path, struct error *error);
/* The row with this id or alias, in any spelling that has its name_key; or NULL. */
const struct person *roster_find(const struct contest *contest, const char *id);

#endif
