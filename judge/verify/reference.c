/* The check that the solver, judged as a contestant, earns every point with room to spare. */
#include "judge/verify/checks.h"

#include "core/file.h"
#include "core/path.h"
#include "judge/task/units.h"

#include <stdlib.h>

/* With less room than this, a slower machine may fail the reference itself. */
enum { TIGHT_PERCENT = 50 };

struct trial {
    const struct jury *jury;
    struct entrant solver;
    struct test_result *results;
};

static bool try_solver(struct worker *worker, size_t index, void *context, struct error *error)
{
    struct trial *trial = context;
    const struct test *test = &trial->jury->task->tests[index];
    struct test_result *result = &trial->results[index];
    if (!judge_test(worker, trial->jury, &trial->solver, test, NULL, result, error))
        return false;
    bool disagrees = result->verdict == VERDICT_WA && test->answer &&
                     !task_has(trial->jury->task, ROLE_INTERACTOR);
    return earns_all_points(test, result) ||
           fail(error, STATUS_FINDING, "test %s: %s%s%s%s%s", test->name,
                verdict_names[result->verdict], disagrees ? " against " : "",
                disagrees ? path_name(test->answer) : "", result->message ? ": " : "",
                result->message ? result->message : "");
}

static bool conclude_room(const struct trial *trial, const char *whose, struct check *check)
{
    const struct task *pack = trial->jury->task;
    struct allowance allowance = language_allowance(trial->solver.runnable.language, pack);
    struct limits limits = task_limits(pack, &allowance);
    int64_t cpu = 0, memory = 0;
    for (size_t i = 0; i < pack->test_count; i++) {
        cpu = trial->results[i].cpu > cpu ? trial->results[i].cpu : cpu;
        memory = trial->results[i].memory > memory ? trial->results[i].memory : memory;
    }
    double time_percent = 100.0 * (double)cpu / (double)limits.time;
    if (time_percent > TIGHT_PERCENT)
        words_add(&check->details, "that is over half of the time limit: a slower machine may "
                                   "fail right programs");
    return conclude(check, time_percent > TIGHT_PERCENT ? CHECK_WARNED : CHECK_PASSED,
                    "%s is AC in %.1f ms of %s (%.0f%%) and %.1f MiB of %s (%.0f%%)", whose,
                    (double)cpu / 1000, time_words(limits.time).text, time_percent,
                    (double)memory / (double)MIB, size_words(limits.memory).text,
                    100.0 * (double)memory / (double)limits.memory);
}

static bool run_trial(struct inquiry *inquiry, struct trial *trial, struct check *check,
                      struct error *error)
{
    const struct program *solver = &inquiry->today->programs[ROLE_SOLVER];
    size_t count = inquiry->pack->test_count;
    const char *whose = inquiry->today != inquiry->given ? "today's solver" : "the solver";
    if (!build_program(&inquiry->pool->workers[0], solver->source, &trial->solver.runnable, error))
        return false;
    words_split(&trial->solver.runnable.command, solver->args);
    if (!collect_findings(inquiry->pool, count, try_solver, trial, check, error))
        return false;
    if (check->details.count == 0)
        return conclude_room(trial, whose, check);
    return conclude(check, CHECK_FAILED, "%s %s fails %zu of %zu test%s", whose, solver->source,
                    check->details.count, count, plural_s(count));
}

bool check_reference(struct inquiry *inquiry, struct check *check, struct error *error)
{
    size_t count = inquiry->pack->test_count;
    if (!task_has(inquiry->today, ROLE_SOLVER))
        return conclude(check, CHECK_SKIPPED, "there is no solver");
    struct trial trial = {.jury = &inquiry->jury,
                          .results = xcalloc(count + 1, sizeof *trial.results)};
    bool tried = run_trial(inquiry, &trial, check, error);
    for (size_t i = 0; i < count; i++)
        test_result_free(&trial.results[i]);
    free(trial.results);
    runnable_free(&trial.solver.runnable);
    return tried;
}
