/* Runs inherit the caller's hard `ulimit -v` and `ulimit -d`, which count memory that is reserved
 * and never touched. A program that is within its limits may fail under them. */
#ifndef JUDGE_EVAL_ADDRESS_SPACE_H
#define JUDGE_EVAL_ADDRESS_SPACE_H

#include "judge/eval/attempt.h"

/* Fails, as a fault of ours, if such a limit may have caused this result. Uses the worker's box. */
bool address_space_check(struct worker *worker, const struct attempt_request *request,
                         const struct test_result *result, struct error *error);

#endif
