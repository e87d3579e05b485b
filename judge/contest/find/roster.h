/* The list of those who may take part, from a CSV as spreadsheets save it. */
#ifndef JUDGE_CONTEST_FIND_ROSTER_H
#define JUDGE_CONTEST_FIND_ROSTER_H

#include "judge/contest/contest.h"

/* Fills contest->roster, sorted by id. No two ids differ only in letter case. */
bool roster_read(struct contest *contest, const char *path, struct error *error);
/* The row with this id in any letter case, or NULL. */
const struct person *roster_find(const struct contest *contest, const char *id);

#endif
