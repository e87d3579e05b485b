#include "judge/stress/trial.h"

#include "core/file.h"
#include "core/path.h"
#include "judge/eval/evaluate.h"
#include "judge/input/infer.h"
#include "judge/task/membership.h"
#include "judge/task/score.h"
#include "judge/task/test_files.h"

#include <stdlib.h>
#include <unistd.h>

bool stress_open(struct stress *stress, struct pool *pool, const struct task *task,
                 const char *submission, struct stress_progress progress, struct error *error)
{
    *stress = (struct stress){.pool = pool, .task = task, .progress = progress};
    if (!traits_of(task)->takes_program)
        return fail(error, STATUS_USAGE,
                    "%s is output-only, so its submissions cannot be tried on new inputs",
                    task->name);
    return (!submission || build(&pool->workers[0],
                                 &(struct build_request){.path = submission,
                                                         .running = &task->running,
                                                         .grader = &task->running.grader},
                                 &stress->submission, error)) &&
           toolset_open(&stress->toolset, pool, task,
                        MAKING_ROLES | JUDGING_ROLES | ROLE_BIT(ROLE_REDUCER), error);
}

void stress_close(struct stress *stress)
{
    toolset_close(&stress->toolset);
    runnable_free(&stress->submission);
    if (stress->inferred)
        inference_free(stress->inferred);
    free(stress->inferred);
    stress->inferred = NULL;
}

void trial_free(struct trial *trial)
{
    test_result_free(&trial->result);
    buffer_free(&trial->input);
    buffer_free(&trial->answer);
    buffer_free(&trial->output);
    *trial = (struct trial){0};
}

void trial_move(struct trial *to, struct trial *from)
{
    trial_free(to);
    *to = *from;
    *from = (struct trial){0};
}

struct test test_like(const struct test *like, const char *input, const char *answer)
{
    struct test test = {.name = "failure", .input = input, .answer = answer, .group = NO_GROUP};
    if (like) {
        test.group = like->group;
        test.memberships = like->memberships;
        test.membership_count = like->membership_count;
        test.checker_args = like->checker_args;
        test.comparison = like->comparison;
        test.time = like->time;
        test.memory = like->memory;
    }
    return test;
}

static int by_size(const void *left, const void *right)
{
    const struct test *one = *(const struct test *const *)left;
    const struct test *other = *(const struct test *const *)right;
    if (one->input_version.size != other->input_version.size)
        return one->input_version.size < other->input_version.size ? -1 : 1;
    return (one > other) - (one < other);
}

const struct test **tests_by_size(const struct task *task, const bool *wanted, size_t *count)
{
    const struct test **tests = xcalloc(task->test_count + 1, sizeof(void *));
    *count = 0;
    for (size_t i = 0; i < task->test_count; i++)
        if (!wanted || wanted[i])
            tests[(*count)++] = &task->tests[i];
    qsort(tests, *count, sizeof(void *), by_size);
    return tests;
}

bool has_constraints(const struct task *task, const struct test *like)
{
    for (size_t i = 0; i < test_group_count(like); i++)
        if (constraining_group(task, test_membership(like, i).group) != NO_GROUP)
            return true;
    return false;
}

bool input_fits(struct worker *worker, const struct toolset *toolset, const struct test *like,
                const char *input)
{
    struct test test = test_like(like, input, NULL);
    struct legality legality;
    struct error ignored;
    return validate_input(worker, toolset, &test, true, &legality, &ignored) && legality.legal;
}

char *trial_input_path(const struct worker *worker)
{
    return path_join(worker->folder, "stress.in");
}

static const char *judging_name(const struct task *task)
{
    return role_names[task_judging_role(task)];
}

static bool check_no_judge_error(const struct task *task, const struct test_result *result,
                                 struct error *error)
{
    return result->verdict != VERDICT_JE ||
           fail(error, STATUS_FAULT, "JE, which is no fault of the submission: %s",
                result->message ? result->message : judging_name(task));
}

static bool check_reference(struct worker *worker, const struct stress *stress,
                            const struct test *test, struct trial *trial, struct error *error)
{
    AUTO_TEST_RESULT struct test_result result = {0};
    if (!evaluate_reference(worker, &stress->toolset, test, &result, error))
        return false;
    trial->full_marks = result.credit_in_points ? result.credit : 0;
    if (trial->verdict != VERDICT_WA && trial->verdict != VERDICT_PA)
        return true;
    enum verdict verdict = verdict_of(stress->task, test, &result);
    return check_no_judge_error(stress->task, &result, error) &&
           (!verdict_falls_short(verdict) ||
            fail(error, STATUS_USAGE, "the solver %s itself gets %s from the %s%s%s",
                 stress->task->making.solver.source, verdict_names[verdict],
                 judging_name(stress->task), result.message ? ": " : "",
                 result.message ? result.message : ""));
}

bool trial_run(struct worker *worker, struct stress *stress, bool lenient, struct trial *trial,
               struct error *error)
{
    AUTO_FREE char *input = trial_input_path(worker);
    AUTO_FREE char *answer = path_join(worker->folder, "stress.ok");
    AUTO_FREE char *output = path_join(worker->folder, "stress.out");
    struct test test = test_like(stress->like, input, answer);
    struct evaluation evaluation = {.toolset = &stress->toolset,
                                    .test = &test,
                                    .program = &stress->submission,
                                    .args = stress->args,
                                    .most_time = stress->most_time,
                                    .history =
                                        lenient || stress->most_time ? NULL : &stress->history,
                                    .lenient = lenient,
                                    .keep_output = output};
    unlink(output);
    if (!file_version_of(input, &test.input_version, error) ||
        !solve_input_within(worker, &stress->toolset, ROLE_SOLVER, stress->most_solving, &test,
                            error) ||
        !evaluate(worker, &evaluation, &trial->result, error) ||
        !check_no_judge_error(stress->task, &trial->result, error))
        return false;
    trial->verdict = verdict_of(stress->task, &test, &trial->result);
    return trial->verdict == VERDICT_AC || (check_reference(worker, stress, &test, trial, error) &&
                                            file_read(input, 2 * GIB, &trial->input, error) &&
                                            file_read(answer, 2 * GIB, &trial->answer, error) &&
                                            file_read(output, 2 * GIB, &trial->output, error));
}
