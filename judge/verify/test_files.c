/* The checks that the tests are there, can be made again, and differ from each other. */
#include "judge/verify/checks.h"

#include "core/clock.h"
#include "core/path.h"
#include "judge/eval/evaluate.h"
#include "judge/eval/pack_check.h"
#include "judge/make/drawn_tests.h"
#include "judge/task/units.h"

#include <string.h>
#include <unistd.h>

static bool make_one(struct worker *worker, size_t index, void *context, struct error *error)
{
    struct verification *verification = context;
    return make_test(worker, &verification->toolset, &verification->task->tests[index], error);
}

static bool make_problem_tests(struct verification *verification, struct check *check,
                               struct error *error)
{
    struct pool *pool = verification->pool;
    size_t count = verification->task->test_count;
    AUTO_FREE char *folder = path_join(pool->folder, "tests");
    place_tests(verification->task, folder);
    if (!folder_make(folder, error) ||
        !toolset_open(&verification->toolset, pool, verification->task,
                      MAKING_ROLES | JUDGING_ROLES, error) ||
        !collect_findings(pool, count, make_one, verification, check, error))
        return false;
    if (check->details.count)
        return conclude(check, CHECK_FAILED, "%zu of %zu cannot be made", check->details.count,
                        count);
    return demand_content(verification->task, error) &&
           settle_drawn_tests(&verification->toolset, verification->task, error) &&
           conclude(check, CHECK_PASSED, "made %zu test%s", verification->task->test_count,
                    plural_s(verification->task->test_count));
}

static bool check_stored_tests(struct verification *verification, struct check *check,
                               struct error *error)
{
    struct task *pack = verification->task;
    size_t hashed = 0;
    for (size_t i = 0; i < pack->test_count; i++)
        hashed += pack->tests[i].input_digest.hex[0] != '\0';
    if (!collect_findings(verification->pool, pack->test_count, check_stored_test, pack, check,
                          error))
        return false;
    if (check->details.count)
        return conclude(check, CHECK_FAILED, "%zu of %zu changed or went missing",
                        check->details.count, pack->test_count);
    return toolset_open(&verification->toolset, verification->pool, pack, JUDGING_ROLES, error) &&
           conclude(check, CHECK_PASSED, "found %zu test%s, %s", pack->test_count,
                    plural_s(pack->test_count),
                    hashed ? "matching the recorded hashes" : "with no hashes on record");
}

bool check_tests(struct verification *verification, struct check *check, struct error *error)
{
    bool checked = verification->is_problem ? make_problem_tests(verification, check, error)
                                            : check_stored_tests(verification, check, error);
    verification->made_by = clock_read(CLOCK_REALTIME);
    return checked;
}

static bool can_generate(const struct task *task, const struct test *test)
{
    return test->generate && (test->generator || task_has(task, ROLE_GENERATOR));
}

static bool demand_same_again(struct worker *worker, size_t index, void *context,
                              struct error *error)
{
    const struct verification *verification = context;
    const struct test *test = &verification->task->tests[index];
    bool same = false;
    if (!can_generate(verification->task, test))
        return true;
    AUTO_FREE char *description = describe_test(verification->task, test);
    if (!generate_again(worker, &verification->toolset, test, verification->made_by, &same, error))
        return fail_within(error, "test %s", description);
    return same || fail(error, STATUS_FINDING, "test %s came out different", description);
}

bool check_repeatability(struct verification *verification, struct check *check,
                         struct error *error)
{
    const struct task *task = verification->task;

    size_t count = 0;
    for (size_t i = 0; i < task->test_count; i++)
        count += can_generate(task, &task->tests[i]);
    if (count == 0)
        return conclude(check, CHECK_SKIPPED, "no test has a generator");
    if (!toolset_build(&verification->toolset, ROLE_BIT(ROLE_GENERATOR), error))
        return false;
    if (!collect_findings(verification->pool, task->test_count, demand_same_again, verification,
                          check, error))
        return false;
    if (check->details.count)
        return conclude(check, CHECK_FAILED,
                        "does not give the same bytes again: does it use the clock or another "
                        "source of chance, instead of {seed}?");
    return conclude(check, CHECK_PASSED, "gives the same bytes again for %zu test%s", count,
                    plural_s(count));
}

static void find_duplicates(const struct task *pack, struct words *warnings)
{
    for (size_t i = 0; i < pack->test_count; i++) {
        const struct test *test = &pack->tests[i];
        const struct test *first = pack->tests;
        while (!digest_equals(&first->input_digest, &test->input_digest))
            first++;
        if (first != test)
            words_take(warnings, xformat("test %s is a duplicate of %s", test->name, first->name));
    }
}

/* Counts the scored tests, while each has the answer of the first. */
static bool has_one_answer(const struct task *pack, int index, const struct test **first,
                           size_t *count)
{
    const struct group *group = task_group(pack, index);
    for (size_t i = 0; i < group->part_count; i++) {
        const struct part *part = &group->parts[i];
        const struct test *test = &pack->tests[part->member.test];
        if (part->group != NO_GROUP && index != NO_GROUP &&
            !has_one_answer(pack, part->group, first, count))
            return false;
        if (part->group != NO_GROUP || test->sample)
            continue;
        *first = *first ?: test;
        if (!test->answer || !digest_equals(&test->answer_digest, &(*first)->answer_digest))
            return false;
        *count += test != *first || *count == 0;
    }
    return true;
}

/* NO_GROUP stands for the scored tests that are in none. */
static void find_constant_answer(const struct task *pack, int group, struct words *warnings)
{
    const struct test *first = NULL;
    size_t count = 0;
    if (!has_one_answer(pack, group, &first, &count))
        return;
    struct digest empty = digest_of("", 0);
    /* Empty answers are no finding: a checker or an interactor may need none. */
    if (count < 2 || (digest_equals(&first->answer_digest, &empty) &&
                      (!traits_of(pack)->has_outputs || task_has(pack, ROLE_CHECKER))))
        return;
    words_take(warnings, xformat("every answer is the same in the %zu %s%s", count,
                                 group == NO_GROUP ? "ungrouped tests" : "tests of group ",
                                 group == NO_GROUP ? "" : pack->scoring.groups[group].name));
}

bool check_variety(struct verification *verification, struct check *check, struct error *error)
{
    const struct task *pack = verification->task;
    (void)error;
    find_duplicates(pack, &check->details);
    for (int group = NO_GROUP; group < (int)pack->scoring.group_count; group++)
        find_constant_answer(pack, group, &check->details);
    if (check->details.count)
        return conclude(check, CHECK_WARNED, "some tests repeat others");
    return conclude(check, CHECK_PASSED, "no duplicate test, and no group with one answer");
}
