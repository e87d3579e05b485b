/* The one loop from build to score: each submission is built, run on the tests that it still needs,
 * and scored, with all workers. */
#ifndef JUDGE_EVAL_JUDGE_LOOP_H
#define JUDGE_EVAL_JUDGE_LOOP_H

#include "judge/eval/evaluation.h"
#include "judge/eval/skipping.h"

/* One submission to one task. */
struct loop_job {
    const struct toolset *toolset;
    struct submission_result *result; /* a test that has a verdict in it is not run */
    const size_t *same_as;            /* as in struct skipping */
    skipping_rule *rule;              /* NULL runs every test */
    bool must_build;                  /* even if no test is left to run */
};

struct judge_loop {
    const struct loop_job *jobs;
    size_t job_count;
    const bool *counted; /* as for score_of */
    const void *rule_context;
    bool runs_on; /* past the time limit, to learn how slow a TLE is */

    /* Called for each job that will be built, before any is. Returns as build_expect does. */
    bool (*expect)(size_t job, void *context);
    /* It may give tests their verdicts. If it leaves the runnable not ready, the others get CE. */
    bool (*build)(struct worker *worker, size_t job, struct runnable *runnable, void *context,
                  struct error *error);
    /* Calls `evaluate`, and keeps whatever the caller wants of the run. */
    bool (*run)(struct worker *worker, size_t job, size_t test, struct evaluation *evaluation,
                void *context, struct error *error);
    void *context;
    /* Counts runs, made or found needless. Called by one worker at a time. May be NULL. */
    void (*progress)(void *context, size_t done, size_t total);
    void *progress_context;
};

bool judge_loop_run(struct pool *pool, const struct judge_loop *loop, struct error *error);

#endif
