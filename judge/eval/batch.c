/* A batch task: the program reads an input and writes an output, which is then checked. */
#include "core/file.h"
#include "judge/build/launch.h"
#include "judge/eval/check.h"
#include "judge/eval/explain.h"
#include "judge/eval/streams.h"
#include "judge/eval/windows_hints.h"

#include <unistd.h>

static bool run_on_input(struct box *box, const struct evaluation *evaluation,
                         struct attempt *attempt, bool *read_stdin, struct error *error)
{
    const struct task *task = evaluation->toolset->task;
    const struct test *test = evaluation->test;
    AUTO_LAUNCH struct launch launch = {0};
    AUTO_CLOSE int input = -1;
    launch_prepare(&launch, evaluation->program, &attempt->limits, task);
    if (!launch_add_arguments(&launch, evaluation->args, error) ||
        !stage_input(box, task, test->input, &test->input_version, &input, error))
        return false;
    launch.request.input = attempt->without_stdin ? 0 : input;
    if (!box_run(box, launch_request(&launch), &attempt->run, error))
        return false;
    *read_stdin = lseek(input, 0, SEEK_CUR) > 0;
    attempt->took_stdin = task->running.io == IO_FILES && task->running.input_name &&
                          !attempt->without_stdin && *read_stdin &&
                          !answered_on_stdout_instead(box, task);
    return true;
}

static bool try_batch(struct worker *worker, const struct evaluation *evaluation,
                      struct attempt *attempt, struct error *error)
{
    const struct task *task = evaluation->toolset->task;
    struct box *box = worker->boxes[0];
    bool read_stdin = false;
    if (!run_on_input(box, evaluation, attempt, &read_stdin, error))
        return false;
    if (attempt->is_probe || attempt->took_stdin)
        return true;
    AUTO_FREE char *answer = find_answer(box, task, task->running.io);
    if (evaluation->keep_output &&
        !file_copy(answer ? answer : box->stdout_path, evaluation->keep_output, error))
        return false;
    if (!explain_failure(box, evaluation->program, attempt)) {
        attempt->result.verdict = VERDICT_WA;
        if (answer &&
            !check_output(worker, 1, evaluation->toolset, evaluation->test, answer, attempt, error))
            return false;
        if (attempt->result.verdict == VERDICT_WA)
            explain_wrong_answer(box, evaluation, answer, attempt);
    }
    add_windows_hints(box, evaluation, answer, read_stdin, &attempt->result);
    return true;
}

const struct evaluator batch_evaluator = {.try_once = try_batch};
