#include "judge/make/best_scores.h"

#include "judge/eval/evaluate.h"
#include "judge/make/open_tests.h"
#include "judge/run/schedule.h"
#include "judge/task/complete.h"
#include "judge/task/score.h"

struct answer_scoring {
    const struct toolset *toolset;
    struct test_result *results;
};

static bool score_answer(struct worker *worker, size_t index, void *context, struct error *error)
{
    const struct answer_scoring *scoring = context;
    const struct task *task = scoring->toolset->task;
    const struct test *test = &task->tests[index];
    struct test_result *result = &scoring->results[index];
    result->verdict = VERDICT_AC;
    if (!task_group(task, test->group)->rule.is_unbounded || test->has_no_worth)
        return true;
    if (!evaluate_reference(worker, scoring->toolset, test, result, error))
        return false;
    if (result->credit_in_points ? result->credit > 0 : result->verdict == VERDICT_AC)
        return true;
    return fail(error, STATUS_USAGE,
                "%s: the best score for test %s is not known, since its answer earns nothing%s%s\n"
                "give its group a range or an accept_score in testdata.yaml",
                task->name, test->name, result->message ? ": " : "", result->message ?: "");
}

static bool adopt_scores(struct task *task, const struct test_result *results)
{
    for (size_t i = 0; i < task->test_count; i++)
        if (results[i].credit_in_points)
            task->tests[i].points = task->tests[i].full_marks = results[i].credit;
    task_regroup(task);
    return true;
}

bool derive_best_scores(struct pool *pool, struct task *task, struct error *error)
{
    if (!task_is_unbounded(task))
        return true;
    AUTO_TOOLSET struct toolset toolset = {0};
    struct submission_result answers = submission_result_new(task);
    bool derived = open_tests(pool, task, NULL, error) &&
                   toolset_open(&toolset, pool, task, JUDGING_ROLES, error) &&
                   schedule_each(pool, task->test_count, score_answer,
                                 &(struct answer_scoring){&toolset, answers.tests}, error) &&
                   adopt_scores(task, answers.tests);
    submission_result_free(&answers);
    return derived;
}
