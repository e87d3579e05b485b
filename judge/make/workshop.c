#include "judge/make/workshop.h"

#include "core/clock.h"
#include "core/file.h"
#include "core/text.h"
#include "judge/eval/protocol.h"
#include "judge/make/rehearsal.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void want_program(struct workshop *workshop, const char *source)
{
    if (!source || workshop_program(workshop, source))
        return;
    workshop->programs =
        xrealloc(workshop->programs, workshop->program_count + 1, sizeof *workshop->programs);
    workshop->programs[workshop->program_count++] = (struct built_program){.source = source};
}

static bool build_wanted(struct worker *worker, size_t index, void *context, struct error *error)
{
    struct built_program *program = &((struct workshop *)context)->programs[index];
    return build_program(worker, program->source, &program->runnable, error);
}

bool workshop_open(struct workshop *workshop, struct pool *pool, const struct task *task,
                   unsigned roles, struct error *error)
{
    *workshop = (struct workshop){.task = task};
    for (int role = 0; role < ROLE_CHECKER; role++)
        if (roles & ROLE_BIT(role))
            want_program(workshop, task->programs[role].source);
    for (size_t i = 0; roles & ROLE_BIT(ROLE_GENERATOR) && i < task->test_count; i++)
        want_program(workshop, task->tests[i].generator);
    for (size_t i = 0; roles & ROLE_BIT(ROLE_VALIDATOR) && i < task->more_validator_count; i++)
        want_program(workshop, task->more_validators[i].source);
    if (roles & (ROLE_BIT(ROLE_SOLVER) | ROLE_BIT(ROLE_ORACLE)) && needs_rehearsal(task))
        want_program(workshop, task->programs[ROLE_INTERACTOR].source);
    return pool_each(pool, workshop->program_count, build_wanted, workshop, error);
}

void workshop_close(struct workshop *workshop)
{
    for (size_t i = 0; i < workshop->program_count; i++)
        runnable_free(&workshop->programs[i].runnable);
    free(workshop->programs);
    *workshop = (struct workshop){0};
}

const struct runnable *workshop_program(const struct workshop *workshop, const char *source)
{
    for (size_t i = 0; source && i < workshop->program_count; i++)
        if (strcmp(workshop->programs[i].source, source) == 0)
            return &workshop->programs[i].runnable;
    return NULL;
}

bool workshop_judge(struct worker *worker, const struct workshop *workshop, enum role role,
                    const struct jury *jury, const struct test *test, struct test_result *result,
                    struct error *error)
{
    const struct program *program = &workshop->task->programs[role];
    /* This only borrows. */
    struct entrant entrant = {.runnable = *workshop_program(workshop, program->source)};
    AUTO_WORDS struct words command = {0};
    for (size_t i = 0; i < entrant.runnable.command.count; i++)
        words_add(&command, entrant.runnable.command.items[i]);
    words_split(&command, program->args);
    entrant.runnable.command = command;
    return judge_test(worker, jury, &entrant, test, NULL, result, error);
}

uint32_t recipe_seed(uint64_t seed, const char *args, uint64_t occurrence)
{
    AUTO_FREE char *key = xformat("%" PRIu64 " %" PRIu64 " %s", seed, occurrence, args);
    struct digest digest = digest_of(key, strlen(key));
    digest.hex[8] = '\0';
    return (uint32_t)strtoul(digest.hex, NULL, 16) >> 1;
}

char *recipe_args(const struct recipe *recipe)
{
    AUTO_FREE char *seed = xformat("%" PRIu32, recipe->seed);
    return text_replace(recipe->args, "{seed}", seed);
}

struct recipe recipe_of_test(const struct task *task, const struct test *test)
{
    uint64_t occurrence = 0;
    for (const struct test *earlier = task->tests; earlier < test; earlier++)
        occurrence += earlier->generate && strcmp(earlier->generate, test->generate) == 0;
    return (struct recipe){.generator = test->generator,
                           .args = test->generate,
                           .seed = recipe_seed(task->seed, test->generate, occurrence)};
}

static bool fail_program(enum role role, const char *source, const struct tool_outcome *outcome,
                         struct error *error)
{
    return fail(error, STATUS_USAGE, "the %s %s %s%s%s", role_names[role], source, outcome->ending,
                outcome->messages[0] ? ":\n" : "", outcome->messages);
}

/* Runs a program that must succeed. */
static bool run_role(struct worker *worker, const struct workshop *workshop, enum role role,
                     const char *source, struct tool_call call, struct error *error)
{
    struct tool_outcome outcome;
    call.tool = workshop_program(workshop, source);
    if (!call.tool)
        return fail(error, STATUS_USAGE, "%s has no %s", workshop->task->name, role_names[role]);
    return tool_run(worker, &call, &outcome, error) &&
           (outcome.succeeded || fail_program(role, source, &outcome, error));
}

static void add_args(struct buffer *args, const char *more)
{
    if (more)
        buffer_format(args, "%s ", more);
}

bool workshop_generate(struct worker *worker, const struct workshop *workshop,
                       const struct recipe *recipe, const char *input, struct error *error)
{
    const struct program *usual = &workshop->task->programs[ROLE_GENERATOR];
    AUTO_FREE char *filled = recipe_args(recipe);
    AUTO_BUFFER struct buffer args = {0};
    add_args(&args, recipe->generator ? NULL : usual->args);
    add_args(&args, filled);
    return run_role(worker, workshop, ROLE_GENERATOR,
                    recipe->generator ? recipe->generator : usual->source,
                    (struct tool_call){.args = args.data, .output = input}, error);
}

static bool ask_validator(struct worker *worker, const struct workshop *workshop,
                          const struct program *validator, struct tool_call call,
                          struct legality *legality, struct error *error)
{
    struct tool_outcome outcome;
    call.tool = workshop_program(workshop, validator->source);
    if (!tool_run(worker, &call, &outcome, error))
        return false;
    /* Many validators are a list of assertions. */
    bool asserted =
        strstr(outcome.messages, "AssertionError") || strstr(outcome.messages, ": Assertion `");
    if (!outcome.exited && !asserted)
        return fail_program(ROLE_VALIDATOR, validator->source, &outcome, error);
    int code = outcome.run.exit_code;
    legality->legal =
        outcome.exited && code == (validator->protocol == PROTOCOL_ICPC ? ICPC_ACCEPTED : 0);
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

static bool ask_with_constraints(struct worker *worker, const struct workshop *workshop,
                                 const char *input, bool strict, const char *constraints,
                                 struct legality *legality, struct error *error)
{
    const struct task *task = workshop->task;
    for (size_t i = 0; i <= task->more_validator_count && legality->legal; i++) {
        const struct program *validator =
            i == 0 ? &task->programs[ROLE_VALIDATOR] : &task->more_validators[i - 1];
        AUTO_BUFFER struct buffer args = {0};
        add_args(&args, validator->args);
        add_args(&args, strict ? validator->strict : NULL);
        add_args(&args, constraints);
        struct tool_call call = {.args = args.data, .input = input};
        if (validator->source && !ask_validator(worker, workshop, validator, call, legality, error))
            return false;
    }
    return true;
}

bool workshop_validate(struct worker *worker, const struct workshop *workshop, const char *input,
                       bool strict, int group, struct legality *legality, struct error *error)
{
    const struct group *groups = workshop->task->groups;
    bool asked = false;
    legality->legal = true;
    legality->message[0] = '\0';
    /* A run for each group: in one run, an inner --max-n would hide an outer one. */
    for (; group != NO_GROUP; group = groups[group].parent) {
        if (!groups[group].validate)
            continue;
        asked = true;
        if (!ask_with_constraints(worker, workshop, input, strict, groups[group].validate, legality,
                                  error))
            return false;
    }
    return asked || ask_with_constraints(worker, workshop, input, strict, NULL, legality, error);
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

bool workshop_solve(struct worker *worker, const struct workshop *workshop, enum role role,
                    const char *input, const char *answer, struct error *error)
{
    const struct task *task = workshop->task;
    if (needs_rehearsal(task))
        return rehearse(worker, workshop, role, input, answer, error);
    if (task_has(task, ROLE_INTERACTOR))
        return file_write(answer, "", 0, error);
    struct limits limits = oracle_limits(task);
    struct tool_call call = {.args = task->programs[role].args,
                             .input = input,
                             .output = answer,
                             .as_contestant = task,
                             .limits = role == ROLE_ORACLE ? &limits : NULL};
    return run_role(worker, workshop, role, task->programs[role].source, call, error);
}
