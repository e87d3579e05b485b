/* Random trees of every kind of rule, held against a plain scorer that shares no code with the
 * walk. */
#include "tests/support/support.h"

#include "core/path.h"
#include "core/pcg32.h"
#include "judge/formats/export/plain_rules.h"
#include "judge/formats/load.h"
#include "judge/task/complete.h"
#include "judge/task/drop_test.h"
#include "judge/task/manifest.h"
#include "judge/task/needed.h"
#include "judge/task/save_running.h"

#include <math.h>

enum { MOST_TESTS = 40, DEEPEST = 3 };

static struct pcg32 dice;

static int roll(int sides)
{
    return (int)pcg32_below(&dice, sides);
}

/* The tame ones are those that real packages have, and that exports can often say. */
static struct rule random_rule(bool is_tame)
{
    if (is_tame)
        return (struct rule){.aggregation = roll(2)   ? AGGREGATE_SUM
                                            : roll(5) ? AGGREGATE_LEAST
                                                      : AGGREGATE_AVERAGE,
                             .acceptance = roll(2) ? ACCEPT_ALL : roll(ACCEPT_ALWAYS + 1),
                             .stops = roll(2)};
    return (struct rule){.aggregation = roll(AGGREGATE_AVERAGE + 1),
                         .acceptance = roll(ACCEPT_ALWAYS + 1),
                         .stops = roll(3) == 0,
                         .worst_error = roll(2),
                         .reject_score = roll(6) ? 0 : roll(5) - 2,
                         .rounding = roll(3) ? ROUND_NONE : roll(ROUND_PARTS_UP + 1),
                         .decimals = roll(2)};
}

static void fill_group(struct task *task, int group, int depth, bool is_tame)
{
    double points = roll(5) * 5;
    for (int left = 1 + roll(3); left > 0; left--) {
        if (depth == DEEPEST || task->test_count > MOST_TESTS - 10 || (depth && roll(2))) {
            *ARENA_APPEND(&task->arena, task->tests, task->test_count) =
                (struct test){.name = arena_format(&task->arena, "t%zu", task->test_count),
                              .input = "./in",
                              .answer = "./ok",
                              .group = group,
                              .points = points};
            continue;
        }
        int index = (int)task->scoring.group_count;
        struct group *inner =
            ARENA_APPEND(&task->arena, task->scoring.groups, task->scoring.group_count);
        *inner = (struct group){.name = arena_format(&task->arena, "g%d", index),
                                .parent = group,
                                .rule = random_rule(is_tame)};
        if (!is_tame && index && roll(6) == 0)
            *ARENA_APPEND(&task->arena, inner->depends, inner->depend_count) = roll(index);
        fill_group(task, index, depth + 1, is_tame);
    }
}

static void draw_task(struct task *task, bool is_tame)
{
    *task = (struct task){.name = "drawn", .running.checker.source = "./checker.c"};
    task->scoring.root.rule = random_rule(is_tame);
    task->scoring.checker_points = is_tame ? POINTS_IGNORED : roll(POINTS_IGNORED + 1);
    fill_group(task, NO_GROUP, 0, is_tame);
    task_complete(task);
}

static void draw_results(const struct task *task, struct test_result *results)
{
    int odds = 2 + roll(10);
    for (size_t i = 0; i < task->test_count; i++) {
        results[i] =
            (struct test_result){.verdict = roll(odds) ? VERDICT_AC : VERDICT_PA + roll(4)};
        results[i].credit_in_points = results[i].verdict == VERDICT_PA;
        results[i].credit = results[i].credit_in_points ? roll(25) : 0;
    }
}

struct plain_mark {
    bool accepted;
    double score, most, worst, best;
};

static struct plain_mark plain_test(const struct task *task, size_t index,
                                    const struct test_result *results)
{
    const struct test_result *result = &results[index];
    enum checker_points kind = task->scoring.checker_points;
    double points = task->tests[index].points, share = result->verdict == VERDICT_AC;
    if (result->credit_in_points)
        share = kind == POINTS_IGNORED || result->credit >= points ? 1 : result->credit / points;
    bool accepted = share == 1 || (result->credit_in_points && kind != POINTS_SHARE);
    double score = result->credit_in_points && kind == POINTS_AS_GIVEN ? result->credit
                   : accepted || share > 0
                       ? share * points
                       : task_group(task, task->tests[index].group)->rule.reject_score;
    return (struct plain_mark){accepted, score, points, share, share};
}

static bool is_inside(const struct task *task, int group, int outer)
{
    return group == outer ||
           (group != NO_GROUP && is_inside(task, task->scoring.groups[group].parent, outer));
}

/* Whether a group, or one around it, depends on something that is not passed. */
static bool is_barred(const struct task *task, int group, const struct test_result *results,
                      bool *seen)
{
    for (; group != NO_GROUP && !seen[group]; group = task->scoring.groups[group].parent) {
        seen[group] = true;
        for (size_t k = 0; k < task->scoring.groups[group].depend_count; k++)
            for (size_t i = 0; i < task->test_count; i++)
                if (is_inside(task, task->tests[i].group, task->scoring.groups[group].depends[k]) &&
                    (!plain_test(task, i, results).accepted ||
                     is_barred(task, task->tests[i].group, results, seen)))
                    return true;
    }
    return false;
}

static double plain_round(const struct rule *rule, double score, bool is_total)
{
    double scale = rule->decimals ? 10 : 1;
    if (rule->rounding == ROUND_NONE || is_total != (rule->rounding == ROUND_TOTAL))
        return score;
    return (rule->rounding == ROUND_PARTS_UP ? ceil(score * scale - 1e-7)
                                             : floor(score * scale + 0.5000001)) /
           scale;
}

static double plain_aggregate(enum aggregation aggregation, const double *values, size_t count)
{
    double sum = 0, least = INFINITY, greatest = -INFINITY;
    for (size_t i = 0; i < count; i++) {
        sum += values[i];
        least = fmin(least, values[i]);
        greatest = fmax(greatest, values[i]);
    }
    return aggregation == AGGREGATE_LEAST      ? least
           : aggregation == AGGREGATE_GREATEST ? greatest
           : aggregation == AGGREGATE_AVERAGE  ? sum / (double)count
                                               : sum;
}

/* *next is the group's first test, and is moved past its last. */
static struct plain_mark plain_group(const struct task *task, int group, size_t *next,
                                     const struct test_result *results)
{
    const struct rule *rule = &task_group(task, group)->rule;
    double scores[MOST_TESTS], mosts[MOST_TESTS], worst = 1, best = 0;
    size_t count = 0, taken = 0, accepted = 0;
    while (*next < task->test_count && is_inside(task, task->tests[*next].group, group)) {
        int inner = task->tests[*next].group;
        while (inner != group && task->scoring.groups[inner].parent != group)
            inner = task->scoring.groups[inner].parent;
        struct plain_mark part = inner == group ? plain_test(task, (*next)++, results)
                                                : plain_group(task, inner, next, results);
        mosts[count++] = plain_round(rule, part.most, false);
        if (rule->stops && accepted < taken)
            continue;
        scores[taken++] = plain_round(rule, part.score, false);
        accepted += part.accepted;
        worst = fmin(worst, part.worst);
        best = fmax(best, part.best);
    }
    double most = plain_aggregate(rule->aggregation, mosts, count);
    double score = plain_aggregate(rule->aggregation, scores, taken);
    if (aggregates_shares(rule)) {
        worst = best = rule->aggregation == AGGREGATE_ALL   ? floor(worst)
                       : rule->aggregation == AGGREGATE_MIN ? worst
                                                            : best;
        score = most * worst;
    }
    if (is_barred(task, group, results, (bool[2 * MOST_TESTS]){0}))
        return (struct plain_mark){.most = plain_round(rule, most, true)};
    return (struct plain_mark){rule->acceptance == ACCEPT_ALWAYS ||
                                   accepted >= (rule->acceptance == ACCEPT_ANY ? 1 : taken),
                               plain_round(rule, score, true), plain_round(rule, most, true), worst,
                               best};
}

/* Returns how many tests it left out. */
static size_t run_lazily(const struct task *task, const struct test_result *truth,
                         struct test_result *results)
{
    size_t skipped = 0;
    for (size_t i = 0; i < task->test_count; i++) {
        bool needed[MOST_TESTS] = {0};
        mark_needed_for_score(task, results, NULL, needed);
        results[i] = needed[i] ? truth[i] : results[i];
        skipped += !needed[i];
    }
    return skipped;
}

static double points_of(const struct task *task, const struct test_result *results)
{
    AUTO_SCORE struct score score = score_of(task, results, NULL, NULL);
    return score.points;
}

static void assert_near(double got, double due, int round)
{
    if (fabs(got - due) > 1e-5)
        ck_abort_msg("round %d: %g, not %g", round, got, due);
}

START_TEST(the_walk_agrees_with_a_plain_scorer_lazily_or_not)
{
    size_t skipped = 0;
    pcg32_seed(&dice, 19, 0);
    for (int round = 0; round < 6000; round++) {
        AUTO_TASK struct task task;
        struct test_result truth[MOST_TESTS], lazy[MOST_TESTS] = {0};
        draw_task(&task, round % 4 == 0);
        draw_results(&task, truth);
        struct plain_mark due = plain_group(&task, NO_GROUP, &(size_t){0}, truth);
        skipped += run_lazily(&task, truth, lazy);
        AUTO_SCORE struct score score = score_of(&task, truth, NULL, NULL);
        double spread = 0;
        for (size_t i = 0; i < task.test_count; i++)
            spread += score.tests[i].most;
        assert_near(score.points, due.score, round);
        assert_near(score.most, due.most, round);
        assert_near(spread, due.most, round);
        assert_near(points_of(&task, lazy), due.score, round);
    }
    ck_assert_uint_gt(skipped, 3000);
}
END_TEST

START_TEST(an_export_keeps_every_score_or_refuses)
{
    int kept = 0;
    pcg32_seed(&dice, 19, 1);
    for (int round = 0; round < 6000; round++) {
        AUTO_TASK struct task task;
        struct task plain;
        struct arena arena = {0};
        struct error error;
        draw_task(&task, true);
        task.scoring.checker_points = round % 2 ? POINTS_IGNORED : POINTS_CAPPED;
        for (size_t i = 0; i < task.test_count; i++)
            task.tests[i].full_marks = task.tests[i].points;
        bool is_kept = with_plain_rules(&task, &arena, &plain, &error);
        for (int draw = 0; is_kept && draw < 10; draw++) {
            struct test_result results[MOST_TESTS];
            draw_results(&task, results);
            /* What a test of no worth gets is measured against its answer, which is not run here.
             */
            for (size_t i = 0; i < task.test_count; i++)
                results[i].reference_points = 10;
            assert_near(points_of(&plain, results), points_of(&task, results), round);
        }
        kept += is_kept;
        arena_free(&arena);
    }
    ck_assert_int_gt(kept, 500);
}
END_TEST

START_TEST(dropping_a_test_keeps_the_maximum_under_any_rule)
{
    int dropped_some = 0;
    pcg32_seed(&dice, 19, 2);
    for (int round = 0; round < 2000; round++) {
        AUTO_TASK struct task task;
        struct error error;
        bool dropped[MOST_TESTS] = {0};
        draw_task(&task, true);
        double most = task_max_score(&task);
        dropped[roll((int)task.test_count)] = true;
        if (most == 0 || !drop_tests(&task, dropped, &error))
            continue;
        assert_near(task_max_score(&task), most, round);
        dropped_some++;
    }
    ck_assert_int_gt(dropped_some, 500);
}
END_TEST

static void draw_running(struct running *running)
{
    running->limits = (struct limits){.time = roll(3) * 250000,
                                      .memory = roll(3) << 25,
                                      .stack = roll(2) << 20,
                                      .output = roll(2) << 22};
    running->io = roll(IO_EITHER + 1);
    running->input_name = running->io == IO_STDIO ? NULL : "a.in";
    running->output_name = running->io == IO_STDIO ? NULL : "a.out";
    running->checker.protocol = roll(PROTOCOL_SINOL + 1);
    running->checker.args = roll(2) ? "--eps '1 2'" : NULL;
    running->comparison = (struct comparison){.kind = COMPARE_TOKENS,
                                              .ignore_case = roll(2),
                                              .by_line = roll(2),
                                              .has_absolute = true,
                                              .absolute = 1.0 / (1000 + roll(1000))};
    if (roll(2))
        words_add(&running->defines, "EVAL");
}

static char *last_name(struct writer *writer, const char *path)
{
    (void)writer;
    return xstrdup(path_name(path));
}

START_TEST(a_saved_task_loads_with_the_same_scores_and_keys)
{
    pcg32_seed(&dice, 19, 3);
    for (int round = 0; round < 300; round++) {
        AUTO_TASK struct task task;
        AUTO_TASK struct task loaded = {0};
        struct error error = {0};
        struct test_result results[MOST_TESTS];
        draw_task(&task, false);
        draw_running(&task.running);
        task.tests[0].has_no_worth = roll(2);
        ck_assert_msg(save_pack_manifest(&task, ".", &error) && load_pack(".", &loaded, &error),
                      "%s", error.text);
        for (int draw = 0; draw < 10; draw++) {
            draw_results(&task, results);
            assert_near(points_of(&loaded, results), points_of(&task, results), round);
        }
        struct digest before = running_digest(&task.running, last_name, NULL);
        struct digest after = running_digest(&loaded.running, last_name, NULL);
        ck_assert_str_eq(after.hex, before.hex);
        ck_assert(!memcmp(&loaded.running.limits, &task.running.limits, sizeof(struct limits)));
    }
}
END_TEST

SUITE(verdicts_rules)
{
    tcase_add_test(tests, the_walk_agrees_with_a_plain_scorer_lazily_or_not);
    tcase_add_test(tests, an_export_keeps_every_score_or_refuses);
    tcase_add_test(tests, dropping_a_test_keeps_the_maximum_under_any_rule);
    tcase_add_test(tests, a_saved_task_loads_with_the_same_scores_and_keys);
}
