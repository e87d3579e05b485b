/* Skipping changes no score, and does not depend on the order in which tests end. */
#include "tests/support/support.h"

#include "core/pcg32.h"
#include "judge/eval/skipping.h"

enum { MOST_GROUPS = 7, MOST_TESTS = 14, TASKS = 20000, MOST_WORKERS = 5 };

static void add_random_group(struct pcg32 *random, struct task *task)
{
    int index = (int)task->group_count;
    struct group *group = ARENA_APPEND(&task->arena, task->groups, task->group_count);
    group->parent = pcg32_below(random, 2) ? pcg32_between(random, NO_GROUP, index - 1) : NO_GROUP;
    group->scoring = pcg32_between(random, SCORING_SUM, SCORING_MAX);
    for (int earlier = 0; earlier < index; earlier++)
        if (pcg32_below(random, 5) == 0)
            *ARENA_APPEND(&task->arena, group->depends, group->depend_count) = earlier;
}

static void make_random_task(struct pcg32 *random, struct task *task)
{
    for (int left = pcg32_between(random, 0, MOST_GROUPS); left > 0; left--)
        add_random_group(random, task);
    for (int left = pcg32_between(random, 1, MOST_TESTS); left > 0; left--) {
        struct test *test = ARENA_APPEND(&task->arena, task->tests, task->test_count);
        test->group = pcg32_between(random, NO_GROUP, (int)task->group_count - 1);
        test->points = pcg32_below(random, 3) ? pcg32_between(random, 1, 9) : 0;
    }
    task_complete(task);
}

static struct test_result random_result(struct pcg32 *random)
{
    static const struct test_result faults[] = {
        {.verdict = VERDICT_WA},
        {.verdict = VERDICT_TLE},
        {.verdict = VERDICT_PA, .credit = 0.25},
        {.verdict = VERDICT_PA, .credit = 0.5},
        {.verdict = VERDICT_PA, .credit = 4, .credit_in_points = true, .full_marks = 8},
    };
    return pcg32_below(random, 4) ? (struct test_result){.verdict = VERDICT_AC}
                                  : faults[pcg32_below(random, COUNT_OF(faults))];
}

struct sitting {
    struct task task;
    struct test_result truth[MOST_TESTS];
    size_t same_as[MOST_TESTS];
    bool counted[MOST_TESTS];
};

/* Tests begin in order, and end in any. */
static struct score score_lazily(struct pcg32 *random, const struct sitting *sitting,
                                 size_t workers)
{
    struct test_result results[MOST_TESTS] = {0};
    size_t running[MOST_WORKERS], count = 0, next = 0, total = sitting->task.test_count;
    struct skipping skipping = {.task = &sitting->task,
                                .results = results,
                                .counted = sitting->counted,
                                .same_as = sitting->same_as,
                                .rule = keep_the_score,
                                .context = sitting->counted};
    skipping_open(&skipping);
    while (next < total || count > 0) {
        if (next < total && count < workers) {
            if (skipping_wants(&skipping, next))
                results[next] = sitting->truth[next];
            running[count++] = next++;
            continue;
        }
        size_t ended = pcg32_below(random, count);
        skipping_pass(&skipping, running[ended]);
        running[ended] = running[--count];
    }
    for (size_t i = 0; i < total; i++)
        results[i] = results[sitting->same_as[i]];
    skipping_close(&skipping);
    return score_of(&sitting->task, results, sitting->counted);
}

START_TEST(skipping_keeps_every_score_with_any_number_of_workers)
{
    struct pcg32 random;
    size_t skipped = 0;
    pcg32_seed(&random, 11, 0);
    for (int round = 0; round < TASKS; round++) {
        struct sitting sitting = {0};
        make_random_task(&random, &sitting.task);
        for (size_t i = 0; i < sitting.task.test_count; i++) {
            bool repeats = i > 0 && pcg32_below(&random, 8) == 0;
            sitting.same_as[i] = repeats ? sitting.same_as[pcg32_below(&random, i)] : i;
            sitting.truth[i] = repeats ? sitting.truth[sitting.same_as[i]] : random_result(&random);
            sitting.counted[i] = round % 4 || pcg32_below(&random, 3);
        }
        AUTO_SCORE struct score full = score_of(&sitting.task, sitting.truth, sitting.counted);
        AUTO_SCORE struct score alone = score_lazily(&random, &sitting, 1);
        AUTO_SCORE struct score shared =
            score_lazily(&random, &sitting, 2 + round % (MOST_WORKERS - 1));
        bool agree = alone.verdict == full.verdict && alone.points == full.points;
        for (size_t i = 0; i < sitting.task.test_count; i++) {
            agree &= alone.tests[i].points == full.tests[i].points &&
                     alone.tests[i].verdict == shared.tests[i].verdict;
            skipped += alone.tests[i].verdict != full.tests[i].verdict;
        }
        if (!agree)
            ck_abort_msg("round %d: %g points, not %g, or other skips", round, alone.points,
                         full.points);
        task_free(&sitting.task);
    }
    ck_assert_uint_gt(skipped, TASKS);
}

SUITE(verdicts_skipping)
{
    tcase_add_test(tests, skipping_keeps_every_score_with_any_number_of_workers);
}
