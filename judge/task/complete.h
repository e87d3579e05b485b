/* What follows from a task's tests and rules. */
#ifndef JUDGE_TASK_COMPLETE_H
#define JUDGE_TASK_COMPLETE_H

#include "judge/task/task.h"

/* Every loader's last step: infers the type unless `type` was set, and gives each group its parts
 * and its points. */
void task_complete(struct task *task);
/* Works out the groups' parts and points again, after the tests have changed. */
void task_regroup(struct task *task);

#endif
