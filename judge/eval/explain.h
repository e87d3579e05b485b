/* Tells a pupil what went wrong, from what a run left in its box. */
#ifndef JUDGE_EVAL_EXPLAIN_H
#define JUDGE_EVAL_EXPLAIN_H

#include "judge/eval/evaluation.h"

/* Rules on a run that crashed or passed a limit, whatever it answered. False if it did neither. */
bool explain_failure(const struct box *box, const struct runnable *program,
                     struct attempt *attempt);
/* Whether a run printed something while the output file that is due stayed empty or absent. */
bool answered_on_stdout_instead(const struct box *box, const struct task *task);
/* Adds the likely cause to a WA. `answer` is the file that was checked, or NULL for a missing one.
 */
void explain_wrong_answer(const struct box *box, const struct evaluation *evaluation,
                          const char *answer, struct attempt *attempt);

#endif
