/* A result can only lower the points of the best case, in which every test yet to be run is AC. So
 * a test is needed if its failure would reach points that the best case still has. */
#include "judge/task/needed.h"

#include "judge/task/score_tree.h"

/* Whether each of these events in a group would cost points. They spread as in score.c. */
struct stakes {
    bool zero;    /* something in it earns nothing */
    bool failure; /* it is not passed */
    bool bar;     /* a group that it needs is not passed */
};

static bool raise_flag(bool *flag, bool value)
{
    bool rises = value && !*flag;
    *flag |= value;
    return rises;
}

static void find_stakes(const struct task *task, const struct score *best, struct stakes *stakes)
{
    for (bool changed = true; changed;) {
        changed = false;
        for (size_t i = 0; i < task->scoring.group_count; i++) {
            const struct group *group = &task->scoring.groups[i];
            struct stakes *own = &stakes[i];
            const struct stakes *outer =
                group->parent == NO_GROUP ? &(struct stakes){0} : &stakes[group->parent];
            bool has_points = best->groups[i].points > 0;
            own->zero = outer->zero || (has_points && group->scoring != AGGREGATE_SUM);
            own->failure |= outer->failure;
            own->bar |= has_points || own->zero || own->failure;
            for (size_t j = 0; j < group->depend_count; j++)
                changed |= raise_flag(&stakes[group->depends[j]].failure, own->bar);
        }
        for (size_t i = task->scoring.group_count; i-- > 0;)
            if (task->scoring.groups[i].parent != NO_GROUP)
                changed |= raise_flag(&stakes[task->scoring.groups[i].parent].bar, stakes[i].bar);
    }
}

static struct score best_case(const struct task *task, const struct test_result *results,
                              const bool *counted)
{
    AUTO_FREE struct test_result *best = xcalloc(task->test_count, sizeof *best);
    for (size_t i = 0; i < task->test_count; i++)
        best[i] = results[i].verdict == VERDICT_NONE ? (struct test_result){.verdict = VERDICT_AC}
                                                     : results[i];
    return score_of(task, best, counted);
}

bool mark_needed_for_score(const struct task *task, const struct test_result *results,
                           const bool *counted, bool *needed)
{
    AUTO_SCORE struct score best = best_case(task, results, counted);
    AUTO_FREE struct stakes *stakes = xcalloc(task->scoring.group_count, sizeof *stakes);
    AUTO_FREE bool *matters_to_group = xcalloc(task->test_count, sizeof *matters_to_group);
    find_stakes(task, &best, stakes);
    if (task->scoring.score_tree)
        score_tree_mark_reached(task, results, matters_to_group);
    for (size_t i = 0; !task->scoring.score_tree && i < task->scoring.group_count; i++)
        for (size_t j = 0; j < task->scoring.groups[i].member_count; j++)
            matters_to_group[task->scoring.groups[i].members[j].test] |=
                stakes[i].zero || stakes[i].failure;

    bool has_verdict = false, any = false;
    for (size_t i = 0; i < task->test_count; i++) {
        const struct test_score *test = &best.tests[i];
        bool is_needed = test->counted && results[i].verdict == VERDICT_NONE &&
                         (!has_verdict || (test->points > 0 && !task->scoring.score_tree) ||
                          matters_to_group[i]);
        has_verdict |= test->verdict > VERDICT_AC;
        needed[i] |= is_needed;
        any |= is_needed;
    }
    return any;
}
