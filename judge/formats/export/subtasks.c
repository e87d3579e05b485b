#include "judge/formats/export/subtasks.h"

#include <math.h>
#include <stdlib.h>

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
    for (; group != NO_GROUP; group = task->groups[group].parent)
        if (task->groups[group].scoring != SCORING_SUM)
            found = group;
    return found;
}

static bool is_plain_sample(const struct test *test)
{
    return test->sample && test->points == 0;
}

static struct subtask *home_of(const struct task *task, const struct test *test,
                               struct subtasks *all, struct arena *arena)
{
    int whole = outermost_whole_group(task, test->group);
    for (size_t i = 0; whole != NO_GROUP && i < all->count; i++)
        if (all->items[i].group == whole)
            return &all->items[i];
    struct subtask *last = all->count ? &all->items[all->count - 1] : NULL;
    if (whole == NO_GROUP && last && last->group == test->group) {
        const struct test *first = &task->tests[last->tests.items[0]];
        if (last->samples == is_plain_sample(test) && fabs(first->points - test->points) < 1e-9)
            return last;
    }
    struct subtask *added = ARENA_APPEND(arena, all->items, all->count);
    added->group = whole == NO_GROUP ? test->group : whole;
    added->scoring = whole == NO_GROUP ? SCORING_SUM : task->groups[whole].scoring;
    added->samples = true;
    return added;
}

static void mark_dependencies(const struct task *task, int group, bool *needed)
{
    for (size_t i = 0; i < task->groups[group].depend_count; i++) {
        int other = task->groups[group].depends[i];
        if (!needed[other]) {
            needed[other] = true;
            mark_dependencies(task, other, needed);
        }
    }
}

static void find_needs(const struct task *task, struct subtask *subtask, struct arena *arena)
{
    AUTO_FREE bool *needed = xcalloc(task->group_count + 1, sizeof *needed);
    for (size_t i = 0; i < subtask->tests.count; i++) {
        int group = task->tests[subtask->tests.items[i]].group;
        for (; group != NO_GROUP; group = task->groups[group].parent)
            mark_dependencies(task, group, needed);
    }
    for (size_t i = 0; i < task->test_count; i++) {
        int group = task->tests[i].group;
        while (group != NO_GROUP && !needed[group])
            group = task->groups[group].parent;
        if (group != NO_GROUP && !test_list_has(&subtask->tests, i))
            *ARENA_APPEND(arena, subtask->needs.items, subtask->needs.count) = i;
    }
}

struct subtasks subtasks_of(const struct task *task, struct arena *arena)
{
    struct subtasks all = {0};
    for (size_t i = 0; i < task->test_count; i++) {
        struct subtask *home = home_of(task, &task->tests[i], &all, arena);
        *ARENA_APPEND(arena, home->tests.items, home->tests.count) = i;
        home->points += task->tests[i].points;
        home->samples &= is_plain_sample(&task->tests[i]);
    }
    for (size_t i = 0; i < all.count; i++) {
        all.items[i].points = round(all.items[i].points * 1e9) / 1e9;
        if (all.items[i].points > 0)
            find_needs(task, &all.items[i], arena);
    }
    return all;
}

struct subtasks subtasks_split(const struct subtasks *subtasks, struct arena *arena)
{
    struct subtasks split = {0};
    for (size_t i = 0; i < subtasks->count; i++) {
        const struct subtask *whole = &subtasks->items[i];
        size_t parts = whole->scoring == SCORING_SUM ? whole->tests.count : 1;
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
