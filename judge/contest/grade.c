/* Puts together what the journal knows and what had to be run. */
#include "judge/contest/plan.h"

#include <stdlib.h>
#include <string.h>

struct test_result unrun_result(enum verdict verdict, const char *message)
{
    return (struct test_result){.verdict = verdict,
                                .message = message ? text_printable(message, true) : NULL};
}

void job_settle(struct job *job, enum verdict verdict, const char *message)
{
    struct judgement *judgement = job->judgement;
    for (size_t i = 0; !job->settled && i < judgement->result.test_count; i++)
        if (!judgement->hosts[i])
            judgement->result.tests[i] = unrun_result(verdict, message);
    job->settled = true;
}

static bool is_repeat(const struct job *job, size_t index)
{
    return index > 0 && digest_equals(&job->tests[index - 1].key, &job->tests[index].key);
}

bool job_lacks(const struct job *job, size_t index)
{
    return !job->settled && !job->judgement->hosts[job->tests[index].test] &&
           !is_repeat(job, index);
}

/* The first index whose key is not below this one, in a sorted array of things that open with
 * their key. */
static size_t first_from(const struct digest *key, const void *array, size_t count, size_t size)
{
    size_t low = 0;
    while (low < count) {
        size_t middle = low + (count - low) / 2;
        const struct digest *there = (const void *)((const char *)array + middle * size);
        if (strcmp(there->hex, key->hex) < 0)
            low = middle + 1;
        else
            count = middle;
    }
    return low;
}

static const char *intern_host(struct contest *contest, const char *host)
{
    for (size_t i = 0; i < contest->hosts.count; i++)
        if (strcmp(contest->hosts.items[i], host) == 0)
            return contest->hosts.items[i];
    words_add(&contest->hosts, host);
    return contest->hosts.items[contest->hosts.count - 1];
}

static void set_result(struct judgement *judgement, size_t test, const struct test_result *result,
                       const char *host)
{
    test_result_free(&judgement->result.tests[test]);
    judgement->result.tests[test] = *result;
    judgement->result.tests[test].message = result->message ? xstrdup(result->message) : NULL;
    judgement->hosts[test] = host;
}

static void recall_run(struct contest *contest, struct job *job, const struct record *record)
{
    size_t count = job->judgement->result.test_count;
    size_t index = first_from(&record->test_key, job->tests, count, sizeof *job->tests);
    if (index < count && digest_equals(&job->tests[index].key, &record->test_key) &&
        job_lacks(job, index))
        set_result(job->judgement, job->tests[index].test, &record->result,
                   intern_host(contest, record->host));
}

static void recall_build(struct job *job, const struct record *record)
{
    if (job->build_known)
        return;
    job->build_known = true;
    if (record->result.message)
        job->judgement->result.compiler_messages = xstrdup(record->result.message);
    if (record->kind == RECORD_REFUSED)
        job_settle(job, VERDICT_CE, NULL);
}

void plan_recall(void *context, const struct record *record)
{
    struct plan *plan = context;
    for (size_t i = first_from(&record->build_key, plan->jobs, plan->job_count, sizeof *plan->jobs);
         i < plan->job_count && digest_equals(&plan->jobs[i].key, &record->build_key); i++) {
        if (record->kind == RECORD_RUN)
            recall_run(plan->contest, &plan->jobs[i], record);
        else
            recall_build(&plan->jobs[i], record);
    }
}

static size_t count_results(const struct plan *plan)
{
    size_t count = 0;
    for (size_t i = 0; i < plan->contest->judgement_count; i++)
        for (size_t j = 0; j < plan->contest->judgements[i].result.test_count; j++)
            count += plan->contest->judgements[i].hosts[j] != NULL;
    return count;
}

/* Fresh results point to the writer's copy of the host's name, which is about to go. */
static void finish_job(struct contest *contest, const struct job *job)
{
    struct judgement *judgement = job->judgement;
    for (size_t i = 0; i < judgement->result.test_count; i++) {
        size_t test = job->tests[i].test;
        if (is_repeat(job, i)) {
            size_t twin = job->tests[i - 1].test;
            set_result(judgement, test, &judgement->result.tests[twin], judgement->hosts[twin]);
        }
        if (judgement->hosts[test])
            judgement->hosts[test] = intern_host(contest, judgement->hosts[test]);
    }
    score_submission(&job->problem->task, &judgement->result);
}

bool contest_grade(struct contest *contest, struct pool *pool, struct grading *grading,
                   struct error *error)
{
    AUTO_PLAN struct plan plan = {.contest = contest};
    struct journal_reader reader = {.take = plan_recall, .context = &plan};
    if (!plan_make(&plan, pool, grading->shard, error) || !folder_make(grading->journal, error) ||
        !journal_read_folder(grading->journal, &reader, error))
        return false;
    grading->recalled = count_results(&plan);
    grading->damaged = reader.damaged;

    struct journal_writer writer;
    struct error ignored;
    journal_open(&writer, grading->journal);
    bool ran = plan_run(&plan, pool, &writer, grading, error);
    if (!journal_close(&writer, ran ? error : &ignored) || !ran)
        return false;
    for (size_t i = 0; i < plan.job_count; i++)
        finish_job(contest, &plan.jobs[i]);
    return true;
}
