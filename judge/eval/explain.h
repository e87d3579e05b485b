/* Tells a pupil what went wrong, from what a run left in its box. */
#ifndef JUDGE_EVAL_EXPLAIN_H
#define JUDGE_EVAL_EXPLAIN_H

#include "judge/eval/attempt.h"

/* Rules on a run that crashed or passed a limit, whatever it answered. False if it did neither. */
bool explain_failure(const struct box *box, const struct attempt_request *request,
                     struct attempt *attempt);
/* Whether a run printed something while the output file that is due stayed empty or absent. */
bool answered_on_stdout_instead(const struct box *box, const struct task *task);
/* Adds the likely cause to a WA. If that is a thread's uncaught exception, it becomes RTE or MLE.
 */
void explain_wrong_answer(const struct box *box, const struct attempt_request *request,
                          const struct attempt *attempt, struct test_result *result);

#endif
