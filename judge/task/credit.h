/* What one test's result is worth, before groups have their say. Nothing else turns a checker's
 * points into a verdict. The test need not be in the task's list. */
#ifndef JUDGE_TASK_CREDIT_H
#define JUDGE_TASK_CREDIT_H

#include "judge/task/result.h"
#include "judge/task/task.h"

/* From 0 to 1. */
double share_of(const struct task *task, const struct test *test, const struct test_result *result);
enum verdict verdict_of(const struct task *task, const struct test *test,
                        const struct test_result *result);

/* Whether a test with this verdict satisfies the groups that hold it or depend on it. */
static inline bool is_accepted(const struct task *task, enum verdict verdict)
{
    return verdict == VERDICT_AC ||
           (verdict == VERDICT_PA && task->scoring.checker_points != POINTS_SHARE);
}

#endif
