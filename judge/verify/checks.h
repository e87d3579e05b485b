/* The checks, and what they share. */
#ifndef JUDGE_VERIFY_CHECKS_H
#define JUDGE_VERIFY_CHECKS_H

#include "judge/make/make_tests.h"
#include "judge/verify/review.h"

struct inquiry {
    struct pool *pool;
    struct review *review;
    struct task *given;       /* the problem or pack */
    const struct task *today; /* its solver and oracle are the reference */
    struct task *pack;        /* the tests as files: `given`, or what was made from it */
    struct jury jury;
    int64_t made_by; /* a reading of the calendar clock by which every test existed */
};

static inline bool inquiry_is_of_problem(const struct inquiry *inquiry)
{
    return inquiry->pack != inquiry->given;
}

/* Each concludes its check. An error that is not STATUS_FAULT fails the check instead. All but the
 * first need that one to have passed. */
typedef bool check_function(struct inquiry *inquiry, struct check *check, struct error *error);
check_function check_tests, check_inputs, check_invalid_inputs, check_repeatability, check_variety;
check_function check_reference, check_oracle, check_checker, check_submissions;

/* Sets the state and summary. Returns true, for `return conclude(...)`. */
bool conclude(struct check *check, enum check_state state, const char *format, ...)
    PRINTF_LIKE(3, 4);
/* As pool_each, but an error that is not STATUS_FAULT becomes one of the check's details, and
 * the work goes on. */
bool collect_findings(struct pool *pool, size_t count, pool_work work, void *context,
                      struct check *check, struct error *error);
#endif
