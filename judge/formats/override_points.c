#include "judge/formats/override_points.h"

#include "core/text.h"
#include "judge/formats/import/loose_tests.h"
#include "judge/task/description.h"
#include "judge/task/units.h"

#include <string.h>

enum { MOST_NAMED = 6 };

static bool read_points(const struct node *node, double *points, struct error *error)
{
    return (node->text && number_parse(node->text, points) && *points >= 0 &&
            *points <= MOST_POINTS) ||
           fail_at(error, node, "points: expected a number from 0, such as 10 or 2.5");
}

static bool by_name(struct task *task, const struct node *map, struct error *error)
{
    AUTO_WORDS struct words unlisted = {0};
    const long *numbers = test_numbers(task);
    for (size_t i = 0; i < task->test_count; i++)
        task->tests[i].points = NO_POINTS;
    for (const struct node *item = map->items; item < map->items + map->count; item++) {
        double points = 0;
        if (!read_points(item, &points, error) ||
            !give_points(task, numbers, item, item->key, points, error))
            return false;
    }
    for (struct test *test = task->tests; test < task->tests + task->test_count; test++) {
        if (test->points == NO_POINTS && !test->sample)
            words_add(&unlisted, test->name);
        test->points = test->points == NO_POINTS ? 0 : test->points;
    }
    AUTO_FREE char *names = words_summary(&unlisted, MOST_NAMED);
    return !unlisted.count ||
           fail_at(error, map, "points: none are given for %s; list every test, with 0 if need be",
                   names);
}

/* An item is one test's points, or a subtask as CMS writes it: its points and its number of tests.
 */
static bool read_item(const struct node *item, double *points, size_t *count, struct error *error)
{
    double tests = 1;
    if (item->kind == NODE_LIST &&
        !(item->count == 2 && item->items[1].text && !item->items[1].quoted &&
          number_parse(item->items[1].text, &tests) && tests >= 1 && tests <= TASK_MOST_TESTS &&
          tests == (int)tests))
        return fail_at(error, item,
                       "points: a subtask is its points and its number of tests, such as [20, 5]");
    *count = (size_t)tests;
    return read_points(item->kind == NODE_LIST ? item->items : item, points, error);
}

static bool in_order(struct task *task, const struct node *list, struct error *error)
{
    size_t at = 0;
    bool had_groups = task->scoring.group_count > 0;
    for (size_t i = 0; i < list->count; i++) {
        double points = 0;
        size_t count = 0;
        int group = NO_GROUP;
        if (!read_item(&list->items[i], &points, &count, error))
            return false;
        if (count > 1 && had_groups)
            return fail_at(error, &list->items[i],
                           "points: %s has groups already, so give each test's points", task->name);
        AUTO_FREE char *name = xformat("subtask-%zu", i + 1);
        if (count > 1 && (group = import_add_group(task, name, AGGREGATE_MIN, error)) == NO_GROUP)
            return false;
        for (size_t end = at + count; at < end; at++) {
            if (at >= task->test_count)
                continue;
            task->tests[at].points = points / (double)count;
            task->tests[at].group = count > 1 ? group : task->tests[at].group;
        }
    }
    return at == task->test_count ||
           fail_at(error, list, "points: these are for %zu test%s, and %s has %zu", at,
                   plural_s(at), task->name, task->test_count);
}

static bool has_plain_points(const struct task *task)
{
    bool plain = !task->scoring.scorer && !task_draws(task);
    for (int i = NO_GROUP; i < (int)task->scoring.group_count; i++)
        plain &=
            is_plain_rule(&task_group(task, i)->rule) && !task_group(task, i)->rule.is_unbounded;
    for (size_t i = 0; i < task->test_count; i++)
        plain &= task->tests[i].membership_count == 0;
    return plain;
}

bool override_points(struct task *task, const struct node *points, struct error *error)
{
    bool has_checker = task_has(task, task_judging_role(task));
    bool were_assumed = task_note(task, NOTE_POINTS) != NULL;
    if (!has_plain_points(task))
        return fail_at(error, points,
                       "points: %s is scored by rules of its own; change them in its package",
                       task->name);
    /* A checker that was written for the package's points still counts out of those. */
    for (size_t i = 0; has_checker && !were_assumed && i < task->test_count; i++)
        task->tests[i].full_marks = test_worth(&task->tests[i]);
    if (points->text && strcmp(points->text, "equal") != 0)
        return fail_at(error, points,
                       "points: expected such as {1: 20, 2: 80}, [20, 80] or 'equal'");
    if (points->text)
        task_share_points(task);
    else if (!(points->kind == NODE_MAP ? by_name : in_order)(task, points, error))
        return false;
    for (size_t i = 0; has_checker && were_assumed && i < task->test_count; i++)
        if (task->tests[i].group == NO_GROUP)
            task->tests[i].full_marks = task->tests[i].points;
    return true;
}
