/* The checks, and what they share. */
#ifndef JUDGE_VERIFY_CHECKS_H
#define JUDGE_VERIFY_CHECKS_H

#include "judge/make/make_tests.h"
#include "judge/run/schedule.h"
#include "judge/verify/review.h"

#include <stdatomic.h>

struct verification {
    struct pool *pool;
    struct review *review;
    struct task *task; /* the problem or pack */
    bool is_problem;   /* its tests are made first */
    struct review_options options;
    struct toolset toolset; /* the task's programs */
    struct toolset *today;  /* whose solver and oracle are the reference; may be that one */
    int64_t made_by;        /* a reading of the calendar clock by which every test existed */
    struct slowest_test solver_slowest; /* once the solver has passed every test */
    struct allowance solver_allowance;
    atomic_bool rejects_invalid[TASK_MOST_GROUPS]; /* the group rules out a file in its name */
};

/* Each concludes its check. An error that is not STATUS_FAULT fails the check instead. All but the
 * first need that one to have passed. */
typedef bool check_function(struct verification *verification, struct check *check,
                            struct error *error);
check_function check_tests, check_inputs, check_invalid_inputs, check_repeatability, check_variety;
check_function check_reference, check_oracle, check_checker, check_submissions;
check_function check_subtasks, check_bounds, check_sanitizers, check_points, check_groups,
    check_time;

/* Whether check_inputs has failed. */
bool has_illegal_inputs(const struct verification *verification);
/* Sets the state and summary. Returns true, for `return conclude(...)`. */
bool conclude(struct check *check, enum check_state state, const char *format, ...)
    PRINTF_LIKE(3, 4);
/* As schedule_each, but an error that is not STATUS_FAULT becomes one of the check's details, and
 * the work goes on. */
bool collect_findings(struct pool *pool, size_t count, schedule_work work, void *context,
                      struct check *check, struct error *error);
#endif
