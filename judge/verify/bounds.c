/* The check that the tests reach the bounds that the validator allows. */
#include "judge/verify/checks.h"

#include "core/file.h"
#include "core/overview.h"
#include "core/path.h"
#include "judge/eval/protocol.h"
#include "judge/eval/tool.h"
#include "judge/task/units.h"
#include "judge/verify/reach.h"

#include <string.h>

struct overviews {
    const struct toolset *toolset;
    const struct program *validator;
    struct buffer *logs; /* one for each test */
    atomic_bool incomplete;
};

static int constraining_group(const struct task *task, const struct test *test)
{
    int group = test->group;
    while (group != NO_GROUP && !task->groups[group].validate)
        group = task->groups[group].parent;
    return group;
}

/* A run of its own, so that the option can change no ruling, and costs `gen` nothing. */
static bool ask_for_log(struct worker *worker, size_t index, void *context, struct error *error)
{
    struct overviews *overviews = context;
    const struct program *validator = overviews->validator;
    const struct task *task = overviews->toolset->task;
    const struct test *test = &task->tests[index];
    int group = constraining_group(task, test);
    AUTO_FREE char *path = path_join(worker->folder, "overview.log");
    /* Only recent versions of testlib know the name "stdout". */
    AUTO_FREE char *args =
        xformat("%s %s %s " OVERVIEW_OPTION " /dev/stdout", validator->args ? validator->args : "",
                validator->strict ? validator->strict : "",
                group == NO_GROUP ? "" : task->groups[group].validate);
    struct tool_call call = {
        .tool = toolset_get(overviews->toolset, worker, ROLE_VALIDATOR, validator->source, error),
        .args = args,
        .input = test->input,
        .input_version = &test->input_version,
        .output = path,
        .may_crash = true};
    struct tool_outcome outcome;
    if (!call.tool || !tool_run(worker, &call, &outcome, error))
        return false;
    int legal = validator->protocol == PROTOCOL_ICPC ? ICPC_ACCEPTED : 0;
    if (outcome.exited && outcome.run.exit_code == legal && outcome.output.size <= (int64_t)MIB)
        return file_read(path, MIB, &overviews->logs[index], error);
    overviews->incomplete = true;
    return true;
}

static bool ask_for_later_log(struct worker *worker, size_t index, void *context,
                              struct error *error)
{
    return ask_for_log(worker, index + 1, context, error);
}

static struct span log_of(const struct overviews *overviews, size_t index)
{
    return (struct span){buffer_text(&overviews->logs[index]), overviews->logs[index].size};
}

/* The first test shows whether the validator writes a log at all. */
static bool gather_logs(struct pool *pool, struct overviews *overviews, struct reach *reach,
                        struct error *error)
{
    const struct task *task = overviews->toolset->task;
    AUTO_REACH struct reach first = {0};
    if (!ask_for_log(&pool->workers[0], 0, overviews, error))
        return false;
    reach_add_log(&first, log_of(overviews, 0), NO_GROUP);
    if (first.count == 0)
        return true;
    if (!schedule_each(pool, task->test_count - 1, ask_for_later_log, overviews, error))
        return false;
    for (size_t i = 0; !overviews->incomplete && i < task->test_count; i++)
        reach_add_log(reach, log_of(overviews, i), constraining_group(task, &task->tests[i]));
    return true;
}

static bool add_validator(struct verification *verification, const struct program *validator,
                          struct reach *reach, struct error *error)
{
    size_t count = verification->task->test_count;
    AUTO_FREE struct buffer *logs = xcalloc(count, sizeof *logs);
    struct overviews overviews = {
        .toolset = &verification->toolset, .validator = validator, .logs = logs};
    bool gathered = gather_logs(verification->pool, &overviews, reach, error);
    for (size_t i = 0; i < count; i++)
        buffer_free(&logs[i]);
    return gathered;
}

bool check_bounds(struct verification *verification, struct check *check, struct error *error)
{
    const struct task *task = verification->task;
    const struct review *review = verification->review;
    AUTO_REACH struct reach reach = {0};
    if (!task_has(task, ROLE_VALIDATOR))
        return conclude(check, CHECK_SKIPPED, "there is no validator");
    for (size_t i = 0; i < review->check_count; i++)
        if (review->checks[i].state == CHECK_FAILED &&
            strcmp(review->checks[i].name, "inputs") == 0)
            return conclude(check, CHECK_SKIPPED, "needs legal inputs");
    for (size_t i = 0; task->test_count && i <= task->more_validator_count; i++)
        if (!add_validator(verification,
                           i ? &task->more_validators[i - 1] : &task->programs[ROLE_VALIDATOR],
                           &reach, error))
            return false;
    size_t total = reach_report(&reach, task, &check->details);
    if (total == 0)
        return conclude(check, CHECK_SKIPPED,
                        "the validator does not write testlib's overview log");
    if (check->details.count)
        return conclude(check, CHECK_WARNED, "the tests miss %zu of %zu bound%s",
                        check->details.count, total, plural_s(total));
    return conclude(check, CHECK_PASSED, "the tests reach %s %zu bound%s",
                    total > 1 ? "all" : "the", total, plural_s(total));
}
