/* Which tests can still change a result. These functions are pure. */
#ifndef JUDGE_TASK_NEEDED_H
#define JUDGE_TASK_NEEDED_H

#include "judge/task/score.h"

/* Sets needed[i] for each counted test that has not been run and could change the verdict or any
 * test's points, as score_of gives them. Clears nothing. Returns whether there is such a test. */
bool mark_needed_for_score(const struct task *task, const struct test_result *results,
                           const bool *counted, bool *needed);

#endif
