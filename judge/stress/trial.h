/* A problem and one submission, both built, and the trial of the submission on one input. */
#ifndef JUDGE_STRESS_TRIAL_H
#define JUDGE_STRESS_TRIAL_H

#include "judge/make/steps.h"
#include "judge/run/retry.h"
#include "judge/run/schedule.h"

/* How far a search has come. `best_size` is that of the counterexample, or 0 before there is one.
 * Any worker may call `show`. */
struct stress_progress {
    void (*show)(void *context, size_t tried, size_t best_size);
    void *context;
};

struct stress {
    struct pool *pool;
    const struct task *task;
    struct toolset toolset;
    struct runnable submission;
    struct retry_history history;
    struct stress_progress progress;
    size_t shrinks_cut_short;   /* how many have run out of time */
    struct inference *inferred; /* owned, and NULL until it is needed: see guide.h */

    /* These may stay zero. */
    const char *args;        /* the submission's */
    const struct test *like; /* inputs must fit its group, and are checked as it is */
    const bool *group_tests; /* those of the group that the user chose, whose `like` that is */
    int64_t most_time;       /* a lower time limit for the submission */
    int64_t most_solving;    /* and for the solver */
};

#define AUTO_STRESS __attribute__((cleanup(stress_close)))
/* A submission that does not compile is no error: see stress->submission. It may be NULL, for a
 * caller that lends its own. */
bool stress_open(struct stress *stress, struct pool *pool, const struct task *task,
                 const char *submission, struct stress_progress progress, struct error *error);
/* Does nothing to a zeroed one. */
void stress_close(struct stress *stress);

/* All but the first two are filled in only if the verdict is not AC. */
struct trial {
    enum verdict verdict;
    struct test_result result;
    double full_marks; /* the points that a checker gives the solver, or 0 */
    struct buffer input, answer, output;
};

#define AUTO_TRIAL __attribute__((cleanup(trial_free)))
void trial_free(struct trial *trial);
/* Frees `to`, and leaves `from` zeroed. */
void trial_move(struct trial *to, struct trial *from);

/* A test of no pack that is validated, limited and checked as `like` is, which may be NULL. It has
 * no points, so a checker's are measured against those that the solver gets. */
struct test test_like(const struct test *like, const char *input, const char *answer);
/* The tests marked in `wanted`, or all if that is NULL, smallest first. The caller frees the list.
 */
const struct test **tests_by_size(const struct task *task, const bool *wanted, size_t *count);
/* Whether the validator has constraints for this test's group, which may be none. */
bool has_constraints(const struct task *task, const struct test *like);
/* Whether an input is legal in the group of `like`. A validator that crashes has refused it. */
bool input_fits(struct worker *worker, const struct toolset *toolset, const struct test *like,
                const char *input);
/* Where the worker's next input goes. The caller frees it. */
char *trial_input_path(const struct worker *worker);
/* Solves the worker's input, and judges the submission on it; if `lenient`, with half as much time
 * again and no rerun. Whatever is not the submission's fault is an error: a failing solver, a JE,
 * or a checker that rejects the solver too. */
bool trial_run(struct worker *worker, struct stress *stress, bool lenient, struct trial *trial,
               struct error *error);

#endif
