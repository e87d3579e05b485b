/* The check that the solver, judged as a contestant, earns every point with room to spare. */
#include "judge/verify/checks.h"

#include "core/file.h"
#include "core/path.h"
#include "judge/eval/evaluate.h"
#include "judge/task/units.h"
#include "judge/verify/slowest.h"

#include <stdlib.h>

/* A reference solution that uses more of a limit than this may fail on a slower machine. */
enum { TIGHT_PERCENT = 50 };

struct reference {
    struct evaluation solver; /* but for the test */
    struct test_result *results;
};

static bool try_solver(struct worker *worker, size_t index, void *context, struct error *error)
{
    struct reference *reference = context;
    struct evaluation evaluation = reference->solver;
    const struct task *task = evaluation.toolset->task;
    const struct test *test = evaluation.test = &task->tests[index];
    struct test_result *result = &reference->results[index];
    if (!evaluate(worker, &evaluation, result, error))
        return false;
    enum verdict verdict = verdict_of(task, test, result);
    bool disagrees = verdict == VERDICT_WA && test->answer && traits_of(task)->has_outputs;
    return verdict == VERDICT_AC ||
           fail(error, STATUS_FINDING, "test %s: %s%s%s%s%s", test->name, verdict_names[verdict],
                disagrees ? " against " : "", disagrees ? path_name(test->answer) : "",
                result->message ? ": " : "", result->message ? result->message : "");
}

static bool conclude_room(const struct reference *reference, const char *whose, struct check *check)
{
    const struct task *pack = reference->solver.toolset->task;
    struct allowance allowance = language_allowance(reference->solver.program->language, pack);
    struct limits limits = task_limits(pack, &allowance);
    int64_t cpu = 0, memory = 0;
    for (size_t i = 0; i < pack->test_count; i++) {
        const struct test_result *result = &reference->results[i];
        struct limits own = test_limits(pack, &pack->tests[i], &allowance);
        if ((double)result->cpu / (double)own.time > (double)cpu / (double)limits.time) {
            cpu = result->cpu;
            limits.time = own.time;
        }
        if ((double)result->memory / (double)own.memory > (double)memory / (double)limits.memory) {
            memory = result->memory;
            limits.memory = own.memory;
        }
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

static bool try_on_all(struct verification *verification, struct reference *reference,
                       struct check *check, struct error *error)
{
    const struct program *solver = &verification->today->task->making.solver;
    size_t count = verification->task->test_count;
    const char *whose =
        verification->today->task != verification->task ? "today's solver" : "the solver";
    if (!evaluation_of_role(&verification->pool->workers[0], verification->today, ROLE_SOLVER,
                            &reference->solver, error))
        return false;
    reference->solver.toolset = &verification->toolset;
    if (!collect_findings(verification->pool, count, try_solver, reference, check, error))
        return false;
    if (check->details.count == 0) {
        const struct task *task = verification->task;
        verification->solver_allowance =
            language_allowance(reference->solver.program->language, task);
        verification->solver_slowest =
            find_slowest_test(task, reference->results, NULL, &verification->solver_allowance);
        return conclude_room(reference, whose, check);
    }
    return conclude(check, CHECK_FAILED, "%s %s fails %zu of %zu test%s", whose, solver->source,
                    check->details.count, count, plural_s(count));
}

bool check_reference(struct verification *verification, struct check *check, struct error *error)
{
    size_t count = verification->task->test_count;
    if (!task_has(verification->today->task, ROLE_SOLVER))
        return conclude(check, CHECK_SKIPPED, "there is no solver");
    if (verification->task->making.solver_is_known &&
        verification->today->task == verification->task)
        return conclude(check, CHECK_SKIPPED, "there is no solver besides the known submissions");
    struct reference reference = {.solver.history = &(struct retry_history){0},
                                  .results = xcalloc(count + 1, sizeof *reference.results)};
    bool tried = try_on_all(verification, &reference, check, error);
    for (size_t i = 0; i < count; i++)
        test_result_free(&reference.results[i]);
    free(reference.results);

    return tried;
}
