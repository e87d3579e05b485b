#include "judge/contest/journal/format_2.h"

#include "core/path.h"
#include "judge/eval/evaluation_key.h"
#include "judge/task/save_running.h"

/* These copy field by field on purpose. A field that came later stays unset in the copy, which then
 * differs from any task that sets it. */
static struct program known_of_program(const struct program *program)
{
    return (struct program){.source = program->source,
                            .args = program->args,
                            .strict = program->strict,
                            .protocol = program->protocol};
}

static struct comparison known_of_comparison(const struct comparison *how)
{
    return (struct comparison){.kind = how->kind,
                               .ignore_case = how->ignore_case,
                               .by_line = how->by_line,
                               .exact_space = how->exact_space,
                               .has_absolute = how->has_absolute,
                               .has_relative = how->has_relative,
                               .absolute = how->absolute,
                               .relative = how->relative};
}

static struct running known_of_running(const struct running *running, struct arena *arena)
{
    const struct limits *limits = &running->limits;
    const struct grader *grader = &running->grader;
    struct running known = {.type = running->type,
                            .processes = running->processes,
                            .fifos = running->fifos,
                            .may_fork = running->may_fork,
                            .passes = running->passes,
                            .limits = {.time = limits->time,
                                       .wall = limits->wall,
                                       .move = limits->move,
                                       .memory = limits->memory,
                                       .stack = limits->stack,
                                       .output = limits->output},
                            .grader = {.files = grader->files,
                                       .count = grader->count,
                                       .module = grader->module,
                                       .optional = grader->optional},
                            .defines = running->defines,
                            /* These came later, but a program's own key covers them. */
                            .flags = running->flags,
                            .flag_count = running->flag_count,
                            .languages = running->languages,
                            .source_size = running->source_size,
                            .io = running->io,
                            .input_name = running->input_name,
                            .output_name = running->output_name,
                            .comparison = known_of_comparison(&running->comparison),
                            .checker = known_of_program(&running->checker),
                            .interactor = known_of_program(&running->interactor),
                            .manager = known_of_program(&running->manager)};
    for (size_t i = 0; i < running->allowance_count; i++) {
        const struct allowance *allowance = &running->allowances[i];
        *ARENA_APPEND(arena, known.allowances, known.allowance_count) =
            (struct allowance){.language = allowance->language,
                               .time_factor = allowance->time_factor,
                               .extra_time = allowance->extra_time,
                               .extra_memory = allowance->extra_memory};
    }
    for (size_t i = 0; i < running->more_checker_count; i++)
        *ARENA_APPEND(arena, known.more_checkers, known.more_checker_count) =
            known_of_program(&running->more_checkers[i]);
    return known;
}

static bool knows_all_of(const struct running *running)
{
    struct arena arena = {0};
    struct running known = known_of_running(running, &arena);
    bool is_whole = running_equals(&known, running);
    arena_free(&arena);
    return is_whole;
}

bool format_2_covers(const struct task *task)
{
    for (size_t i = 0; i < task->test_count; i++)
        if (task->tests[i].comparison &&
            !knows_all_of(&(struct running){.comparison = *task->tests[i].comparison}))
            return false;
    return knows_all_of(&task->running);
}

static void describe_checking(const struct toolset *toolset, const struct test *test,
                              struct run *run)
{
    static const enum role roles[] = {ROLE_CHECKER, ROLE_INTERACTOR, ROLE_MANAGER};
    const struct task *task = toolset->task;
    const struct comparison *how = comparison_of(task, test);
    const double options[] = {how->kind,
                              how->ignore_case,
                              how->by_line,
                              how->exact_space,
                              how->has_absolute ? how->absolute : -1,
                              how->has_relative ? how->relative : -1};
    for (size_t i = 0; i < COUNT_OF(options); i++)
        run_set_number(run, "compare", options[i]);
    for (size_t i = 0; i < COUNT_OF(roles); i++) {
        const struct program *program = task_program(task, roles[i]);
        if (!program->source)
            continue;
        run_set(run, role_names[roles[i]], toolset_built(toolset, roles[i])->key.hex);
        run_set(run, protocol_names[program->protocol], program->args ?: "");
        run_set(run, "test's arguments", test->checker_args);
        run_set(run, "input's name", path_name(test->input));
        run_set(run, "answer's name", test->answer ? path_name(test->answer) : NULL);
        run_set_number(run, "measured against the reference", test_worth(test) == 0);
    }
    for (size_t i = 0; i < task->running.more_checker_count; i++) {
        const struct program *checker = &task->running.more_checkers[i];
        run_set(run, "further checker", toolset_built_from(toolset, checker->source)->key.hex);
        run_set(run, protocol_names[checker->protocol], checker->args ?: "");
    }
}

struct digest format_2_run_key(const struct toolset *toolset, const struct test *test,
                               const struct digest *program, const struct language *language)
{
    const struct running *running = &toolset->task->running;
    AUTO_RUN struct run run = evaluation_run(toolset, test, program, language);
    if (running->manager.source)
        run_set_number(&run, running->fifos ? "processes with FIFOs" : "processes",
                       running->processes);
    if (running->passes)
        run_set_number(&run, "passes", running->passes);
    describe_checking(toolset, test, &run);
    describe_scoring(toolset, test, &run);
    return run_key(&run);
}
