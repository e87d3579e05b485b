/* The checks that the validator accepts the tests and rejects what it should. */
#include "judge/verify/checks.h"

#include "core/path.h"
#include "judge/make/files.h"
#include "judge/task/units.h"

#include <string.h>

struct invalid_inputs {
    struct verification *verification;
    const struct words *names;
};

static bool validate_stored(struct worker *worker, size_t index, void *context, struct error *error)
{
    const struct toolset *toolset = context;
    const struct test *test = &toolset->task->tests[index];
    return demand_legal(worker, toolset, test, error) || fail_within(error, "test %s", test->name);
}

bool check_inputs(struct verification *verification, struct check *check, struct error *error)
{
    const struct task *pack = verification->task;

    if (!task_validates(pack))
        return conclude(check, CHECK_SKIPPED, "there is no validator");
    /* A problem's tests were validated as they were made. */
    if (!verification->is_problem &&
        (!toolset_build(&verification->toolset, ROLE_BIT(ROLE_VALIDATOR), error) ||
         !collect_findings(verification->pool, pack->test_count, validate_stored,
                           &verification->toolset, check, error)))
        return false;
    if (check->details.count)
        return conclude(check, CHECK_FAILED, "%zu of %zu did not pass the validator",
                        check->details.count, pack->test_count);
    return conclude(check, CHECK_PASSED, "each is legal%s",
                    pack->scoring.group_count ? " and meets its group's constraints" : "");
}

bool has_illegal_inputs(const struct verification *verification)
{
    const struct review *review = verification->review;
    for (size_t i = 0; i < review->check_count; i++)
        if (review->checks[i].state == CHECK_FAILED &&
            strcmp(review->checks[i].name, "inputs") == 0)
            return true;
    return false;
}

static bool demand_rejection(struct worker *worker, size_t index, void *context,
                             struct error *error)
{
    const struct invalid_inputs *invalid = context;
    const struct toolset *toolset = &invalid->verification->toolset;
    const char *name = invalid->names->items[index];
    struct legality legality;
    AUTO_FREE char *path = path_join(toolset->task->making.invalid, name);
    struct test test = LONE_TEST(path, NULL);
    if (!validate_input(worker, toolset, &test, true, &legality, error))
        return fail_within(error, "%s", path);
    test.group = group_of_invalid_input(toolset->task, name);
    if (!legality.legal || test.group == NO_GROUP)
        return !legality.legal || fail(error, STATUS_FINDING, "%s was accepted", path);
    if (!validate_input(worker, toolset, &test, true, &legality, error))
        return fail_within(error, "%s", path);
    if (legality.legal)
        return fail(error, STATUS_FINDING, "%s was accepted in group %s", path,
                    task_group(toolset->task, test.group)->name);
    if (legality.group != NO_GROUP)
        invalid->verification->rejects_invalid[legality.group] = true;
    return true;
}

bool check_invalid_inputs(struct verification *verification, struct check *check,
                          struct error *error)
{
    const struct task *pack = verification->task;
    AUTO_WORDS struct words names = {0};
    if (!task_validates(pack))
        return conclude(check, CHECK_SKIPPED, "there is no validator");
    if (!list_invalid_inputs(pack, &names, error))
        return false;
    size_t count = names.count;
    if (count == 0)
        return conclude(check, CHECK_SKIPPED, "there are no known illegal inputs");
    if (!toolset_build(&verification->toolset, ROLE_BIT(ROLE_VALIDATOR), error) ||
        !collect_findings(verification->pool, count, demand_rejection,
                          &(struct invalid_inputs){verification, &names}, check, error))
        return false;
    if (check->details.count)
        return conclude(check, CHECK_FAILED, "does not reject %zu of %zu illegal input%s",
                        check->details.count, count, plural_s(count));
    return conclude(check, CHECK_PASSED, "rejects %zu illegal input%s", count, plural_s(count));
}
