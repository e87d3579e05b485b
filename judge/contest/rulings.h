/* Applies the rulings of the contest file. */
#ifndef JUDGE_CONTEST_RULINGS_H
#define JUDGE_CONTEST_RULINGS_H

#include "judge/contest/contest.h"

/* Those on contestants, who must be enrolled. Checks the names in all. */
bool contest_apply_rulings(struct contest *contest, const struct languages *languages,
                           struct error *error);
/* As open_tests, but leaves out those that a ruling drops, and shares out their points. */
bool contest_open_tests(struct contest *contest, size_t problem, struct pool *pool,
                        struct error *error);

#endif
