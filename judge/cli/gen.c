#include "judge/cli/command.h"

#include "judge/formats/load.h"
#include "judge/make/make_pack.h"
#include "judge/report/terminal.h"
#include "judge/task/units.h"

#include <inttypes.h>
#include <limits.h>

static void show_tests_made(size_t done, size_t total, void *line)
{
    if (status_line_is_due(line))
        status_line_show("made %zu of %zu tests", done, total);
}

static void print_pack_summary(const struct task *problem, const char *folder)
{
    size_t samples = 0;
    for (size_t i = 0; i < problem->test_count; i++)
        samples += problem->tests[i].sample;
    size_t scored = problem->test_count - samples;
    print_styled(stdout, STYLE_BOLD, "%s", folder);
    printf(": %zu test%s and %zu sample%s, %s points, seed %" PRIu64 "\n", scored, plural_s(scored),
           samples, plural_s(samples), points_text(task_max_score(problem)).text, problem->seed);
    if (!task_has(problem, ROLE_VALIDATOR))
        print_message("%s has no validator, so no input was checked", problem->name);
}

static bool load_sources(const char *operand, const struct words *with, struct task *task,
                         struct error *error)
{
    if (!names_a_package(operand))
        return load_problem(operand, with, task, error);
    if (with->count)
        return fail(error, STATUS_USAGE, "--with is for a problem, and %s is a package", operand);
    return open_pack(operand, &(struct overrides){0}, task, error) &&
           (task->is_unmade ||
            fail(error, STATUS_USAGE, "%s has all its tests, and can be judged as it is", operand));
}

static bool run_gen(int argc, char **argv, enum status *status, struct error *error)
{
    const char *output = NULL;
    long long seed = -1;
    struct pool_options options = {.reuse = REUSE_EVALUATIONS};
    AUTO_WORDS struct words with = {0};
    AUTO_WORDS struct words operands = {0};
    const struct option_spec specs[] = {
        TEXT_OPTION("-o --output", output),
        {.name = "--seed", .kind = OPTION_NUMBER, .value = &seed, .most = LLONG_MAX - 1},
        {.name = "--with", .kind = OPTION_TEXTS, .value = &with},
        {.name = "--fresh", .kind = OPTION_FLAG, .value = &options.fresh},
        POOL_OPTIONS(options),
    };
    (void)status;
    if (!options_parse(argc, argv, specs, COUNT_OF(specs), &operands, error))
        return false;
    if (operands.count != 1)
        return fail_usage("gen", "one PROBLEM", error);

    AUTO_TASK struct task problem = {0};
    AUTO_POOL struct pool pool = {0};
    if (!load_sources(operands.items[0], &with, &problem, error) ||
        !pool_open(&pool, &options, error))
        return false;
    if (seed >= 0)
        problem.seed = (uint64_t)seed;
    AUTO_FREE char *folder = output ? xstrdup(output) : xformat("%s-pack", problem.name);
    struct status_line line = {0};
    bool made = make_pack(&pool, &problem, folder,
                          &(struct making_progress){show_tests_made, &line}, error);
    status_line_clear(&line);
    if (!made)
        return false;
    print_pack_summary(&problem, folder);
    print_reuse(&pool);
    return true;
}

COMMAND(gen, .summary = "make a problem's tests and answers, as a pack", .run = run_gen,
        .help = "Examples:\n"
                "  assize gen " EXAMPLE_PROBLEM " -o pack\n"
                "  assize gen " EXAMPLE_PROBLEM " -o round-2 --seed 42\n"
                "  assize gen ./my-problem --with bonus\n"
                "  assize gen ./my-problem\n\n"
                "Usage: assize gen PROBLEM [-o DIR] [--seed N] [--with GROUP] [-j N]\n\n"
                "Makes, validates and solves every test. PROBLEM is a folder, a name from\n"
                "`assize problems`, or a Polygon or task-maker package that lacks its tests.\n"
                "The same seed always gives the same bytes. An older pack in DIR is replaced,\n"
                "unless files were added to it.\n\n"
                "Options:\n"
                "  -o, --output DIR  where the pack goes (default: NAME-pack)\n"
                "  --seed N          instead of the manifest's seed\n"
                "  --with GROUP      include an optional group; may be repeated\n" FRESH_HELP
                    POOL_HELP);
