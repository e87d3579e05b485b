/* The protocol of Romanian olympiads and infoarena. The verif checker opens NAME.in, NAME.out and
 * NAME.ok in its working folder, and prints points. */
#ifndef JUDGE_EVAL_VERIF_H
#define JUDGE_EVAL_VERIF_H

#include "judge/run/run.h"
#include "judge/sandbox/box.h"
#include "judge/task/result.h"
#include "judge/task/task.h"

/* Gives the box the three files, and adds the test's number and points to the command. The answer
 * stands in for an `output` that is NULL. */
bool verif_prepare(struct box *box, const struct task *task, const struct test *test,
                   const char *output, struct words *command, struct error *error);
/* Turns the points in `result` into a share. `reference` is the result for the test's answer. */
void verif_settle(const struct test *test, const struct test_result *reference,
                  struct test_result *result);
/* Adds to a run's key what a verif checker is told. */
void verif_describe(const struct task *task, const struct test *test, struct run *run);

#endif
