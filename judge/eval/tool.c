#include "judge/eval/tool.h"

#include "core/clock.h"
#include "core/file.h"
#include "judge/build/launch.h"
#include "judge/eval/streams.h"
#include "judge/run/ending.h"
#include "judge/run/retry.h"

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

static bool has_crashed(const struct box *box, const struct tool_call *call,
                        const struct ending *ending)
{
    return ending->verdict == VERDICT_RTE && call->tool->language &&
           printed_any_of(box->stderr_path, &call->tool->language->crash);
}

static void describe(const struct box *box, const struct tool_call *call,
                     const struct limits *limits, struct tool_outcome *outcome)
{
    struct ending ending = ending_of(&outcome->run, limits);
    bool crashed = has_crashed(box, call, &ending);
    outcome->exited = ending.exited && !crashed;
    outcome->succeeded = ending.verdict == VERDICT_AC;
    outcome->asserted =
        !outcome->succeeded && printed_any_of(box->stderr_path, &call->tool->signs->assertion);
    snprintf(outcome->ending, sizeof outcome->ending, "%s", crashed ? "crashed" : ending.words);

    struct buffer text = {0};
    add_first_lines(&text, box->stderr_path, MESSAGE_LINES, MESSAGE_BYTES);
    AUTO_FREE char *messages = take_message(&text);
    snprintf(outcome->messages, sizeof outcome->messages, "%s", messages ? messages : "");
}

static bool try_tool(struct worker *worker, const void *context, struct attempt *attempt,
                     struct error *error)
{
    const struct tool_call *call = context;
    struct box *box = worker->boxes[0];
    AUTO_LAUNCH struct launch launch = {0};
    AUTO_CLOSE int input = -1;
    launch_prepare_tool(&launch, call->tool, &attempt->limits, call->as_contestant);
    if (!launch_add_arguments(&launch, call->args, error) ||
        !(call->input ? stage_input(box, call->as_contestant, call->input,
                                    &(struct file_version){0}, &input, error)
                      : box_clean(box, error)))
        return false;
    launch.request.input = input >= 0 ? input : 0;
    if (!box_run(box, launch_request(&launch), &attempt->run, error))
        return false;
    struct ending ending = ending_of(&attempt->run, &attempt->limits);
    attempt->result.verdict = ending.verdict;
    /* Few programs notice a failed write, so even success may mean a file cut short. */
    attempt->failed =
        !ending.exited || has_crashed(box, call, &ending) || box_is_short_of(box, MIB);
    return true;
}

bool tool_run(struct worker *worker, const struct tool_call *call, struct tool_outcome *outcome,
              struct error *error)
{
    struct attempt attempt;
    struct retry retry = {.try_once = try_tool,
                          .context = call,
                          .limits = call->limits ? *call->limits : tool_limits,
                          .needs.disk = MIB};
    retry.limits.stack = box_fit_stack(retry.limits.stack);
    if (!retry_run(worker, &retry, &attempt, error))
        return false;
    outcome->run = attempt.run;
    describe(worker->boxes[0], call, &retry.limits, outcome);
    return !call->output || keep_output(worker->boxes[0], call, error);
}
