#include "judge/cli/command.h"

#include "core/clock.h"
#include "core/file.h"
#include "core/path.h"
#include "judge/build/build.h"
#include "judge/eval/tool.h"
#include "judge/report/terminal.h"
#include "judge/run/machine.h"
#include "judge/run/steadiness.h"
#include "judge/sandbox/interrupt.h"
#include "judge/task/install.h"

#include <sys/prctl.h>
#include <sys/utsname.h>

enum { STEADY_PERCENT = 25 };

static void print_check(bool good, const char *what, const char *detail)
{
    print_styled(stdout, good ? STYLE_GOOD : STYLE_BAD, "  %-3s", good ? "ok" : "no");
    print_styled(stdout, STYLE_PLAIN, " %-12s %s\n", what, detail);
    fflush(stdout);
}

/* Not taken on trust: the system's cat is run on a file that it must not be able to read. */
static bool try_the_sandbox(struct worker *worker, bool *runs, bool *hides, struct error *error)
{
    AUTO_FREE char *secret = path_join(worker->folder, "secret");
    AUTO_FREE char *cat = install_find_tool("cat");
    char *argv[] = {cat ? cat : "/bin/cat", "/dev/null", NULL};
    struct run_request request = {.argv = argv, .limits = tool_limits};
    struct run_result plain;
    struct run_result prying;
    struct box *box = worker_box(worker, 0, error);
    request.limits.output = MIB;
    request.limits.time = SECOND;
    request.limits.stack = box_fit_stack(request.limits.stack);
    if (!box || !file_write(secret, "secret\n", 7, error) || !box_run(box, &request, &plain, error))
        return false;
    argv[1] = secret;
    if (!box_run(box, &request, &prying, error))
        return false;
    *runs = plain.exit_code == 0 && plain.signal == 0;
    *hides = *runs && prying.exit_code != 0;
    return true;
}

static bool check_protections(struct pool *pool, enum status *status, struct error *error)
{
    struct utsname system;
    int landlock = pool->sandbox.landlock;
    bool has_seccomp = prctl(PR_GET_SECCOMP, 0L, 0L, 0L, 0L) >= 0;
    bool runs = false;
    bool hides = false;
    uname(&system);
    print_styled(stdout, STYLE_BOLD, "Protections (Linux %s)\n", system.release);
    if (!try_the_sandbox(&pool->workers[0], &runs, &hides, error))
        return false;
    AUTO_FREE char *files = xformat(
        "Landlock version %d: a run sees only its folder and the system's programs", landlock);
    print_check(runs, "limits",
                runs ? "CPU time, wall time, memory, stack and output"
                     : "a trivial program failed in the sandbox");
    print_check(
        hides, "files",
        hides
            ? files
            : "no Landlock: it needs Linux 5.13 or later, with landlock in the kernel's lsm= list");
    print_check(has_seccomp, "system calls",
                has_seccomp ? "seccomp: no network, no new processes, no change of permissions"
                            : "this kernel has no seccomp");
    print_check(has_seccomp, "signals",
                landlock >= LANDLOCK_WITH_SIGNALS ? "Landlock keeps them inside the run"
                : has_seccomp                     ? "seccomp keeps them inside the run"
                                                  : "a run can signal your other programs");
    if (!hides)
        puts("  Judging refuses to start here. For programs that you trust, add --limits-only.");
    if (!runs || !hides || !has_seccomp)
        *status = STATUS_FINDING;
    return true;
}

static bool check_inherited_limits(struct worker *worker, struct error *error)
{
    struct limits usual = task_limits(&(struct task){0}, NULL);
    struct needs needs = {.disk = tool_limits.output,
                          .memory = usual.memory,
                          .stack = usual.stack,
                          .time = tool_limits.time};
    AUTO_WORDS struct words shortages = {0};
    const struct box *box = worker_box(worker, 0, error);
    if (!box)
        return false;
    print_styled(stdout, STYLE_BOLD, "Inherited limits\n");
    machine_list_shortages(box, &needs, &shortages);
    for (size_t i = 0; i < shortages.count; i++)
        print_check(false, "in the way", shortages.items[i]);
    if (shortages.count)
        puts("  A run that fails within these gets no verdict.\n");
    else
        print_check(true, "none",
                    "disk, memory, stack, CPU time, files and threads are all ample\n");
    return true;
}

static void check_language(struct worker *worker, const struct language *language)
{
    AUTO_RUNNABLE struct runnable hello = {0};
    struct tool_outcome outcome;
    struct error error;
    if (!language->hello) {
        print_styled(stdout, STYLE_PLAIN,
                     "  ?   %-12s not tried: its entry has no 'hello' program\n", language->title);
    } else if (!build_hello(worker, language, &hello, &error) ||
               !tool_run(worker, &(struct tool_call){.tool = &hello}, &outcome, &error)) {
        print_check(false, language->title, error.text);
    } else {
        AUTO_FREE char *detail =
            outcome.succeeded
                ? xformat("an empty program takes %.1f ms and %.1f MiB",
                          (double)outcome.run.cpu / 1000, (double)outcome.run.memory / MIB)
                : xformat("an empty program %s: %s", outcome.ending, outcome.messages);
        print_check(outcome.succeeded, language->title, detail);
    }
}

static long percent_over(int64_t time, int64_t base)
{
    return base > 0 ? (long)(100 * (time - base) / base) : 0;
}

static bool check_timing(struct pool *pool, struct error *error)
{
    struct steadiness timing;
    print_styled(stdout, STYLE_BOLD, "\nTiming\n");
    if (!measure_steadiness(pool, &timing, error))
        return false;
    long spread = percent_over(timing.slowest, timing.fastest);
    long crowding = percent_over(timing.crowded_median, timing.median);
    AUTO_FREE char *alone =
        xformat("the same work took %.1f to %.1f ms over %d runs, a spread of %ld%%%s",
                (double)timing.fastest / 1000, (double)timing.slowest / 1000, timing.runs, spread,
                spread > STEADY_PERCENT ? "; close other programs and plug the laptop in" : "");
    AUTO_FREE char *crowded =
        xformat("%+ld%% with %zu at once%s", crowding, pool->worker_count,
                crowding > STEADY_PERCENT ? "; a lower -j gives steadier times" : "");
    print_check(spread <= STEADY_PERCENT, "alone", alone);
    print_check(crowding <= STEADY_PERCENT, "in parallel", crowded);
    return true;
}

static bool run(int argc, char **argv, enum status *status, struct error *error)
{
    struct pool_options options = {.limits_only = landlock_version() == 0};
    const struct option_spec specs[] = {POOL_OPTIONS(options)};
    AUTO_POOL struct pool pool = {0};
    if (!options_parse(argc, argv, specs, COUNT_OF(specs), NULL, error) ||
        !pool_open(&pool, &options, error) || !check_inherited_limits(&pool.workers[0], error) ||
        !check_protections(&pool, status, error))
        return false;
    print_styled(stdout, STYLE_BOLD, "\nLanguages\n");
    for (size_t i = 0; i < pool.languages.count && interrupt_check(error); i++)
        check_language(&pool.workers[0], &pool.languages.items[i]);
    return interrupt_check(error) && check_timing(&pool, error);
}

COMMAND(doctor, .summary = "show this machine's protections, languages and timing", .run = run,
        .help = "Example:\n"
                "  assize doctor\n\n"
                "Usage: assize doctor [OPTION]...\n\n"
                "Tries the sandbox and each language, lists inherited limits that get in the way,\n"
                "and measures how steady CPU times are.\n"
                "The exit status is 1 if a protection is missing, and otherwise 0.\n\n" POOL_HELP);
