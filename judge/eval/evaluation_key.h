/* All that can change what a program gets on a test: the limits in force, and the run's key. */
#ifndef JUDGE_EVAL_EVALUATION_KEY_H
#define JUDGE_EVAL_EVALUATION_KEY_H

#include "judge/eval/toolset.h"
#include "judge/run/run.h"

/* The limits that the task gives a program of this language, which may be NULL. */
struct limits limits_due(const struct task *task, const struct test *test,
                         const struct language *language);
/* Those in force, which the machine may have lowered. */
struct limits evaluation_limits(const struct task *task, const struct test *test,
                                const struct language *language);
/* The key of the run of a program with this build key on a checked test. */
struct digest evaluation_key(const struct toolset *toolset, const struct test *test,
                             const struct digest *program, const struct language *language);

/* The first and last parts of that run, which are the same in journals of format 2. */
struct run evaluation_run(const struct toolset *toolset, const struct test *test,
                          const struct digest *program, const struct language *language);
void describe_scoring(const struct toolset *toolset, const struct test *test, struct run *run);

#endif
