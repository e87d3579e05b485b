#include "judge/task/score_tree.h"

#include "judge/task/membership.h"

#include <math.h>

struct tree_walk {
    const struct task *task;
    const struct test_result *results;
    tree_program *program;
    void *context;
    struct score *score;
    struct error *error;
};

static bool is_accepted(enum verdict verdict)
{
    return verdict == VERDICT_AC || verdict == VERDICT_PA;
}

static struct tree_mark mark_of_test(const struct task *task, const struct tree_rule *rule,
                                     const struct test_result *result)
{
    enum verdict verdict = result->verdict;
    if (verdict == VERDICT_AC || (verdict == VERDICT_PA && task->scoring.ignores_checker_points))
        return (struct tree_mark){VERDICT_AC, rule->accept_score};
    if (verdict == VERDICT_PA)
        return (struct tree_mark){
            VERDICT_AC, result->credit * (result->credit_in_points ? 1 : rule->accept_score)};
    verdict = verdict == VERDICT_MLE ? VERDICT_RTE : verdict;
    return (struct tree_mark){verdict == VERDICT_TLE || verdict == VERDICT_RTE ? verdict
                                                                               : VERDICT_WA,
                              rule->reject_score};
}

static struct tree_mark aggregate(const struct tree_rule *rule, const struct tree_mark *parts,
                                  size_t count)
{
    struct tree_mark mark = parts[0];
    bool any = mark.verdict == VERDICT_AC;
    for (size_t i = 1; i < count; i++) {
        any |= parts[i].verdict == VERDICT_AC;
        mark.verdict = mark.verdict == VERDICT_AC ? parts[i].verdict : mark.verdict;
        mark.score = rule->aggregation == AGGREGATE_MIN   ? fmin(mark.score, parts[i].score)
                     : rule->aggregation == AGGREGATE_MAX ? fmax(mark.score, parts[i].score)
                                                          : mark.score + parts[i].score;
    }
    if (rule->aggregation == AGGREGATE_AVERAGE)
        mark.score /= (double)count;
    if (rule->always_accepts || (rule->accepts_if_any && any))
        mark.verdict = VERDICT_AC;
    return mark;
}

/* The group directly inside `outer` that holds a test, or `outer` if the test is its own. */
static int part_that_holds(const struct task *task, int outer, const struct test *test)
{
    int group = test->group;
    while (group != outer && task->scoring.groups[group].parent != outer)
        group = task->scoring.groups[group].parent;
    return group;
}

static void void_group(const struct tree_walk *walk, int group)
{
    for (int i = group; i < (int)walk->task->scoring.group_count; i++)
        if (group_is_within(walk->task, i, group))
            walk->score->groups[i].points = 0;
}

/* The tests of a group follow each other. *next is the first of them, and is moved past the last.
 * A group with no counted test gets no verdict. */
static bool mark_group(const struct tree_walk *walk, int group, size_t *next,
                       struct tree_mark *mark)
{
    const struct task *task = walk->task;
    const struct tree_rule *rule = group == NO_GROUP ? &task->scoring.score_tree->root
                                                     : &task->scoring.score_tree->groups[group];
    AUTO_FREE struct tree_mark *parts = xcalloc(task->test_count, sizeof *parts);
    size_t count = 0;
    bool has_stopped = false;
    while (*next < task->test_count && task_group_holds(task, group, &task->tests[*next])) {
        size_t first = *next;
        int inner = part_that_holds(task, group, &task->tests[first]);
        struct tree_mark part = {VERDICT_NONE, 0};
        if (inner != group && !mark_group(walk, inner, next, &part))
            return false;
        if (inner == group && walk->score->tests[(*next)++].counted)
            part = mark_of_test(task, rule, &walk->results[first]);
        if (inner != group && has_stopped)
            void_group(walk, inner);
        if (has_stopped || part.verdict == VERDICT_NONE)
            continue;
        has_stopped = rule->stops_at_rejection && part.verdict != VERDICT_AC;
        if (rule->by_program || !rule->ignores_sample || group != NO_GROUP ||
            !task->tests[first].sample)
            parts[count++] = part;
    }
    *mark = (struct tree_mark){VERDICT_NONE, 0};
    if (count == 0)
        return true;
    if (!rule->by_program)
        *mark = aggregate(rule, parts, count);
    else if (!walk->program(walk->context, rule->flags, parts, count, mark, walk->error))
        return false;
    /* As under plain scoring, a group that goes on after a rejection keeps what it earned. */
    if (mark->verdict != VERDICT_AC && (rule->by_program || has_stopped))
        mark->score = fmin(mark->score, rule->reject_score);
    if (group != NO_GROUP && walk->score->groups[group].most > 0)
        walk->score->groups[group] = (struct group_score){mark->score, rule->most};
    return true;
}

/* A group in data/secret, or that itself for a test in none. */
static int subtask_of(const struct task *task, const struct test *test)
{
    return part_that_holds(task, part_that_holds(task, NO_GROUP, test), test);
}

/* Only for show: the score is split among the tests, by how well each one's subtask did. */
static void split_among_tests(const struct task *task, struct score *score)
{
    double total = 0;
    for (size_t i = 0; i < task->test_count; i++) {
        const struct test *test = &task->tests[i];
        int subtask = subtask_of(task, test);
        const struct group_score *earned = &score->groups[subtask];
        if (task->scoring.groups[subtask].parent != NO_GROUP && score->tests[i].counted &&
            earned->most > 0)
            score->tests[i].points = test->points * earned->points / earned->most;
        total += score->tests[i].points;
    }
    for (size_t i = 0; total != 0 && i < task->test_count; i++)
        score->tests[i].points *= score->points / total;
}

bool score_tree_is_unbounded(const struct task *task)
{
    for (size_t i = 0; task->scoring.score_tree && i < task->scoring.group_count; i++)
        if (task->scoring.score_tree->groups[i].is_unbounded)
            return true;
    return false;
}

bool score_tree_apply(const struct task *task, const struct test_result *results,
                      tree_program *program, void *context, struct score *score,
                      struct error *error)
{
    struct tree_walk walk = {task, results, program, context, score, error};
    struct tree_mark mark;
    size_t next = 0;
    if (!mark_group(&walk, NO_GROUP, &next, &mark))
        return false;
    score->points = round(mark.score * 1e6) / 1e6;
    split_among_tests(task, score);
    return true;
}

int score_tree_graded_subtask(const struct task *task, const struct test *test)
{
    if (!task->scoring.score_tree || !task->scoring.score_tree->program || test->group == NO_GROUP)
        return NO_GROUP;
    int subtask = subtask_of(task, test);
    /* A lower score may be the better one, so a sample's cannot be held against its answer's. */
    if (test_worth(test) == 0)
        return test->sample ? subtask : NO_GROUP;
    for (int group = test->group; !task->scoring.score_tree->groups[group].by_program;
         group = task->scoring.groups[group].parent)
        if (group == subtask)
            return NO_GROUP;
    return subtask;
}

bool score_tree_is_full(const struct task *task, int subtask, const struct test_result *result,
                        tree_program *program, void *context, bool *is_full, struct error *error)
{
    AUTO_FREE struct test_result *alike = xcalloc(task->test_count, sizeof *alike);
    for (size_t i = 0; i < task->test_count; i++)
        alike[i] = *result;
    AUTO_SCORE struct score score = score_of(task, alike, NULL);
    struct tree_walk walk = {task, alike, program, context, &score, error};
    struct tree_mark mark;
    size_t first = 0;
    while (!task_group_holds(task, subtask, &task->tests[first]))
        first++;
    if (!mark_group(&walk, subtask, &first, &mark))
        return false;
    *is_full = mark.score >= task->scoring.score_tree->groups[subtask].most - 1e-6;
    return true;
}

void score_tree_mark_reached(const struct task *task, const struct test_result *results,
                             bool *reached)
{
    AUTO_FREE bool *stopped = xcalloc(task->scoring.group_count, sizeof *stopped);
    for (size_t i = 0; i < task->test_count; i++) {
        int group = task->tests[i].group;
        reached[i] = !stopped[group];
        stopped[group] |= task->scoring.score_tree->groups[group].stops_at_rejection &&
                          results[i].verdict != VERDICT_NONE && !is_accepted(results[i].verdict);
    }
}
