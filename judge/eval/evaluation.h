/* A program on one test, and what each type of task does with it. */
#ifndef JUDGE_EVAL_EVALUATION_H
#define JUDGE_EVAL_EVALUATION_H

#include "judge/eval/toolset.h"
#include "judge/run/retry.h"
#include "judge/run/run.h"

struct evaluation {
    const struct toolset *toolset; /* with JUDGING_ROLES built */
    const struct test *test;
    const struct runnable *program;
    const char *args;              /* a solver's; may be NULL */
    struct retry_history *history; /* NULL if a TLE is final */
    bool lenient;                  /* half as much time again */
    int64_t most_time;             /* a lower time limit, for a result that is never reused; or 0 */
    const char *keep_output;       /* a path for its output or the dialogue; may be NULL */
    bool as_dialogue;              /* with it, passes keep their inputs too, and marks */
    const char *keep_errors;       /* a path for its stderr, beside keep_output; may be NULL */
    const char *make_answer;       /* a path for what a checker would get, which is not run */
};

/* In a communication task. The first process has box 0, as a program that runs by itself does. */
enum { MANAGER_BOX = 1 };

static inline size_t box_of_process(int index)
{
    return index ? (size_t)index + MANAGER_BOX : 0;
}

/* One for each type of task, in a file of that name. */
struct evaluator {
    /* Runs the program once, checks what it did, and fills in the attempt. */
    bool (*try_once)(struct worker *worker, const struct evaluation *evaluation,
                     struct attempt *attempt, struct error *error);
    /* For a type without outputs: whether the task's answers come from `make_answer`, rather than
     * being empty. NULL if they never do. */
    bool (*needs_answers)(const struct task *task);

    /* The rest are NULL for a type whose submissions are programs. The first two take the place of
     * `build` and `build_key`. */
    bool (*take)(const struct pool *pool, const struct task *task,
                 const struct build_request *request, struct runnable *runnable,
                 struct error *error);
    bool (*key_of)(const struct task *task, const struct build_request *request, struct digest *key,
                   struct error *error);
    /* The path of what was handed in for the test, which the caller frees. If there is nothing to
     * check, NULL, and the result says why. */
    char *(*find_output)(const struct task *task, const struct runnable *runnable,
                         const struct test *test, struct test_result *result);
};

extern const struct evaluator batch_evaluator, interactive_evaluator, communication_evaluator,
    multi_pass_evaluator, output_only_evaluator;

#endif
