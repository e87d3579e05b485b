#include "judge/eval/tool.h"

#include "core/clock.h"
#include "core/file.h"
#include "core/path.h"
#include "judge/build/launch.h"
#include "judge/eval/streams.h"
#include "judge/run/ending.h"
#include "judge/run/retry.h"
#include "judge/run/run.h"
#include "judge/task/test_files.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { MESSAGE_LINES = 12, MESSAGE_BYTES = 900 };

const struct limits tool_limits = {.time = 60 * SECOND,
                                   .wall = 120 * SECOND,
                                   .memory = 2 * GIB,
                                   .stack = 256 * MIB,
                                   .output = GIB};

static bool keep_output(const struct box *box, const struct tool_call *call,
                        struct file_version *version, struct error *error)
{
    AUTO_FREE char *path = call->as_contestant ? find_answer(box, call->as_contestant, IO_EITHER)
                                               : xstrdup(box->stdout_path);
    if (!call->output)
        return !call->repeats || file_version_of(path, version, error);
    if (rename(path, call->output) != 0) {
        unlink(call->output);
        if (!file_copy(path, call->output, error))
            return false;
    }
    return file_version_of(call->output, version, error);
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

static bool stage_files(const struct box *box, const struct tool_call *call, struct error *error)
{
    bool staged = true;
    for (size_t i = 0; staged && i < call->files.count; i++) {
        AUTO_FREE char *from = path_join(call->folder, call->files.items[i]);
        AUTO_FREE char *to = path_join(box->folder, call->files.items[i]);
        AUTO_FREE char *parent = path_parent(to);
        staged = is_file(to) || (folder_make(parent, error) && file_copy(from, to, error));
    }
    return staged;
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
        !(call->input ? stage_input(box, call->as_contestant, call->input, call->input_version,
                                    &input, error)
                      : box_clean(box, error)) ||
        !stage_files(box, call, error))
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

/* A generator seeded with time() repeats itself within one second. time() lags by a tick. */
static void wait_for_another_second(int64_t since)
{
    int64_t wait = (since / SECOND + 1) * SECOND + 20 * MILLISECOND - clock_read(CLOCK_REALTIME);
    if (wait > 0 && wait < 2 * SECOND)
        nanosleep(&(struct timespec){wait / SECOND, wait % SECOND * 1000}, NULL);
}

static bool run_afresh(struct worker *worker, const struct tool_call *call,
                       struct tool_outcome *outcome, bool *repeatable, struct error *error)
{
    struct attempt attempt;
    struct retry retry = {
        .try_once = try_tool, .context = call, .limits = *call->limits, .needs.disk = MIB};
    if (call->repeats)
        wait_for_another_second(call->made_by);
    if (!retry_run(worker, &retry, &attempt, error))
        return false;
    *outcome = (struct tool_outcome){.run = attempt.run};
    describe(worker->boxes[0], call, call->limits, outcome);
    /* A crash is the setter's to mend, and may be the machine's doing. */
    *repeatable = attempt.repeatable && (outcome->exited || outcome->asserted || call->may_crash);
    return keep_output(worker->boxes[0], call, &outcome->output, error);
}

static struct digest tool_key(const struct pool *pool, const struct tool_call *call)
{
    const struct task *task = call->as_contestant;
    AUTO_RUN struct run run = run_new(pool, "tool", *call->limits);
    run.program = call->tool->key;
    run.input = call->input_version->digest;
    run_set(&run, "arguments", call->args);
    run_set(&run, "repeats", call->repeats ? call->repeats->hex : NULL);
    run_set_number(&run, "output is kept", call->output != NULL);
    for (size_t i = 0; i < call->files.count; i++) {
        AUTO_FREE char *path = path_join(call->folder, call->files.items[i]);
        struct digest digest = {{0}};
        /* The run will say if it cannot be read. */
        digest_of_file(path, &digest, &(struct error){0});
        run_set(&run, "file", digest.hex);
    }
    if (task)
        run_set_io(&run, task, call->tool->language);
    return run_key(&run);
}

static bool run_or_recall(struct worker *worker, const struct tool_call *call,
                          struct tool_outcome *outcome, struct error *error)
{
    struct cache *cache = &worker->pool->cache;
    struct digest key = tool_key(worker->pool, call);
    AUTO_BUFFER struct buffer kept = {0};
    struct file_version restored;
    if (cache_recall(cache, &key, &kept, call->output, &restored)) {
        memcpy(outcome, kept.data, sizeof *outcome);
        if (call->output)
            outcome->output = restored;
        return true;
    }
    bool repeatable = false;
    if (!run_afresh(worker, call, outcome, &repeatable, error))
        return false;
    buffer_resize(&kept, 0);
    if (repeatable)
        buffer_add(&kept, outcome, sizeof *outcome);
    cache_keep(cache, &key, &kept, call->output, &outcome->output);
    return true;
}

bool tool_run(struct worker *worker, const struct tool_call *call, struct tool_outcome *outcome,
              struct error *error)
{
    struct limits limits = call->limits ? *call->limits : tool_limits;
    struct file_version input =
        call->input_version ? *call->input_version : (struct file_version){0};
    struct tool_call whole = *call;
    limits.stack = box_fit_stack(limits.stack);
    whole.limits = &limits;
    whole.input_version = &input;
    if (worker->pool->reuse == REUSE_NOTHING)
        return run_afresh(worker, &whole, outcome, &(bool){false}, error);
    return (!call->input || input.digest.hex[0] || file_version_of(call->input, &input, error)) &&
           run_or_recall(worker, &whole, outcome, error);
}
