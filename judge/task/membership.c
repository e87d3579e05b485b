#include "judge/task/membership.h"

#include <stdlib.h>
#include <string.h>

void test_set_points(struct test *test, size_t membership, double points)
{
    if (test->membership_count == 0) {
        test->points = points;
        return;
    }
    test->memberships[membership].points = points;
    test->points = 0;
    for (size_t i = 0; i < test->membership_count; i++)
        test->points += test->memberships[i].points;
}

void test_join_group(struct task *task, struct test *test, int group, double points)
{
    if (test->group == NO_GROUP) {
        test->group = group;
        test->points = points;
        return;
    }
    if (test->membership_count == 0)
        *ARENA_APPEND(&task->arena, test->memberships, test->membership_count) =
            (struct membership){test->group, test->points};
    *ARENA_APPEND(&task->arena, test->memberships, test->membership_count) =
        (struct membership){group, points};
    test->points += points;
}

bool have_same_groups(const struct test *one, const struct test *other)
{
    bool same = test_group_count(one) == test_group_count(other);
    for (size_t i = 0; same && i < test_group_count(one); i++)
        same = test_membership(one, i).group == test_membership(other, i).group;
    return same;
}

static void add_reached(const struct task *task, int group, bool *is_reached,
                        struct group_list *reached)
{
    for (; group != NO_GROUP && !is_reached[group]; group = task->scoring.groups[group].parent) {
        is_reached[group] = true;
        reached->items[reached->count++] = group;
        for (size_t i = 0; i < task->scoring.groups[group].includer_count; i++)
            add_reached(task, task->scoring.groups[group].includers[i], is_reached, reached);
    }
}

static int compare_groups(const void *left, const void *right)
{
    return *(const int *)left - *(const int *)right;
}

static void mark_with_parents(const struct task *task, int group, bool *marks)
{
    for (; group != NO_GROUP && !marks[group]; group = task->scoring.groups[group].parent)
        marks[group] = true;
}

struct group_list groups_of_test(const struct task *task, const struct test *test)
{
    struct group_list reached = {0};
    bool is_reached[TASK_MOST_GROUPS] = {0}, held[TASK_MOST_GROUPS] = {0};
    struct group_list list = {.count = test_group_count(test)};
    for (size_t i = 0; i < list.count; i++) {
        list.items[i] = test_membership(test, i).group;
        add_reached(task, list.items[i], is_reached, &reached);
        mark_with_parents(task, list.items[i], held);
    }
    /* A group that gets the test through an inner one does not take it a second time. */
    for (size_t i = 0; i < reached.count; i++)
        mark_with_parents(task, task->scoring.groups[reached.items[i]].parent, held);
    qsort(reached.items, reached.count, sizeof *reached.items, compare_groups);
    for (size_t i = 0; i < reached.count; i++)
        if (!held[reached.items[i]])
            list.items[list.count++] = reached.items[i];
    return list;
}

void mark_groups_of_test(const struct task *task, const struct test *test, bool *marks)
{
    struct group_list groups = groups_of_test(task, test);
    memset(marks, 0, task->scoring.group_count * sizeof *marks);
    for (size_t i = 0; i < groups.count; i++)
        mark_with_parents(task, groups.items[i], marks);
}

bool group_includes(const struct task *task, int outer, int inner)
{
    for (size_t i = 0; i < task->scoring.groups[inner].includer_count; i++)
        if (task->scoring.groups[inner].includers[i] == outer)
            return true;
    return false;
}

bool group_is_within(const struct task *task, int group, int outer)
{
    return task_group_holds(task, outer, &(struct test){.group = group});
}

bool group_is_optional(const struct task *task, int group)
{
    while (group != NO_GROUP && !task->scoring.groups[group].optional)
        group = task->scoring.groups[group].parent;
    return group != NO_GROUP;
}

int constraining_group(const struct task *task, int group)
{
    while (group != NO_GROUP && !group_constrains(&task->scoring.groups[group]))
        group = task->scoring.groups[group].parent;
    return group;
}

int group_with_arguments(const struct task *task, int group)
{
    while (group != NO_GROUP && !task->scoring.groups[group].validate)
        group = task->scoring.groups[group].parent;
    return group;
}
