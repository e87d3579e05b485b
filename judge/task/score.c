#include "judge/task/score.h"

#include <math.h>
#include <stdlib.h>

/* What a group brings to the whole score, which may be less than its own mark. */
struct stake {
    double points, most;
    bool is_shared; /* a group around it gave all its tests one share */
    bool is_void;   /* a group around it ignores it */
};

static double ratio(double part, double whole)
{
    return part == whole ? 1 : whole == 0 ? 0 : part / whole;
}

/* From the root down. Under a sum, each part keeps its own score; other rules spread theirs. */
static void spread(const struct walk *walk, int index, struct stake stake, struct score *score)
{
    const struct group *group = task_group(walk->task, index);
    const struct group_state *state = walk_state(walk, index);
    const struct rule *rule = &group->rule;
    double share = stake.most == 0 ? 0 : stake.points / stake.most;
    if (index != NO_GROUP && !stake.is_void)
        score->groups[index] = (struct group_score){
            stake.is_shared ? share * state->mark.most : state->mark.score, state->mark.most};
    stake.is_shared |= aggregates_shares(rule);
    bool evenly = stake.is_shared || state->barred || rule->aggregation == AGGREGATE_LEAST ||
                  rule->aggregation == AGGREGATE_GREATEST || rule->scorer_args ||
                  (state->parts_score == 0 && stake.points != 0);
    for (size_t i = 0; i < group->part_count; i++) {
        const struct part *part = &group->parts[i];
        struct part_mark mark = walk_part(walk, index, i);
        struct stake inner = stake;
        if (mark.verdict == VERDICT_NONE)
            continue;
        inner.most = state->parts_most == 0 ? stake.most / (double)group->part_count
                                            : mark.most * ratio(stake.most, state->parts_most);
        inner.points =
            evenly ? share * inner.most : mark.score * ratio(stake.points, state->parts_score);
        inner.is_void |= rule->ignores_samples && walk->task->tests[part->member.test].sample;
        if (part->group != NO_GROUP) {
            spread(walk, part->group, inner, score);
            continue;
        }
        struct test_score *test = &score->tests[part->member.test];
        test->points += inner.points;
        test->most += inner.most;
        test->reached |= i < state->reached;
    }
}

struct score score_of(const struct task *task, const struct test_result *results,
                      const bool *counted, struct scorer *scorer)
{
    struct score score = {.tests = xcalloc(task->test_count, sizeof *score.tests),
                          .groups = xcalloc(task->scoring.group_count, sizeof *score.groups)};
    for (size_t i = 0; i < task->test_count; i++) {
        if (counted && !counted[i])
            continue;
        enum verdict verdict =
            results ? verdict_of(task, &task->tests[i], &results[i]) : VERDICT_AC;
        score.tests[i] = (struct test_score){.counted = true, .verdict = verdict};
        score.has_judge_error |= verdict == VERDICT_JE;
        if (verdict != VERDICT_NONE &&
            (score.verdict == VERDICT_NONE || score.verdict == VERDICT_AC))
            score.verdict = verdict;
    }
    /* No rule gives points to a program that did not compile. */
    bool is_void = score.verdict == VERDICT_CE;
    AUTO_WALK struct walk walk = {task, results, counted,
                                  is_void || score.has_judge_error ? NULL : scorer, NULL};
    struct part_mark mark = walk_from(&walk, NO_GROUP);
    struct stake stake = {
        .points = is_void ? 0 : mark.score, .most = mark.most, .is_shared = is_void};
    spread(&walk, NO_GROUP, stake, &score);
    /* So that thirds add up to 100, and equal scores tie. */
    score.points = round(stake.points * 1e6) / 1e6;
    score.most = round(stake.most * 1e6) / 1e6;
    return score;
}

void score_free(struct score *score)
{
    free(score->tests);
    free(score->groups);
    *score = (struct score){0};
}

struct submission_result submission_result_new(const struct task *task)
{
    return (struct submission_result){.tests =
                                          xcalloc(task->test_count, sizeof(struct test_result)),
                                      .test_count = task->test_count};
}

void submission_result_free(struct submission_result *result)
{
    for (size_t i = 0; i < result->test_count; i++)
        test_result_free(&result->tests[i]);
    free(result->tests);
    free(result->language);
    free(result->compiler_messages);
    score_free(&result->score);
    *result = (struct submission_result){0};
}
