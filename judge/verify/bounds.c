/* The check that the tests reach the bounds that the description and the validators set. */
#include "judge/verify/checks.h"

#include "core/file.h"
#include "core/overview.h"
#include "core/path.h"
#include "judge/eval/protocol.h"
#include "judge/eval/tool.h"
#include "judge/task/membership.h"
#include "judge/task/units.h"
#include "judge/verify/described_bounds.h"
#include "judge/verify/reach.h"

/* The validator is run on a test once for each set of constraints that the test's groups have. */
struct overview {
    size_t test;
    int group;
    struct buffer log;
};

struct overviews {
    const struct toolset *toolset;
    const struct program *validator;
    struct arena arena;
    struct overview *items;
    size_t count;
    atomic_bool incomplete;
};

static void list_overviews(struct overviews *overviews)
{
    const struct task *task = overviews->toolset->task;
    for (size_t i = 0; i < task->test_count; i++) {
        bool listed[TASK_MOST_GROUPS + 1] = {0};
        for (size_t k = 0; k < test_group_count(&task->tests[i]); k++) {
            int group = group_with_arguments(task, test_membership(&task->tests[i], k).group);
            if (!listed[group + 1])
                *ARENA_APPEND(&overviews->arena, overviews->items, overviews->count) =
                    (struct overview){.test = i, .group = group};
            listed[group + 1] = true;
        }
    }
}

/* The log comes from a separate run, so that asking for it cannot change a test's legality or slow
 * `gen`. */
static bool ask_for_log(struct worker *worker, size_t index, void *context, struct error *error)
{
    struct overviews *overviews = context;
    const struct program *validator = overviews->validator;
    const struct task *task = overviews->toolset->task;
    const struct test *test = &task->tests[overviews->items[index].test];
    int group = overviews->items[index].group;
    AUTO_FREE char *path = path_join(worker->folder, "overview.log");
    /* Only recent versions of testlib know the name "stdout". */
    AUTO_FREE char *args =
        xformat("%s %s %s " OVERVIEW_OPTION " /dev/stdout", validator->args ? validator->args : "",
                validator->strict ? validator->strict : "",
                group == NO_GROUP ? "" : task->scoring.groups[group].validate);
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
        return file_read(path, MIB, &overviews->items[index].log, error);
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
    return (struct span){buffer_text(&overviews->items[index].log),
                         overviews->items[index].log.size};
}

/* The first test shows whether the validator writes a log at all. */
static bool gather_logs(struct pool *pool, struct overviews *overviews, struct reach *reach,
                        struct error *error)
{
    AUTO_REACH struct reach first = {0};
    if (!ask_for_log(&pool->workers[0], 0, overviews, error))
        return false;
    reach_add_log(&first, log_of(overviews, 0), NO_GROUP);
    if (first.count == 0)
        return true;
    if (!schedule_each(pool, overviews->count - 1, ask_for_later_log, overviews, error))
        return false;
    for (size_t i = 0; !overviews->incomplete && i < overviews->count; i++)
        reach_add_log(reach, log_of(overviews, i), overviews->items[i].group);
    return true;
}

static bool add_validator(struct verification *verification, const struct program *validator,
                          struct reach *reach, struct error *error)
{
    struct overviews overviews = {.toolset = &verification->toolset, .validator = validator};
    list_overviews(&overviews);
    bool gathered =
        overviews.count == 0 || gather_logs(verification->pool, &overviews, reach, error);
    for (size_t i = 0; i < overviews.count; i++)
        buffer_free(&overviews.items[i].log);
    arena_free(&overviews.arena);
    return gathered;
}

bool check_bounds(struct verification *verification, struct check *check, struct error *error)
{
    const struct task *task = verification->task;
    AUTO_REACH struct reach reach = {0};
    AUTO_WORDS struct words logged = {0};
    if (!task_validates(task))
        return conclude(check, CHECK_SKIPPED, "there is no validator");
    if (has_illegal_inputs(verification))
        return conclude(check, CHECK_SKIPPED, "needs legal inputs");
    for (size_t i = 0; task_has(task, ROLE_VALIDATOR) && i <= task->making.more_validator_count;
         i++)
        if (!add_validator(verification,
                           i ? &task->making.more_validators[i - 1] : &task->making.validator,
                           &reach, error))
            return false;
    size_t total = reach_report(&reach, task, &logged);
    if (task->making.description &&
        !find_missed_bounds(&verification->toolset, &check->details, &total, error))
        return false;
    for (size_t i = 0; i < logged.count; i++) {
        if (task->making.description && words_contain(&check->details, logged.items[i]))
            total--;
        else
            words_add(&check->details, logged.items[i]);
    }
    if (total == 0)
        return conclude(check, CHECK_SKIPPED,
                        task->making.description
                            ? "the description sets no bound"
                            : "the validator does not write testlib's overview log");
    if (check->details.count)
        return conclude(check, CHECK_WARNED, "the tests miss %zu of %zu bound%s",
                        check->details.count, total, plural_s(total));
    return conclude(check, CHECK_PASSED, "the tests reach %s %zu bound%s",
                    total > 1 ? "all" : "the", total, plural_s(total));
}
