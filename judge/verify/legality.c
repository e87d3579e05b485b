/* The checks that the validator accepts the tests and rejects what it should. */
#include "judge/verify/checks.h"

#include "core/path.h"
#include "judge/make/files.h"
#include "judge/task/units.h"

struct validating {
    struct workshop workshop;
    struct words invalid;
};

static void validating_free(struct validating *validating)
{
    workshop_close(&validating->workshop);
    words_free(&validating->invalid);
}

#define AUTO_VALIDATING __attribute__((cleanup(validating_free)))

static bool validate_stored(struct worker *worker, size_t index, void *context, struct error *error)
{
    const struct workshop *workshop = &((struct validating *)context)->workshop;
    const struct test *test = &workshop->task->tests[index];
    return demand_legal(worker, workshop, test, error) || fail_within(error, "test %s", test->name);
}

bool check_inputs(struct inquiry *inquiry, struct check *check, struct error *error)
{
    const struct task *pack = inquiry->pack;
    AUTO_VALIDATING struct validating validating = {0};
    if (!task_has(pack, ROLE_VALIDATOR))
        return conclude(check, CHECK_SKIPPED, "there is no validator");
    /* A problem's tests were validated as they were made. */
    if (!inquiry_is_of_problem(inquiry) &&
        (!workshop_open(&validating.workshop, inquiry->pool, pack, ROLE_BIT(ROLE_VALIDATOR),
                        error) ||
         !collect_findings(inquiry->pool, pack->test_count, validate_stored, &validating, check,
                           error)))
        return false;
    if (check->details.count)
        return conclude(check, CHECK_FAILED, "%zu of %zu did not pass the validator",
                        check->details.count, pack->test_count);
    return conclude(check, CHECK_PASSED, "each is legal%s",
                    pack->group_count ? " and meets its group's constraints" : "");
}

static bool demand_rejection(struct worker *worker, size_t index, void *context,
                             struct error *error)
{
    const struct validating *validating = context;
    struct legality legality;
    AUTO_FREE char *path =
        path_join(validating->workshop.task->invalid, validating->invalid.items[index]);
    if (!workshop_validate(worker, &validating->workshop, path, true, NO_GROUP, &legality, error))
        return fail_within(error, "%s", path);
    return !legality.legal || fail(error, STATUS_FINDING, "%s was accepted", path);
}

bool check_invalid_inputs(struct inquiry *inquiry, struct check *check, struct error *error)
{
    const struct task *pack = inquiry->pack;
    AUTO_VALIDATING struct validating validating = {0};
    if (!task_has(pack, ROLE_VALIDATOR))
        return conclude(check, CHECK_SKIPPED, "there is no validator");
    if (!list_invalid_inputs(pack, &validating.invalid, error))
        return false;
    size_t count = validating.invalid.count;
    if (count == 0)
        return conclude(check, CHECK_SKIPPED, "there are no known illegal inputs");
    if (!workshop_open(&validating.workshop, inquiry->pool, pack, ROLE_BIT(ROLE_VALIDATOR),
                       error) ||
        !collect_findings(inquiry->pool, count, demand_rejection, &validating, check, error))
        return false;
    if (check->details.count)
        return conclude(check, CHECK_FAILED, "does not reject %zu of %zu illegal input%s",
                        check->details.count, count, plural_s(count));
    return conclude(check, CHECK_PASSED, "rejects %zu illegal input%s", count, plural_s(count));
}
