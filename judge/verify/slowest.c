#include "judge/verify/slowest.h"

#include "core/clock.h"

#include <math.h>

struct slowest_test find_slowest_test(const struct task *task, const struct test_result *results,
                                      const bool *marked, const struct allowance *allowance)
{
    struct slowest_test slowest = {0};
    for (size_t i = 0; i < task->test_count; i++) {
        const struct test_result *result = &results[i];
        bool blocked = result->verdict == VERDICT_TLE && result->time_share < 1;
        if ((marked && !marked[i]) || result->runs == 0 || slowest.blocked ||
            (slowest.test && !blocked && result->time_share <= slowest.share))
            continue;
        double limit = (double)test_limits(task, &task->tests[i], allowance).time;
        slowest = (struct slowest_test){.test = &task->tests[i],
                                        .cpu = llround(result->time_share * limit),
                                        .share = result->time_share,
                                        .unfinished =
                                            result->verdict == VERDICT_TLE && result->unfinished,
                                        .blocked = blocked};
    }
    return slowest;
}

struct allowance allowance_of_result(const struct pool *pool, const struct task *task,
                                     const struct submission_result *result)
{
    return language_allowance(
        result->language ? language_named(&pool->languages, result->language) : NULL, task);
}

char *slowest_time_text(const struct slowest_test *slowest)
{
    return slowest->blocked ? xstrdup("blocked")
                            : xformat("%s%.3f s", slowest->unfinished ? "over " : "",
                                      (double)slowest->cpu / SECOND);
}
