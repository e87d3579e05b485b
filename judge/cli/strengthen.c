#include "judge/cli/setter.h"

#include "core/clock.h"
#include "judge/formats/load.h"
#include "judge/report/gaps.h"
#include "judge/sandbox/interrupt.h"
#include "judge/strengthen/save.h"
#include "judge/strengthen/strengthen.h"
#include "judge/stress/keep.h"
#include "judge/task/units.h"

#include <limits.h>
#include <unistd.h>

struct strengthen_request {
    const char *subject, *folder, *group;
    struct words programs;
    struct words with; /* the group, if it is optional */
    long long seed, most_gaps;
    int64_t duration;
    bool keep, json, unproven, no_mutants;
    struct pool_options pool;
    struct overrides overrides;
};

static void request_free(struct strengthen_request *request)
{
    words_free(&request->programs);
    words_free(&request->with);
    overrides_free(&request->overrides);
}

static bool read_request(int argc, char **argv, struct words *operands,
                         struct strengthen_request *request, struct error *error)
{
    const char *duration = NULL;
    const struct option_spec specs[] = {
        TEXT_OPTION("-o --output", request->folder),
        TEXT_OPTION("--for", duration),
        TEXT_OPTION("--group", request->group),
        {"--seed", OPTION_NUMBER, &request->seed, 0, LLONG_MAX - 1, NULL},
        {"--gaps", OPTION_NUMBER, &request->most_gaps, 1, INT_MAX, NULL},
        {.name = "--keep", .kind = OPTION_FLAG, .value = &request->keep},
        {.name = "--json", .kind = OPTION_FLAG, .value = &request->json},
        {.name = "--unproven", .kind = OPTION_FLAG, .value = &request->unproven},
        {.name = "--no-mutants", .kind = OPTION_FLAG, .value = &request->no_mutants},
        POOL_OPTIONS(request->pool),
        OVERRIDE_OPTIONS(request->overrides),
    };
    if (!options_parse(argc, argv, specs, COUNT_OF(specs), operands, error))
        return false;
    if (operands->count == 0)
        return fail_usage("strengthen", "a PROBLEM or PACK", error);
    request->subject = operands->items[0];
    for (size_t i = 1; i < operands->count; i++) {
        if (access(operands->items[i], R_OK) != 0)
            return fail_errno(error, STATUS_USAGE, "cannot read %s", operands->items[i]);
        words_add(&request->programs, operands->items[i]);
    }
    return (!duration || time_parse(duration, &request->duration, error) ||
            fail_within(error, "--for")) &&
           check_gaps_folder(request->folder, error);
}

static bool open_subject(struct strengthen_request *request, struct task *task, struct error *error)
{
    if (may_hold_tests(request->subject))
        return open_pack(request->subject, &request->overrides, task, error) &&
               (!request->keep ||
                fail(error, STATUS_USAGE,
                     "--keep adds tests to a problem, and %s is a pack; without it, the inputs "
                     "and answers go to the folder that -o names",
                     request->subject));
    return load_with_group(request->subject, request->group, &request->with, task, error) &&
           apply_overrides(&request->overrides, task, error) &&
           (!request->keep || check_can_keep(task, error));
}

static bool report(const struct strengthen_request *request, struct strengthening *state,
                   struct error *error)
{
    AUTO_WORDS struct words kept = {0};
    for (size_t i = 0; i < state->notes.count; i++)
        print_message("%s", state->notes.items[i]);
    if (!save_gaps(state, request->folder, error))
        return false;
    if (request->json) {
        json_t *json = gaps_to_json(state, request->unproven);
        json_dumpf(json, stdout, JSON_INDENT(2));
        putchar('\n');
        json_decref(json);
    } else {
        print_gaps(state, request->unproven);
    }
    bool is_kept = !request->keep || keep_witnesses(state, &request->with, &kept, error);
    for (size_t i = 0; i < kept.count; i++)
        print_styled(request->json ? stderr : stdout, STYLE_PLAIN, "%s%s\n", kept.items[i],
                     i + 1 == kept.count ? remark_on_scores(state->task) : "");
    if (!request->keep && !request->json && state->witness_count > 0 &&
        !state->task->origin.bundled && !may_hold_tests(request->subject))
        puts("Run it with --keep to add the tests to the problem.");
    fflush(stdout);
    return is_kept;
}

struct progress_view {
    struct strengthening *state;
    struct status_line line;
};

static void show_progress(void *context)
{
    struct progress_view *view = context;
    show_gaps_progress(view->state, &view->line);
}

static bool run(int argc, char **argv, enum status *status, struct error *error)
{
    __attribute__((cleanup(request_free))) struct strengthen_request request = {
        .folder = "gaps", .seed = -1, .duration = 60 * SECOND, .pool.reuse = REUSE_TOOLS};
    AUTO_WORDS struct words operands = {0};
    AUTO_FREE bool *wanted = NULL;
    AUTO_TASK struct task task = {0};
    AUTO_POOL struct pool pool = {0};
    if (!read_request(argc, argv, &operands, &request, error) ||
        !open_subject(&request, &task, error) || !demand_program(&task, ROLE_SOLVER, error) ||
        !choose_group_tests(request.group, &task, &wanted, error) ||
        !pool_open(&pool, &request.pool, error))
        return false;
    struct progress_view view = {0};
    AUTO_STRENGTHENING struct strengthening state = {
        .pool = &pool,
        .task = &task,
        .wanted = wanted,
        .group = request.group ? task_find_group(&task, request.group) : NO_GROUP,
        .seed = request.seed < 0 ? task.making.seed : (uint64_t)request.seed,
        .duration = request.duration,
        .has_no_mutants = request.no_mutants,
        .most_gaps = (size_t)request.most_gaps,
        .progress = {show_progress, &view},
        .lock = PTHREAD_MUTEX_INITIALIZER};
    view.state = &state;
    if (!strengthening_prepare(&state, &request.programs, error) ||
        !settle_scores_and_time(&pool, &task, error))
        return false;
    if (status_line_is_due(&view.line))
        status_line_show("Getting the tests and programs ready");
    bool opened = strengthening_open(&state, error);
    if (opened)
        strengthening_run(&state);
    status_line_clear(&view.line);
    *status = state.witness_count + state.fault_count > 0 ? STATUS_FINDING : STATUS_OK;
    return opened && report(&request, &state, error) && interrupt_check(error);
}

COMMAND(
    strengthen, .summary = "find the tests that a problem lacks, and add them", .run = run,
    .help =
        "Examples:\n"
        "  assize strengthen " EXAMPLE_PROBLEM " --for 10s\n"
        "  assize strengthen ./my-problem --keep\n"
        "  assize strengthen package.zip class/*.cpp -o missing\n"
        "  assize strengthen ./my-problem results --no-mutants\n\n"
        "Usage: assize strengthen PROBLEM|PACK [PROGRAM|RESULTS...] [options]\n\n"
        "Makes small mistakes in the accepted solutions. Where one of these mutants, or a\n"
        "PROGRAM, passes every test, it looks for a legal input that shows it wrong. That\n"
        "is a gap. Exits with 1 if it finds a gap, or a fault in the problem's own programs.\n"
        "RESULTS is a folder that `assize grade` wrote: it names every program that won points.\n\n"
        "Options:\n"
        "  --for 60s         how long to work; Ctrl-C keeps what was found (default: 60s)\n"
        "  --gaps N          stop sooner, once it has this many gaps or faults\n"
        "  --group NAME      strengthen this group's tests, within its constraints\n"
        "  --seed N          try other mutants and inputs (default: the problem's seed)\n"
        "  -o, --output DIR  where the inputs, answers and mutants go (default: gaps)\n"
        "  --keep            add the missing tests to your problem\n"
        "  --no-mutants      suspect only whole programs\n"
        "  --unproven        list the mutants that pass every test and were not shown wrong\n"
        "  --json            print one JSON object\n" POOL_HELP OVERRIDE_HELP);
