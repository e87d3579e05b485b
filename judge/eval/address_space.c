#include "judge/eval/address_space.h"

#include "core/file.h"
#include "judge/eval/tool.h"
#include "judge/task/units.h"

#include <sys/resource.h>

/* As much as static data can take. */
#define ROOM_TO_RESERVE (2 * (int64_t)GIB)

static rlim_t hard_limit(int resource)
{
    struct rlimit limit;
    return getrlimit(resource, &limit) == 0 ? limit.rlim_max : RLIM_INFINITY;
}

/* A runtime may reserve gigabytes before it runs any program. */
static bool try_runtime(struct worker *worker, const struct attempt_request *request, bool *starts,
                        struct error *error)
{
    const struct language *language = request->runnable->language;
    if (!language || !language->run || !language->hello)
        return true;
    AUTO_RUNNABLE struct runnable hello = {0};
    struct limits limits = tool_limits;
    limits.memory = request->limits.memory;
    limits.stack = request->limits.stack;
    struct tool_outcome outcome;
    if (!build_hello(worker, language, &hello, error) ||
        !tool_run(worker, &(struct tool_call){.tool = &hello, .limits = &limits}, &outcome, error))
        return false;
    *starts = outcome.succeeded;
    return true;
}

bool address_space_check(struct worker *worker, const struct attempt_request *request,
                         const struct test_result *result, struct error *error)
{
    bool was_refused = result->verdict == VERDICT_MLE && result->memory <= request->limits.memory;
    if (result->verdict != VERDICT_RTE && !was_refused)
        return true;
    rlim_t whole = hard_limit(RLIMIT_AS);
    rlim_t data = hard_limit(RLIMIT_DATA);
    rlim_t most = whole < data ? whole : data;
    if (most == RLIM_INFINITY)
        return true;
    bool is_roomy = most >= (rlim_t)(request->limits.memory + ROOM_TO_RESERVE);
    if (is_roomy && !try_runtime(worker, request, &is_roomy, error))
        return false;
    return is_roomy ||
           fail(error, STATUS_FAULT,
                "a run failed, perhaps only because this shell lets a program reserve no more than "
                "%s (see `ulimit -H%c`); judge where that limit is lifted",
                size_words((int64_t)most).text, whole < data ? 'v' : 'd');
}
