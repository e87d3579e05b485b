/* The rulings as the history keeps them, each tied to what it ruled on. */
#ifndef JUDGE_CONTEST_JOURNAL_RULING_RECORDS_H
#define JUDGE_CONTEST_JOURNAL_RULING_RECORDS_H

#include "judge/contest/contest.h"

#include <jansson.h>

/* A new object with the rulings in force, each under a key that says what it decides. NULL, with an
 * error, if one that the history has unaltered now falls on another input or another person, or
 * holds down a score that it raised. The contest must have been graded. */
json_t *ruling_records(const struct contest *contest, const json_t *history, struct error *error);
/* Whether two records, of which either may be NULL, have the same decision and reason. */
bool is_same_ruling(const json_t *one, const json_t *other);

#endif
