#include "judge/make/steps.h"
#include "judge/build/checktestdata.h"

#include "core/clock.h"
#include "core/file.h"
#include "judge/eval/evaluate.h"
#include "judge/eval/protocol.h"
#include "judge/eval/tool.h"
#include "judge/task/description.h"
#include "judge/task/membership.h"
#include "judge/task/test_files.h"

#include <stdio.h>
#include <string.h>

#define STRICT_CHECK "--check --strict"

enum { MOST_REFUSED_DRAWS = 200 };

static bool fail_program(enum role role, const char *source, const struct tool_outcome *outcome,
                         struct error *error)
{
    if (is_description_program(source) && outcome->exited && outcome->messages[0])
        return fail(error, STATUS_USAGE, "%s", outcome->messages);
    return fail(error, STATUS_USAGE, "the %s %s %s%s%s", role_names[role], source, outcome->ending,
                outcome->messages[0] ? ":\n" : "", outcome->messages);
}

/* Runs a program that must succeed. */
static bool run_role(struct worker *worker, const struct toolset *toolset, enum role role,
                     const char *source, struct tool_call call, struct file_version *output,
                     struct error *error)
{
    struct tool_outcome outcome;
    call.tool = toolset_get(toolset, worker, role, source, error);
    if (!call.tool || !tool_run(worker, &call, &outcome, error))
        return false;
    *output = outcome.output;
    return outcome.succeeded || fail_program(role, source, &outcome, error);
}

static void add_args(struct buffer *args, const char *more)
{
    if (more)
        buffer_format(args, "%s ", more);
}

static bool run_generator(struct worker *worker, const struct toolset *toolset,
                          const struct recipe *recipe, struct tool_call call,
                          struct file_version *output, struct error *error)
{
    const struct program *usual = &toolset->task->making.generator;
    AUTO_FREE char *filled = recipe_args(recipe);
    AUTO_BUFFER struct buffer args = {0};
    add_args(&args, recipe->generator ? NULL : usual->args);
    add_args(&args, filled);
    AUTO_WORDS struct words files = {0};
    AUTO_FREE char *folder = recipe_files(toolset->task, filled, &files);
    call.args = args.data;
    call.folder = folder;
    call.files = files;
    return run_role(worker, toolset, ROLE_GENERATOR,
                    recipe->generator ? recipe->generator : usual->source, call, output, error);
}

bool try_generator(struct worker *worker, const struct toolset *toolset,
                   const struct recipe *recipe, struct test *test)
{
    struct limits limits = tool_limits;
    struct error ignored;
    limits_shorten(&limits, 2 * SECOND);
    limits.memory = 512 * MIB;
    limits.output = 32 * MIB;
    return run_generator(worker, toolset, recipe,
                         (struct tool_call){.output = test->input, .limits = &limits},
                         &test->input_version, &ignored);
}

bool generate_again(struct worker *worker, const struct toolset *toolset, const struct test *test,
                    int64_t made_by, bool *same, struct error *error)
{
    struct recipe recipe = recipe_of_test(toolset->task, test);
    struct tool_call call = {.repeats = &test->input_version.digest, .made_by = made_by};
    struct file_version again;
    if (!run_generator(worker, toolset, &recipe, call, &again, error))
        return false;
    *same = digest_equals(&again.digest, call.repeats);
    return true;
}

static bool ask_validator(struct worker *worker, const struct toolset *toolset,
                          const struct program *validator, struct tool_call call,
                          struct legality *legality, struct error *error)
{
    struct tool_outcome outcome;
    /* Its tool would take an argument for the input's name, and exits with 0 in any package. */
    bool is_checktestdata = checktestdata_language(validator->source) != NULL;
    int accepted = validator->protocol == PROTOCOL_ICPC && !is_checktestdata ? ICPC_ACCEPTED : 0;
    call.args = is_checktestdata ? NULL : call.args;
    call.tool = toolset_get(toolset, worker, ROLE_VALIDATOR, validator->source, error);
    if (!call.tool || !tool_run(worker, &call, &outcome, error))
        return false;
    /* A failed assertion is a rejection, since many validators are written as assertions. */
    if (!outcome.exited && !outcome.asserted)
        return fail_program(ROLE_VALIDATOR, validator->source, &outcome, error);
    int code = outcome.run.exit_code;
    legality->legal = outcome.exited && code == accepted;
    if (legality->legal)
        return true;
    if (outcome.messages[0])
        snprintf(legality->message, sizeof legality->message, "%s", outcome.messages);
    else
        snprintf(legality->message, sizeof legality->message,
                 "the validator exited with code %d and gave no reason%s", code,
                 code == ICPC_ACCEPTED ? " (if that means legal, give it `protocol: icpc`)" : "");
    return true;
}

static bool ask_with_constraints(struct worker *worker, const struct toolset *toolset,
                                 const struct test *test, bool strict, const char *constraints,
                                 struct legality *legality, struct error *error)
{
    const struct task *task = toolset->task;
    for (size_t i = 0; i <= task->making.more_validator_count && legality->legal; i++) {
        const struct program *validator =
            i == 0 ? &task->making.validator : &task->making.more_validators[i - 1];
        AUTO_BUFFER struct buffer args = {0};
        add_args(&args, validator->args);
        add_args(&args, strict ? validator->strict : NULL);
        add_args(&args, constraints);
        struct tool_call call = {
            .args = args.data, .input = test->input, .input_version = &test->input_version};
        if (validator->source && !ask_validator(worker, toolset, validator, call, legality, error))
            return false;
    }
    return true;
}

/* The validator runs once for each group. Given the arguments of all at once, it would let an inner
 * group's --max-n override an outer one's. */
static bool ask_validators(struct worker *worker, const struct toolset *toolset,
                           const struct test *test, bool strict, struct legality *legality,
                           struct error *error)
{
    const struct task *task = toolset->task;
    struct group_list groups = groups_of_test(task, test);
    bool asked[TASK_MOST_GROUPS + 1] = {0};
    for (size_t i = 0; i < groups.count; i++) {
        int group = group_with_arguments(task, groups.items[i]);
        while (legality->legal && !asked[group + 1]) {
            asked[group + 1] = true;
            legality->group = group == NO_GROUP ? groups.items[i] : group;
            if (!ask_with_constraints(worker, toolset, test, strict,
                                      group == NO_GROUP ? NULL
                                                        : task->scoring.groups[group].validate,
                                      legality, error))
                return false;
            int outer = group == NO_GROUP
                            ? group
                            : group_with_arguments(task, task->scoring.groups[group].parent);
            group = outer == NO_GROUP ? group : outer;
        }
    }
    return true;
}

static bool run_check(struct worker *worker, const struct toolset *toolset, const struct test *test,
                      const char *args, struct tool_outcome *outcome, struct error *error)
{
    struct tool_call call = {
        .tool = toolset_get(toolset, worker, ROLE_VALIDATOR, DESCRIPTION_PROGRAM, error),
        .args = args,
        .input = test->input,
        .input_version = &test->input_version};
    return call.tool && tool_run(worker, &call, outcome, error) &&
           (outcome->succeeded || (outcome->exited && outcome->run.exit_code == STATUS_FINDING) ||
            fail_program(ROLE_VALIDATOR, DESCRIPTION_PROGRAM, outcome, error));
}

/* judge/input/program.c has the form of these letters. */
static bool meets_conditions(const struct tool_outcome *check, const struct group *group)
{
    return check->succeeded &&
           (!group->has_conditions ||
            !((check->messages[group->spec_group / 4] - 'a') >> group->spec_group % 4 & 1));
}

bool find_conditions_met(struct worker *worker, const struct toolset *toolset,
                         const struct test *test, bool *met, struct error *error)
{
    const struct task *task = toolset->task;
    struct tool_outcome check = {.succeeded = true};
    if (task->making.description && !run_check(worker, toolset, test, STRICT_CHECK, &check, error))
        return false;
    for (size_t i = 0; i < task->scoring.group_count; i++)
        met[i] = meets_conditions(&check, &task->scoring.groups[i]);
    return true;
}

bool meets_arguments(struct worker *worker, const struct toolset *toolset, const struct test *test,
                     int group, bool *meets, struct error *error)
{
    const char *arguments = toolset->task->scoring.groups[group].validate;
    struct legality legality = {.legal = true};
    bool asked = !arguments ||
                 ask_with_constraints(worker, toolset, test, true, arguments, &legality, error);
    *meets = legality.legal;
    return asked;
}

static int find_broken_group(const struct task *task, const struct test *test,
                             const struct tool_outcome *check)
{
    struct group_list groups = groups_of_test(task, test);
    for (size_t i = 0; check->succeeded && i < groups.count; i++)
        for (int in = groups.items[i]; in != NO_GROUP; in = task->scoring.groups[in].parent)
            if (!meets_conditions(check, &task->scoring.groups[in]))
                return in;
    return NO_GROUP;
}

/* One run tells of every group. Only a broken one takes a second, for the reason. */
static bool ask_description(struct worker *worker, const struct toolset *toolset,
                            const struct test *test, bool strict, struct legality *legality,
                            struct error *error)
{
    const char *mode = strict ? STRICT_CHECK : "--check";
    struct tool_outcome check;
    if (!run_check(worker, toolset, test, mode, &check, error))
        return false;
    legality->group = find_broken_group(toolset->task, test, &check);
    legality->legal = check.succeeded && legality->group == NO_GROUP;
    if (legality->group != NO_GROUP) {
        AUTO_BUFFER struct buffer args = {0};
        add_args(&args, mode);
        add_quoted_option(&args, "--group", toolset->task->scoring.groups[legality->group].name);
        if (!run_check(worker, toolset, test, args.data, &check, error))
            return false;
    }
    if (!legality->legal)
        snprintf(legality->message, sizeof legality->message, "%s", check.messages);
    return true;
}

bool validate_input(struct worker *worker, const struct toolset *toolset, const struct test *test,
                    bool strict, struct legality *legality, struct error *error)
{
    *legality = (struct legality){.legal = true, .group = NO_GROUP};
    return (!toolset->task->making.description ||
            ask_description(worker, toolset, test, strict, legality, error)) &&
           ask_validators(worker, toolset, test, strict, legality, error);
}

bool generate_input(struct worker *worker, const struct toolset *toolset,
                    const struct recipe *recipe, struct test *test, struct error *error)
{
    bool is_drawn =
        is_description_program(recipe->generator ?: toolset->task->making.generator.source);
    struct legality legality;
    for (struct recipe next = *recipe; next.redraws < recipe->redraws + MOST_REFUSED_DRAWS;
         next.redraws++) {
        legality = (struct legality){.legal = true};
        test->redraws = next.redraws;
        if (!run_generator(worker, toolset, &next, (struct tool_call){.output = test->input},
                           &test->input_version, error) ||
            (is_drawn && !ask_validators(worker, toolset, test, true, &legality, error)))
            return false;
        if (legality.legal)
            return true;
    }
    test->redraws = recipe->redraws;
    return fail(error, STATUS_USAGE,
                "the validator refused %d draws in a row; add conditions that it needs, or use a "
                "generator. Of the last it said: %s",
                MOST_REFUSED_DRAWS, legality.message);
}

static int64_t at_least(int64_t value, int64_t least)
{
    return value > least ? value : least;
}

static struct limits oracle_limits(const struct task *task)
{
    struct limits given = task_limits(task, NULL);
    struct limits limits = tool_limits;
    limits.time = at_least(10 * given.time, 10 * SECOND);
    limits.wall = 3 * limits.time;
    limits.memory = limits.stack = at_least(given.memory, GIB);
    return limits;
}

/* For a type of task in which the solver cannot run by itself. */
static bool solve_as_contestant(struct worker *worker, const struct toolset *toolset,
                                enum role role, const struct test *test, struct error *error)
{
    AUTO_TEST_RESULT struct test_result result = {0};
    struct evaluation evaluation = {.test = &(struct test){.name = "answer",
                                                           .input = test->input,
                                                           .input_version = test->input_version,
                                                           .group = NO_GROUP},
                                    .history = &(struct retry_history){0},
                                    .make_answer = test->answer};
    return evaluation_of_role(worker, toolset, role, &evaluation, error) &&
           evaluate(worker, &evaluation, &result, error) &&
           (result.verdict == VERDICT_AC ||
            fail(error, STATUS_USAGE, "the %s %s gets %s against the interactor: %s",
                 role_names[role], task_program(toolset->task, role)->source,
                 verdict_names[result.verdict], result.message ? result.message : ""));
}

bool solving_needs_judging(const struct task *task)
{
    const struct evaluator *evaluator = evaluator_of(task);
    return !traits_of(task)->has_outputs && evaluator->needs_answers &&
           evaluator->needs_answers(task) && task_has(task, ROLE_SOLVER);
}

bool solve_input(struct worker *worker, const struct toolset *toolset, enum role role,
                 struct test *test, struct error *error)
{
    return solve_input_within(worker, toolset, role, 0, test, error);
}

bool solve_input_within(struct worker *worker, const struct toolset *toolset, enum role role,
                        int64_t most_time, struct test *test, struct error *error)
{
    const struct task *task = toolset->task;
    if (!traits_of(task)->has_outputs)
        return (solving_needs_judging(task)
                    ? solve_as_contestant(worker, toolset, role, test, error)
                    : file_write(test->answer, "", 0, error)) &&
               file_version_of(test->answer, &test->answer_version, error);
    struct limits limits = role == ROLE_ORACLE ? oracle_limits(task) : tool_limits;
    if (most_time)
        limits_shorten(&limits, most_time);
    struct task as_written = *task;
    as_written.running = *solver_running(task);
    struct tool_call call = {.args = task_program(task, role)->args,
                             .input = test->input,
                             .input_version = &test->input_version,
                             .output = test->answer,
                             .as_contestant = &as_written,
                             .limits = &limits};
    return run_role(worker, toolset, role, task_program(task, role)->source, call,
                    &test->answer_version, error);
}
