#include "judge/task/task.h"

#include "core/clock.h"
#include "core/file.h"
#include "judge/input/spec.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

const char *const task_type_names[] = {"batch",      "interactive", "communication",
                                       "multi-pass", "output-only", NULL};
const char *const io_mode_names[] = {"stdio", "files", "either", NULL};
const char *const protocol_names[] = {"testlib", "icpc", "cms", "verif", "sinol", NULL};
const char *const aggregation_names[] = {"sum",   "all",      "min",     "max",
                                         "least", "greatest", "average", NULL};
const char *const acceptance_names[] = {"all", "any", "always", NULL};
const char *const rounding_names[] = {"none", "total", "parts", "parts-up", NULL};
const char *const checker_points_names[] = {"share", "capped", "as-given", "ignored", NULL};
const char *const comparison_names[] = {"diff",        "exact",      "tokens",
                                        "strict-diff", "white-diff", NULL};
const char *const role_names[] = {"generator", "validator",  "solver",  "oracle", "reducer",
                                  "checker",   "interactor", "manager", NULL};

void task_free(struct task *task)
{
    temp_folder_remove(&task->origin.unpacked);
    temp_folder_remove(&task->origin.renamed);
    words_free(&task->running.defines);
    words_free(&task->running.languages);
    words_free(&task->making.stress);
    words_free(&task->making.oracle_inputs);
    if (task->making.spec)
        spec_free(task->making.spec);
    arena_free(&task->arena);
    *task = (struct task){0};
}

struct program *task_program_to_set(struct task *task, enum role role)
{
    struct making *making = &task->making;
    struct running *running = &task->running;
    struct program *const programs[] = {
        [ROLE_GENERATOR] = &making->generator,    [ROLE_VALIDATOR] = &making->validator,
        [ROLE_SOLVER] = &making->solver,          [ROLE_ORACLE] = &making->oracle,
        [ROLE_REDUCER] = &making->reducer,        [ROLE_CHECKER] = &running->checker,
        [ROLE_INTERACTOR] = &running->interactor, [ROLE_MANAGER] = &running->manager};
    return programs[role];
}

const struct program *task_program(const struct task *task, enum role role)
{
    return task_program_to_set((struct task *)task, role);
}

enum task_type implied_type(const struct running *running)
{
    return running->manager.source      ? TASK_COMMUNICATION
           : running->passes            ? TASK_MULTI_PASS
           : running->interactor.source ? TASK_INTERACTIVE
                                        : TASK_BATCH;
}

const struct type_traits *traits_of(const struct task *task)
{
    static const struct type_traits traits[] = {
        [TASK_BATCH] = {.takes_program = true, .has_outputs = true},
        [TASK_INTERACTIVE] = {.takes_program = true},
        [TASK_COMMUNICATION] = {.takes_program = true},
        [TASK_MULTI_PASS] = {.takes_program = true},
        [TASK_OUTPUT_ONLY] = {.has_outputs = true},
    };
    return &traits[task->running.type];
}

struct task task_with_time_limit(const struct task *task, int64_t limit)
{
    struct task timed = *task;
    timed.running.limits.time = limit;
    timed.making.time_rule.factor = 0;
    return timed;
}

static int64_t given_or(int64_t given, int64_t usual)
{
    return given ? given : usual;
}

static struct limits complete_limits(struct limits limits, const struct allowance *allowance)
{
    limits.time = given_or(limits.time, SECOND);
    limits.memory = given_or(limits.memory, 256 * MIB);
    limits.stack = given_or(limits.stack, limits.memory);
    limits.output = given_or(limits.output, 64 * MIB);
    int64_t plain_time = limits.time;
    if (allowance) {
        limits.time = llround((double)limits.time * allowance->time_factor) + allowance->extra_time;
        limits.memory += allowance->extra_memory;
    }
    /* A deadline that was given must not undo a larger time limit. */
    int64_t usual_wall = 2 * limits.time + SECOND / 2;
    limits.wall = limits.wall >= plain_time ? limits.wall + limits.time - plain_time : usual_wall;
    return limits;
}

struct limits task_limits(const struct task *task, const struct allowance *allowance)
{
    return complete_limits(task->running.limits, allowance);
}

struct limits test_limits(const struct task *task, const struct test *test,
                          const struct allowance *allowance)
{
    struct limits limits = task->running.limits;
    limits.time = given_or(test->time, limits.time);
    limits.memory = given_or(test->memory, limits.memory);
    limits = complete_limits(limits, allowance);
    if (!task->running.limits.output && limits.output < 2 * test->answer_version.size)
        limits.output = 2 * test->answer_version.size;
    return limits;
}

bool task_is_unbounded(const struct task *task)
{
    for (size_t i = 0; i < task->scoring.group_count; i++)
        if (task->scoring.groups[i].rule.is_unbounded)
            return true;
    return false;
}

bool task_group_holds(const struct task *task, int group, const struct test *test)
{
    for (size_t i = 0; i < test_group_count(test); i++) {
        int holder = test_membership(test, i).group;
        while (holder != NO_GROUP && holder != group)
            holder = task->scoring.groups[holder].parent;
        if (holder == group)
            return true;
    }
    return false;
}

int task_find_group(const struct task *task, const char *name)
{
    for (size_t i = 0; i < task->scoring.group_count; i++)
        if (strcmp(task->scoring.groups[i].name, name) == 0)
            return (int)i;
    return NO_GROUP;
}

const char *task_note(const struct task *task, enum note_kind kind)
{
    for (size_t i = 0; i < task->origin.note_count; i++)
        if (task->origin.notes[i].kind == kind)
            return task->origin.notes[i].text;
    return NULL;
}

void task_share_points(struct task *task)
{
    int scored = 0;
    for (size_t i = 0; i < task->test_count; i++)
        scored += !task->tests[i].sample;
    for (size_t i = 0; i < task->test_count; i++)
        task->tests[i].points = task->tests[i].sample || !scored ? 0 : 100.0 / scored;
}

bool is_plain_file_name(const char *name)
{
    for (const char *at = name; *at; at++)
        if (*at == '/' || *at == '\\' || (unsigned char)*at < ' ')
            return false;
    return name[strspn(name, ".")] != '\0' && strlen(name) <= 200;
}

bool is_macro_name(const char *name)
{
    const char *at = name;
    while (isalnum((unsigned char)*at) || *at == '_')
        at++;
    return at > name && !*at && !isdigit((unsigned char)*name);
}
