/* A testlib interactor may leave a result for a checker, which compares it with the answer. That
 * answer is what the interactor leaves after talking to the solver. */
#ifndef JUDGE_MAKE_REHEARSAL_H
#define JUDGE_MAKE_REHEARSAL_H

#include "judge/make/workshop.h"

/* Whether the task is of that kind, and has a solver. */
bool needs_rehearsal(const struct task *task);
/* Runs the solver or oracle against the interactor, under the task's limits. */
bool rehearse(struct worker *worker, const struct workshop *workshop, enum role role,
              const char *input, const char *answer, struct error *error);

#endif
