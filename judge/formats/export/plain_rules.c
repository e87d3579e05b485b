#include "judge/formats/export/plain_rules.h"

#include "judge/formats/export/plan.h"
#include "judge/formats/import/import.h"
#include "judge/task/complete.h"
#include "judge/task/membership.h"
#include "judge/task/score.h"

#include <math.h>
#include <string.h>

/* What is sure of a test or a group, whatever the results. */
struct traits {
    bool is_strict;    /* it is accepted exactly if all its tests are */
    bool is_forgiving; /* it is always accepted */
    bool is_whole;     /* it earns the share of its points that its worst test does */
    double most;
};

struct rule_change {
    const struct task *task;
    struct task *plain;
    bool has_shares; /* a test may earn some of its points */
    struct error *error;
};

static bool refuse_rule(const struct rule_change *change, const struct group *group,
                        const char *rule)
{
    return refuse(change->error, "%s%s %s, which no export can say",
                  group->name ? "the group " : "the task", group->name ?: "", rule);
}

static bool is_ignored(const struct task *task, const struct group *group, const struct part *part)
{
    return group->rule.ignores_samples && task->tests[part->member.test].sample;
}

static bool is_worthless(const struct task *task, int group)
{
    for (size_t i = 0; i < task->test_count; i++)
        if (task->tests[i].points > 0 && task_group_holds(task, group, &task->tests[i]))
            return false;
    return true;
}

/* A sum up to the first rejection is a chain of groups, each of which needs the one before. */
static bool chain_parts(const struct rule_change *change, const struct group *group,
                        const struct traits *parts)
{
    int needed = NO_GROUP;
    bool is_unsure = false;
    for (size_t i = 0; i < group->part_count; i++) {
        int inner = group->parts[i].group;
        bool has_points = parts[i].most > 0 && !is_ignored(change->task, group, &group->parts[i]);
        if (has_points && (is_unsure || (needed != NO_GROUP && inner == NO_GROUP)))
            return refuse_rule(change, group, "keeps what was earned before its first rejection");
        if (needed != NO_GROUP && inner != NO_GROUP)
            import_add_dependency(change->plain, inner, needed);
        /* An ignored sample that ends the judging gives its own score, which must then be 0. */
        bool leaves_nothing = !is_ignored(change->task, group, &group->parts[i]) ||
                              parts[i].is_whole || is_worthless(change->task, inner);
        if (parts[i].is_strict && inner != NO_GROUP && leaves_nothing)
            needed = inner;
        else
            is_unsure |= !parts[i].is_forgiving;
    }
    return true;
}

static bool choose_rule(const struct rule_change *change, int index, const struct traits *parts,
                        struct traits *own)
{
    const struct group *group = task_group(change->task, index);
    const struct rule *rule = &group->rule;
    enum aggregation aggregation = aggregates_shares(rule) ? rule->aggregation : AGGREGATE_SUM;
    size_t count = 0;
    bool are_alike = true, has_points = false;
    for (size_t i = 0; i < group->part_count; i++) {
        if (is_ignored(change->task, group, &group->parts[i]))
            continue;
        count++;
        has_points |= parts[i].most > 0;
        are_alike &=
            parts[i].is_whole && (!change->has_shares || fabs(parts[i].most - own->most) < 1e-9);
    }
    bool is_least = count > 1 && rule->aggregation == AGGREGATE_LEAST;
    if (rule->scorer_args || rule->is_unbounded)
        return refuse_rule(change, group,
                           rule->scorer_args ? "is scored by ICPC graders"
                                             : "has unbounded scores");
    if (rule->reject_score != 0 && group->member_count)
        return refuse_rule(change, group, "has a reject_score");
    if (aggregation == AGGREGATE_MAX ||
        (count > 1 && own->most > 0 && rule->aggregation == AGGREGATE_GREATEST))
        return refuse_rule(change, group, "scores as its best test");
    if (is_least && has_points && (!are_alike || index == NO_GROUP))
        return refuse_rule(change, group, "scores as the least of unlike parts");
    if (rule->stops && count > 1 && has_points && rule->aggregation == AGGREGATE_AVERAGE)
        return refuse_rule(change, group, "takes the average up to its first rejection");
    if (rule->stops && !is_least && !chain_parts(change, group, parts))
        return false;
    aggregation = is_least && own->most > 0 ? AGGREGATE_MIN : aggregation;
    own->is_whole = aggregation != AGGREGATE_SUM || (group->part_count == 1 && parts[0].is_whole);
    if (index != NO_GROUP)
        change->plain->scoring.groups[index].rule = (struct rule){.aggregation = aggregation};
    return true;
}

static bool flatten_group(const struct rule_change *change, int index, struct traits *own)
{
    const struct group *group = task_group(change->task, index);
    AUTO_FREE struct traits *parts = xcalloc(group->part_count + 1, sizeof *parts);
    bool are_strict = true, are_forgiving = true;
    for (size_t i = 0; i < group->part_count; i++) {
        const struct part *part = &group->parts[i];
        parts[i] =
            (struct traits){.is_strict = true, .is_whole = true, .most = part->member.points};
        if (part->group != NO_GROUP && !flatten_group(change, part->group, &parts[i]))
            return false;
        are_strict &= parts[i].is_strict;
        are_forgiving &= parts[i].is_forgiving;
    }
    enum acceptance acceptance = group->rule.acceptance;
    *own = (struct traits){.is_strict =
                               are_strict && (acceptance == ACCEPT_ALL ||
                                              (acceptance == ACCEPT_ANY && group->part_count == 1)),
                           .is_forgiving = are_forgiving || acceptance == ACCEPT_ALWAYS,
                           .most = group->points};
    return choose_rule(change, index, parts, own);
}

static void *copy_of(struct arena *arena, const void *items, size_t count, size_t size)
{
    void *copy = arena_keep(arena, xcalloc(count + 1, size));
    return count ? memcpy(copy, items, count * size) : copy;
}

static bool fill_copy(const struct task *task, struct task *plain, struct error *error)
{
    AUTO_SCORE struct score best = score_of(task, NULL, NULL, NULL);
    plain->tests = copy_of(&plain->arena, task->tests, task->test_count, sizeof *task->tests);
    plain->scoring.root = (struct group){0};
    plain->scoring.groups = copy_of(&plain->arena, task->scoring.groups, task->scoring.group_count,
                                    sizeof *task->scoring.groups);
    bool is_plain = is_plain_rule(&task->scoring.root.rule);
    for (int i = 0; i < (int)task->scoring.group_count; i++) {
        const struct group *group = &task->scoring.groups[i];
        is_plain &= is_plain_rule(&group->rule);
        /* The list may grow, so it is copied too. */
        plain->scoring.groups[i].depends = NULL;
        plain->scoring.groups[i].depend_count = 0;
        for (size_t j = 0; j < group->depend_count; j++)
            import_add_dependency(plain, i, group->depends[j]);
    }
    for (size_t i = 0; !is_plain && i < task->test_count; i++) {
        if (test_group_count(&task->tests[i]) > 1)
            return refuse(error, "it has ICPC's rules, and a test in several groups");
        plain->tests[i].points = best.tests[i].most;
    }
    bool has_shares =
        task->scoring.checker_points != POINTS_IGNORED && task_has(task, task_judging_role(task));
    struct traits root;
    if (!flatten_group(&(struct rule_change){task, plain, has_shares, error}, NO_GROUP, &root))
        return false;
    task_regroup(plain);
    return true;
}

bool with_plain_rules(const struct task *task, struct arena *arena, struct task *plain,
                      struct error *error)
{
    *plain = *task;
    plain->arena = *arena;
    bool is_filled = fill_copy(task, plain, error);
    *arena = plain->arena;
    plain->arena = (struct arena){0};
    return is_filled;
}
