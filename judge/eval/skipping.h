/* Leaves out those of a submission's tests that a rule no longer needs. Results are shown to the
 * rule in the order of the tests, whichever ends first. A worker may run ahead into a test that
 * turns out not to be needed, and its result is dropped. So the number of workers changes nothing.
 */
#ifndef JUDGE_EVAL_SKIPPING_H
#define JUDGE_EVAL_SKIPPING_H

#include "judge/task/score.h"

#include <pthread.h>

/* Sets needed[i] for the tests that have no result and are still wanted. It is asked at the start,
 * and after each result short of AC. A test that it leaves out once stays out. */
typedef void skipping_rule(const struct task *task, const struct test_result *results, size_t job,
                           const void *context, bool *needed);
/* Keeps the tests that can change the verdict or the score. The context is score_of's `counted`. */
skipping_rule keep_the_score;

struct skipping {
    /* Set by the caller. */
    const struct task *task;
    struct test_result *results;
    const bool *counted;   /* the tests to start from, or NULL for all */
    const size_t *same_as; /* for each test, the first that is the same run; may be NULL */
    skipping_rule *rule;   /* NULL skips nothing */
    size_t job;
    const void *context;

    pthread_mutex_t lock;
    bool *needed, *over;
    struct test_result *shown; /* to the rule; they borrow their messages */
    size_t next;               /* the first test that is yet to be shown */
};

void skipping_open(struct skipping *skipping);
/* Whether the test has to be run, as far as is known. */
bool skipping_wants(struct skipping *skipping, size_t test);
/* Says that the test has its result, or was not wanted. It may be said twice. */
void skipping_pass(struct skipping *skipping, size_t test);
/* Makes SKIP of every test that was not needed, and frees it. Does nothing to a zeroed one. */
void skipping_close(struct skipping *skipping);
/* The same, but leaves the results alone. */
void skipping_free(struct skipping *skipping);

#endif
