/* Several submissions on a whole pack. */
#include "judge/eval/judge.h"

#include <stdlib.h>

struct batch {
    const struct jury *jury;
    const struct words *paths;
    struct entrant *entrants;
    struct submission_result *results;
};

static bool build_one(struct worker *worker, size_t index, void *context, struct error *error)
{
    struct batch *batch = context;
    const struct runnable *runnable = &batch->entrants[index].runnable;
    struct submission_result *result = &batch->results[index];
    if (!build_submission(worker, batch->paths->items[index], &batch->entrants[index].runnable,
                          error))
        return false;
    result->language = runnable->language ? xstrdup(runnable->language->name) : NULL;
    result->compiler_messages = runnable->messages ? xstrdup(runnable->messages) : NULL;
    return true;
}

static bool judge_one(struct worker *worker, size_t index, void *context, struct error *error)
{
    struct batch *batch = context;
    const struct task *task = batch->jury->task;
    size_t submission = index / task->test_count;
    size_t test = index % task->test_count;
    return judge_test(worker, batch->jury, &batch->entrants[submission], &task->tests[test], NULL,
                      &batch->results[submission].tests[test], error);
}

bool judge_submissions(struct pool *pool, const struct jury *jury, const struct words *paths,
                       struct submission_result *results, struct error *error)
{
    size_t test_count = jury->task->test_count;
    AUTO_FREE struct entrant *entrants = xcalloc(paths->count, sizeof *entrants);
    struct batch batch = {jury, paths, entrants, results};
    for (size_t i = 0; i < paths->count; i++)
        results[i] = (struct submission_result){
            .tests = xcalloc(test_count, sizeof(struct test_result)), .test_count = test_count};
    bool judged = pool_each(pool, paths->count, build_one, &batch, error) &&
                  pool_each(pool, paths->count * test_count, judge_one, &batch, error);
    for (size_t i = 0; i < paths->count; i++) {
        runnable_free(&entrants[i].runnable);
        if (judged)
            score_submission(jury->task, &results[i]);
    }
    return judged;
}
