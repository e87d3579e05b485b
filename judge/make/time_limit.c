#include "judge/make/time_limit.h"

#include "core/clock.h"
#include "core/path.h"
#include "judge/eval/evaluate.h"
#include "judge/eval/judge.h"
#include "judge/make/open_tests.h"
#include "judge/run/run.h"
#include "judge/sandbox/interrupt.h"
#include "judge/task/units.h"

#include <math.h>
#include <string.h>

/* A solution that needs more on one test is taken to be broken here. */
#define LONGEST_RUN (30 * SECOND)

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

/* False if it cannot be built here, or does not end as the package says that it does. */
static bool time_solution(const struct toolset *toolset, const struct known_submission *known,
                          struct slowest_run *slowest)
{
    const struct task *task = toolset->task;
    AUTO_WORDS struct words paths = {0};
    struct submission_result result = {0};
    struct error ignored;
    int64_t cpu = 0;
    words_add(&paths, known->file);
    bool timed = judge_submissions(
        toolset, &paths, &(struct test_choice){.rule = stop_when_too_slow}, &result, &ignored);
    for (size_t i = 0; timed && i < task->test_count; i++) {
        enum verdict verdict = result.score.tests[i].verdict;
        timed = verdict != VERDICT_TLE && verdict != VERDICT_CE && verdict != VERDICT_JE &&
                (!known->permitted || known->permitted & VERDICT_BIT(verdict));
        cpu = result.tests[i].cpu > cpu ? result.tests[i].cpu : cpu;
    }
    struct allowance allowance = language_allowance(
        result.language ? language_named(&toolset->pool->languages, result.language) : NULL, task);
    double plain = ((double)cpu * task->making.time_rule.factor - (double)allowance.extra_time) /
                   allowance.time_factor;
    if (timed && (!slowest->file || plain > slowest->plain))
        *slowest = (struct slowest_run){known->file, cpu, plain,
                                        allowance.extra_time || allowance.time_factor != 1};
    submission_result_free(&result);
    return timed;
}

/* *limit stays as it is if no solution could be timed. */
static bool time_solutions(const struct toolset *toolset, timing_progress *progress, int64_t *limit,
                           struct buffer *reason, struct error *error)
{
    const struct task *task = toolset->task;
    struct slowest_run slowest = {0};
    AUTO_WORDS struct words failed = {0};
    bool going = true;
    for (size_t i = 0; going && i < task->making.submission_count; i++) {
        const struct known_submission *known = &task->making.submissions[i];
        if (!known->sets_time)
            continue;
        progress(task, known->file);
        if (!time_solution(toolset, known, &slowest))
            words_add(&failed, path_name(known->file));
        going = interrupt_check(error);
    }
    progress(task, NULL);
    if (!going)
        return false;
    if (slowest.file) {
        int64_t step = task->making.time_rule.step;
        *limit = step * (int64_t)fmax(1, ceil(slowest.plain / (double)step));
        buffer_format(reason, "derived as %g times the %.2f s of %s%s, rounded up",
                      task->making.time_rule.factor, (double)slowest.cpu / SECOND,
                      path_name(slowest.file),
                      slowest.has_allowance ? ", less its language's allowance" : "");
    } else {
        buffer_add_text(reason, "assumed, since no accepted solution could be timed");
    }
    AUTO_FREE char *names = words_summary(&failed, 5);
    if (failed.count)
        buffer_format(reason, " (left out, for failing here: %s)", names);
    return true;
}

/* Of every run that the timing is made of. */
static struct digest timing_key(const struct toolset *toolset)
{
    const struct task *task = toolset->task;
    AUTO_RUN struct run run = run_new(toolset->pool, "time limit", task->running.limits);
    run_set_number(&run, "factor", task->making.time_rule.factor);
    run_set_number(&run, "step", (double)task->making.time_rule.step);
    for (size_t i = 0; i < task->making.submission_count; i++) {
        struct build_request request = {.path = task->making.submissions[i].file,
                                        .defines = &task->running.defines,
                                        .grader = &task->running.grader};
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

static bool recall_or_time(struct pool *pool, struct task *task, timing_progress *progress,
                           int64_t *limit, struct buffer *reason, struct error *error)
{
    AUTO_TOOLSET struct toolset toolset = {0};
    AUTO_BUFFER struct buffer kept = {0};
    bool remembers = pool->reuse != REUSE_NOTHING;
    if (!open_tests(pool, task, NULL, error) ||
        !toolset_open(&toolset, pool, task, JUDGING_ROLES, error))
        return false;
    struct digest key = timing_key(&toolset);
    if (remembers && cache_recall(&pool->cache, &key, &kept, NULL, NULL)) {
        memcpy(limit, kept.data, sizeof *limit);
        buffer_format(reason, "remembered from an earlier run, where it was %s",
                      kept.data + sizeof *limit);
        return true;
    }
    if (!time_solutions(&toolset, progress, limit, reason, error))
        return false;
    buffer_resize(&kept, 0);
    buffer_add(&kept, limit, sizeof *limit);
    buffer_add_text(&kept, buffer_text(reason));
    if (remembers)
        cache_keep(&pool->cache, &key, &kept, NULL, NULL);
    return true;
}

bool derive_time_limit(struct pool *pool, struct task *task, timing_progress *progress,
                       struct buffer *reason, struct error *error)
{
    int64_t limit = task->running.limits.time;
    bool has_solution = false;
    for (size_t i = 0; i < task->making.submission_count; i++)
        has_solution |= task->making.submissions[i].sets_time;
    if (!has_solution)
        buffer_add_text(reason, "assumed, since the package has no accepted solution to time");
    task->running.limits.time = LONGEST_RUN;
    bool derived = !has_solution || recall_or_time(pool, task, progress, &limit, reason, error);
    task->running.limits.time = limit;
    task->making.time_rule.factor = 0;
    return derived;
}
