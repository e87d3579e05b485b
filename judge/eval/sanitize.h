/* Runs a setter's solution under ASan and UBSan, confined as any other program is. */
#ifndef JUDGE_EVAL_SANITIZE_H
#define JUDGE_EVAL_SANITIZE_H

#include "judge/eval/toolset.h"

/* Builds a solution, which may be assize:PATH. Leaves the runnable not ready if its language has
 * no sanitizers. A build that fails is STATUS_USAGE. */
bool sanitize_build(struct worker *worker, const struct task *task, const char *source,
                    struct runnable *runnable, struct error *error);

struct sanitized_run {
    const struct toolset *toolset; /* with JUDGING_ROLES built */
    const struct test *test;       /* with its answer, as for `evaluate` */
    const struct runnable *program;
    const char *source; /* which the report names */
    const char *args;   /* may be NULL */
};

enum sanity {
    SANITY_CLEAN,
    SANITY_TRIPPED, /* the report is "FILE:LINE: what happened", and a line for each caller */
    SANITY_UNKNOWN, /* the run failed in another way, which the report gives */
};

/* Whether the program trips a sanitizer on the test. *report is NULL if it is clean, and else the
 * caller's to free. */
bool sanitize_test(struct worker *worker, const struct sanitized_run *run, enum sanity *sanity,
                   char **report, struct error *error);

#endif
