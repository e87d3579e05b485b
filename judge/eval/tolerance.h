/* Refuses a tolerance that would pass wrong answers. This is done when a task is used, and not when
 * it is read, so that a stored pack still opens and a flag can correct it. */
#ifndef JUDGE_EVAL_TOLERANCE_H
#define JUDGE_EVAL_TOLERANCE_H

#include "judge/task/task.h"

/* Fails, with STATUS_USAGE, if one of the task's comparisons accepts almost any number. */
bool check_tolerance(const struct task *task, const struct comparison *how, struct error *error);
/* The same for all of them. */
bool check_tolerances(const struct task *task, struct error *error);

#endif
