#include "judge/cli/setter.h"

#include "core/file.h"
#include "core/path.h"
#include "judge/cli/problem_list.h"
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
    if (!pack->origin.bundled)
        return true;
    AUTO_FREE char *root = install_data_path("problems");
    AUTO_FREE char *folder = path_join(root, path_name(pack->origin.bundled));
    if (names_a_problem(folder))
        return load_problem(folder, NULL, today, error);
    print_message("there is no bundled problem %s, so the pack's own solver is the reference",
                  pack->origin.bundled);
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

static bool write_junit(const struct buffer *suites, const char *path, struct error *error)
{
    struct stat status;
    AUTO_BUFFER struct buffer xml = {0};
    junit_document(suites, &xml);
    /* A link or a device, such as /dev/stdout, must be written through and not replaced. */
    return lstat(path, &status) == 0 && !S_ISREG(status.st_mode)
               ? file_write(path, xml.data, xml.size, error)
               : file_replace(path, xml.data, xml.size, error);
}

struct verify_request {
    const char *junit, *problem;
    struct review_options review;
    const struct words *files;
    const struct overrides *overrides;
    struct pool_options pool;
    struct buffer *suites; /* of JUnit, so far */
};

static bool review_one(const struct verify_request *request, const struct problem_entry *entry,
                       enum status *status, struct error *error)
{
    AUTO_TASK struct task task = {0};
    AUTO_TASK struct task today = {0};
    AUTO_POOL struct pool pool = {0};
    AUTO_REVIEW struct review review = {0};
    struct overrides overrides = *request->overrides;
    overrides.listed = entry->listed;
    if (!open_subject(entry->path, &overrides, request->problem != NULL, &task, error) ||
        (names_a_pack(entry->path) && !load_today(&task, request->problem, &today, error)) ||
        !pool_open(&pool, &request->pool, error) || !settle_scores_and_time(&pool, &task, error) ||
        !choose_submissions(&task, request->files, error))
        return false;
    struct status_line line = {0};
    struct review_listener listener = {show_check_started, show_check_finished, &line};
    struct review_options wanted = request->review;
    wanted.some_submissions = request->files->count > 0;
    wanted.bonus = entry->bonus;
    bool reviewed =
        review_task(&pool, &task, today.name ? &today : &task, wanted, &listener, &review, error);
    status_line_clear(&line);
    if (!reviewed)
        return false;
    print_review_grid(stdout, &review);
    print_review_times(stdout, &review);
    print_review_summary(stdout, &review);
    print_reuse(&pool);
    fflush(stdout);
    *status = review_count(&review, CHECK_FAILED) ? STATUS_FINDING : STATUS_OK;
    review_to_junit(&review, request->suites);
    return true;
}

static bool verify_listed(struct problem_list *list, size_t index, void *context,
                          enum status *status, struct error *error)
{
    const struct verify_request *request = context;
    const struct problem_entry *entry = &list->entries[index];
    if (problem_list_is_several(list)) {
        print_styled(stdout, STYLE_BOLD, "%s== %s\n", index ? "\n" : "", entry->path);
        fflush(stdout);
    }
    if (review_one(request, entry, status, error))
        return true;
    failure_to_junit(entry->path, error->text, request->suites);
    return false;
}

static bool run_verify(int argc, char **argv, enum status *status, struct error *error)
{
    AUTO_WORDS struct words files = {0};
    AUTO_OVERRIDES struct overrides overrides = {0};
    AUTO_BUFFER struct buffer suites = {0};
    AUTO_WORDS struct words operands = {0};
    AUTO_PROBLEM_LIST struct problem_list list = {0};
    struct verify_request request = {.files = &files,
                                     .overrides = &overrides,
                                     .pool = {.reuse = REUSE_EVALUATIONS},
                                     .suites = &suites};
    const struct option_spec specs[] = {
        TEXT_OPTION("--junit", request.junit),
        TEXT_OPTION("--problem", request.problem),
        {.name = "--grid", .kind = OPTION_FLAG, .value = &request.review.whole_grid},
        {.name = "--sanitize", .kind = OPTION_FLAG, .value = &request.review.sanitize},
        {.name = "--submission", .kind = OPTION_TEXTS, .value = &files},
        TEXT_OPTION("--output", overrides.output),
        {.name = "--fresh", .kind = OPTION_FLAG, .value = &request.pool.fresh},
        POOL_OPTIONS(request.pool),
        OVERRIDE_OPTIONS(overrides),
    };
    if (!options_parse(argc, argv, specs, COUNT_OF(specs), &operands, error))
        return false;
    if (operands.count == 0)
        return fail_usage("verify", "a PROBLEM, PACK or CONTEST", error);
    if (!problem_list_read(&list, &operands, error))
        return false;
    if (list.count > 1 && (request.problem || files.count))
        return fail(error, STATUS_USAGE, "%s is for one problem or pack, and there are %zu",
                    request.problem ? "--problem" : "--submission", list.count);
    return (!request.junit || prepare_junit(request.junit, error)) &&
           problem_list_run(&list, verify_listed, &request, "passed", status, error) &&
           (!request.junit || write_junit(&suites, request.junit, error));
}

COMMAND(verify, .summary = "check that a problem or pack is right and strong", .run = run_verify,
        .help =
            "Examples:\n"
            "  assize verify " EXAMPLE_PROBLEM "\n"
            "  assize verify ./my-problem --junit report.xml\n"
            "  assize verify pack --problem ./my-problem\n"
            "  assize verify contest.yaml\n"
            "  assize verify package.zip --time 2s\n\n"
            "Usage: assize verify PROBLEM|PACK|CONTEST... [--junit FILE] [--problem DIR] [-j N]\n\n"
            "Checks the tests, validator, generator, solver and checker, and that each known\n"
            "submission gets its declared verdict. Shows the range of safe time limits. Exits\n"
            "with 1 if a check fails; warnings and skipped checks do not fail it.\n\n"
            "Options:\n"
            "  --submission FILE judge only this submission, known or not; may be repeated\n"
            "  --grid            run submissions on every test, even once the outcome is clear\n"
            "  --sanitize        also run the C and C++ solutions under ASan and UBSan\n"
            "  --junit FILE      also write the findings as JUnit XML\n"
            "  --problem DIR     hold a pack against this problem's solver and oracle\n"
            "  --output 1G       the same as --output-limit\n" FRESH_HELP POOL_HELP OVERRIDE_HELP);
