/* The smallest input that can be found on which one program fails. */
#ifndef JUDGE_FEEDBACK_SMALLEST_H
#define JUDGE_FEEDBACK_SMALLEST_H

#include "judge/contest/failing_input.h"
#include "judge/stress/inputs.h"
#include "judge/task/score.h"

/* Whether the task has the programs to make new inputs, or to shrink its own, and answer them. */
bool can_make_inputs(const struct task *task);
/* The smallest failed test that a small input might stand for, or NULL. Passing a limit on a large
 * test is no such failure. */
const struct test *test_to_explain(const struct task *task, const struct submission_result *result);

struct smallest {
    const struct test *test; /* which stress->submission fails */
    enum verdict verdict;    /* on it */
    int64_t duration;
    const struct failing_input *earlier; /* from a search that ran out of time; or NULL */

    struct trial found; /* not run if there is none; the caller's to free */
    bool out_of_time;
};

/* `inputs` is zeroed at first, and is filled in when first needed. A false return is a fault of the
 * problem's programs, or ours. */
bool find_smallest(struct stress *stress, struct inputs *inputs, struct smallest *smallest,
                   struct error *error);

#endif
