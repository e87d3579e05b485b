/* Takes faulty tests out of a task, which keeps its maximum score. */
#ifndef JUDGE_TASK_DROP_TEST_H
#define JUDGE_TASK_DROP_TEST_H

#include "judge/task/task.h"

/* A test's points in a group go to the others there, in proportion to theirs; failing that, to
 * those of the group around it, and at last to all. A problem's tests must be made first, since
 * their seeds depend on their places. An output-only task keeps the tests, as samples, since its
 * files go by their numbers. */
bool drop_tests(struct task *task, const bool *dropped, struct error *error);

#endif
