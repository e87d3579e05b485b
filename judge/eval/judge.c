#include "judge/eval/judge.h"

#include "judge/eval/evaluate.h"
#include "judge/eval/final_score.h"
#include "judge/eval/kept_files.h"
#include "judge/eval/output_only.h"
#include "judge/run/schedule.h"

struct submission {
    struct runnable runnable;
    struct retry_history history;
    struct skipping skipping;
};

struct submissions_judging {
    const struct toolset *toolset;
    const struct words *paths;
    const struct test_choice *choice;
    struct submission *submissions;
    struct submission_result *results;
};

static struct evaluation evaluation_of(const struct submissions_judging *judging, size_t job,
                                       size_t test)
{
    struct submission *submission = &judging->submissions[job];
    return (struct evaluation){.toolset = judging->toolset,
                               .test = &judging->toolset->task->tests[test],
                               .program = &submission->runnable,
                               .history = &submission->history};
}

/* Before any worker can run ahead into a test that these results make needless. */
static void take_cached_results(const struct submissions_judging *judging, size_t job)
{
    struct skipping *skipping = &judging->submissions[job].skipping;
    for (size_t i = 0; i < skipping->task->test_count; i++) {
        struct evaluation evaluation = evaluation_of(judging, job, i);
        if (skipping_wants(skipping, i) &&
            !evaluate_from_cache(judging->toolset->pool, &evaluation, &skipping->results[i]))
            return;
        skipping_pass(skipping, i);
    }
}

static bool build_submission(struct worker *worker, size_t job, size_t *step_count, void *context,
                             struct error *error)
{
    const struct submissions_judging *judging = context;
    struct runnable *runnable = &judging->submissions[job].runnable;
    struct submission_result *result = &judging->results[job];
    struct build_request request = {.path = judging->paths->items[job],
                                    .defines = &judging->toolset->task->running.defines,
                                    .grader = &judging->toolset->task->running.grader};
    (void)step_count;
    if (!(!traits_of(judging->toolset->task)->takes_program
              ? take_outputs(worker->pool, judging->toolset->task, &request, runnable, error)
              : build(worker, &request, runnable, error)))
        return false;
    result->language = runnable->language ? xstrdup(runnable->language->name) : NULL;
    result->compiler_messages = runnable->messages ? xstrdup(runnable->messages) : NULL;
    struct skipping *skipping = &judging->submissions[job].skipping;
    /* What does not compile is CE on every test. */
    *skipping = (struct skipping){.task = judging->toolset->task,
                                  .results = result->tests,
                                  .counted = judging->choice->counted,
                                  .rule = runnable->ready ? judging->choice->rule : NULL,
                                  .job = job,
                                  .context = judging->choice->context};
    skipping_open(skipping);
    if (skipping->rule)
        take_cached_results(judging, job);
    return true;
}

static bool evaluate_and_keep(struct worker *worker, struct evaluation *evaluation,
                              const char *folder, struct test_result *result, struct error *error)
{
    AUTO_FREE char *output = kept_path(folder, evaluation->test, ".out");
    AUTO_FREE char *errors = kept_path(folder, evaluation->test, ".err");
    evaluation->keep_output = output;
    evaluation->keep_errors = errors;
    kept_files_remove(folder, evaluation->test);
    return evaluate(worker, evaluation, result, error);
}

static enum step judge_test(struct worker *worker, size_t job, size_t test, void *context,
                            struct error *error)
{
    const struct submissions_judging *judging = context;
    struct submission *submission = &judging->submissions[job];
    struct evaluation evaluation = evaluation_of(judging, job, test);
    struct test_result *result = &judging->results[job].tests[test];
    char *const *folders = judging->choice->keep_in;
    if (result->verdict == VERDICT_NONE && skipping_wants(&submission->skipping, test) &&
        !(folders ? evaluate_and_keep(worker, &evaluation, folders[job], result, error)
                  : evaluate(worker, &evaluation, result, error)))
        return STEP_FAILED;
    skipping_pass(&submission->skipping, test);
    return STEP_DONE;
}

static void score_submission(size_t job, size_t end, void *context)
{
    const struct submissions_judging *judging = context;
    struct submission_result *result = &judging->results[job];
    (void)end;
    skipping_close(&judging->submissions[job].skipping);
    result->score = score_of(judging->toolset->task, result->tests, judging->choice->counted);
    runnable_free(&judging->submissions[job].runnable);
}

bool judge_submissions(const struct toolset *toolset, const struct words *paths,
                       const struct test_choice *choice, struct submission_result *results,
                       struct error *error)
{
    AUTO_FREE struct submission *submissions = xcalloc(paths->count, sizeof *submissions);
    struct schedule schedule = {
        .job_count = paths->count,
        .step_count = toolset->task->test_count,
        .start = build_submission,
        .step = judge_test,
        .finish = score_submission,
        .context = &(struct submissions_judging){toolset, paths, choice, submissions, results}};
    for (size_t i = 0; i < paths->count; i++) {
        struct build_request request = {.path = paths->items[i],
                                        .defines = &toolset->task->running.defines,
                                        .grader = &toolset->task->running.grader};
        build_expect(toolset->pool, &request, 0);
        submissions[i].history.runs_on = choice->runs_on;
        results[i] = submission_result_new(toolset->task);
    }
    bool judged = schedule_run(toolset->pool, &schedule, error);
    for (size_t i = 0; judged && i < paths->count; i++)
        judged = finish_score(toolset, &results[i], error) &&
                 (!choice->keep_in ||
                  kept_files_complete(choice->keep_in[i], toolset->task, &results[i], error));
    return judged;
}
