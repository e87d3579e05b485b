#include "judge/cli/command.h"

#include "core/file.h"
#include "core/path.h"
#include "judge/build/build.h"
#include "judge/cli/problem_list.h"
#include "judge/eval/pack_check.h"
#include "judge/formats/export/export.h"
#include "judge/formats/load.h"
#include "judge/make/make_pack.h"
#include "judge/make/sample_dialogues.h"
#include "judge/make/steps.h"
#include "judge/report/terminal.h"
#include "judge/sandbox/interrupt.h"
#include "judge/task/units.h"

#include <string.h>
#include <strings.h>

struct builder {
    struct pool *pool;
    const struct task *task;
    struct toolset toolset; /* opened when first needed */
};

static bool try_build(void *context, const char *name, const char *text, struct error *error)
{
    struct worker *worker = &((struct builder *)context)->pool->workers[0];
    AUTO_FREE char *path = path_join(worker->folder, name);
    AUTO_RUNNABLE struct runnable runnable = {0};
    /* It is never run, and optimising takes most of the time. */
    struct language_flags quick[] = {{.language = "c", .compile = "-O0"},
                                     {.language = "cpp", .compile = "-O0"}};
    struct running running = {.flags = quick, .flag_count = COUNT_OF(quick)};
    struct build_request request = {.path = path, .running = &running, .for_setter = true};
    return file_write(path, text, strlen(text), error) && build(worker, &request, &runnable, error);
}

static bool validate_in_group(void *context, const struct test *test, int group, bool *legal,
                              struct error *error)
{
    struct builder *builder = context;
    struct test moved = {
        .input = test->input, .input_version = test->input_version, .group = group};
    struct legality legality;
    if ((!builder->toolset.task &&
         !toolset_open(&builder->toolset, builder->pool, builder->task, 0, error)) ||
        !validate_input(&builder->pool->workers[0], &builder->toolset, &moved, false, &legality,
                        error))
        return false;
    *legal = legality.legal;
    return true;
}

static struct allowance find_allowance(void *context, const char *source)
{
    const struct builder *builder = context;
    return language_allowance(language_of(&builder->pool->languages, source), builder->task);
}

static bool list_package(struct task *task, struct export_request request, struct pool *pool,
                         struct bundle *bundle, struct words *notes, struct error *error)
{
    struct builder builder = {.pool = pool, .task = task};
    request.toolchain = (struct toolchain){&builder, &pool->languages, try_build, validate_in_group,
                                           find_allowance};
    for (size_t i = 0; i < task->test_count; i++)
        if (!check_and_tidy_test(pool, task, &task->tests[i], error))
            return false;
    if (!task->making.is_unmade && !record_dialogues(pool, task, error))
        return false;
    bool listed = export_task(task, &request, bundle, notes, error) && interrupt_check(error);
    toolset_close(&builder.toolset);
    return listed;
}

static void note_awkward_name(enum export_format format, const char *path, struct words *notes)
{
    const char *name = path_name(path);
    const char *rest = name + strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789");
    bool zip = strcasecmp(path_extension(path), ".zip") == 0;
    if (format == EXPORT_KILONOVA && !zip)
        words_add(notes, "Kilonova takes a zip: give -o a name that ends in .zip");
    if (format == EXPORT_DOMJUDGE && !zip)
        words_add(notes, "DOMjudge takes a zip: give -o a name that ends in .zip");
    if (format <= EXPORT_ICPC_2025 && *rest && !(zip && rest == path_extension(path)))
        words_add(notes, "name: ICPC tools want a package named with a-z and 0-9 alone");
}

struct export_job {
    struct export_request request;
    const char *output;
    struct pool_options pool;
    const struct overrides *overrides;
};

static void show_no_progress(size_t done, size_t total, void *context)
{
    (void)done;
    (void)total;
    (void)context;
}

/* A contest's problem becomes a pack in the pool's folder, as gen would make it. */
static bool open_source(const struct problem_entry *entry, const struct export_job *job,
                        struct pool *pool, struct task *task, struct error *error)
{
    struct overrides overrides = *job->overrides;
    overrides.listed = entry->listed;
    if (!entry->place || !names_a_problem(entry->path))
        return open_pack(entry->path, &overrides, task, error) &&
               pool_open(pool, &job->pool, error);
    AUTO_TASK struct task problem = {0};
    struct pool_options making = {.limits_only = job->pool.limits_only, .reuse = REUSE_EVALUATIONS};
    if (!load_problem(entry->path, NULL, &problem, error) || !pool_open(pool, &making, error))
        return false;
    AUTO_FREE char *folder = path_join(pool->folder, "pack");
    return make_pack(pool, &problem, folder, &(struct making_progress){show_no_progress, NULL},
                     error) &&
           open_pack(folder, &overrides, task, error);
}

static bool export_listed(struct problem_list *list, size_t index, void *context,
                          enum status *status, struct error *error)
{
    const struct export_job *job = context;
    const struct problem_entry *entry = &list->entries[index];
    enum export_format format = job->request.format;
    AUTO_TASK struct task task = {0};
    AUTO_POOL struct pool pool = {0};
    AUTO_BUNDLE struct bundle bundle = {0};
    AUTO_WORDS struct words notes = {0};
    (void)status;
    if ((!entry->place && !bundle_check_target(job->output, error)) ||
        !open_source(entry, job, &pool, &task, error) ||
        !problem_list_claim(list, index, task.name, error))
        return false;
    bool takes_zip = format == EXPORT_KILONOVA || format == EXPORT_DOMJUDGE;
    AUTO_FREE char *name = xformat("%s%s", task.name, takes_zip ? ".zip" : "");
    AUTO_FREE char *output = entry->place ? path_join(job->output, name) : xstrdup(job->output);
    struct export_request request = job->request;
    request.starter = entry->listed ? entry->listed->starter : NULL;
    if (!settle_scores_and_time(&pool, &task, error) ||
        !list_package(&task, request, &pool, &bundle, &notes, error) ||
        !bundle_write(&bundle, output, interrupt_signal, error))
        return false;
    note_awkward_name(format, output, &notes);
    for (size_t i = 0; i < notes.count; i++)
        print_message("%s%s%s", entry->place ? task.name : "", entry->place ? ": " : "",
                      notes.items[i]);
    if (format == EXPORT_CONTESTANTS)
        print_styled(stdout, STYLE_PLAIN, "%s: %s for contestants\n", output, task.name);
    else
        print_styled(stdout, STYLE_PLAIN, "%s: %s as %s, %zu test%s\n", output, task.name,
                     export_format_names[format], task.test_count, plural_s(task.test_count));
    return true;
}

static bool run_export(int argc, char **argv, enum status *status, struct error *error)
{
    int format = -1, type = EXPORT_USUAL_TYPE;
    AUTO_OVERRIDES struct overrides overrides = {0};
    AUTO_WORDS struct words operands = {0};
    AUTO_PROBLEM_LIST struct problem_list list = {0};
    struct export_job job = {.pool = {.jobs = 1, .reuse = REUSE_TOOLS}, .overrides = &overrides};
    const struct option_spec specs[] = {
        {.name = "--to", .kind = OPTION_CHOICE, .value = &format, .choices = export_format_names},
        {.name = "--type", .kind = OPTION_CHOICE, .value = &type, .choices = export_type_names},
        {.name = "--limits-only", .kind = OPTION_FLAG, .value = &job.pool.limits_only},
        TEXT_OPTION("-o --output", job.output),
        TEXT_OPTION("--language", job.request.language),
        OVERRIDE_OPTIONS(overrides),
    };
    if (!options_parse(argc, argv, specs, COUNT_OF(specs), &operands, error))
        return false;
    if (operands.count != 1 || format < 0 || !job.output)
        return fail_usage("export", "a PACK, --to FORMAT and -o PATH", error);
    if (type != EXPORT_USUAL_TYPE && format > EXPORT_ICPC_2025)
        return fail(error, STATUS_USAGE, "--type is for icpc-legacy and icpc-2025");
    job.request.format = format;
    job.request.type = type;
    if (!problem_list_read(&list, &operands, error))
        return false;
    if (problem_list_is_several(&list) && (!*job.output || is_file(job.output) ||
                                           strcasecmp(path_extension(job.output), ".zip") == 0))
        return fail(error, STATUS_USAGE,
                    "-o needs a folder for a contest, since each problem is a package of its own");
    return problem_list_run(&list, export_listed, &job, "exported", status, error);
}

COMMAND(export, .summary = "write a pack in the format of another contest system",
        .run = run_export,
        .help = "Examples:\n"
                "  assize export pack --to kilonova -o task.zip\n"
                "  assize export pack --to icpc-legacy -o task\n"
                "  assize export contest.yaml --to domjudge -o packages\n"
                "  assize export contest.yaml --to contestants -o handout\n"
                "  assize export old-archive.zip --to cms --time 0.5s -o task\n\n"
                "Usage: assize export PACK|CONTEST --to FORMAT -o PATH [OPTION]...\n\n"
                "Writes the tests, limits, points, statement, checker, validator and known\n"
                "submissions. Says on stderr what that system cannot express, and refuses a\n"
                "task that it could not judge correctly. A contest's problems go to PATH/NAME.\n\n"
                "Options:\n"
                "  --to FORMAT       icpc-legacy, icpc-2025, domjudge, kilonova or cms; or\n"
                "                    contestants, for statements, samples and attachments alone\n"
                "  -o, --output PATH a folder, or a zip if it ends in .zip; replaces only an\n"
                "                    earlier export that nobody has changed\n"
                "  --type TYPE       scoring or pass-fail, for icpc-legacy and icpc-2025\n"
                "  --language CODE   the statement for cms and domjudge, which hold only one\n"
                "  --limits-only     try the programs' builds without Landlock\n" OVERRIDE_HELP);
