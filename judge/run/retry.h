/* Every rule for running something again. Compilers, setters' programs and submissions all go
 * through here. docs/verdicts.md explains the rules, and retry.c has them in order. */
#ifndef JUDGE_RUN_RETRY_H
#define JUDGE_RUN_RETRY_H

#include "judge/run/machine.h"
#include "judge/run/pool.h"
#include "judge/task/result.h"

#include <stdatomic.h>

/* Times the limit. A TLE that needs the first is beyond doubt, and no run goes past the second. */
#define CLEAR_OVERRUN 1.5
#define LONGEST_OVERRUN 3.0

/* One try at a run, in as many boxes as it takes. */
struct attempt {
    /* Given to the try. */
    struct limits limits;
    bool without_stdin;
    bool relayed;       /* what its programs say to each other must pass through us */
    bool is_later_pass; /* so the checker or interactor keeps the files that it wrote */
    bool is_probe;      /* only how it ends matters, so nothing need be checked or kept */

    /* Filled in by it. */
    struct run_result run; /* of the program in box 0 */
    struct test_result result;
    bool failed;             /* so that the machine could be to blame */
    bool may_have_overflown; /* its stack, though no SIGSEGV says so */
    bool took_stdin;         /* though its input is a named file */
    bool needs_relay;        /* its programs were joined directly, which left the result in doubt */
    const char *disturbance; /* what the machine did that makes the try worthless, or NULL */

    /* Set by retry_run. */
    bool repeatable; /* its time is so far from the limit that another run would end alike */
};

/* What one submission's earlier tests tell about rerunning the next. Workers share it. */
struct retry_history {
    atomic_int futile_reruns;
    atomic_bool seen_near_limit;
    bool runs_on;        /* set by the caller: a stopped run goes on, to learn its time_share */
    atomic_bool ran_far; /* one has had LONGEST_OVERRUN in vain, or is having it */
};

struct retry {
    /* Must not call retry_run. */
    bool (*try_once)(struct worker *worker, const void *context, struct attempt *attempt,
                     struct error *error);
    const void *context;
    struct limits limits;
    struct needs needs;
    struct retry_history *history; /* NULL if a TLE is final */
    bool is_submission;
    bool to_be_reused; /* so a submission that was stopped runs on, to see if it is repeatable */
};

/* Leaves the try that counts in *best, whose result is the caller's to free. Unless that is a TLE
 * or a submission's SIGSEGV, the boxes hold its files. */
bool retry_run(struct worker *worker, const struct retry *retry, struct attempt *best,
               struct error *error);

#endif
