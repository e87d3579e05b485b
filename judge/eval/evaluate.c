#include "judge/eval/evaluate.h"

#include "core/clock.h"
#include "core/file.h"
#include "judge/eval/check.h"
#include "judge/eval/kept_files.h"
#include "judge/eval/reuse.h"
#include "judge/eval/scorer.h"
#include "judge/eval/tool.h"

#include <string.h>

const struct evaluator *evaluator_of(const struct task *task)
{
    static const struct evaluator *const evaluators[] = {
        [TASK_BATCH] = &batch_evaluator,
        [TASK_INTERACTIVE] = &interactive_evaluator,
        [TASK_COMMUNICATION] = &communication_evaluator,
        [TASK_MULTI_PASS] = &multi_pass_evaluator,
        [TASK_OUTPUT_ONLY] = &output_only_evaluator,
    };
    return evaluators[task->running.type];
}

bool submission_build(struct worker *worker, const struct task *task,
                      const struct build_request *request, struct runnable *runnable,
                      struct error *error)
{
    const struct evaluator *evaluator = evaluator_of(task);
    return evaluator->take ? evaluator->take(worker->pool, task, request, runnable, error)
                           : build(worker, request, runnable, error);
}

bool submission_key(const struct pool *pool, const struct task *task,
                    const struct build_request *request, struct digest *key,
                    const struct language **language, struct error *error)
{
    const struct evaluator *evaluator = evaluator_of(task);
    *language = NULL;
    return evaluator->key_of ? evaluator->key_of(task, request, key, error)
                             : build_key(pool, request, key, language, error);
}

void limits_shorten(struct limits *limits, int64_t time)
{
    int64_t wall = 4 * time + SECOND / 2;
    limits->time = time < limits->time ? time : limits->time;
    limits->wall = wall < limits->wall ? wall : limits->wall;
    limits->move = wall < limits->move ? wall : limits->move;
}

static bool lacks_full_marks(const struct test *test, const struct test_result *result)
{
    return result->credit_in_points && test_worth(test) == 0;
}

/* Passing a limit on output or memory is the program's own doing, whatever the machine withheld. */
static bool may_be_the_machines_fault(const struct evaluation *evaluation,
                                      const struct attempt *attempt)
{
    const struct test_result *result = &attempt->result;
    if (result->verdict == VERDICT_OLE || attempt->run.memory > attempt->limits.memory)
        return false;
    return lacks_full_marks(evaluation->test, result) ||
           verdict_of(evaluation->toolset->task, evaluation->test, result) != VERDICT_AC;
}

static bool try_program(struct worker *worker, const void *context, struct attempt *attempt,
                        struct error *error)
{
    const struct evaluation *evaluation = context;
    if (!evaluator_of(evaluation->toolset->task)->try_once(worker, evaluation, attempt, error))
        return false;
    if (evaluation->keep_errors && !attempt->is_probe && !keep_stderr(worker, evaluation, error))
        return false;
    attempt->failed = may_be_the_machines_fault(evaluation, attempt);
    /* A runtime that reports overflows catches the signal. */
    attempt->may_have_overflown = attempt->result.verdict == VERDICT_RTE &&
                                  evaluation->program->signs->out_of_stack.count > 0;
    return true;
}

/* A runtime may reserve gigabytes before it runs any program. */
static bool check_runtime(struct worker *worker, const struct language *language,
                          const struct limits *in_force, struct error *error)
{
    if (!machine_address_space() || !language || !language->run || !language->hello)
        return true;
    AUTO_RUNNABLE struct runnable hello = {0};
    struct limits limits = tool_limits;
    struct tool_outcome outcome;
    limits.memory = in_force->memory;
    limits.stack = in_force->stack;
    return build_hello(worker, language, &hello, error) &&
           tool_run(worker, &(struct tool_call){.tool = &hello, .limits = &limits}, &outcome,
                    error) &&
           (outcome.succeeded || machine_fail_address_space(error));
}

static void add_hints(const struct runnable *program, bool has_grader, const struct run_result *run,
                      struct test_result *result)
{
    if (program->literals.unreturning_line && result->verdict != VERDICT_AC &&
        result->verdict != VERDICT_PA && result->verdict != VERDICT_JE)
        test_result_remark(result,
                           "a function can end without a return (line %d), which may crash "
                           "the program or make it loop",
                           program->literals.unreturning_line);
    if (result->verdict != VERDICT_WA && result->verdict != VERDICT_RTE &&
        result->verdict != VERDICT_TLE)
        return;
    if (run->refused[0])
        test_result_remark(result, "the sandbox refused %s%s", run->refused,
                           has_grader && strstr(run->refused, "fork")
                               ? " (if the grader needs it, see --allow-fork)"
                               : "");
    if (program->undefined_macro)
        test_result_remark(
            result, "the source tests the macro %s, which is not defined here (see --define)",
            program->undefined_macro);
}

static bool judge_without_running(struct worker *worker, const struct evaluation *evaluation,
                                  const struct limits *limits, struct test_result *result,
                                  struct error *error)
{
    if (evaluation->program->too_large) {
        const struct box *box = worker_box(worker, 0, error);
        if (!box || !machine_check(box, &(struct needs){.memory = limits->memory}, error))
            return false;
        test_result_set(
            result, VERDICT_MLE,
            xstrdup("the program's static data (its global arrays) is too large to load"));
    } else {
        test_result_set(result, VERDICT_CE, NULL);
    }
    return !evaluation->keep_output || file_write(evaluation->keep_output, "", 0, error);
}

/* Sanitizers cost time, memory and stack, and it is not the limits that such a run tests. */
static void make_room_for_sanitizers(struct limits *limits)
{
    limits->time = 10 * limits->time + 5 * SECOND;
    limits->wall = 10 * limits->wall + 10 * SECOND;
    limits->move *= 10;
    limits->memory = 3 * limits->memory + GIB;
    limits->stack = box_fit_stack(2 * limits->stack + 256 * MIB);
}

/* `repeatable` is NULL unless the result is to be reused. */
static bool run_program(struct worker *worker, const struct evaluation *evaluation,
                        struct test_result *result, bool *repeatable, struct error *error)
{
    const struct task *task = evaluation->toolset->task;
    const struct runnable *program = evaluation->program;
    struct limits due = limits_due(task, evaluation->test, program->language);
    struct retry retry = {.try_once = try_program,
                          .context = evaluation,
                          .limits = evaluation_limits(task, evaluation->test, program->language),
                          .needs = {.disk = due.output, .memory = due.memory, .stack = due.stack},
                          .history = evaluation->history,
                          .is_submission = true,
                          .to_be_reused = repeatable != NULL};
    if (evaluation->lenient) {
        retry.limits.time += due.time / 2;
        retry.limits.wall += due.time;
    }
    if (program->sanitized)
        make_room_for_sanitizers(&retry.limits);
    if (evaluation->most_time)
        limits_shorten(&retry.limits, evaluation->most_time);
    struct attempt attempt;
    *result = (struct test_result){0};
    if (!program->ready || program->too_large)
        return judge_without_running(worker, evaluation, &due, result, error);
    if (!retry_run(worker, &retry, &attempt, error))
        return false;
    *result = attempt.result;
    if (repeatable)
        *repeatable = attempt.repeatable;
    add_hints(program, task->running.grader.count > 0, &attempt.run, result);
    return !attempt.failed || check_runtime(worker, program->language, &retry.limits, error);
}

struct output_check {
    const struct toolset *toolset;
    const struct test *test;
    const char *output;
};

static bool try_output(struct worker *worker, const void *context, struct attempt *attempt,
                       struct error *error)
{
    const struct output_check *check = context;
    bool checked =
        check_output(worker, 1, check->toolset, check->test, check->output, attempt, error);
    attempt->failed = attempt->result.verdict == VERDICT_JE;
    return checked;
}

static bool run_check(struct worker *worker, const struct output_check *check,
                      struct test_result *result, struct error *error)
{
    struct attempt attempt;
    bool checked = retry_run(
        worker, &(struct retry){.try_once = try_output, .context = check, .limits = tool_limits},
        &attempt, error);
    *result = attempt.result;
    return checked;
}

bool evaluation_of_role(struct worker *worker, const struct toolset *toolset, enum role role,
                        struct evaluation *evaluation, struct error *error)
{
    const struct program *program = task_program(toolset->task, role);
    evaluation->toolset = toolset;
    evaluation->args = program->args;
    evaluation->program = toolset_get(toolset, worker, role, program->source, error);
    return evaluation->program != NULL;
}

bool evaluate_reference(struct worker *worker, const struct toolset *toolset,
                        const struct test *test, struct test_result *result, struct error *error)
{
    *result = (struct test_result){0};
    if (traits_of(toolset->task)->has_outputs)
        return run_check(worker, &(struct output_check){toolset, test, NULL}, result, error);
    struct evaluation solver = {.test = test, .history = &(struct retry_history){0}};
    /* A stand-in need not earn full marks, so it is no measure of them. */
    if (toolset->task->making.solver_is_known)
        return true;
    /* Without a solver that compiles, there is no reference. */
    if (!evaluation_of_role(worker, toolset, ROLE_SOLVER, &solver, error))
        return error->status == STATUS_USAGE;
    return run_program(worker, &solver, result, NULL, error);
}

/* On a test without points, a checker's points mean something only beside the reference's. */
static bool find_full_marks(struct worker *worker, const struct toolset *toolset,
                            const struct test *test, struct test_result *result,
                            struct error *error)
{
    AUTO_TEST_RESULT struct test_result reference = {0};
    int subtask = scorer_subtask(toolset->task, test);
    if (subtask != NO_GROUP && result->credit_in_points &&
        toolset->task->scoring.checker_points != POINTS_IGNORED)
        return scorer_measure(worker, toolset, subtask, result, error);
    if (!lacks_full_marks(test, result))
        return true;
    if (!evaluate_reference(worker, toolset, test, &reference, error))
        return false;
    /* An ICPC validator names points only for what it has accepted. */
    const struct task *task = toolset->task;
    enum role judge = task_has(task, ROLE_CHECKER) ? ROLE_CHECKER : ROLE_INTERACTOR;
    result->reference_points = reference.credit_in_points ? reference.credit : 0;
    if (!reference.credit_in_points)
        result->measure = reference.verdict == VERDICT_AC                        ? MEASURE_BEST_TEST
                          : task_program(task, judge)->protocol == PROTOCOL_ICPC ? MEASURE_REFERENCE
                                                                                 : MEASURE_NOTHING;
    return true;
}

static bool may_reuse(const struct toolset *toolset, const struct test *test)
{
    return toolset->pool->reuse == REUSE_EVALUATIONS && toolset->running_key.hex[0] &&
           test->input_version.digest.hex[0] &&
           (!test->answer || test->answer_version.digest.hex[0]);
}

/* What tells this run from others of the same program on the same test. */
static struct digest way_of_running(const struct evaluation *evaluation)
{
    AUTO_FREE char *text =
        xformat("%s %d %d %s", evaluation->program->key.hex, evaluation->lenient,
                evaluation->make_answer != NULL, evaluation->args ? evaluation->args : "");
    return digest_of(text, strlen(text));
}

static bool evaluate_handed_in(struct worker *worker, const struct evaluation *evaluation,
                               struct test_result *result, struct error *error)
{
    const struct toolset *toolset = evaluation->toolset;
    *result = (struct test_result){0};
    AUTO_FREE char *output =
        evaluator_of(toolset->task)
            ->find_output(toolset->task, evaluation->program, evaluation->test, result);
    if (evaluation->keep_output && !(output ? file_copy(output, evaluation->keep_output, error)
                                            : file_write(evaluation->keep_output, "", 0, error)))
        return false;
    return !output || evaluate_output(worker, toolset, evaluation->test, output, result, error);
}

static bool evaluate_afresh(struct worker *worker, const struct evaluation *evaluation,
                            struct test_result *result, bool *repeatable, struct error *error)
{
    if (evaluation->program->outputs.path && evaluation->program->ready)
        return evaluate_handed_in(worker, evaluation, result, error);
    return run_program(worker, evaluation, result, repeatable, error) &&
           (evaluation->make_answer ||
            find_full_marks(worker, evaluation->toolset, evaluation->test, result, error));
}

/* False if the evaluation is never reused. */
static bool find_reuse_key(const struct evaluation *evaluation, struct digest *key)
{
    const struct runnable *program = evaluation->program;
    if (!may_reuse(evaluation->toolset, evaluation->test) || evaluation->keep_output ||
        evaluation->most_time || !program->ready || program->too_large || program->outputs.path)
        return false;
    struct digest way = way_of_running(evaluation);
    *key = evaluation_key(evaluation->toolset, evaluation->test, &way, program->language);
    return true;
}

bool evaluate_from_cache(struct pool *pool, const struct evaluation *evaluation,
                         struct test_result *result)
{
    struct digest key;
    if (!find_reuse_key(evaluation, &key))
        return false;
    if (result_recall(pool, &key, evaluation->make_answer, result))
        return true;
    /* It counts once it is run. */
    pool->cache.not_reused--;
    return false;
}

bool evaluate(struct worker *worker, const struct evaluation *evaluation,
              struct test_result *result, struct error *error)
{
    struct digest key;
    if (!find_reuse_key(evaluation, &key))
        return evaluate_afresh(worker, evaluation, result, NULL, error);
    bool repeatable = false;
    if (result_recall(worker->pool, &key, evaluation->make_answer, result))
        return true;
    if (!evaluate_afresh(worker, evaluation, result, &repeatable, error))
        return false;
    result_keep(worker->pool, &key, evaluation->make_answer, repeatable ? result : NULL);
    return true;
}

bool evaluate_output(struct worker *worker, const struct toolset *toolset, const struct test *test,
                     const char *output, struct test_result *result, struct error *error)
{
    struct digest key = {{0}};
    bool reuses = may_reuse(toolset, test);
    if (reuses) {
        struct digest given;
        if (!digest_of_file(output, &given, error))
            return false;
        key = evaluation_key(toolset, test, &given, NULL);
        if (result_recall(worker->pool, &key, NULL, result))
            return true;
    }
    if (!run_check(worker, &(struct output_check){toolset, test, output}, result, error) ||
        !find_full_marks(worker, toolset, test, result, error))
        return false;
    if (reuses)
        result_keep(worker->pool, &key, NULL, result);
    return true;
}
