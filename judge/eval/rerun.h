/* Runs a test again when a busy machine may be the cause of its TLE. */
#ifndef JUDGE_EVAL_RERUN_H
#define JUDGE_EVAL_RERUN_H

#include "judge/eval/attempt.h"

/* Leaves the best run in *best, and its files in the box unless it is still TLE. */
bool run_steadily(struct worker *worker, const struct attempt_request *request,
                  struct entrant *entrant, struct attempt *best, int *runs, struct error *error);
/* Marks a result that was near the time limit, and says so in its message. */
void note_closeness(const struct attempt *attempt, const struct limits *limits,
                    struct test_result *result);

#endif
