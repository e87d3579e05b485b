#include "judge/eval/attempt.h"

#include "core/file.h"
#include "core/path.h"
#include "judge/eval/dialogue.h"
#include "judge/eval/explain.h"
#include "judge/eval/protocol.h"
#include "judge/task/units.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

void attempt_free(struct attempt *attempt)
{
    test_result_free(&attempt->result);
    free(attempt->answer);
    buffer_free(&attempt->transcript);
    *attempt = (struct attempt){0};
}

static void rule(struct attempt *attempt, enum verdict verdict, char *message)
{
    test_result_free(&attempt->result);
    attempt->result = (struct test_result){.verdict = verdict, .message = message};
}

static bool run_on_input(struct box *box, const struct task *task, struct launch *launch, int input,
                         bool on_stdin, struct run_result *run, struct error *error)
{
    launch->request.input = on_stdin ? input : 0;
    return box_clean(box, error) &&
           (!reads_named_file(task) || box_stage(box, task->input_name, input, error)) &&
           box_run(box, launch_request(launch), run, error);
}

static bool run_batch(struct worker *worker, const struct attempt_request *request,
                      struct launch *launch, struct attempt *attempt, struct error *error)
{
    struct box *box = &worker->box;
    const struct task *task = request->jury->task;
    AUTO_CLOSE int input = file_open(request->test->input, error);
    if (input < 0 || !run_on_input(box, task, launch, input, true, &attempt->run, error))
        return false;
    /* With named files stdin is offered only so that a program written for it gets far enough to
     * be told so. Any other that touched it is run again without. */
    attempt->wanted_stdin = task->io == IO_FILES && task->input_name &&
                            lseek(input, 0, SEEK_CUR) > 0 && !answered_on_stdout_instead(box, task);
    if (attempt->wanted_stdin &&
        !run_on_input(box, task, launch, input, false, &attempt->run, error))
        return false;
    if (explain_failure(box, request, attempt))
        return true;
    attempt->answer = find_answer(box, task, task->io);
    if (!attempt->answer)
        attempt->result.verdict = VERDICT_WA;
    return true;
}

struct hearing {
    const struct attempt_request *request;
    const struct box *box;
    const struct limits *limits;
    struct test_result ruling;
};

static bool hear_ruling(const struct run_result *interactor, void *context)
{
    struct hearing *hearing = context;
    protocol_read_ruling(hearing->request->jury, ROLE_INTERACTOR, hearing->box, interactor,
                         hearing->limits, &hearing->ruling);
    return hearing->ruling.verdict == VERDICT_WA || hearing->ruling.verdict == VERDICT_JE;
}

static bool rule_on_silence(const struct dialogue *dialogue, const struct limits *limits,
                            struct attempt *attempt)
{
    const char *hint = dialogue->deadlocked ? ": it and the interactor were each waiting for the "
                                              "other; flush the output after each line"
                                            : "";
    if (dialogue->silent && dialogue->submission.stop == STOP_CANCELLED) {
        attempt->run.stop = STOP_WALL;
        rule(attempt, VERDICT_TLE,
             xformat("the program was silent past the move limit of %s%s",
                     time_words(limits->move).text, hint));
    } else if (dialogue->deadlocked && dialogue->submission.stop == STOP_WALL) {
        rule(attempt, VERDICT_TLE,
             xformat("the program was stopped at the wall-clock deadline of %s%s",
                     time_words(limits->wall).text, hint));
    }
    return attempt->result.verdict == VERDICT_TLE;
}

/* The checker will need the jury's box for itself. */
static bool keep_interactors_result(struct worker *worker, struct attempt *attempt,
                                    struct error *error)
{
    AUTO_FREE char *written = path_join(worker->jury.folder, INTERACTOR_RESULT);
    attempt->answer = xformat("%s.result", worker->jury.stdout_path);
    return rename(written, attempt->answer) == 0 || file_write(attempt->answer, "", 0, error);
}

static bool run_interactive(struct worker *worker, const struct attempt_request *request,
                            struct launch *launch, struct attempt *attempt, struct error *error)
{
    const struct task *task = request->jury->task;
    AUTO_LAUNCH struct launch interactor = {0};
    struct hearing hearing = {
        .request = request, .box = &worker->jury, .limits = &interactor.request.limits};
    struct dialogue_request talk = {.submission = launch,
                                    .interactor = &interactor,
                                    .is_over = hear_ruling,
                                    .context = &hearing,
                                    .transcript =
                                        request->wants_output ? &attempt->transcript : NULL};
    struct dialogue dialogue;
    bool ran = protocol_prepare(&interactor, &worker->jury, request->jury, ROLE_INTERACTOR,
                                request->test, NULL, error) &&
               box_clean(&worker->box, error) && dialogue_run(worker, &talk, &dialogue, error);
    attempt->result = hearing.ruling;
    if (!ran)
        return false;
    attempt->run = dialogue.submission;
    enum verdict ruled = attempt->result.verdict;
    if (dialogue.stalled) {
        rule(attempt, VERDICT_JE, xstrdup("the interactor kept the program waiting too long"));
        return true;
    }
    if (ruled == VERDICT_JE || (ruled == VERDICT_WA && !dialogue.interactor_saw_end) ||
        rule_on_silence(&dialogue, &request->limits, attempt) ||
        explain_failure(&worker->box, request, attempt))
        return true;
    bool checker_follows = ruled == VERDICT_AC && task_has(task, ROLE_CHECKER) &&
                           task->programs[ROLE_INTERACTOR].protocol == PROTOCOL_TESTLIB;
    return !checker_follows || keep_interactors_result(worker, attempt, error);
}

bool attempt_run_in_turn(struct worker *worker, const struct attempt_request *request,
                         struct attempt *attempt, struct error *error)
{
    AUTO_LAUNCH struct launch launch = {0};
    launch_prepare(&launch, request->runnable, &request->limits, request->extra_memory);
    return task_has(request->jury->task, ROLE_INTERACTOR)
               ? run_interactive(worker, request, &launch, attempt, error)
               : run_batch(worker, request, &launch, attempt, error);
}

bool attempt_run(struct worker *worker, const struct attempt_request *request,
                 struct attempt *attempt, struct error *error)
{
    worker_begin_turn(worker, request->alone);
    bool ran = attempt_run_in_turn(worker, request, attempt, error);
    worker_end_turn(worker);
    return ran;
}
