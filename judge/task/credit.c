#include "judge/task/credit.h"

#include <math.h>

/* Points that a checker printed with a few decimals still count as all of them. */
#define ROUNDING 1e-6

/* The points at which a checker that names points gives full credit. */
static double full_marks(const struct task *task, const struct test *test,
                         const struct test_result *result)
{
    if (test_worth(test) > 0)
        return test_worth(test);
    if (result->measure == MEASURE_REFERENCE)
        return result->reference_points;
    double most = 2 * ROUNDING;
    for (size_t i = 0; result->measure == MEASURE_BEST_TEST && i < task->test_count; i++)
        most = fmax(most, test_worth(&task->tests[i]));
    return most;
}

double share_of(const struct task *task, const struct test *test, const struct test_result *result)
{
    if (result->verdict != VERDICT_PA && !result->credit_in_points)
        return result->verdict == VERDICT_AC;
    if (task->scoring.checker_points == POINTS_IGNORED || result->measure == MEASURE_FULL)
        return 1;
    if (!result->credit_in_points)
        return result->credit;
    double full = full_marks(task, test, result);
    double share = result->credit >= full - ROUNDING ? 1 : result->credit / full;
    return result->measure == MEASURE_SHORT ? fmin(share, 1 - ROUNDING) : share;
}

enum verdict verdict_of(const struct task *task, const struct test *test,
                        const struct test_result *result)
{
    if (result->verdict != VERDICT_PA && !result->credit_in_points)
        return result->verdict;
    double share = share_of(task, test, result);
    return share == 1                                   ? VERDICT_AC
           : share > 0 || is_accepted(task, VERDICT_PA) ? VERDICT_PA
                                                        : VERDICT_WA;
}
