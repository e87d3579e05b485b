#include "judge/eval/judge.h"

#include "judge/eval/evaluate.h"
#include "judge/eval/judge_loop.h"
#include "judge/eval/kept_files.h"

struct submissions_judging {
    const struct toolset *toolset;
    const struct words *paths;
    char *const *keep_in;
    struct submission_result *results;
};

static bool expect_file(size_t job, void *context)
{
    const struct submissions_judging *judging = context;
    struct build_request request =
        submission_request(judging->toolset->task, judging->paths->items[job]);
    return build_expect(judging->toolset->pool, &request, 0);
}

static bool build_file(struct worker *worker, size_t job, struct runnable *runnable, void *context,
                       struct error *error)
{
    const struct submissions_judging *judging = context;
    struct submission_result *result = &judging->results[job];
    struct build_request request =
        submission_request(judging->toolset->task, judging->paths->items[job]);
    if (!submission_build(worker, judging->toolset->task, &request, runnable, error))
        return false;
    result->language = runnable->language ? xstrdup(runnable->language->name) : NULL;
    result->compiler_messages = runnable->messages ? xstrdup(runnable->messages) : NULL;
    return true;
}

static bool run_test(struct worker *worker, size_t job, size_t test, struct evaluation *evaluation,
                     void *context, struct error *error)
{
    const struct submissions_judging *judging = context;
    const char *folder = judging->keep_in ? judging->keep_in[job] : NULL;
    AUTO_FREE char *output = folder ? kept_path(folder, evaluation->test, ".out") : NULL;
    AUTO_FREE char *errors = folder ? kept_path(folder, evaluation->test, ".err") : NULL;
    evaluation->keep_output = output;
    evaluation->keep_errors = errors;
    if (folder)
        kept_files_remove(folder, evaluation->test);
    return evaluate(worker, evaluation, &judging->results[job].tests[test], error);
}

bool judge_submissions(const struct toolset *toolset, const struct words *paths,
                       const struct test_choice *choice, struct submission_result *results,
                       struct error *error)
{
    AUTO_FREE struct loop_job *jobs = xcalloc(paths->count, sizeof *jobs);
    struct judge_loop loop = {
        .jobs = jobs,
        .job_count = paths->count,
        .counted = choice->counted,
        .rule_context = choice->context,
        .runs_on = choice->runs_on,
        .expect = expect_file,
        .build = build_file,
        .run = run_test,
        .context = &(struct submissions_judging){toolset, paths, choice->keep_in, results}};
    for (size_t i = 0; i < paths->count; i++) {
        results[i] = submission_result_new(toolset->task);
        jobs[i] = (struct loop_job){
            .toolset = toolset, .result = &results[i], .rule = choice->rule, .must_build = true};
    }
    bool judged = judge_loop_run(toolset->pool, &loop, error);
    for (size_t i = 0; judged && choice->keep_in && i < paths->count; i++)
        judged = kept_files_complete(choice->keep_in[i], toolset->task, &results[i], error);
    return judged;
}
