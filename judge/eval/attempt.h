/* One run of a submission on one test. */
#ifndef JUDGE_EVAL_ATTEMPT_H
#define JUDGE_EVAL_ATTEMPT_H

#include "judge/eval/judge.h"

struct attempt_request {
    const struct jury *jury;
    const struct runnable *runnable;
    const struct test *test;
    struct limits limits;
    int64_t extra_memory; /* the language's part of the memory limit */
    bool alone;
    bool wants_output;
};

struct attempt {
    struct run_result run;
    struct test_result result;
    /* If set, the verdict is open until this file, in one of the worker's boxes, is checked. */
    char *answer;
    bool wanted_stdin;        /* though its input is a named file */
    struct buffer transcript; /* of an interactive run, if the output is wanted */
};

#define AUTO_ATTEMPT __attribute__((cleanup(attempt_free)))
void attempt_free(struct attempt *attempt);
bool attempt_run(struct worker *worker, const struct attempt_request *request,
                 struct attempt *attempt, struct error *error);
/* For a caller that has begun a turn itself. */
bool attempt_run_in_turn(struct worker *worker, const struct attempt_request *request,
                         struct attempt *attempt, struct error *error);

#endif
