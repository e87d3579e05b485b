#include "judge/make/time_limit.h"

#include "core/clock.h"
#include "core/path.h"
#include "judge/build/judgeable.h"
#include "judge/eval/evaluate.h"
#include "judge/eval/judge.h"
#include "judge/run/run.h"
#include "judge/sandbox/interrupt.h"
#include "judge/task/units.h"

#include <math.h>
#include <string.h>

/* A solution that needs more on one test is taken to be broken here. */
#define LONGEST_RUN (30 * SECOND)

struct timing {
    struct toolset toolset; /* of the task under LONGEST_RUN */
    struct time_rule rule;
    timing_progress *progress;
};

struct slowest_run {
    const char *file;
    int64_t cpu;
    double plain; /* the limit that its language's allowance widens to what the rule asks for */
    bool has_allowance;
};

static void stop_when_too_slow(const struct task *task, const struct test_result *results,
                               size_t job, const void *context, bool *needed)
{
    bool goes_on = true;
    (void)job;
    (void)context;
    for (size_t i = 0; i < task->test_count; i++) {
        goes_on &= results[i].verdict != VERDICT_TLE;
        needed[i] = goes_on;
    }
}

/* Whether it ended on every test as the package says that it does. */
static bool ended_well(const struct known_submission *known, const struct submission_result *result)
{
    for (size_t i = 0; i < result->test_count; i++) {
        enum verdict verdict = result->score.tests[i].verdict;
        if (verdict == VERDICT_TLE || verdict == VERDICT_CE ||
            (known->permitted && !(known->permitted & VERDICT_BIT(verdict))))
            return false;
    }
    return true;
}

static void note_if_slowest(const struct timing *timing, const char *file,
                            const struct submission_result *result, struct slowest_run *slowest)
{
    const struct toolset *toolset = &timing->toolset;
    int64_t cpu = 0;
    for (size_t i = 0; i < result->test_count; i++)
        cpu = result->tests[i].cpu > cpu ? result->tests[i].cpu : cpu;
    struct allowance allowance = language_allowance(
        result->language ? language_named(&toolset->pool->languages, result->language) : NULL,
        toolset->task);
    double plain =
        ((double)cpu * timing->rule.factor - (double)allowance.extra_time) / allowance.time_factor;
    if (!slowest->file || plain > slowest->plain)
        *slowest = (struct slowest_run){file, cpu, plain,
                                        allowance.extra_time || allowance.time_factor != 1};
}

/* A solution that fails by itself, or lacks its compiler, is added to `failed`. Any other fault is
 * an error, since a limit that is derived without the solution could be too low for it. */
static bool time_solution(const struct timing *timing, const struct known_submission *known,
                          struct slowest_run *slowest, struct words *failed, struct error *error)
{
    const struct toolset *toolset = &timing->toolset;
    AUTO_WORDS struct words paths = {0};
    struct submission_result result = {0};
    if (!check_judgeable(&toolset->pool->languages, known->file, error)) {
        words_add(failed, path_name(known->file));
        return true;
    }
    words_add(&paths, known->file);
    bool judged = judge_submissions(
        toolset, &paths, &(struct test_choice){.rule = stop_when_too_slow}, &result, error);
    for (size_t i = 0; judged && i < result.test_count; i++)
        if (result.tests[i].verdict == VERDICT_JE)
            judged = fail(error, STATUS_FAULT, "judge error on test %s: %s",
                          toolset->task->tests[i].name, result.tests[i].message ?: "");
    if (judged && ended_well(known, &result))
        note_if_slowest(timing, known->file, &result, slowest);
    else if (judged)
        words_add(failed, path_name(known->file));
    submission_result_free(&result);
    if (!judged) {
        error_prefix(error, "%s: cannot time %s to derive the time limit (--time sets one)",
                     toolset->task->name, path_name(known->file));
        error->status = STATUS_FAULT;
    }
    return interrupt_check(error) && judged;
}

/* *limit stays as it is if no solution could be timed. */
static bool time_solutions(const struct timing *timing, int64_t *limit, struct buffer *reason,
                           struct error *error)
{
    const struct task *task = timing->toolset.task;
    struct slowest_run slowest = {0};
    AUTO_WORDS struct words failed = {0};
    bool going = true;
    for (size_t i = 0; going && i < task->making.submission_count; i++) {
        const struct known_submission *known = &task->making.submissions[i];
        if (!known->sets_time)
            continue;
        timing->progress(task, known->file);
        going = time_solution(timing, known, &slowest, &failed, error);
    }
    timing->progress(task, NULL);
    if (!going)
        return false;
    if (slowest.file) {
        int64_t step = timing->rule.step;
        *limit = step * (int64_t)fmax(1, ceil(slowest.plain / (double)step));
        buffer_format(reason, "derived as %g times the %.2f s of %s%s, rounded up",
                      timing->rule.factor, (double)slowest.cpu / SECOND, path_name(slowest.file),
                      slowest.has_allowance ? ", less its language's allowance" : "");
    } else {
        buffer_add_text(reason, "assumed, since no accepted solution could be timed");
    }
    AUTO_FREE char *names = words_summary(&failed, 5);
    if (failed.count)
        buffer_format(reason, " (left out, for failing here: %s)", names);
    return true;
}

/* Covers every run from which the time limit is derived. */
static struct digest timing_key(const struct timing *timing)
{
    const struct toolset *toolset = &timing->toolset;
    const struct task *task = toolset->task;
    AUTO_RUN struct run run = run_new(toolset->pool, "time limit", task->running.limits);
    run_set_number(&run, "factor", timing->rule.factor);
    run_set_number(&run, "step", (double)timing->rule.step);
    for (size_t i = 0; i < task->making.submission_count; i++) {
        struct build_request request = submission_request(task, task->making.submissions[i].file);
        const struct language *language = NULL;
        struct digest program;
        struct error ignored;
        if (!task->making.submissions[i].sets_time ||
            !build_key(toolset->pool, &request, &program, &language, &ignored))
            continue;
        for (size_t j = 0; j < task->test_count; j++)
            run_set(&run, "run", evaluation_key(toolset, &task->tests[j], &program, language).hex);
    }
    return run_key(&run);
}

static bool recall_or_time(const struct timing *timing, int64_t *limit, struct buffer *reason,
                           struct error *error)
{
    struct pool *pool = timing->toolset.pool;
    AUTO_BUFFER struct buffer kept = {0};
    bool remembers = pool->reuse != REUSE_NOTHING;
    struct digest key = timing_key(timing);
    if (remembers && cache_recall(&pool->cache, &key, &kept, NULL, NULL)) {
        memcpy(limit, kept.data, sizeof *limit);
        buffer_format(reason, "remembered from an earlier run, where it was %s",
                      kept.data + sizeof *limit);
        return true;
    }
    if (!time_solutions(timing, limit, reason, error))
        return false;
    buffer_resize(&kept, 0);
    buffer_add(&kept, limit, sizeof *limit);
    buffer_add_text(&kept, buffer_text(reason));
    if (remembers)
        cache_keep(&pool->cache, &key, &kept, NULL, NULL);
    return true;
}

bool derive_time_limit(struct pool *pool, const struct task *task, timing_progress *progress,
                       int64_t *limit, struct buffer *reason, struct error *error)
{
    bool has_solution = false;
    *limit = task->running.limits.time;
    for (size_t i = 0; i < task->making.submission_count; i++)
        has_solution |= task->making.submissions[i].sets_time;
    if (!has_solution) {
        buffer_add_text(reason, "assumed, since the package has no accepted solution to time");
        return true;
    }
    const struct task unhurried = task_with_time_limit(task, LONGEST_RUN);
    struct timing timing = {.rule = task->making.time_rule, .progress = progress};
    bool derived = toolset_open(&timing.toolset, pool, &unhurried, JUDGING_ROLES, error) &&
                   recall_or_time(&timing, limit, reason, error);
    toolset_close(&timing.toolset);
    return derived;
}
