/* Which groups a test is in. */
#ifndef JUDGE_TASK_MEMBERSHIP_H
#define JUDGE_TASK_MEMBERSHIP_H

#include "judge/task/task.h"

/* Puts a test into one more group, or into its first. */
void test_join_group(struct task *task, struct test *test, int group, double points);
/* Sets what a test carries in one of its groups, and its total. */
void test_set_points(struct test *test, size_t membership, double points);
bool have_same_groups(const struct test *one, const struct test *other);

struct group_list {
    int items[TASK_MOST_GROUPS]; /* without the parents */
    size_t count;
};
/* The test's own groups, or NO_GROUP, and then those that `include` would put it into. The test
 * need not be in the task's list. */
struct group_list groups_of_test(const struct task *task, const struct test *test);

/* Whether `outer` names `inner` under `include`. */
bool group_includes(const struct task *task, int outer, int inner);
/* Whether a group is `outer`, or lies inside it. NO_GROUP is around all. */
bool group_is_within(const struct task *task, int group, int outer);
/* Whether a group is optional, or lies inside one that is. */
bool group_is_optional(const struct task *task, int group);
/* Sets a flag for each of the task's groups: whether the test is in it, or in one inside it. */
void mark_groups_of_test(const struct task *task, const struct test *test, bool *marks);
/* Whether every test of a group must be passed for its points. */
static inline bool needs_every_test(const struct group *group)
{
    return group->rule.aggregation == AGGREGATE_ALL || group->rule.aggregation == AGGREGATE_MIN ||
           group->rule.aggregation == AGGREGATE_LEAST;
}

static inline bool group_constrains(const struct group *group)
{
    return group->validate || group->has_conditions;
}

/* The nearest of a group and its parents that constrains its tests, or NO_GROUP. */
int constraining_group(const struct task *task, int group);

/* The same, but only `validate` counts. */
int group_with_arguments(const struct task *task, int group);

#endif
