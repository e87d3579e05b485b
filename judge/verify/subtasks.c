/* The check that each test counts wherever it fits, and that each group's constraints bite. */
#include "judge/verify/checks.h"

#include "judge/task/membership.h"
#include "judge/task/units.h"

#include <stdlib.h>
#include <string.h>

/* Validators get this many runs for each test and each group, so that the check stays linear. */
enum { RUNS_FOR_EACH = 20, MOST_TESTS_NAMED = 4 };

/* Whether an input meets a group's own constraints. */
enum fit { FIT_UNKNOWN, FIT_YES, FIT_NO };

struct placing {
    unsigned char fit;
    bool counts; /* failing it costs points in the group */
};

struct fitting {
    const struct toolset *toolset;
    const struct task *task;
    struct arena arena;
    /* The smallest first. Of tests that have the same input, the first stands for all. */
    const struct test **inputs;
    size_t input_count;
    struct placing *placings; /* for each input, one for each group */
    size_t *doubts;           /* indexes of the placings for which a validator must run */
    size_t doubt_count;
};

static void fitting_free(struct fitting *fitting)
{
    arena_free(&fitting->arena);
}

static struct placing *placings_of(const struct fitting *fitting, size_t input)
{
    return &fitting->placings[input * fitting->task->scoring.group_count];
}

static bool is_scored(const struct task *task, const struct test *test)
{
    return !test->sample && !group_is_optional(task, test->group);
}

static int compare_inputs(const void *left, const void *right, void *task)
{
    const struct test *a = *(const struct test *const *)left;
    const struct test *b = *(const struct test *const *)right;
    if (a->input_version.size != b->input_version.size)
        return a->input_version.size < b->input_version.size ? -1 : 1;
    return strcmp(a->input_version.digest.hex, b->input_version.digest.hex)
               ?: is_scored(task, b) - is_scored(task, a) ?: (a > b) - (a < b);
}

/* A test also counts in the groups that depend on one of its own. */
static void place_test(const struct task *task, const struct test *test, struct placing *placings)
{
    bool is_in[TASK_MOST_GROUPS], is_needed[TASK_MOST_GROUPS] = {0};
    mark_groups_of_test(task, test, is_in);
    for (size_t i = 0; i < task->scoring.group_count; i++) {
        const struct group *group = &task->scoring.groups[i];
        is_needed[i] = group->parent != NO_GROUP && is_needed[group->parent];
        for (size_t k = 0; k < group->depend_count; k++)
            is_needed[i] |= is_in[group->depends[k]] || is_needed[group->depends[k]];
        placings[i].counts |= is_in[i] || is_needed[i];
        if (is_in[i])
            placings[i].fit = FIT_YES;
    }
}

static void list_inputs(struct fitting *fitting)
{
    const struct task *task = fitting->task;
    const struct test **tests =
        arena_keep(&fitting->arena, xcalloc(task->test_count, sizeof(const struct test *)));
    fitting->inputs = tests;
    fitting->placings =
        arena_keep(&fitting->arena,
                   xcalloc(task->test_count * task->scoring.group_count, sizeof(struct placing)));
    for (size_t i = 0; i < task->test_count; i++)
        tests[i] = &task->tests[i];
    qsort_r(tests, task->test_count, sizeof(const struct test *), compare_inputs, (void *)task);
    for (size_t i = 0; i < task->test_count; i++) {
        if (i == 0 || !digest_equals(&tests[i]->input_version.digest,
                                     &tests[fitting->input_count - 1]->input_version.digest))
            tests[fitting->input_count++] = tests[i];
        place_test(task, tests[i], placings_of(fitting, fitting->input_count - 1));
    }
}

static bool try_conditions(struct worker *worker, size_t input, void *context, struct error *error)
{
    const struct fitting *fitting = context;
    const struct scoring *scoring = &fitting->task->scoring;
    struct placing *placings = placings_of(fitting, input);
    bool met[TASK_MOST_GROUPS];
    if (!find_conditions_met(worker, fitting->toolset, fitting->inputs[input], met, error))
        return false;
    for (size_t i = 0; i < scoring->group_count; i++)
        if (!met[i] || !scoring->groups[i].validate)
            placings[i].fit = met[i] ? FIT_YES : FIT_NO;
    return true;
}

/* Returns whether there are more than the validators have runs for. */
static bool list_doubts(struct fitting *fitting)
{
    size_t groups = fitting->task->scoring.group_count;
    size_t most = RUNS_FOR_EACH * (fitting->input_count + groups) / groups;
    bool are_more = false;
    for (size_t group = 0; group < groups; group++) {
        size_t count = 0;
        for (size_t at = group; at < fitting->input_count * groups; at += groups)
            if (fitting->placings[at].fit == FIT_UNKNOWN && count++ < most)
                *ARENA_APPEND(&fitting->arena, fitting->doubts, fitting->doubt_count) = at;
        are_more |= count > most;
    }
    return are_more;
}

/* The test is not meant for this group, so a validator that crashes on it has not accepted it. */
static bool try_arguments(struct worker *worker, size_t index, void *context, struct error *error)
{
    const struct fitting *fitting = context;
    size_t groups = fitting->task->scoring.group_count, at = fitting->doubts[index];
    bool meets = false;
    bool is_answered = meets_arguments(worker, fitting->toolset, fitting->inputs[at / groups],
                                       (int)(at % groups), &meets, error);
    fitting->placings[at].fit = is_answered && meets ? FIT_YES : FIT_NO;
    return is_answered || error->status != STATUS_FAULT;
}

static bool is_innermost_with_points(const struct group *group)
{
    return group->points > 0 && group->member_count == group->part_count;
}

static void list_lacking(const struct fitting *fitting, int group, struct words *names)
{
    const struct task *task = fitting->task;
    for (size_t i = 0; i < fitting->input_count; i++) {
        const struct placing *placings = placings_of(fitting, i);
        bool lacks = !placings[group].counts && is_scored(task, fitting->inputs[i]);
        for (int in = group; lacks && in != NO_GROUP; in = task_group(task, in)->parent)
            lacks = placings[in].fit == FIT_YES;
        if (lacks)
            words_add(names, fitting->inputs[i]->name);
    }
}

/* Arguments that allow everything are usual in the last subtask, and do no harm there. */
static bool is_for_all_inputs(const struct task *task, int group)
{
    for (int later = group + 1; later < (int)task->scoring.group_count; later++)
        if (task_group(task, later)->points > 0 && !group_is_optional(task, later) &&
            !group_is_within(task, later, group))
            return false;
    for (size_t i = 0; i < task->scoring.root.member_count; i++)
        if (!task->tests[task->scoring.root.members[i].test].sample)
            return false;
    return !task_group(task, group)->has_conditions;
}

static bool rejects_nothing(const struct fitting *fitting, int group)
{
    for (size_t i = 0; i < fitting->input_count; i++)
        if (placings_of(fitting, i)[group].fit != FIT_YES)
            return false;
    return task_group(fitting->task, group)->points > 0 && !is_for_all_inputs(fitting->task, group);
}

/* Returns whether it lacks tests without harm, since it gives points test by test. */
static bool report_group(const struct verification *verification, const struct fitting *fitting,
                         int index, struct words *details)
{
    const struct group *group = task_group(fitting->task, index);
    AUTO_WORDS struct words lacking = {0};
    if (group_constrains(group) && !verification->rejects_invalid[index] &&
        rejects_nothing(fitting, index)) {
        words_take(details, xformat("the %s of group %s reject no test",
                                    group->has_conditions ? "conditions" : "`validate` arguments",
                                    group->name));
        return false;
    }
    if (is_innermost_with_points(group))
        list_lacking(fitting, index, &lacking);
    if (lacking.count == 0 || !needs_every_test(group))
        return lacking.count > 0;
    AUTO_FREE char *names = words_summary(&lacking, MOST_TESTS_NAMED);
    words_take(details, xformat("group %s lacks %zu test%s that it allows: %s", group->name,
                                lacking.count, plural_s(lacking.count), names));
    return false;
}

static bool some_group_constrains(const struct task *task)
{
    for (size_t i = 0; task_validates(task) && i < task->scoring.group_count; i++)
        if (group_constrains(&task->scoring.groups[i]))
            return true;
    return false;
}

bool check_subtasks(struct verification *verification, struct check *check, struct error *error)
{
    const struct task *task = verification->task;
    __attribute__((cleanup(fitting_free))) struct fitting fitting = {
        .toolset = &verification->toolset, .task = task};
    AUTO_WORDS struct words summed = {0};
    if (!some_group_constrains(task))
        return conclude(check, CHECK_PASSED, "no group has constraints of its own");
    if (has_illegal_inputs(verification))
        return conclude(check, CHECK_SKIPPED, "needs legal inputs");
    list_inputs(&fitting);
    if (!schedule_each(verification->pool, fitting.input_count, try_conditions, &fitting, error))
        return false;
    const char *extent = list_doubts(&fitting) ? "; only the smaller tests were tried" : "";
    if (!schedule_each(verification->pool, fitting.doubt_count, try_arguments, &fitting, error))
        return false;
    for (int group = 0; group < (int)task->scoring.group_count; group++)
        if (report_group(verification, &fitting, group, &check->details))
            words_add(&summed, task_group(task, group)->name);
    if (check->details.count)
        return conclude(check, CHECK_WARNED, "some groups' tests do not match their constraints%s",
                        extent);
    AUTO_FREE char *names = words_summary(&summed, MOST_TESTS_NAMED);
    if (summed.count)
        return conclude(check, CHECK_PASSED,
                        "only groups scored test by test lack some that they allow: %s%s", names,
                        extent);
    return conclude(check, CHECK_PASSED, "each test counts in every group that allows it%s",
                    extent);
}
