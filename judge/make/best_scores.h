/* Finds the best scores of a package that sets no bound on its validator's. */
#ifndef JUDGE_MAKE_BEST_SCORES_H
#define JUDGE_MAKE_BEST_SCORES_H

#include "judge/run/pool.h"

/* Makes each such test and group worth what the package's own answers earn. */
bool derive_best_scores(struct pool *pool, struct task *task, struct error *error);

#endif
