#include "judge/cli/setter.h"

#include "core/path.h"
#include "judge/cli/problem_list.h"
#include "judge/formats/load.h"
#include "judge/formats/override.h"
#include "judge/make/drawn_tests.h"
#include "judge/make/make_pack.h"
#include "judge/report/terminal.h"
#include "judge/task/units.h"

#include <inttypes.h>
#include <limits.h>
#include <string.h>
#include <sys/param.h>

static void show_tests_made(size_t done, size_t total, void *line)
{
    if (status_line_is_due(line))
        status_line_show("made %zu of %zu tests", done, total);
}

static void print_plan(const struct task *problem)
{
    int name_width = 0, group_width = 0;
    for (int pass = 0; pass < 2; pass++) {
        for (size_t i = 0; i < problem->test_count; i++) {
            const struct test *test = &problem->tests[i];
            if (!test->cover)
                continue;
            const char *group =
                test->group == NO_GROUP ? "" : task_group(problem, test->group)->name;
            AUTO_FREE char *words = plan_of_test(test);
            name_width = MAX(name_width, (int)strlen(test->name));
            group_width = MAX(group_width, *group ? (int)strlen(group) + 2 : 0);
            if (pass)
                print_styled(stdout, STYLE_PLAIN, "%-*s  %-*s%s\n", name_width, test->name,
                             group_width, group, words);
        }
    }
}

static void print_pack_summary(const struct task *problem, const char *folder)
{
    size_t samples = 0;
    for (size_t i = 0; i < problem->test_count; i++)
        samples += problem->tests[i].sample;
    size_t scored = problem->test_count - samples;
    print_styled(stdout, STYLE_BOLD, "%s", folder);
    printf(": %zu test%s and %zu sample%s, %s points, seed %" PRIu64 "\n", scored, plural_s(scored),
           samples, plural_s(samples), points_text(task_max_score(problem)).text,
           problem->making.seed);
    if (!task_validates(problem))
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
           (task->making.is_unmade ||
            fail(error, STATUS_USAGE, "%s has all its tests, and can be judged as it is", operand));
}

struct gen_request {
    const char *output;
    long long seed;
    struct pool_options pool;
    const struct words *with;
};

/* Adds those of the groups that are optional ones of this problem. */
static void add_own_groups(const char *operand, const struct words *with, struct words *own)
{
    AUTO_TASK struct task task = {0};
    struct error ignored;
    if (with->count == 0 || !load_whole_problem(operand, &task, &ignored))
        return;
    for (size_t i = 0; i < task.scoring.group_count; i++)
        if (task.scoring.groups[i].optional && words_contain(with, task.scoring.groups[i].name))
            words_add(own, task.scoring.groups[i].name);
}

static bool check_contest_groups(const struct problem_list *list, const struct words *with,
                                 struct error *error)
{
    AUTO_WORDS struct words found = {0};
    for (size_t i = 0; i < list->count; i++)
        add_own_groups(list->entries[i].path, with, &found);
    for (size_t i = 0; i < with->count; i++)
        if (!words_contain(&found, with->items[i]))
            return fail(error, STATUS_USAGE,
                        "--with %s: no problem of the contest has that optional group",
                        with->items[i]);
    return true;
}

/* A contest may also list packs, and packages that have their tests. */
static bool load_of_contest(const struct listed_problem *listed, const struct words *with,
                            struct task *task, struct error *error)
{
    AUTO_WORDS struct words own = {0};
    struct overrides overrides = {.listed = listed};
    add_own_groups(listed->path, with, &own);
    return names_a_pack(listed->path) ? open_pack(listed->path, &overrides, task, error)
                                      : load_problem(listed->path, &own, task, error) &&
                                            override_by_contest(task, listed, error);
}

static bool gen_listed(struct problem_list *list, size_t index, void *context, enum status *status,
                       struct error *error)
{
    const struct gen_request *request = context;
    const struct problem_entry *entry = &list->entries[index];
    AUTO_TASK struct task problem = {0};
    AUTO_POOL struct pool pool = {0};
    (void)status;
    if (!(entry->listed ? load_of_contest(entry->listed, request->with, &problem, error)
                        : load_sources(entry->path, request->with, &problem, error)) ||
        !problem_list_claim(list, index, problem.name, error))
        return false;
    if (!problem.making.is_unmade) {
        print_styled(stdout, STYLE_PLAIN, "%s has all its tests, and stays as it is\n",
                     entry->path);
        return true;
    }
    if (!pool_open(&pool, &request->pool, error))
        return false;
    if (request->seed >= 0)
        problem.making.seed = (uint64_t)request->seed;
    AUTO_FREE char *folder = !request->output ? xformat("%s-pack", problem.name)
                             : entry->place   ? path_join(request->output, problem.name)
                                              : xstrdup(request->output);
    struct status_line line = {0};
    bool made = make_pack(&pool, &problem, folder,
                          &(struct making_progress){show_tests_made, &line}, error);
    status_line_clear(&line);
    if (!made)
        return false;
    print_plan(&problem);
    print_pack_summary(&problem, folder);
    print_reuse(&pool);
    return true;
}

static bool run_gen(int argc, char **argv, enum status *status, struct error *error)
{
    AUTO_WORDS struct words with = {0};
    AUTO_WORDS struct words operands = {0};
    AUTO_PROBLEM_LIST struct problem_list list = {0};
    struct gen_request request = {.seed = -1, .pool = {.reuse = REUSE_EVALUATIONS}, .with = &with};
    const struct option_spec specs[] = {
        TEXT_OPTION("-o --output", request.output),
        {.name = "--seed", .kind = OPTION_NUMBER, .value = &request.seed, .most = LLONG_MAX - 1},
        {.name = "--with", .kind = OPTION_TEXTS, .value = &with},
        {.name = "--fresh", .kind = OPTION_FLAG, .value = &request.pool.fresh},
        POOL_OPTIONS(request.pool),
    };
    if (!options_parse(argc, argv, specs, COUNT_OF(specs), &operands, error))
        return false;
    if (operands.count != 1)
        return fail_usage("gen", "one PROBLEM or CONTEST", error);
    if (request.output && !*request.output)
        return fail(error, STATUS_USAGE, "-o needs the name of a folder");
    return problem_list_read(&list, &operands, error) &&
           (!problem_list_is_several(&list) || check_contest_groups(&list, &with, error)) &&
           problem_list_run(&list, gen_listed, &request, "ready", status, error);
}

COMMAND(gen, .summary = "make a problem's tests and answers, as a pack", .run = run_gen,
        .help = "Examples:\n"
                "  assize gen " EXAMPLE_PROBLEM " -o pack\n"
                "  assize gen " EXAMPLE_PROBLEM " -o round-2 --seed 42\n"
                "  assize gen ./my-problem --with bonus\n"
                "  assize gen ./my-problem\n"
                "  assize gen contest.yaml -o packs\n\n"
                "Usage: assize gen PROBLEM|CONTEST [-o DIR] [--seed N] [--with GROUP] [-j N]\n\n"
                "Makes, validates and solves every test. PROBLEM is a folder, a name from\n"
                "`assize problems`, or a Polygon or task-maker package that lacks its tests.\n"
                "The same seed always gives the same bytes. An older pack in DIR is replaced,\n"
                "unless files were added to it. A contest's packs go to DIR/NAME.\n\n"
                "Options:\n"
                "  -o, --output DIR  where the pack goes (default: NAME-pack)\n"
                "  --seed N          instead of the manifest's seed\n"
                "  --with GROUP      include an optional group; may be repeated\n" FRESH_HELP
                    POOL_HELP);
