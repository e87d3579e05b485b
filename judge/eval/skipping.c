#include "judge/eval/skipping.h"

#include "judge/task/needed.h"

#include <stdlib.h>

void keep_the_score(const struct task *task, const struct test_result *results, size_t job,
                    const void *context, bool *needed)
{
    (void)job;
    mark_needed_for_score(task, results, context, needed);
}

static size_t run_of(const struct skipping *skipping, size_t test)
{
    return skipping->same_as ? skipping->same_as[test] : test;
}

static void ask_rule(struct skipping *skipping)
{
    if (!skipping->rule)
        return;
    AUTO_FREE bool *needed = xcalloc(skipping->task->test_count, sizeof *needed);
    skipping->rule(skipping->task, skipping->shown, skipping->job, skipping->context, needed);
    for (size_t i = skipping->next; i < skipping->task->test_count; i++)
        skipping->needed[i] &= needed[i];
}

void skipping_open(struct skipping *skipping)
{
    size_t count = skipping->task->test_count;
    pthread_mutex_init(&skipping->lock, NULL);
    skipping->needed = xcalloc(count, sizeof *skipping->needed);
    skipping->over = xcalloc(count, sizeof *skipping->over);
    skipping->shown = xcalloc(count, sizeof *skipping->shown);
    for (size_t i = 0; i < count; i++)
        skipping->needed[i] = !skipping->counted || skipping->counted[i];
    ask_rule(skipping);
}

bool skipping_wants(struct skipping *skipping, size_t test)
{
    size_t end = skipping->same_as ? skipping->task->test_count : test + 1;
    bool wanted = false;
    pthread_mutex_lock(&skipping->lock);
    for (size_t i = test; !wanted && i < end; i++)
        wanted = skipping->needed[i] && run_of(skipping, i) == test;
    pthread_mutex_unlock(&skipping->lock);
    return wanted;
}

void skipping_pass(struct skipping *skipping, size_t test)
{
    const struct task *task = skipping->task;
    pthread_mutex_lock(&skipping->lock);
    skipping->over[test] = true;
    while (skipping->next < task->test_count && skipping->over[skipping->next]) {
        size_t i = skipping->next++;
        if (!skipping->needed[i])
            continue;
        skipping->shown[i] = skipping->results[run_of(skipping, i)];
        if (verdict_of(task, &task->tests[i], &skipping->shown[i]) != VERDICT_AC)
            ask_rule(skipping);
    }
    pthread_mutex_unlock(&skipping->lock);
}

void skipping_close(struct skipping *skipping)
{
    for (size_t i = 0; skipping->needed && i < skipping->task->test_count; i++) {
        if (!skipping->needed[i]) {
            test_result_free(&skipping->results[i]);
            skipping->results[i] = (struct test_result){0};
        }
    }
    skipping_free(skipping);
}

void skipping_free(struct skipping *skipping)
{
    if (!skipping->needed)
        return;
    pthread_mutex_destroy(&skipping->lock);
    free(skipping->needed);
    free(skipping->over);
    free(skipping->shown);
    *skipping = (struct skipping){0};
}
