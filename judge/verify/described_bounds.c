#include "judge/verify/described_bounds.h"

#include "core/file.h"
#include "core/path.h"
#include "judge/eval/tool.h"
#include "judge/input/bounds.h"
#include "judge/run/schedule.h"
#include "judge/task/description.h"

#include <stdatomic.h>

struct bound_search {
    const struct toolset *toolset;
    struct spec_bounds bounds;
    atomic_bool *is_reached;
};

static bool search_test(struct worker *worker, size_t index, void *context, struct error *error)
{
    const struct bound_search *search = context;
    const struct task *task = search->toolset->task;
    const struct test *test = &task->tests[index];
    AUTO_FREE char *path = path_join(worker->folder, "bounds");
    AUTO_FREE bool *groups = spec_groups_of_test(task, test);
    AUTO_BUFFER struct buffer digits = {0};
    struct tool_outcome outcome;
    struct tool_call call = {
        .tool = toolset_get(search->toolset, worker, ROLE_VALIDATOR, DESCRIPTION_PROGRAM, error),
        .args = "--check --strict --bounds",
        .input = test->input,
        .input_version = &test->input_version,
        .output = path};
    if (!call.tool || !tool_run(worker, &call, &outcome, error) ||
        !file_read(path, MIB, &digits, error))
        return false;
    if (digits.size != search->bounds.count)
        return fail(error, STATUS_USAGE, "test %s: the description's check %s", test->name,
                    outcome.ending);
    for (size_t i = 0; i < digits.size; i++)
        if (digits.data[i] == '1' && condition_applies(search->bounds.items[i].condition, groups))
            search->is_reached[i] = true;
    return true;
}

static void report_missed(const struct bound_search *search, struct words *missed, size_t *total)
{
    const struct task *task = search->toolset->task;
    const struct spec *spec = task->making.spec;
    /* A pack may lack an optional group. */
    bool is_in_task[TASK_MOST_GROUPS] = {0};
    for (size_t i = 0; i < task->scoring.group_count; i++)
        if (task->scoring.groups[i].has_conditions)
            is_in_task[task->scoring.groups[i].spec_group] = true;
    for (size_t i = 0; i < search->bounds.count; i++) {
        const struct spec_bound *bound = &search->bounds.items[i];
        int group = bound->condition->group;
        if (!condition_applies(bound->condition, is_in_task))
            continue;
        ++*total;
        if (search->is_reached[i])
            continue;
        AUTO_FREE char *words = bound_words(spec, bound);
        words_take(missed, group == EVERY_GROUP
                               ? xformat("no test has %s", words)
                               : xformat("no test of group %s has %s", spec->groups[group], words));
    }
}

bool find_missed_bounds(const struct toolset *toolset, struct words *missed, size_t *total,
                        struct error *error)
{
    struct bound_search search = {toolset, spec_bounds(toolset->task->making.spec), NULL};
    AUTO_FREE struct spec_bound *bounds = search.bounds.items;
    AUTO_FREE atomic_bool *is_reached = xcalloc(search.bounds.count + 1, sizeof *is_reached);
    search.is_reached = is_reached;
    if (!schedule_each(toolset->pool, toolset->task->test_count, search_test, &search, error))
        return false;
    report_missed(&search, missed, total);
    return true;
}
