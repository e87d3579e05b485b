#include "judge/eval/evaluation_key.h"

#include "core/path.h"
#include "judge/eval/scorer.h"
#include "judge/eval/verif.h"
#include "judge/task/save_running.h"

struct limits limits_due(const struct task *task, const struct test *test,
                         const struct language *language)
{
    struct allowance allowance = language_allowance(language, task);
    return test_limits(task, test, &allowance);
}

struct limits evaluation_limits(const struct task *task, const struct test *test,
                                const struct language *language)
{
    struct limits limits = limits_due(task, test, language);
    /* Most programs need far less than an assumed stack limit. One that crashes gets no verdict. */
    if (!task->running.limits.stack)
        limits.stack = box_fit_stack(limits.stack);
    return limits;
}

struct run evaluation_run(const struct toolset *toolset, const struct test *test,
                          const struct digest *program, const struct language *language)
{
    const struct task *task = toolset->task;
    struct run run = run_new(toolset->pool, task_type_names[task->running.type],
                             evaluation_limits(task, test, language));
    run.program = *program;
    run.input = test->input_version.digest;
    run.answer = test->answer_version.digest;
    run_set_io(&run, task, language);
    return run;
}

void describe_scoring(const struct toolset *toolset, const struct test *test, struct run *run)
{
    const struct task *task = toolset->task;
    if (test_worth(test) == 0 && !traits_of(task)->has_outputs) {
        run_set(run, "solver", toolset->solver_key.hex);
        run_set(run, "solver's arguments", task->making.solver.args);
    }
    if (task->running.checker.protocol == PROTOCOL_VERIF)
        verif_describe(task, test, run);
    if (scorer_subtask(task, test) != NO_GROUP)
        scorer_describe(toolset, scorer_subtask(task, test), run);
    /* Two tests that are alike are still handed an output each. */
    if (!traits_of(task)->takes_program)
        run_set(run, "test", test->name);
}

/* What a test adds to how its task runs. */
static void describe_test(const struct task *task, const struct test *test, struct run *run)
{
    if (test->comparison) {
        struct running own = {.comparison = *test->comparison};
        run_set(run, "test's comparison", running_digest(&own, NULL, NULL).hex);
    }
    if (!task_has(task, task_judging_role(task)))
        return;
    run_set(run, "test's arguments", test->checker_args);
    /* Some checkers read the test's number from these. */
    run_set(run, "input's name", path_name(test->input));
    run_set(run, "answer's name", test->answer ? path_name(test->answer) : NULL);
    run_set_number(run, "measured against the reference", test_worth(test) == 0);
}

struct digest evaluation_key(const struct toolset *toolset, const struct test *test,
                             const struct digest *program, const struct language *language)
{
    AUTO_RUN struct run run = evaluation_run(toolset, test, program, language);
    run_set(&run, "running", toolset->running_key.hex);
    describe_test(toolset->task, test, &run);
    describe_scoring(toolset, test, &run);
    return run_key(&run);
}
