#include "judge/formats/export/subtasks.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static int compare_indexes(const void *left, const void *right)
{
    size_t a = *(const size_t *)left, b = *(const size_t *)right;
    return (a > b) - (a < b);
}

bool test_list_has(const struct test_list *list, size_t test)
{
    return list->count > 0 &&
           bsearch(&test, list->items, list->count, sizeof test, compare_indexes) != NULL;
}

size_t test_list_shared(const struct test_list *list, const struct test_list *part)
{
    size_t shared = 0;
    for (size_t i = 0; i < part->count; i++)
        shared += test_list_has(list, part->items[i]);
    return shared;
}

static int outermost_whole_group(const struct task *task, int group)
{
    int found = NO_GROUP;
    for (; group != NO_GROUP; group = task->scoring.groups[group].parent)
        if (task->scoring.groups[group].rule.aggregation != AGGREGATE_SUM)
            found = group;
    return found;
}

static int subtask_group(const struct task *task, int group)
{
    int whole = outermost_whole_group(task, group);
    return whole == NO_GROUP ? group : whole;
}

struct membership subtask_membership(const struct task *task, const struct subtask *subtask,
                                     const struct test *test)
{
    for (size_t i = 0; i < test_group_count(test); i++)
        if (subtask_group(task, test_membership(test, i).group) == subtask->group)
            return test_membership(test, i);
    return test_membership(test, 0);
}

static bool is_plain_sample(const struct test *test, struct membership in)
{
    return test->sample && in.points == 0;
}

/* A test's first group only continues the last run, so that the tests keep their order. */
static struct subtask *find_home(const struct task *task, const struct test *test,
                                 size_t membership, struct subtasks *all)
{
    struct membership in = test_membership(test, membership);
    int group = subtask_group(task, in.group);
    for (size_t i = 0; i < all->count; i++) {
        struct subtask *subtask = &all->items[i];
        if (subtask->group != group)
            continue;
        if (subtask->scoring != AGGREGATE_SUM)
            return subtask;
        if (membership == 0 && i + 1 < all->count)
            continue;
        double each =
            subtask_membership(task, subtask, &task->tests[subtask->tests.items[0]]).points;
        if (subtask->samples == is_plain_sample(test, in) && fabs(each - in.points) < 1e-9)
            return subtask;
    }
    return NULL;
}

/* One that holds only shared tests goes where its group is listed. */
static struct subtask *add_subtask(const struct task *task, int group, bool is_shared,
                                   struct subtasks *all, struct arena *arena)
{
    size_t at = all->count;
    while (is_shared && at > 0 && all->items[at - 1].group > group)
        at--;
    *ARENA_APPEND(arena, all->items, all->count) = (struct subtask){0};
    memmove(&all->items[at + 1], &all->items[at], (all->count - 1 - at) * sizeof *all->items);
    all->items[at] = (struct subtask){
        .group = group,
        .scoring = group == NO_GROUP ? AGGREGATE_SUM : task->scoring.groups[group].rule.aggregation,
        .samples = true};
    return &all->items[at];
}

static void add_test(const struct task *task, size_t index, size_t membership, struct subtasks *all,
                     struct arena *arena)
{
    const struct test *test = &task->tests[index];
    struct membership in = test_membership(test, membership);
    if (membership > 0 && in.points == 0 && outermost_whole_group(task, in.group) == NO_GROUP)
        return;
    struct subtask *home = find_home(task, test, membership, all);
    if (!home)
        home = add_subtask(task, subtask_group(task, in.group), membership > 0, all, arena);
    home->points += in.points;
    home->samples &= is_plain_sample(test, in);
    if (test_list_has(&home->tests, index))
        return;
    all->overlap |= membership > 0;
    *ARENA_APPEND(arena, home->tests.items, home->tests.count) = index;
    size_t *items = home->tests.items;
    for (size_t at = home->tests.count - 1; at > 0 && items[at - 1] > index; at--) {
        items[at] = items[at - 1];
        items[at - 1] = index;
    }
}

static void mark_dependencies(const struct task *task, int group, bool *needed)
{
    for (size_t i = 0; i < task->scoring.groups[group].depend_count; i++) {
        int other = task->scoring.groups[group].depends[i];
        if (!needed[other]) {
            needed[other] = true;
            mark_dependencies(task, other, needed);
        }
    }
}

static bool is_in_marked_group(const struct task *task, const struct test *test, const bool *marks)
{
    for (size_t i = 0; i < test_group_count(test); i++)
        for (int group = test_membership(test, i).group; group != NO_GROUP;
             group = task->scoring.groups[group].parent)
            if (marks[group])
                return true;
    return false;
}

static void find_needs(const struct task *task, struct subtask *subtask, struct arena *arena)
{
    AUTO_FREE bool *needed = xcalloc(task->scoring.group_count + 1, sizeof *needed);
    for (size_t i = 0; i < subtask->tests.count; i++) {
        const struct test *test = &task->tests[subtask->tests.items[i]];
        for (size_t k = 0; k < test_group_count(test); k++) {
            int group = test_membership(test, k).group;
            if (subtask_group(task, group) != subtask->group)
                continue;
            for (; group != NO_GROUP; group = task->scoring.groups[group].parent)
                mark_dependencies(task, group, needed);
        }
    }
    /* One that scores as a whole needs its own tests anyway. */
    for (size_t i = 0; i < task->test_count; i++)
        if (is_in_marked_group(task, &task->tests[i], needed) &&
            (subtask->scoring == AGGREGATE_SUM || !test_list_has(&subtask->tests, i)))
            *ARENA_APPEND(arena, subtask->needs.items, subtask->needs.count) = i;
}

struct subtasks subtasks_of(const struct task *task, struct arena *arena)
{
    struct subtasks all = {0};
    for (size_t i = 0; i < task->test_count; i++)
        add_test(task, i, 0, &all, arena);
    for (size_t i = 0; i < task->test_count; i++)
        for (size_t k = 1; k < test_group_count(&task->tests[i]); k++)
            add_test(task, i, k, &all, arena);
    for (size_t i = 0; i < all.count; i++) {
        all.items[i].points = round(all.items[i].points * 1e9) / 1e9;
        if (all.items[i].points > 0)
            find_needs(task, &all.items[i], arena);
    }
    return all;
}

struct subtasks subtasks_split(const struct subtasks *subtasks, struct arena *arena)
{
    struct subtasks split = {.overlap = subtasks->overlap};
    for (size_t i = 0; i < subtasks->count; i++) {
        const struct subtask *whole = &subtasks->items[i];
        size_t parts = whole->scoring == AGGREGATE_SUM ? whole->tests.count : 1;
        for (size_t j = 0; j < parts; j++) {
            struct subtask *part = ARENA_APPEND(arena, split.items, split.count);
            *part = *whole;
            part->points /= (double)parts;
            if (parts > 1)
                part->tests = (struct test_list){whole->tests.items + j, 1};
        }
    }
    return split;
}
