/* An output-only task: a submission is a set of outputs, which are checked and never run. The
 * setter's solver is still a program, and runs as in a batch task. */
#ifndef JUDGE_EVAL_OUTPUT_ONLY_H
#define JUDGE_EVAL_OUTPUT_ONLY_H

#include "judge/eval/toolset.h"
#include "judge/task/result.h"

/* Takes the place of `build`. The runnable holds a copy of each output, which cannot change while
 * it is judged. One with no output at all is not ready. */
bool take_outputs(const struct pool *pool, const struct task *task,
                  const struct build_request *request, struct runnable *runnable,
                  struct error *error);
/* The key that the runnable would get. */
bool outputs_key(const struct task *task, const struct build_request *request, struct digest *key,
                 struct error *error);
/* The path of the test's output, which the caller frees. If there is none to check, NULL, and the
 * result says why. */
char *output_to_check(const struct task *task, const struct runnable *runnable,
                      const struct test *test, struct test_result *result);

#endif
