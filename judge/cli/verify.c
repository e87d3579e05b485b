#include "judge/cli/setter.h"

#include "core/file.h"
#include "core/path.h"
#include "judge/formats/load.h"
#include "judge/report/review_junit.h"
#include "judge/report/review_text.h"
#include "judge/report/terminal.h"
#include "judge/task/install.h"
#include "judge/verify/submissions.h"

#include <sys/stat.h>

static void show_check_started(const char *check, void *line)
{
    if (status_line_is_due(line))
        status_line_show("      %-12s ...", check);
}

static void show_check_finished(const struct check *check, void *line)
{
    status_line_clear(line);
    print_check(stdout, check);
    fflush(stdout);
}

static bool open_subject(const char *operand, const struct overrides *overrides, bool has_today,
                         struct task *task, struct error *error)
{
    if (names_a_pack(operand))
        return open_pack(operand, overrides, task, error);
    if (!load_whole_problem(operand, task, error))
        return false;
    if (has_today)
        return fail(error, STATUS_USAGE, "--problem is for a pack, and %s is a problem", operand);
    return apply_overrides(overrides, task, error);
}

/* Leaves `today` empty if the pack's own programs are all that there is. */
static bool load_today(const struct task *pack, const char *given, struct task *today,
                       struct error *error)
{
    if (given)
        return load_problem(given, NULL, today, error);
    if (!pack->bundled)
        return true;
    AUTO_FREE char *root = install_data_path("problems");
    AUTO_FREE char *folder = path_join(root, path_name(pack->bundled));
    if (names_a_problem(folder))
        return load_problem(folder, NULL, today, error);
    print_message("there is no bundled problem %s, so the pack's own solver is the reference",
                  pack->bundled);
    return true;
}

/* Found out before the checks, which may take minutes. */
static bool prepare_junit(const char *path, struct error *error)
{
    AUTO_FREE char *folder = path_parent(path);
    if (is_folder(path) || !*path_name(path))
        return fail(error, STATUS_USAGE, "--junit needs the name of a file, not \"%s\"", path);
    return folder_make(folder, error);
}

static bool write_junit(const struct review *review, const char *path, struct error *error)
{
    struct stat status;
    AUTO_BUFFER struct buffer xml = {0};
    review_to_junit(review, &xml);
    /* A link or a device, such as /dev/stdout, must be written through and not replaced. */
    return lstat(path, &status) == 0 && !S_ISREG(status.st_mode)
               ? file_write(path, xml.data, xml.size, error)
               : file_replace(path, xml.data, xml.size, error);
}

static bool run_verify(int argc, char **argv, enum status *status, struct error *error)
{
    const char *junit = NULL, *problem = NULL;
    struct review_options wanted = {0};
    AUTO_WORDS struct words files = {0};
    AUTO_OVERRIDES struct overrides overrides = {0};
    struct pool_options options = {.reuse = REUSE_EVALUATIONS};
    AUTO_WORDS struct words operands = {0};
    const struct option_spec specs[] = {
        TEXT_OPTION("--junit", junit),
        TEXT_OPTION("--problem", problem),
        {.name = "--grid", .kind = OPTION_FLAG, .value = &wanted.whole_grid},
        {.name = "--sanitize", .kind = OPTION_FLAG, .value = &wanted.sanitize},
        {.name = "--submission", .kind = OPTION_TEXTS, .value = &files},
        TEXT_OPTION("--output", overrides.output),
        {.name = "--fresh", .kind = OPTION_FLAG, .value = &options.fresh},
        POOL_OPTIONS(options),
        OVERRIDE_OPTIONS(overrides),
    };
    if (!options_parse(argc, argv, specs, COUNT_OF(specs), &operands, error))
        return false;
    if (operands.count != 1)
        return fail_usage("verify", "one PROBLEM or PACK", error);

    AUTO_TASK struct task task = {0};
    AUTO_TASK struct task today = {0};
    AUTO_POOL struct pool pool = {0};
    AUTO_REVIEW struct review review = {0};
    if (!open_subject(operands.items[0], &overrides, problem != NULL, &task, error) ||
        (names_a_pack(operands.items[0]) && !load_today(&task, problem, &today, error)) ||
        (junit && !prepare_junit(junit, error)) || !pool_open(&pool, &options, error) ||
        !settle_time_limit(&pool, &task, error) || !choose_submissions(&task, &files, error))
        return false;
    struct status_line line = {0};
    struct review_listener listener = {show_check_started, show_check_finished, &line};
    bool reviewed =
        review_task(&pool, &task, today.name ? &today : &task, wanted, &listener, &review, error);
    status_line_clear(&line);
    if (!reviewed)
        return false;
    print_review_grid(stdout, &review);
    print_review_summary(stdout, &review);
    print_reuse(&pool);
    fflush(stdout);
    *status = review_count(&review, CHECK_FAILED) ? STATUS_FINDING : STATUS_OK;
    return !junit || write_junit(&review, junit, error);
}

COMMAND(verify, .summary = "check that a problem or pack is right and strong", .run = run_verify,
        .help =
            "Examples:\n"
            "  assize verify " EXAMPLE_PROBLEM "\n"
            "  assize verify ./my-problem --junit report.xml\n"
            "  assize verify pack --problem ./my-problem\n"
            "  assize verify package.zip --time 2s\n\n"
            "Usage: assize verify PROBLEM|PACK [--junit FILE] [--problem DIR] [-j N]\n\n"
            "Checks the tests, validator, generator, solver and checker, and that each known\n"
            "submission gets its declared verdict. Exits with 1 if a check fails; warnings\n"
            "and skipped checks do not fail it.\n\n"
            "Options:\n"
            "  --submission FILE judge only this submission, known or not; may be repeated\n"
            "  --grid            run submissions on every test, even once the outcome is clear\n"
            "  --sanitize        also run the C and C++ solutions under ASan and UBSan\n"
            "  --junit FILE      also write the findings as JUnit XML\n"
            "  --problem DIR     hold a pack against this problem's solver and oracle\n"
            "  --output 1G       the same as --output-limit\n" FRESH_HELP POOL_HELP OVERRIDE_HELP);
