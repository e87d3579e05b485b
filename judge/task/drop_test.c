#include "judge/task/drop_test.h"

#include "judge/task/membership.h"

/* In a group that is scored as a whole, one test may carry all the points. */
static double weight_of(const struct task *task, const struct test *test, size_t membership,
                        int group, bool equally)
{
    struct membership in = test_membership(test, membership);
    if (!group_is_within(task, in.group, group))
        return 0;
    return equally ? !test->sample : in.points;
}

static bool share_within(struct task *task, const bool *dropped, double points, int group,
                         bool equally)
{
    /* An evaluator is told its points, and is measured against the answer. */
    bool counts_out_of_points = task->running.checker.protocol != PROTOCOL_VERIF;
    double total = 0;
    for (size_t i = 0; i < task->test_count; i++)
        for (size_t k = 0; !dropped[i] && k < test_group_count(&task->tests[i]); k++)
            total += weight_of(task, &task->tests[i], k, group, equally);
    for (size_t i = 0; total > 0 && i < task->test_count; i++) {
        struct test *test = &task->tests[i];
        test->had_no_worth = test_worth(test) == 0;
        if (counts_out_of_points)
            test->full_marks = test_worth(test);
        for (size_t k = 0; !dropped[i] && k < test_group_count(test); k++) {
            double gain = points * weight_of(task, test, k, group, equally) / total;
            test_set_points(test, k, test_membership(test, k).points + gain);
        }
    }
    return total > 0;
}

static bool share_out(struct task *task, const bool *dropped, double points, int group)
{
    return share_within(task, dropped, points, group, false) ||
           (group != NO_GROUP && task->scoring.groups[group].scoring != AGGREGATE_SUM &&
            share_within(task, dropped, points, group, true));
}

/* Inner groups come first, so that the order of the dropped tests changes nothing. */
static bool share_points(struct task *task, const bool *dropped, struct error *error)
{
    AUTO_FREE double *spare = xcalloc(task->scoring.group_count + 1, sizeof *spare);
    for (size_t i = 0; i < task->test_count; i++) {
        for (size_t k = 0; dropped[i] && k < test_group_count(&task->tests[i]); k++) {
            struct membership in = test_membership(&task->tests[i], k);
            spare[in.group + 1] += in.points;
        }
    }
    for (int group = (int)task->scoring.group_count - 1; group >= NO_GROUP; group--) {
        if (spare[group + 1] == 0 || share_out(task, dropped, spare[group + 1], group))
            continue;
        if (group == NO_GROUP)
            return fail(error, STATUS_USAGE, "no test of %s is left to take the points",
                        task->name);
        spare[task->scoring.groups[group].parent + 1] += spare[group + 1];
    }
    return true;
}

bool drop_tests(struct task *task, const bool *dropped, struct error *error)
{
    size_t kept = 0;
    if (task->scoring.score_tree)
        return fail(error, STATUS_USAGE,
                    "%s is scored by its package's own rules, which give a test no points to "
                    "share; remove the test from the package instead",
                    task->name);
    if (!share_points(task, dropped, error))
        return false;
    for (size_t i = 0; i < task->test_count; i++) {
        struct test test = task->tests[i];
        if (dropped[i]) {
            test.points = 0;
            test.group = NO_GROUP;
            test.membership_count = 0;
            test.sample = true;
        }
        if (!dropped[i] || !traits_of(task)->takes_program)
            task->tests[kept++] = test;
    }
    task->test_count = kept;
    task_regroup(task);
    return kept > 0 || fail(error, STATUS_USAGE, "no test of %s is left", task->name);
}
