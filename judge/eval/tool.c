#include "judge/eval/tool.h"

#include "core/clock.h"
#include "core/file.h"
#include "judge/build/launch.h"
#include "judge/run/ending.h"

#include <stdio.h>
#include <unistd.h>

enum { MESSAGE_LINES = 12, MESSAGE_BYTES = 900 };

const struct limits tool_limits = {.time = 60 * SECOND,
                                   .wall = 120 * SECOND,
                                   .memory = 2 * GIB,
                                   .stack = 256 * MIB,
                                   .output = GIB};

static bool keep_output(const struct box *box, const struct tool_call *call, struct error *error)
{
    AUTO_FREE char *path = call->as_contestant ? find_answer(box, call->as_contestant, IO_EITHER)
                                               : xstrdup(box->stdout_path);
    if (rename(path, call->output) == 0)
        return true;
    unlink(call->output);
    return file_copy(path, call->output, error);
}

static void describe(const struct box *box, const struct tool_call *call,
                     const struct limits *limits, struct tool_outcome *outcome)
{
    struct ending ending = ending_of(&outcome->run, limits);
    const struct language *language = call->tool->language;
    bool crashed = ending.verdict == VERDICT_RTE && language &&
                   printed_any_of(box->stderr_path, &language->crash);
    outcome->exited = ending.exited && !crashed;
    outcome->succeeded = ending.verdict == VERDICT_AC;
    snprintf(outcome->ending, sizeof outcome->ending, "%s", crashed ? "crashed" : ending.words);
    struct buffer text = {0};
    add_first_lines(&text, box->stderr_path, MESSAGE_LINES, MESSAGE_BYTES);
    AUTO_FREE char *messages = take_message(&text);
    snprintf(outcome->messages, sizeof outcome->messages, "%s", messages ? messages : "");
}

bool tool_run(struct worker *worker, const struct tool_call *call, struct tool_outcome *outcome,
              struct error *error)
{
    struct box *box = &worker->box;
    const struct task *task = call->as_contestant;
    AUTO_LAUNCH struct launch launch = {0};
    struct limits limits = call->limits ? *call->limits : tool_limits;
    limits.stack = box_fit_stack(limits.stack);
    launch_prepare(&launch, call->tool, &limits,
                   language_allowance(call->tool->language, task).extra_memory);
    AUTO_CLOSE int input = call->input ? file_open(call->input, error) : -1;
    if ((call->input && input < 0) || !launch_add_arguments(&launch, call->args, error) ||
        !box_clean(box, error) ||
        (input >= 0 && task && reads_named_file(task) &&
         !box_stage(box, task->input_name, input, error)))
        return false;
    launch.request.input = input >= 0 ? input : 0;
    if (call->tool->is_script)
        launch.request.profile = PROFILE_FORKING;
    if (!worker_run(worker, box, launch_request(&launch), &outcome->run, error))
        return false;
    describe(box, call, &limits, outcome);
    /* Few programs notice a failed write, so even success may mean a file cut short. */
    if ((!outcome->succeeded || box_is_short_of(box, MIB)) && !box_check_disk(box, error))
        return false;
    return !call->output || keep_output(box, call, error);
}
