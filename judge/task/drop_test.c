#include "judge/task/drop_test.h"

#include "judge/task/complete.h"
#include "judge/task/membership.h"
#include "judge/task/walk.h"

#include <math.h>

/* Multiplies the points in a group by `factor`, and adds `each` to those of its scored tests. */
static void raise_points(struct task *task, int group, double factor, double each)
{
    for (size_t i = 0; i < task->test_count; i++) {
        struct test *test = &task->tests[i];
        for (size_t k = 0; k < test_group_count(test); k++) {
            struct membership in = test_membership(test, k);
            if (group_is_within(task, in.group, group))
                test_set_points(test, k, in.points * factor + (test->sample ? 0 : each));
        }
    }
    for (int i = 0; i < (int)task->scoring.group_count; i++)
        if (group_is_within(task, i, group))
            task->scoring.groups[i].rule.most *= factor;
    task_regroup(task);
}

/* The root's points are rounded, so a walk of its own gives them exactly. */
static double most_of(const struct task *task, int group)
{
    AUTO_WALK struct walk walk = {.task = task};
    return walk_from(&walk, group).most;
}

/* Inner groups come first. The points of one that has no test left stay for the group around it. */
static void restore_points(struct task *task, const double *before)
{
    for (int index = (int)task->scoring.group_count - 1; index >= NO_GROUP; index--) {
        const struct group *group = task_group(task, index);
        double due = before[index - NO_GROUP];
        if (fabs(group->points - due) < 1e-9)
            continue;
        /* In a group that is scored as a whole, the dropped test may have carried all the points.
         */
        if (group->points == 0 && aggregates_shares(&group->rule))
            raise_points(task, index, 1, 1);
        if (group->points > 0)
            raise_points(task, index, due / most_of(task, index), 0);
    }
}

/* A checker's points stay out of what they were, though the test's own will grow. */
static void fix_full_marks(const struct task *task, struct test *test)
{
    test->has_no_worth = test_worth(test) == 0;
    /* A verif checker is told its points, and is measured against the answer. */
    if (task->running.checker.protocol != PROTOCOL_VERIF)
        test->full_marks = test_worth(test);
}

bool drop_tests(struct task *task, const bool *dropped, struct error *error)
{
    size_t kept = 0;
    if (task->scoring.scorer)
        return fail(error, STATUS_USAGE,
                    "%s is scored by its package's own program, which gives a test no points to "
                    "share; remove the test from the package instead",
                    task->name);
    AUTO_FREE double *before = xcalloc(task->scoring.group_count + 1, sizeof *before);
    for (int i = NO_GROUP; i < (int)task->scoring.group_count; i++)
        before[i - NO_GROUP] = task_group(task, i)->points;
    for (size_t i = 0; i < task->test_count; i++) {
        struct test test = task->tests[i];
        fix_full_marks(task, &test);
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
    restore_points(task, before);
    if (kept == 0)
        return fail(error, STATUS_USAGE, "no test of %s is left", task->name);
    return task_max_score(task) > 0 || before[0] == 0 ||
           fail(error, STATUS_USAGE, "no test of %s is left to take the points", task->name);
}
