/* The one way in which a program is judged on a test. docs/verdicts.md has the rules. A false
 * return is a fault of the harness, the machine or the pack; a checker's fault is the verdict JE.
 */
#ifndef JUDGE_EVAL_EVALUATE_H
#define JUDGE_EVAL_EVALUATE_H

#include "judge/eval/evaluation.h"
#include "judge/eval/evaluation_key.h"

const struct evaluator *evaluator_of(const struct task *task);

/* `build` and `build_key`, for a submission to a task of any type. */
bool submission_build(struct worker *worker, const struct task *task,
                      const struct build_request *request, struct runnable *runnable,
                      struct error *error);
bool submission_key(const struct pool *pool, const struct task *task,
                    const struct build_request *request, struct digest *key,
                    const struct language **language, struct error *error);

/* Runs, reruns if need be, and checks. A program that is not ready gets CE. This and the next take
 * the result from the cache, if the pool reuses those and the test's files have been hashed. */
bool evaluate(struct worker *worker, const struct evaluation *evaluation,
              struct test_result *result, struct error *error);
/* Gives the result only if the cache has it, and runs nothing. */
bool evaluate_from_cache(struct pool *pool, const struct evaluation *evaluation,
                         struct test_result *result);
/* Checks a ready-made output, for a type of task that has them. */
bool evaluate_output(struct worker *worker, const struct toolset *toolset, const struct test *test,
                     const char *output, struct test_result *result, struct error *error);
/* What the test's answer gets, or the solver where there are no outputs. Not run if there is
 * neither. */
bool evaluate_reference(struct worker *worker, const struct toolset *toolset,
                        const struct test *test, struct test_result *result, struct error *error);
/* The evaluation of the solver or oracle as a contestant, which is built if need be. */
bool evaluation_of_role(struct worker *worker, const struct toolset *toolset, enum role role,
                        struct evaluation *evaluation, struct error *error);

/* Lowers the time limit to this, and the waits in step with it. */
void limits_shorten(struct limits *limits, int64_t time);

#endif
