#include "judge/task/walk.h"

#include <math.h>
#include <stdlib.h>

static bool is_counted(const struct walk *walk, size_t test)
{
    return !walk->counted || walk->counted[test];
}

static const struct test_result *result_of(const struct walk *walk, size_t test)
{
    static const struct test_result right = {.verdict = VERDICT_AC};
    return walk->results ? &walk->results[test] : &right;
}

static void find_failed(const struct walk *walk)
{
    const struct task *task = walk->task;
    for (int i = 0; i < (int)task->scoring.group_count; i++) {
        const struct group *group = &task->scoring.groups[i];
        struct group_state *state = walk_state(walk, i);
        for (size_t j = 0; j < group->member_count; j++) {
            size_t test = group->members[j].test;
            state->partial |= !is_counted(walk, test);
            state->failed |=
                is_counted(walk, test) &&
                !is_accepted(task, verdict_of(task, &task->tests[test], result_of(walk, test)));
        }
    }
}

/* A bar passes down to inner groups, and a failure up to outer ones, until nothing changes. */
static void find_barred(const struct walk *walk)
{
    for (bool changed = true; changed;) {
        changed = false;
        for (int i = 0; i < (int)walk->task->scoring.group_count; i++) {
            const struct group *group = &walk->task->scoring.groups[i];
            struct group_state *state = walk_state(walk, i);
            struct group_state *outer = walk_state(walk, group->parent);
            state->barred |= outer->barred;
            for (size_t j = 0; j < group->depend_count; j++)
                state->barred |= walk_state(walk, group->depends[j])->failed;
            changed |= (state->barred && !state->failed) || (state->failed && !outer->failed);
            state->failed |= state->barred;
            outer->failed |= state->failed;
        }
    }
}

/* A test that is in a group of which all is counted scores in such groups alone. */
static bool scores_in(const struct walk *walk, const struct test *test, int group)
{
    for (size_t i = 0; walk_state(walk, group)->partial && i < test_group_count(test); i++)
        if (!walk_state(walk, test_membership(test, i).group)->partial)
            return false;
    return true;
}

/* The rejections that ICPC's scorers know. */
static enum verdict rejection_of(enum verdict verdict)
{
    return verdict == VERDICT_TLE                             ? VERDICT_TLE
           : verdict == VERDICT_RTE || verdict == VERDICT_MLE ? VERDICT_RTE
                                                              : VERDICT_WA;
}

static struct part_mark mark_test(const struct walk *walk, int group, struct member member)
{
    const struct task *task = walk->task;
    const struct test *test = &task->tests[member.test];
    const struct test_result *result = result_of(walk, member.test);
    if (!is_counted(walk, member.test))
        return (struct part_mark){0};
    enum verdict verdict = verdict_of(task, test, result);
    double share = share_of(task, test, result);
    struct part_mark mark = {is_accepted(task, verdict) ? VERDICT_AC : rejection_of(verdict), 0, 0,
                             share, share};
    if (!scores_in(walk, test, group))
        return mark;
    mark.most = member.points;
    if (verdict != VERDICT_AC && verdict != VERDICT_PA)
        mark.score = task_group(task, group)->rule.reject_score;
    else if (result->credit_in_points && task->scoring.checker_points == POINTS_AS_GIVEN)
        mark.score = result->credit * (test_worth(test) > 0 ? member.points / test_worth(test) : 1);
    else
        mark.score = share * member.points;
    return mark;
}

/* The margin keeps a product such as 0.07 * 100 from being taken for more than 7. */
static double rounded(const struct rule *rule, double score)
{
    double scale = pow(10, rule->decimals);
    return (rule->rounding == ROUND_PARTS_UP ? ceil(score * scale - 1e-9)
                                             : floor(score * scale + 0.5 + 1e-9)) /
           scale;
}

static struct part_mark raw_part(const struct walk *walk, int index, size_t number)
{
    const struct group *group = task_group(walk->task, index);
    const struct part *part = &group->parts[number];
    struct part_mark mark = part->group == NO_GROUP ? mark_test(walk, index, part->member)
                                                    : walk_state(walk, part->group)->mark;
    if (group->rule.rounding == ROUND_PARTS || group->rule.rounding == ROUND_PARTS_UP) {
        mark.score = rounded(&group->rule, mark.score);
        mark.most = rounded(&group->rule, mark.most);
    }
    return mark;
}

static bool is_ignored(const struct walk *walk, const struct group *group, size_t part)
{
    return group->rule.ignores_samples && walk->task->tests[group->parts[part].member.test].sample;
}

struct part_mark walk_part(const struct walk *walk, int group, size_t part)
{
    struct part_mark mark = raw_part(walk, group, part);
    bool ignored = is_ignored(walk, task_group(walk->task, group), part);
    if (ignored || part >= walk_state(walk, group)->reached)
        mark.score = 0;
    mark.most = ignored ? 0 : mark.most;
    return mark;
}

static double combine(const struct rule *rule, double so_far, double next)
{
    return rule->aggregation == AGGREGATE_LEAST      ? fmin(so_far, next)
           : rule->aggregation == AGGREGATE_GREATEST ? fmax(so_far, next)
                                                     : so_far + next;
}

static double most_of(const struct walk *walk, int index)
{
    const struct group *group = task_group(walk->task, index);
    struct group_state *state = walk_state(walk, index);
    double most = 0;
    size_t count = 0;
    for (size_t i = 0; i < group->part_count; i++) {
        struct part_mark part = walk_part(walk, index, i);
        state->parts_score += part.score;
        state->parts_most += part.most;
        if (part.verdict != VERDICT_NONE && !is_ignored(walk, group, i))
            most = count++ ? combine(&group->rule, most, part.most) : part.most;
    }
    if (count && group->rule.most > 0)
        return group->rule.most;
    return count && group->rule.aggregation == AGGREGATE_AVERAGE ? most / (double)count : most;
}

static int gravity(enum verdict verdict)
{
    return verdict == VERDICT_RTE ? 3 : verdict == VERDICT_TLE ? 2 : verdict == VERDICT_WA;
}

static struct part_mark aggregate(const struct rule *rule, const struct part_mark *parts,
                                  size_t count, double most)
{
    struct part_mark mark = parts[0];
    bool any = mark.verdict == VERDICT_AC;
    for (const struct part_mark *part = parts + 1; part < parts + count; part++) {
        any |= part->verdict == VERDICT_AC;
        if (mark.verdict == VERDICT_AC ||
            (rule->worst_error && gravity(part->verdict) > gravity(mark.verdict)))
            mark.verdict = part->verdict;
        mark.score = combine(rule, mark.score, part->score);
        mark.worst = fmin(mark.worst, part->worst);
        mark.best = fmax(mark.best, part->best);
    }
    if (rule->acceptance == ACCEPT_ALWAYS || (rule->acceptance == ACCEPT_ANY && any))
        mark.verdict = VERDICT_AC;
    if (rule->aggregation == AGGREGATE_AVERAGE)
        mark.score /= (double)count;
    if (aggregates_shares(rule)) {
        mark.worst = mark.best = rule->aggregation == AGGREGATE_MAX   ? mark.best
                                 : rule->aggregation == AGGREGATE_MIN ? mark.worst
                                                                      : mark.worst == 1;
        mark.score = most * mark.worst;
    }
    return mark;
}

/* The marks that a group's rule looks at. A sample that ends the judging stands for the rest. */
static size_t gather(const struct walk *walk, int index, struct part_mark *parts)
{
    const struct group *group = task_group(walk->task, index);
    size_t count = 0;
    for (int pass = 0; pass < 2 && count == 0; pass++) {
        for (size_t i = 0; i < walk_state(walk, index)->reached; i++) {
            parts[count] = raw_part(walk, index, i);
            count += parts[count].verdict != VERDICT_NONE &&
                     (pass || group->rule.scorer_args || !is_ignored(walk, group, i));
        }
    }
    return count;
}

static void mark_group(const struct walk *walk, int index, bool is_reached)
{
    const struct group *group = task_group(walk->task, index);
    const struct rule *rule = &group->rule;
    struct group_state *state = walk_state(walk, index);
    bool is_counted = false;
    for (size_t i = 0; i < group->part_count; i++) {
        if (group->parts[i].group != NO_GROUP)
            mark_group(walk, group->parts[i].group, is_reached);
        enum verdict verdict = raw_part(walk, index, i).verdict;
        is_counted |= verdict != VERDICT_NONE;
        state->reached += is_reached;
        is_reached &= !rule->stops || verdict == VERDICT_NONE || verdict == VERDICT_AC;
    }
    if (!is_counted)
        return;
    AUTO_FREE struct part_mark *parts = xcalloc(group->part_count, sizeof *parts);
    double most = most_of(walk, index);
    size_t count = state->barred ? 0 : gather(walk, index, parts);
    struct part_mark mark =
        count ? aggregate(rule, parts, count, most) : (struct part_mark){.verdict = VERDICT_WA};
    if (count && rule->scorer_args) {
        mark.verdict = VERDICT_AC;
        mark.score = most;
        if (walk->scorer)
            walk->scorer->run(walk->scorer, rule->scorer_args, parts, count, &mark);
    }
    mark.score = rule->rounding == ROUND_TOTAL ? rounded(rule, mark.score) : mark.score;
    mark.most = rule->rounding == ROUND_TOTAL ? rounded(rule, most) : most;
    state->mark = mark;
}

struct part_mark walk_from(struct walk *walk, int group)
{
    walk->states = xcalloc(walk->task->scoring.group_count + 1, sizeof *walk->states);
    find_failed(walk);
    find_barred(walk);
    mark_group(walk, group, true);
    return walk_state(walk, group)->mark;
}

void walk_free(struct walk *walk)
{
    free(walk->states);
}
