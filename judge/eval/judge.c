/* One submission on one test: runs, reruns and the check of the answer. */
#include "judge/eval/judge.h"

#include "core/file.h"
#include "judge/eval/address_space.h"
#include "judge/eval/compare.h"
#include "judge/eval/explain.h"
#include "judge/eval/protocol.h"
#include "judge/eval/rerun.h"
#include "judge/task/units.h"

#include <signal.h>
#include <stdlib.h>

static bool run_checker(struct worker *worker, const struct jury *jury, const struct test *test,
                        const char *output, struct test_result *result, struct error *error)
{
    AUTO_LAUNCH struct launch launch = {0};
    struct run_result run;
    AUTO_CLOSE int answered = file_open(output, error);
    if (answered < 0 ||
        !protocol_prepare(&launch, &worker->jury, jury, ROLE_CHECKER, test, output, error))
        return false;
    if (jury->task->programs[ROLE_CHECKER].protocol == PROTOCOL_ICPC)
        launch.request.input = answered;
    if (!worker_run(worker, &worker->jury, launch_request(&launch), &run, error))
        return false;
    protocol_read_ruling(jury, ROLE_CHECKER, &worker->jury, &run, &launch.request.limits, result);
    return true;
}

bool judge_output(struct worker *worker, const struct jury *jury, const struct test *test,
                  const char *output, struct test_result *result, struct error *error)
{
    *result = (struct test_result){0};
    if (task_has(jury->task, ROLE_CHECKER))
        return run_checker(worker, jury, test, output, result, error);
    if (!test->answer)
        return fail(error, STATUS_USAGE, "the test %s has no answer file", test->name);
    if (!compare_files(comparison_of(jury->task, test), output, test->answer, &result->message,
                       error))
        return false;
    result->verdict = result->message ? VERDICT_WA : VERDICT_AC;
    result->credit = !result->message;
    return true;
}

/* A stack overflow is a SIGSEGV like any other, except that a larger stack cures or delays it. */
static bool look_for_stack_overflow(struct worker *worker, struct attempt_request request,
                                    struct test_result *result, struct error *error)
{
    int64_t stack = request.limits.stack;
    request.limits.stack = box_fit_stack(stack + (int64_t)GIB);
    request.limits.memory += 16 * MIB;
    AUTO_ATTEMPT struct attempt roomy = {0};
    if (request.limits.stack <= stack)
        return true;
    if (!attempt_run(worker, &request, &roomy, error))
        return false;
    if (roomy.run.signal == SIGSEGV)
        return true;
    free(result->message);
    result->message =
        xformat("the program passed the stack limit of %s (SIGSEGV): it recurses too deeply, "
                "has a large local array, or indexes far outside one",
                size_words(stack).text);
    return true;
}

static bool save_output(const struct box *box, const struct task *task,
                        const struct attempt *attempt, const char *path, struct error *error)
{
    if (task_has(task, ROLE_INTERACTOR))
        return file_write(path, buffer_text(&attempt->transcript), attempt->transcript.size, error);
    AUTO_FREE char *output = find_answer(box, task, task->io);
    return file_copy(output ? output : box->stdout_path, path, error);
}

static bool run_and_check(struct worker *worker, const struct attempt_request *request,
                          struct entrant *entrant, const char *keep_output,
                          struct test_result *result, struct error *error)
{
    const struct task *task = request->jury->task;
    AUTO_ATTEMPT struct attempt attempt = {0};
    int runs = 0;
    if (!run_steadily(worker, request, entrant, &attempt, &runs, error) ||
        (keep_output && !save_output(&worker->box, task, &attempt, keep_output, error)))
        return false;
    if (!attempt.answer) {
        *result = attempt.result;
        attempt.result.message = NULL;
    } else if (!judge_output(worker, request->jury, request->test, attempt.answer, result, error)) {
        return false;
    }
    if (result->verdict == VERDICT_WA && !task_has(task, ROLE_INTERACTOR))
        explain_wrong_answer(&worker->box, request, &attempt, result);
    result->runs = runs;
    result->cpu = attempt.run.cpu;
    result->wall = attempt.run.wall;
    result->memory = attempt.run.memory;
    if (result->verdict != VERDICT_AC && !box_check_disk(&worker->box, error))
        return false;
    if (result->verdict == VERDICT_RTE && attempt.run.signal == SIGSEGV &&
        !look_for_stack_overflow(worker, *request, result, error))
        return false;
    note_closeness(&attempt, &request->limits, result);
    return address_space_check(worker, request, result, error);
}

bool judge_test(struct worker *worker, const struct jury *jury, struct entrant *entrant,
                const struct test *test, const char *keep_output, struct test_result *result,
                struct error *error)
{
    const struct runnable *runnable = &entrant->runnable;
    *result = (struct test_result){.verdict = runnable->ready ? VERDICT_MLE : VERDICT_CE};
    if (runnable->too_large)
        result->message =
            xstrdup("the program's static data (its global arrays) is too large to load");

    struct allowance allowance = language_allowance(runnable->language, jury->task);
    struct attempt_request request = {.jury = jury,
                                      .runnable = runnable,
                                      .test = test,
                                      .limits = task_limits(jury->task, &allowance),
                                      .extra_memory = allowance.extra_memory,
                                      .wants_output = keep_output != NULL};
    if (!runnable->ready || runnable->too_large)
        return address_space_check(worker, &request, result, error) &&
               (!keep_output || file_write(keep_output, "", 0, error));
    if (!jury->task->limits.stack)
        request.limits.stack = box_fit_stack(request.limits.stack);
    /* A slow language's start is not the submission's delay. */
    request.limits.wall += language_allowance(jury->interactor.language, NULL).extra_time;
    if (!run_and_check(worker, &request, entrant, keep_output, result, error))
        return false;
    /* On a nearly full disk another worker's flood may have failed this run's writes. */
    size_t workers = worker->pool->worker_count;
    if (result->verdict == VERDICT_AC || result->verdict == VERDICT_TLE || workers == 1 ||
        !box_is_short_of(&worker->box, 2 * (int64_t)workers * request.limits.output))
        return true;
    test_result_free(result);
    request.alone = true;
    return run_and_check(worker, &request, entrant, keep_output, result, error);
}
