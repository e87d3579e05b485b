/* Rules on an output, by the task's checker or its built-in comparison. */
#ifndef JUDGE_EVAL_CHECK_H
#define JUDGE_EVAL_CHECK_H

#include "judge/eval/evaluation.h"

/* For use within a try. Sets the attempt's result, and any disturbance. A checker runs in the
 * worker's box of that number. An `output` of NULL stands for the test's own answer. */
bool check_output(struct worker *worker, size_t box_number, const struct toolset *toolset,
                  const struct test *test, const char *output, struct attempt *attempt,
                  struct error *error);

#endif
