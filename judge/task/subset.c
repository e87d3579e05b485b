#include "judge/task/subset.h"

#include "core/scan.h"
#include "core/text.h"

#include <string.h>

enum { MOST_NAMES_SHOWN = 12 };

static bool fail_unknown(const struct task *task, const char *kind, const char *name,
                         const struct words *known, struct error *error)
{
    AUTO_FREE char *list = words_summary(known, MOST_NAMES_SHOWN);
    bool is_problem = task->origin.kind == ORIGIN_PROBLEM;
    return fail(error, STATUS_USAGE, "%s has no %s '%s'; it has %s%s", task->name, kind,
                excerpt(span_of(name)).text, known->count ? list : "none",
                is_problem ? " (an optional group is there only after --with)" : "");
}

static bool choose_test(const struct task *task, const char *name, bool *chosen,
                        struct error *error)
{
    AUTO_WORDS struct words known = {0};
    for (size_t i = 0; i < task->test_count; i++) {
        if (strcmp(task->tests[i].name, name) == 0) {
            chosen[i] = true;
            return true;
        }
        words_add(&known, task->tests[i].name);
    }
    return fail_unknown(task, "test", name, &known, error);
}

static bool choose_group(const struct task *task, const char *name, bool *chosen,
                         struct error *error)
{
    int group = task_find_group(task, name);
    if (group == NO_GROUP) {
        AUTO_WORDS struct words known = {0};
        for (size_t i = 0; i < task->scoring.group_count; i++)
            words_add(&known, task->scoring.groups[i].name);
        return fail_unknown(task, "group", name, &known, error);
    }
    size_t count = 0;
    for (size_t i = 0; i < task->test_count; i++) {
        bool held = task_group_holds(task, group, &task->tests[i]);
        chosen[i] |= held;
        count += held;
    }
    return count > 0 || fail(error, STATUS_USAGE, "the group %s has no tests", name);
}

bool choose_tests(const struct task *task, const struct words *tests, const struct words *groups,
                  bool **chosen, struct error *error)
{
    *chosen = tests->count || groups->count ? xcalloc(task->test_count, sizeof **chosen) : NULL;
    for (size_t i = 0; i < tests->count; i++)
        if (!choose_test(task, tests->items[i], *chosen, error))
            return false;
    for (size_t i = 0; i < groups->count; i++)
        if (!choose_group(task, groups->items[i], *chosen, error))
            return false;
    return true;
}
