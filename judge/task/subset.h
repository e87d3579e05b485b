/* Some of a task's tests, chosen by name. */
#ifndef JUDGE_TASK_SUBSET_H
#define JUDGE_TASK_SUBSET_H

#include "judge/task/task.h"

/* Marks the named tests, and all that the named groups hold. *chosen is the caller's to free, and
 * is NULL if nothing is named. */
bool choose_tests(const struct task *task, const struct words *tests, const struct words *groups,
                  bool **chosen, struct error *error);

#endif
