/* Verifying a problem or a pack, and what that finds. docs/verify.md describes each check. */
#ifndef JUDGE_VERIFY_REVIEW_H
#define JUDGE_VERIFY_REVIEW_H

#include "judge/run/pool.h"
#include "judge/task/score.h"

enum check_state { CHECK_PASSED, CHECK_WARNED, CHECK_SKIPPED, CHECK_FAILED, CHECK_STATE_COUNT };

struct check {
    const char *name;
    enum check_state state;
    char *summary;        /* one line */
    struct words details; /* one for each finding, of any number of lines */
    bool shows_all;       /* each of them needs a remedy of its own */
    int64_t elapsed;
};

/* The test on which a program comes nearest to its time limit, or goes furthest past it. */
struct slowest_test {
    const struct test *test; /* NULL if none was run */
    int64_t cpu;
    double share;    /* of the limit */
    bool unfinished; /* it was stopped, so it needs more */
    bool blocked;    /* it was stopped for waiting */
};

/* One entry of the task's known submissions. */
struct reviewed_submission {
    const struct known_submission *known;
    char *label; /* its path within the task, and any optional group */
    enum check_state state;
    char *remark; /* why it failed, was skipped or earned a warning; else NULL */
    const struct submission_result *result; /* NULL if it was not judged */
    bool score_is_open;                     /* a test that was skipped could change it */
    struct score score;                     /* over the tests that count for it */
    struct slowest_test slowest;
};

enum { MOST_CHECKS = 15 };

struct review {
    const struct task *task; /* a problem's tests last as long as the pool */
    struct check checks[MOST_CHECKS];
    size_t check_count;
    struct reviewed_submission *submissions;
    size_t submission_count;
    struct submission_result *results; /* one for each file that was judged */
    size_t result_count;
};

struct review_listener {
    void (*started)(const char *check, void *context);
    void (*finished)(const struct check *check, void *context);
    void *context;
};

struct review_options {
    bool whole_grid; /* without it, a known submission stops once its declaration is decided */
    bool sanitize;
    bool some_submissions; /* the user chose among the known ones */
    double bonus;          /* the points that a contest adds to the problem's */
};

#define AUTO_REVIEW __attribute__((cleanup(review_free)))

/* Runs every check. `today` has the solver and oracle to hold the tests against, and may be the
 * task itself. Findings go in the review: false is a fault of ours. */
bool review_task(struct pool *pool, struct task *task, const struct task *today,
                 struct review_options options, const struct review_listener *listener,
                 struct review *review, struct error *error);
void review_free(struct review *review);

/* How many checks ended in this state. */
size_t review_count(const struct review *review, enum check_state state);

#endif
