#include "judge/cli/command.h"

#include "judge/eval/judge.h"
#include "judge/eval/kept_files.h"
#include "judge/formats/load.h"
#include "judge/make/open_tests.h"
#include "judge/report/result_json.h"
#include "judge/report/result_table.h"
#include "judge/task/description.h"
#include "judge/task/subset.h"

#include <stdlib.h>
#include <string.h>

static void print_json(const struct task *task, const char *submission,
                       const struct submission_result *result)
{
    json_t *json = result_to_json(task, submission, result);
    AUTO_FREE char *line = json_dumps(json, JSON_SHORT_REALS | JSON_ENSURE_ASCII);
    puts(line);
    json_decref(json);
}

static bool judge_and_print(const struct toolset *toolset, const struct words *paths,
                            const struct test_choice *choice, bool as_json, enum status *status,
                            struct error *error)
{
    AUTO_FREE struct submission_result *results = xcalloc(paths->count, sizeof *results);
    bool judged = judge_submissions(toolset, paths, choice, results, error);
    for (size_t i = 0; judged && i < paths->count; i++) {
        if (i > 0 && !as_json)
            putchar('\n');
        if (as_json)
            print_json(toolset->task, paths->items[i], &results[i]);
        else
            print_result_table(stdout, toolset->task, paths->items[i], &results[i]);
        if (results[i].score.has_judge_error)
            *status = STATUS_FAULT;
        else if (results[i].score.verdict != VERDICT_AC && *status == STATUS_OK)
            *status = STATUS_FINDING;
    }
    for (size_t i = 0; i < paths->count; i++)
        submission_result_free(&results[i]);
    return judged;
}

static bool load_subject(const char *operand, const struct words *with,
                         const struct overrides *overrides, struct task *task, struct error *error)
{
    if (names_a_problem(operand))
        return load_problem(operand, with, task, error);
    return open_pack(operand, overrides, task, error) &&
           (with->count == 0 ||
            fail(error, STATUS_USAGE, "--with is for a problem, and %s is a pack", operand));
}

/* The overrides are for the submissions, so a problem's tests are made first, as gen would. */
static bool make_problem_tests(struct pool *pool, struct task *problem, const bool *chosen,
                               const struct overrides *overrides, struct error *error)
{
    if (open_tests(pool, problem, chosen, error))
        return problem->origin.kind != ORIGIN_PROBLEM || apply_overrides(overrides, problem, error);
    /* Here a finding would mean that a submission failed. */
    if (error->status == STATUS_FINDING)
        error->status = STATUS_USAGE;
    return false;
}

static bool run(int argc, char **argv, enum status *status, struct error *error)
{
    struct pool_options options = {.reuse = REUSE_TOOLS};
    AUTO_OVERRIDES struct overrides overrides = {0};
    AUTO_WORDS struct words tests = {0};
    AUTO_WORDS struct words groups = {0};
    AUTO_WORDS struct words with = {0};
    AUTO_WORDS struct words folders = {0};
    const char *keep_in = NULL;
    bool as_json = false, lazy = false;
    const struct option_spec specs[] = {
        {.name = "--json", .kind = OPTION_FLAG, .value = &as_json},
        {.name = "--lazy", .kind = OPTION_FLAG, .value = &lazy},
        {.name = "--test", .kind = OPTION_TEXTS, .value = &tests},
        {.name = "--group", .kind = OPTION_TEXTS, .value = &groups},
        {.name = "--with", .kind = OPTION_TEXTS, .value = &with},
        TEXT_OPTION("-o", keep_in),
        TEXT_OPTION("--output", overrides.output),
        POOL_OPTIONS(options),
        OVERRIDE_OPTIONS(overrides),
    };
    AUTO_WORDS struct words operands = {0};
    if (!options_parse(argc, argv, specs, COUNT_OF(specs), &operands, error))
        return false;
    if (operands.count < 2)
        return fail_usage("judge", "a PACK and a SUBMISSION", error);

    const struct words submissions = {operands.items + 1, operands.count - 1};
    AUTO_TASK struct task task = {0};
    AUTO_POOL struct pool pool = {0};
    AUTO_TOOLSET struct toolset toolset = {0};
    AUTO_FREE bool *chosen = NULL;
    if (!load_subject(operands.items[0], &with, &overrides, &task, error) ||
        !choose_tests(&task, &tests, &groups, &chosen, error) ||
        (keep_in && !kept_folders_make(keep_in, &task, &submissions, &folders, error)) ||
        !pool_open(&pool, &options, error) || !settle_scores_and_time(&pool, &task, error))
        return false;
    /* Which groups a drawn test is in, and whether it stays, is known only once all are made. */
    bool draws = task_draws(&task);
    if (draws) {
        free(chosen);
        chosen = NULL;
    }
    if (!(task.making.is_unmade ? make_problem_tests(&pool, &task, chosen, &overrides, error)
                                : open_tests(&pool, &task, chosen, error)) ||
        (draws && !choose_tests(&task, &tests, &groups, &chosen, error)))
        return false;
    struct test_choice choice = {.counted = chosen,
                                 .rule = lazy ? keep_the_score : NULL,
                                 .context = chosen,
                                 .keep_in = folders.items};
    return toolset_open(&toolset, &pool, &task, JUDGING_ROLES, error) &&
           judge_and_print(&toolset, &submissions, &choice, as_json, status, error);
}

COMMAND(judge, .summary = "run programs on a pack's tests, and score them", .run = run,
        .help = "Examples:\n"
                "  assize judge pack solution.cpp\n"
                "  assize judge pack ./a.out other.py --json\n"
                "  assize judge ./my-problem solution.cpp --group large --lazy\n"
                "  assize judge pack solution.cpp --test 7-sum -o appeal\n"
                "  assize judge tests.zip solution.pas --time 0.1s --memory 32M\n\n"
                "Usage: assize judge PACK|PROBLEM SUBMISSION... [OPTION]...\n\n"
                "PACK is made by `assize gen`, or is a folder or zip of tests in a known format.\n"
                "The tests of a PROBLEM, which is a folder or a bundled name, are made first.\n"
                "A SUBMISSION is a Linux executable, or a source in a language that\n"
                "`assize doctor` lists.\n"
                "For an output-only task it is a folder or zip of output_000.txt and so on.\n"
                "The exit status is 0 if every test is AC, 1 if one is not, and 3 after a JE.\n\n"
                "  --json            print one line of JSON for each submission\n"
                "  --test NAME       run and score only this test; may be repeated\n"
                "  --group NAME      the same for a group's tests\n"
                "  --with GROUP      include a problem's optional group; may be repeated\n"
                "  --lazy            skip the tests that can no longer change the score\n"
                "  -o DIR            keep TEST.in, .ok, .out and .err of each test that is run\n"
                "  --output 1G       the same as --output-limit\n" POOL_HELP OVERRIDE_HELP);
