#ifndef JUDGE_VERIFY_SLOWEST_H
#define JUDGE_VERIFY_SLOWEST_H

#include "judge/verify/review.h"

/* Among the marked tests that were run, or among all if `marked` is NULL. */
struct slowest_test find_slowest_test(const struct task *task, const struct test_result *results,
                                      const bool *marked, const struct allowance *allowance);
/* That of the language in which it was judged. */
struct allowance allowance_of_result(const struct pool *pool, const struct task *task,
                                     const struct submission_result *result);
/* "0.172 s", or "over 3 s". The caller frees it. */
char *slowest_time_text(const struct slowest_test *slowest);

#endif
