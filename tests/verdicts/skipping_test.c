/* Properties of scoring, on random trees of groups that share tests. */
#include "tests/support/support.h"

#include "core/pcg32.h"
#include "judge/eval/skipping.h"
#include "judge/task/complete.h"
#include "judge/task/drop_test.h"
#include "judge/task/membership.h"

#include <math.h>

enum { MOST_GROUPS = 7, MOST_TESTS = 14, TASKS = 20000, MOST_WORKERS = 5 };

static void add_random_group(struct pcg32 *random, struct task *task)
{
    int index = (int)task->scoring.group_count;
    struct group *group =
        ARENA_APPEND(&task->arena, task->scoring.groups, task->scoring.group_count);
    group->parent = pcg32_below(random, 2) ? pcg32_between(random, NO_GROUP, index - 1) : NO_GROUP;
    group->rule.aggregation = pcg32_between(random, AGGREGATE_SUM, AGGREGATE_MAX);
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
        test->group = pcg32_between(random, NO_GROUP, (int)task->scoring.group_count - 1);
        test->points = pcg32_below(random, 3) ? pcg32_between(random, 1, 9) : 0;
        for (int group = 0; test->group != NO_GROUP && group < (int)task->scoring.group_count;
             group++)
            if (group != test->group && pcg32_below(random, 6) == 0)
                test_join_group(task, test, group, pcg32_between(random, 0, 3));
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
        {.verdict = VERDICT_PA, .credit = 4, .credit_in_points = true, .reference_points = 8},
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
    return score_of(&sitting->task, results, sitting->counted, NULL);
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
        AUTO_SCORE struct score full =
            score_of(&sitting.task, sitting.truth, sitting.counted, NULL);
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

/* The same task with a test of its own for each membership. `origins` gets their tests' indexes. */
static void unshare_tests(const struct task *task, struct task *plain, size_t *origins)
{
    for (size_t i = 0; i < task->scoring.group_count; i++) {
        const struct group *group = &task->scoring.groups[i];
        *ARENA_APPEND(&plain->arena, plain->scoring.groups, plain->scoring.group_count) =
            (struct group){.rule.aggregation = group->rule.aggregation,
                           .parent = group->parent,
                           .depends = group->depends,
                           .depend_count = group->depend_count};
    }
    for (size_t i = 0; i < task->test_count; i++) {
        for (size_t k = 0; k < test_group_count(&task->tests[i]); k++) {
            struct membership in = test_membership(&task->tests[i], k);
            origins[plain->test_count] = i;
            *ARENA_APPEND(&plain->arena, plain->tests, plain->test_count) =
                (struct test){.group = in.group, .points = in.points};
        }
    }
    task_complete(plain);
}

static bool scores_agree(const struct task *task, const struct test_result *results,
                         const struct task *plain, const struct test_result *copies)
{
    AUTO_SCORE struct score shared = score_of(task, results, NULL, NULL);
    AUTO_SCORE struct score copied = score_of(plain, copies, NULL, NULL);
    bool agree = shared.verdict == copied.verdict && fabs(shared.points - copied.points) < 1e-5 &&
                 fabs(shared.most - copied.most) < 1e-5 &&
                 fabs(shared.most - task_max_score(task)) < 1e-5;
    for (size_t i = 0; i < task->scoring.group_count; i++)
        agree &= fabs(shared.groups[i].points - copied.groups[i].points) < 1e-5 &&
                 fabs(shared.groups[i].most - task->scoring.groups[i].points) < 1e-5;
    return agree;
}

START_TEST(a_shared_test_scores_as_its_copies_would_even_after_a_ruling)
{
    enum { MOST_COPIES = MOST_TESTS * MOST_GROUPS };
    struct pcg32 random;
    size_t sharings = 0;
    pcg32_seed(&random, 12, 0);
    for (int round = 0; round < TASKS / 4; round++) {
        AUTO_TASK struct task task = {.name = "t"};
        AUTO_TASK struct task plain = {.name = "t"};
        AUTO_FREE struct test_result *results = xcalloc(MOST_TESTS, sizeof *results);
        AUTO_FREE struct test_result *copies = xcalloc(MOST_COPIES, sizeof *copies);
        bool dropped[MOST_TESTS] = {0}, dropped_copies[MOST_COPIES] = {0};
        size_t origins[MOST_COPIES] = {0}, kept = 0;
        struct error error;
        make_random_task(&random, &task);
        unshare_tests(&task, &plain, origins);
        sharings += plain.test_count - task.test_count;
        for (size_t i = 0; i < task.test_count; i++) {
            results[i] = random_result(&random);
            results[i] = results[i].credit_in_points ? (struct test_result){.verdict = VERDICT_WA}
                                                     : results[i];
        }
        for (size_t i = 0; i < plain.test_count; i++)
            copies[i] = results[origins[i]];
        if (!scores_agree(&task, results, &plain, copies))
            ck_abort_msg("round %d: the scores differ", round);

        size_t victim = pcg32_below(&random, task.test_count);
        dropped[victim] = true;
        for (size_t i = 0; i < plain.test_count; i++) {
            dropped_copies[i] = origins[i] == victim;
            if (!dropped_copies[i])
                copies[kept++] = copies[i];
        }
        for (size_t i = victim; i + 1 < task.test_count; i++)
            results[i] = results[i + 1];
        bool can_drop = drop_tests(&task, dropped, &error);
        if (can_drop != drop_tests(&plain, dropped_copies, &error) ||
            (can_drop && !scores_agree(&task, results, &plain, copies)))
            ck_abort_msg("round %d: the scores differ without test %zu", round, victim);
    }
    ck_assert_uint_gt(sharings, TASKS / 4);
}

SUITE(verdicts_skipping)
{
    tcase_add_test(tests, skipping_keeps_every_score_with_any_number_of_workers);
    tcase_add_test(tests, a_shared_test_scores_as_its_copies_would_even_after_a_ruling);
}
