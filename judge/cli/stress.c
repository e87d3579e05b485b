#include "judge/cli/setter.h"

#include "core/clock.h"
#include "core/file.h"
#include "core/text.h"
#include "judge/eval/evaluate.h"
#include "judge/formats/load.h"
#include "judge/make/open_tests.h"
#include "judge/report/terminal.h"
#include "judge/sandbox/interrupt.h"
#include "judge/stress/guide.h"
#include "judge/stress/hunt_edits.h"
#include "judge/stress/keep.h"
#include "judge/stress/oracle.h"
#include "judge/stress/save.h"
#include "judge/stress/shrink.h"
#include "judge/task/complete.h"
#include "judge/task/description.h"
#include "judge/task/units.h"

#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <string.h>
#include <unistd.h>

#define A_YEAR (SECOND * 3600 * 24 * 365)

struct stress_request {
    const char *problem; /* NULL if `programs` stand for it */
    const char *programs[ROLE_COUNT];
    const char *description, *submission, *folder, *group;
    struct words with;
    long long seed, most_inputs;
    int64_t hunt_time, shrink_time;
    bool keep;
    struct pool_options pool;
    struct overrides overrides;
};

static void request_free(struct stress_request *request)
{
    overrides_free(&request->overrides);
    words_free(&request->with);
}

static void show_progress(void *line, size_t tried, size_t best_size)
{
    if (!status_line_is_due(line))
        return;
    if (best_size)
        status_line_show("Shrinking: %zu bytes, %zu candidates tried", best_size, tried);
    else
        status_line_show("%zu input%s passed", tried, plural_s(tried));
}

/* `inputs` is NULL where tests were edited. */
static void print_survival(const struct stress_request *request, const struct inputs *inputs,
                           uint64_t seed, const struct hunt *hunt)
{
    size_t passed =
        hunt->passed - (hunt->postponed < hunt->passed ? hunt->postponed : hunt->passed);
    size_t skipped = hunt->skipped < passed ? hunt->skipped : passed;
    print_styled(stdout, STYLE_GOOD, "%s passed %zu input%s", request->submission, passed - skipped,
                 plural_s(passed - skipped));
    if (request->group)
        print_styled(stdout, STYLE_PLAIN, " of the group %s", request->group);
    printf(" (seed %" PRIu64 ").\n", seed);
    if (skipped)
        printf("The validator refused %zu more.\n", skipped);
    if (!inputs)
        return;
    if (hunt->passed == inputs_length(inputs))
        print_message("the problem makes no more, since no generator arguments hold {seed}");
    else if (hunt->passed < inputs->opening_count)
        print_message("it takes %zu inputs to try every size; allow more with %s",
                      inputs->opening_count, request->most_inputs ? "--inputs" : "--for");
}

/* As a shell word that assize takes for a path. */
static void print_operand(const char *path)
{
    static const char plain[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+./,@";
    AUTO_FREE char *inner = text_replace(path, "'", "'\\''");
    const char *quote = path[strspn(path, plain)] ? "'" : "";
    print_styled(stdout, STYLE_PLAIN, " %s%s%s%s", quote, path[0] == '-' ? "./" : "", inner, quote);
}

static void print_failure(const struct stress_request *request, const struct task *task,
                          const struct trial *failure)
{
    enum verdict verdict = failure->verdict;
    bool interactive = !traits_of(task)->has_outputs;
    print_styled(stdout, verdict_style(verdict), "\n%s", verdict_names[verdict]);
    print_styled(stdout, STYLE_PLAIN, "%s%s\n\n", failure->result.message ? ": " : "",
                 failure->result.message ? failure->result.message : "");
    print_file("failure.in", "the input", &failure->input);
    if (!interactive)
        print_file("failure.ok", task_has(task, ROLE_CHECKER) ? "a right answer" : "the answer",
                   &failure->answer);
    print_file("failure.out", interactive ? "the dialogue" : "the program's output",
               &failure->output);
    print_styled(stdout, STYLE_PLAIN, "\nThe files are in %s. To see it fail again:\n   ",
                 request->folder);
    print_operand(program_invocation_name);
    fputs(" judge", stdout);
    print_operand(request->folder);
    print_operand(request->submission);
    puts(request->pool.limits_only ? " --limits-only" : "");
}

static void print_shrinkage(const struct shrinkage *shrinkage, size_t from, size_t to)
{
    if (shrinkage->steps)
        printf("Shrunk from %zu to %zu byte%s in %zu step%s.\n", from, to, plural_s(to),
               shrinkage->steps, plural_s(shrinkage->steps));
    if (shrinkage->ending == SHRINK_NEAR_LIMIT)
        puts("Smaller inputs run too near the time limit to fail every time.");
    else if (shrinkage->ending == SHRINK_OUT_OF_TIME)
        puts("Shrinking ran out of time; allow more with --shrink-for.");
    else if (shrinkage->ending == SHRINK_BROKEN)
        print_message("shrinking stopped early: %s", shrinkage->breakage.text);
    else if (!shrinkage->steps)
        puts("No smaller input was found to fail in the same way.");
    if (shrinkage->skipped)
        print_message("warning: the problem's own programs failed on a smaller input, which was "
                      "skipped: %s",
                      shrinkage->first_skip.text);
}

/* Finds a model of the input, and says so if there is nothing to keep a shrunk input legal. */
static bool prepare_shrinking(const struct stress_request *request, struct stress *stress,
                              const struct inputs *inputs, const struct trial *best)
{
    bool validates = task_validates(stress->task),
         has_reducer = task_has(stress->task, ROLE_REDUCER);
    struct error error;
    if (!validates && request->problem) {
        print_message(has_reducer ? "warning: the problem has no validator, so only its reducer "
                                    "vouches that the shrunk input is legal"
                                  : "the input is not shrunk, because the problem has no validator "
                                    "to keep it legal");
        return has_reducer;
    }
    if (!has_reducer && !infer_from_generator(stress, inputs, &best->input, &error) && !validates) {
        print_message("the input is not shrunk: %s", error.text);
        return false;
    }
    if (!validates && !stress->inferred->is_explained)
        print_message("the input is not shrunk, because its layout is not clear from the "
                      "generator's inputs; give --input or --validator");
    return validates || stress->inferred->is_explained;
}

static void shrink_and_confirm(const struct stress_request *request, struct stress *stress,
                               const struct inputs *inputs, struct trial *best)
{
    struct error error;
    if (request->shrink_time > 0 && prepare_shrinking(request, stress, inputs, best)) {
        struct shrinkage shrinkage;
        size_t size = best->input.size;
        shrink(stress, best, request->shrink_time, &shrinkage);
        status_line_clear(stress->progress.context);
        print_shrinkage(&shrinkage, size, best->input.size);
        if (!request->problem && !task_validates(stress->task) && shrinkage.steps)
            puts("Its legality was not checked: see that it obeys the statement, or give "
                 "--input or --validator.");
    }
    enum verdict again = best->verdict;
    if (!interrupt_signal() && !confirm(stress, best, &again, &error))
        print_message("warning: cannot try the input again: %s", error.text);
    if (again != best->verdict)
        print_message("warning: the program does not fail this input every time: it has now got %s",
                      verdict_names[again]);
}

static bool report_failure(const struct stress_request *request, struct stress *stress,
                           const struct inputs *inputs, const char *origin, struct trial *failure,
                           struct error *error)
{
    print_styled(stdout, STYLE_PLAIN, "%s gets %s on %s.\n", request->submission,
                 verdict_names[failure->verdict], origin);
    fflush(stdout);
    shrink_and_confirm(request, stress, inputs, failure);
    if (!save_failure(stress, failure, request->folder, error))
        return false;
    print_failure(request, stress->task, failure);
    fflush(stdout);
    if (!stress->task->origin.bundled && !interrupt_signal() &&
        oracle_sides_with_program(stress, failure))
        print_message("warning: the oracle agrees with the program, so the mistake may be in the "
                      "solver %s",
                      stress->task->making.solver.source);
    if (!request->keep)
        return true;
    AUTO_FREE char *report = NULL;
    if (interrupt_signal())
        print_message("--keep left the problem as it was");
    if (!interrupt_check(error) ||
        !keep_failure(stress, &failure->input, &request->with, &report, error))
        return false;
    print_styled(stdout, STYLE_PLAIN, "\n%s\n", report);
    return true;
}

static bool edits_tests(const struct stress *stress)
{
    return !inputs_can_be_generated(stress) && task_validates(stress->task) &&
           !stress->task->making.validator_left_out;
}

static bool find_failure(const struct stress_request *request, struct stress *stress,
                         enum status *status, struct error *error)
{
    AUTO_INPUTS struct inputs inputs = {0};
    uint64_t seed = request->seed < 0 ? stress->task->making.seed : (uint64_t)request->seed;
    struct hunt hunt = {.most_inputs =
                            request->most_inputs ? (size_t)request->most_inputs : SIZE_MAX,
                        .duration = request->hunt_time,
                        .shares_time = !request->most_inputs};
    AUTO_FREE char *origin = NULL;
    bool edits = edits_tests(stress);
    if (!edits && !inputs_make(&inputs, stress, seed, error))
        return false;
    bool hunted = edits ? hunt_edits(&hunt, stress, seed, &origin, error)
                        : hunt_run(&hunt, stress, &inputs, error);
    status_line_clear(stress->progress.context);
    if (hunt.found.verdict == VERDICT_NONE) {
        if (hunted && hunt.skipped >= hunt.passed && hunt.skipped > 0)
            return fail(error, STATUS_USAGE,
                        "the validator refused every input%s%s, so the program was not tried",
                        request->group ? " for the group " : "",
                        request->group ? request->group : "");
        if (hunted || interrupt_signal())
            print_survival(request, edits ? NULL : &inputs, seed, &hunt);
        return hunted;
    }
    AUTO_TRIAL struct trial failure = hunt.found;
    if (!edits)
        origin = describe_input(&inputs, hunt.passed);
    *status = STATUS_FINDING;
    return report_failure(request, stress, &inputs, origin, &failure, error);
}

static bool read_operands(const struct words *operands, struct stress_request *request,
                          struct error *error)
{
    const char *const *programs = request->programs;
    if (!programs[ROLE_GENERATOR] && !programs[ROLE_SOLVER] && !programs[ROLE_VALIDATOR] &&
        !request->description) {
        if (operands->count != 2)
            return fail_usage("stress",
                              "a PROBLEM and one SUBMISSION, or one SUBMISSION with --solver and "
                              "either --input or --generator",
                              error);
        request->problem = operands->items[0];
    } else if (operands->count != 1) {
        return fail_usage(
            "stress",
            "one SUBMISSION and no PROBLEM with --input, --generator, --solver or --validator",
            error);
    } else if ((!programs[ROLE_GENERATOR] && !request->description) || !programs[ROLE_SOLVER]) {
        return fail_usage("stress", "both --generator and --solver, or both --input and --solver",
                          error);
    } else if (request->keep || (request->group && !request->description)) {
        return fail(error, STATUS_USAGE, "%s needs a PROBLEM; `assize new NAME` starts one",
                    request->keep ? "--keep" : "--group");
    }
    request->submission = operands->items[operands->count - 1];
    return true;
}

static bool read_time(const char *flag, const char *text, int64_t *time, struct error *error)
{
    return !text || time_parse(text, time, error) || fail_within(error, "%s", flag);
}

static bool read_request(int argc, char **argv, struct words *operands,
                         struct stress_request *request, struct error *error)
{
    const char *hunt_time = NULL;
    const char *shrink_time = NULL;
    const struct option_spec specs[] = {
        TEXT_OPTION("-o --output", request->folder),
        TEXT_OPTION("--input", request->description),
        TEXT_OPTION("--generator", request->programs[ROLE_GENERATOR]),
        TEXT_OPTION("--solver", request->programs[ROLE_SOLVER]),
        TEXT_OPTION("--validator", request->programs[ROLE_VALIDATOR]),
        TEXT_OPTION("--group", request->group),
        TEXT_OPTION("--for", hunt_time),
        TEXT_OPTION("--shrink-for", shrink_time),
        {"--seed", OPTION_NUMBER, &request->seed, 0, LLONG_MAX - 1, NULL},
        {"--inputs", OPTION_NUMBER, &request->most_inputs, 1, INT_MAX, NULL},
        {.name = "--keep", .kind = OPTION_FLAG, .value = &request->keep},
        POOL_OPTIONS(request->pool),
        OVERRIDE_OPTIONS(request->overrides),
    };
    if (!options_parse(argc, argv, specs, COUNT_OF(specs), operands, error) ||
        !read_operands(operands, request, error))
        return false;
    request->hunt_time = request->most_inputs ? A_YEAR : 10 * SECOND;
    request->shrink_time = 30 * SECOND;
    return read_time("--for", hunt_time, &request->hunt_time, error) &&
           read_time("--shrink-for", shrink_time, &request->shrink_time, error);
}

/* A problem of no tests. Its generator takes the seed, and without one the description is drawn
 * from. */
static bool make_task_of_programs(const struct stress_request *request, struct task *task,
                                  struct error *error)
{
    if (request->description && !task_of_description(task, request->description, error))
        return false;
    task->name = "stress";
    task->origin.folder = ".";
    task->origin.kind = ORIGIN_PROBLEM;
    task->origin.format = "problem";
    task->making.seed = 1;
    for (int role = 0; role < ROLE_COUNT; role++) {
        const char *source = request->programs[role];
        if (source && access(source, R_OK) != 0)
            return fail_errno(error, STATUS_USAGE, "--%s: cannot read %s", role_names[role],
                              source);
        if (source)
            task_program_to_set(task, role)->source = source;
    }
    if (request->programs[ROLE_GENERATOR])
        words_add(&task->making.stress, "{seed}");
    task_complete(task);
    return true;
}

static bool open_subject(struct stress_request *request, struct task *task, struct error *error)
{
    if (!request->problem)
        return make_task_of_programs(request, task, error) &&
               apply_overrides(&request->overrides, task, error);
    if (!may_hold_tests(request->problem))
        return load_with_group(request->problem, request->group, &request->with, task, error) &&
               apply_overrides(&request->overrides, task, error);
    if (!open_pack(request->problem, &request->overrides, task, error))
        return false;
    if (request->keep)
        return fail(error, STATUS_USAGE, "--keep adds a test to a problem, and %s is a pack",
                    request->problem);
    bool generates = task_has(task, ROLE_GENERATOR);
    for (size_t i = 0; i < task->test_count; i++)
        generates |= task->tests[i].generator != NULL;
    if (!generates && (!task_validates(task) || task->making.validator_left_out))
        return fail(error, STATUS_USAGE,
                    "%s has no generator that assize can run, nor all the validators that editing "
                    "its tests would need",
                    request->problem);
    return demand_program(task, ROLE_SOLVER, error);
}

/* New inputs are validated and checked as the last test is, which is mostly of the widest group. */
static bool choose_inputs(const struct stress_request *request, struct stress *stress,
                          struct task *task, struct test *like, struct error *error)
{
    for (size_t i = 0; i < task->test_count; i++)
        if (!stress->group_tests || stress->group_tests[i])
            *like = task->tests[i];
    if (request->group) {
        like->group = task_find_group(task, request->group);
        like->membership_count = 0;
        stress->like = like;
        if (!task_validates(task) || !has_constraints(task, like))
            print_message("warning: no validator knows the constraints of the group %s, so an "
                          "edited or shrunk input may leave it",
                          request->group);
    }
    if (!edits_tests(stress))
        return true;
    stress->like = like;
    return open_tests(stress->pool, task, stress->group_tests, error);
}

/* A description by itself has groups, but no tests. */
static bool choose_tests_of(const struct stress_request *request, const struct task *task,
                            bool **wanted, struct error *error)
{
    int group = NO_GROUP;
    if (request->problem)
        return choose_group_tests(request->group, task, wanted, error);
    *wanted = xcalloc(1, sizeof **wanted);
    return choose_named_group(task, request->group, &group, error);
}

/* An output-only task is refused later, in better words than its folder of answers would be. */
static bool check_readable(const struct task *task, const char *submission, struct error *error)
{
    AUTO_CLOSE int fd = file_open(submission, error);
    return fd >= 0 || !traits_of(task)->takes_program;
}

static bool run(int argc, char **argv, enum status *status, struct error *error)
{
    __attribute__((cleanup(request_free))) struct stress_request request = {
        .folder = "counterexample", .seed = -1};
    struct status_line line = {0};
    AUTO_WORDS struct words operands = {0};
    AUTO_TASK struct task task = {0};
    AUTO_POOL struct pool pool = {0};
    AUTO_STRESS struct stress stress = {0};
    AUTO_FREE bool *group_tests = NULL;
    struct test like = {0};
    if (!read_request(argc, argv, &operands, &request, error) ||
        !open_subject(&request, &task, error) ||
        (request.group && !choose_tests_of(&request, &task, &group_tests, error)) ||
        !check_readable(&task, request.submission, error) ||
        (request.keep && !check_can_keep(&task, error)) ||
        !check_failure_folder(request.folder, error) || !pool_open(&pool, &request.pool, error) ||
        !settle_scores_and_time(&pool, &task, error) ||
        !stress_open(&stress, &pool, &task, request.submission,
                     (struct stress_progress){show_progress, &line}, error))
        return false;
    stress.group_tests = group_tests;
    const struct runnable *runnable = &stress.submission;
    if (runnable->ready || runnable->too_large)
        return choose_inputs(&request, &stress, &task, &like, error) &&
               find_failure(&request, &stress, status, error);
    print_styled(stdout, verdict_style(VERDICT_CE), "%s gets CE:\n", request.submission);
    print_indented(stdout, 4, runnable->messages);
    *status = STATUS_FINDING;
    return true;
}

COMMAND(stress, .summary = "find a small input on which a program fails", .run = run,
        .help =
            "Examples:\n"
            "  assize stress " EXAMPLE_PROBLEM " solution.cpp\n"
            "  assize stress sol.cpp --input input.spec --solver brute.py\n"
            "  assize stress sol.cpp --generator gen.py --solver brute.py\n"
            "  assize stress my-problem quadratic.cpp --group small\n"
            "  assize stress ./my-problem solution.py --for 2m --seed 7 -o found\n"
            "  assize stress my-problem wrong.c --keep\n\n"
            "Usage: assize stress PROBLEM|PACK SUBMISSION [options]\n"
            "       assize stress SUBMISSION --input FILE.spec --solver FILE [options]\n"
            "       assize stress SUBMISSION --generator FILE --solver FILE [options]\n\n"
            "Runs the program on generated inputs, small ones first, until it fails one. Then\n"
            "shrinks that input, which keeps its verdict, and writes failure.in,\n"
            "failure.ok and failure.out. Exits with 1 if the program fails, and 0 if not.\n\n"
            "Options:\n"
            "  -o, --output DIR  where the files go (default: counterexample)\n"
            "  --input FILE      with no PROBLEM: a description to draw and shrink inputs by\n"
            "  --generator FILE  with no PROBLEM: prints an input, given a seed as its argument\n"
            "  --solver FILE     with no PROBLEM: a right program, which may be slow\n"
            "  --validator FILE  with no PROBLEM: exits with 0 if the input on stdin is legal\n"
            "  --group NAME      stay within the constraints of this subtask\n"
            "  --seed N          try other inputs (default: the problem's seed)\n"
            "  --for 10s         how long to search (default: 10s, unless --inputs is given)\n"
            "  --inputs N        stop after this many inputs\n"
            "  --shrink-for 30s  how long to shrink at most; 0 for not at all (default: 30s)\n"
            "  --keep            add the input to your problem as a lasting test\n" POOL_HELP
                OVERRIDE_HELP);
