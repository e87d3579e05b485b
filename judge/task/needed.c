/* The walk scores the best case, in which every test yet to be run is AC. Under plain rules a
 * result can only lower that, so a test is needed if its failure would reach points that are still
 * to be had. Under any other rule, it is needed unless the best case stops before it. */
#include "judge/task/needed.h"

/* Whether each of these events in a group would cost points. They spread as in walk.c. */
struct stakes {
    bool change;  /* the score of something in it changes, either way */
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

/* `stakes` has the root's at NO_GROUP. */
static void find_stakes(const struct task *task, const struct score *best, struct stakes *stakes)
{
    const struct rule *root = &task->scoring.root.rule;
    stakes[NO_GROUP].change =
        !is_plain_rule(root) || task->scoring.checker_points == POINTS_AS_GIVEN;
    stakes[NO_GROUP].zero = best->points > 0 && aggregates_shares(root);
    for (bool changed = true; changed;) {
        changed = false;
        for (size_t i = 0; i < task->scoring.group_count; i++) {
            const struct group *group = &task->scoring.groups[i];
            struct stakes *own = &stakes[i];
            const struct stakes *outer = &stakes[group->parent];
            bool has_points = best->groups[i].points > 0;
            own->change = outer->change || !is_plain_rule(&group->rule);
            own->zero = outer->zero || (has_points && aggregates_shares(&group->rule));
            own->failure |= outer->failure;
            own->bar |= has_points || own->change || own->zero || own->failure;
            for (size_t j = 0; j < group->depend_count; j++)
                changed |= raise_flag(&stakes[group->depends[j]].failure, own->bar);
        }
        for (size_t i = task->scoring.group_count; i-- > 0;)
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
    return score_of(task, best, counted, NULL);
}

bool mark_needed_for_score(const struct task *task, const struct test_result *results,
                           const bool *counted, bool *needed)
{
    AUTO_SCORE struct score best = best_case(task, results, counted);
    AUTO_FREE struct stakes *with_root = xcalloc(task->scoring.group_count + 1, sizeof *with_root);
    struct stakes *stakes = with_root - NO_GROUP;
    find_stakes(task, &best, stakes);
    bool has_verdict = false, any = false;
    for (size_t i = 0; i < task->test_count; i++) {
        const struct test_score *test = &best.tests[i];
        bool matters = !has_verdict;
        for (size_t k = 0; k < test_group_count(&task->tests[i]); k++) {
            const struct stakes *in = &stakes[test_membership(&task->tests[i], k).group];
            matters |= in->zero || in->failure || (in->change ? test->reached : test->points > 0);
        }
        bool is_needed = test->counted && results[i].verdict == VERDICT_NONE && matters;
        has_verdict |= test->counted && test->verdict != VERDICT_AC;
        needed[i] |= is_needed;
        any |= is_needed;
    }
    return any;
}
