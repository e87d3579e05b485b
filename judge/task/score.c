#include "judge/task/score.h"

#include <math.h>
#include <stdlib.h>

/* Points that a checker printed with a few decimals still count as all of them. */
#define ROUNDING 1e-6
/* Above every real share. */
#define NO_SHARE 2.0

/* The points at which a checker that names points gives full credit. */
static double full_marks(const struct task *task, const struct test *test,
                         const struct test_result *result)
{
    if (test_worth(test) > 0)
        return test_worth(test);
    if (result->full_marks >= 0)
        return result->full_marks;
    double most = 2 * ROUNDING;
    for (size_t i = 0; result->full_marks == FULL_MARKS_OF_TASK && i < task->test_count; i++)
        most = fmax(most, test_worth(&task->tests[i]));
    return most;
}

static double share_of(const struct task *task, const struct test *test,
                       const struct test_result *result)
{
    if (!result->credit_in_points)
        return result->verdict == VERDICT_AC   ? 1
               : result->verdict == VERDICT_PA ? result->credit
                                               : 0;
    if (task->scoring.ignores_checker_points || result->full_marks == FULL_MARKS_REACHED)
        return 1;
    double full = full_marks(task, test, result);
    double share = result->credit >= full - ROUNDING ? 1 : result->credit / full;
    return result->full_marks == FULL_MARKS_MISSED ? fmin(share, 1 - ROUNDING) : share;
}

enum verdict verdict_of(const struct task *task, const struct test *test,
                        const struct test_result *result)
{
    if (!result->credit_in_points)
        return result->verdict;
    double share = share_of(task, test, result);
    return share == 1                                     ? VERDICT_AC
           : share > 0 || task->scoring.accepts_any_score ? VERDICT_PA
                                                          : VERDICT_WA;
}

struct group_state {
    double worst; /* among all that it holds */
    double best;
    double ruled; /* the share that a rule gives each of its tests, or NO_SHARE */
    bool barred;  /* a group that it needs is not passed */
    bool partial; /* some of its own tests are not counted */
    bool failed;  /* it holds a test that is not passed, or a barred group */
};

static void find_extremes(const struct task *task, const struct score *score, const double *shares,
                          struct group_state *states)
{
    for (size_t i = 0; i < task->scoring.group_count; i++) {
        const struct group *group = &task->scoring.groups[i];
        states[i].worst = NO_SHARE;
        for (size_t j = 0; j < group->member_count; j++) {
            size_t test = group->members[j].test;
            states[i].partial |= !score->tests[test].counted;
            if (!score->tests[test].counted)
                continue;
            states[i].worst = fmin(states[i].worst, shares[test]);
            states[i].best = fmax(states[i].best, shares[test]);
            enum verdict verdict = score->tests[test].verdict;
            states[i].failed |= verdict != VERDICT_AC &&
                                !(verdict == VERDICT_PA && task->scoring.accepts_any_score);
        }
    }
}

/* A bar passes down to inner groups, and a failure up to outer ones, until nothing changes. */
static void find_barred(const struct task *task, struct group_state *states)
{
    for (bool changed = true; changed;) {
        changed = false;
        for (size_t i = 0; i < task->scoring.group_count; i++) {
            const struct group *group = &task->scoring.groups[i];
            struct group_state *state = &states[i];
            bool barred = group->parent != NO_GROUP && states[group->parent].barred;
            for (size_t j = 0; j < group->depend_count; j++)
                barred |= states[group->depends[j]].failed;
            changed |= barred && !state->barred;
            state->barred |= barred;
            state->failed |= barred;
            if (state->failed && group->parent != NO_GROUP && !states[group->parent].failed)
                changed = states[group->parent].failed = true;
        }
    }
}

/* Inner groups are listed after the group that holds them. They are ruled first, and the outermost
 * rule has the last word. */
static void apply_rules(const struct task *task, struct group_state *states)
{
    for (size_t i = task->scoring.group_count; i-- > 0;) {
        const struct group *group = &task->scoring.groups[i];
        struct group_state *state = &states[i];
        bool is_void = state->barred || (group->scoring == AGGREGATE_ALL && state->worst < 1);
        if (is_void && state->worst != NO_SHARE)
            state->worst = 0;
        else if (group->scoring == AGGREGATE_MAX && state->worst != NO_SHARE)
            state->worst = state->best;
        state->ruled = is_void || group->scoring != AGGREGATE_SUM ? state->worst : NO_SHARE;
        if (state->ruled != NO_SHARE)
            state->best = state->ruled;
        if (group->parent == NO_GROUP)
            continue;
        states[group->parent].worst = fmin(states[group->parent].worst, state->worst);
        states[group->parent].best = fmax(states[group->parent].best, state->best);
    }
    for (size_t i = 0; i < task->scoring.group_count; i++) {
        int parent = task->scoring.groups[i].parent;
        if (parent != NO_GROUP && states[parent].ruled != NO_SHARE)
            states[i].ruled = states[parent].ruled;
    }
}

static void award(const struct task *task, int group, struct member member, double share,
                  struct score *score)
{
    if (!score->tests[member.test].counted)
        return;
    score->tests[member.test].points += share * member.points;
    score->tests[member.test].most += member.points;
    score->points += share * member.points;
    score->most += member.points;
    for (; group != NO_GROUP; group = task->scoring.groups[group].parent) {
        score->groups[group].points += share * member.points;
        score->groups[group].most += member.points;
    }
}

static bool is_in_whole_group(const struct test *test, const struct group_state *states)
{
    for (size_t i = 0; i < test_group_count(test); i++)
        if (!states[test_membership(test, i).group].partial)
            return true;
    return false;
}

static void award_points(const struct task *task, const double *shares, struct score *score)
{
    AUTO_FREE struct group_state *states = xcalloc(task->scoring.group_count, sizeof *states);
    find_extremes(task, score, shares, states);
    find_barred(task, states);
    apply_rules(task, states);
    for (size_t i = 0; i < task->test_count; i++)
        if (task->tests[i].group == NO_GROUP)
            award(task, NO_GROUP, (struct member){i, task->tests[i].points}, shares[i], score);
    for (size_t i = 0; i < task->scoring.group_count; i++) {
        for (size_t j = 0; j < task->scoring.groups[i].member_count; j++) {
            struct member member = task->scoring.groups[i].members[j];
            if (states[i].partial && is_in_whole_group(&task->tests[member.test], states))
                continue;
            award(task, (int)i, member,
                  states[i].ruled == NO_SHARE ? shares[member.test] : states[i].ruled, score);
        }
    }
    /* So that thirds add up to 100, and equal scores tie. */
    score->points = round(score->points * 1e6) / 1e6;
    score->most = round(score->most * 1e6) / 1e6;
}

struct score score_of(const struct task *task, const struct test_result *results,
                      const bool *counted)
{
    AUTO_FREE double *shares = xcalloc(task->test_count, sizeof *shares);
    struct score score = {.tests = xcalloc(task->test_count, sizeof *score.tests),
                          .groups = xcalloc(task->scoring.group_count, sizeof *score.groups)};
    for (size_t i = 0; i < task->test_count; i++) {
        if (counted && !counted[i])
            continue;
        enum verdict verdict = verdict_of(task, &task->tests[i], &results[i]);
        shares[i] = share_of(task, &task->tests[i], &results[i]);
        score.tests[i] = (struct test_score){.counted = true, .verdict = verdict};
        score.has_judge_error |= verdict == VERDICT_JE;
        if (verdict != VERDICT_NONE && score.verdict <= VERDICT_AC)
            score.verdict = verdict;
    }
    award_points(task, shares, &score);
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
