#include "judge/contest/journal/recall.h"

#include "judge/contest/journal/format_1.h"
#include "judge/contest/journal/format_2.h"
#include "judge/contest/journal/journal.h"

#include <stdlib.h>
#include <string.h>

#define THE_BUILD SIZE_MAX

struct wanted_run {
    struct digest key;
    struct job *job;
    size_t test; /* or THE_BUILD */
};

struct recall {
    struct grading_plan *plan;
    struct arena arena;
    struct wanted_run *wanted; /* sorted by key */
    size_t count;
    bool has_format_1, has_format_2; /* `wanted` holds their keys too */
    size_t recalled;
};

static void want(struct recall *recall, struct digest key, struct job *job, size_t test)
{
    *ARENA_APPEND(&recall->arena, recall->wanted, recall->count) =
        (struct wanted_run){key, job, test};
}

static int by_key(const void *left, const void *right)
{
    const struct wanted_run *a = left;
    const struct wanted_run *b = right;
    int order = strcmp(a->key.hex, b->key.hex);
    if (order == 0 && a->job != b->job)
        return a->job < b->job ? -1 : 1;
    return order ? order : (a->test > b->test) - (a->test < b->test);
}

static void sort_wanted(struct recall *recall)
{
    if (recall->count)
        qsort(recall->wanted, recall->count, sizeof *recall->wanted, by_key);
}

static void want_all(struct recall *recall)
{
    for (size_t i = 0; i < recall->plan->job_count; i++) {
        struct job *job = &recall->plan->jobs[i];
        want(recall, job->record_key, job, THE_BUILD);
        for (size_t test = 0; !job->settled && test < job->problem->task.test_count; test++)
            want(recall, job_run_key(job, test), job, test);
    }
    sort_wanted(recall);
    for (size_t i = 1; i < recall->count; i++) {
        const struct wanted_run *run = &recall->wanted[i];
        if (run->job == run[-1].job && digest_equals(&run->key, &run[-1].key))
            run->job->same_as[run->test] = run->job->same_as[run[-1].test];
    }
}

static void want_format_1_of(struct recall *recall, const struct languages *languages,
                             const struct digest *checker, struct job *job)
{
    const struct task *task = &job->problem->task;
    AUTO_JOB_FILE struct job_file file;
    struct digest build;
    struct error ignored;
    if (!job_file_open(&file, job, &ignored) || !digest_equals(&job->key, &job->record_key) ||
        (task->running.defines.count && job->language && job->language->define) ||
        !format_1_build_key(languages, &file.request, &build, &ignored))
        return;
    want(recall, build, job, THE_BUILD);
    for (size_t i = 0; i < task->test_count; i++) {
        struct digest test = format_1_test_key(task, &task->tests[i], checker, job->language);
        want(recall, format_1_run_key(&build, &test), job, i);
    }
}

/* What has no such key is simply run again. */
static void want_format_1(struct recall *recall)
{
    const struct grading_plan *plan = recall->plan;
    AUTO_LANGUAGES struct languages languages = {0};
    struct error ignored;
    recall->has_format_1 = true;
    if (!format_1_languages(&languages, &ignored))
        return;
    for (size_t i = 0; i < plan->contest->problem_count; i++) {
        const struct task *task = &plan->contest->problems[i].task;
        struct digest checker;
        if (!format_1_covers(task) || !format_1_checker_key(task, &checker, &ignored))
            continue;
        for (size_t j = 0; j < plan->job_count; j++)
            if (&plan->jobs[j].problem->task == task)
                want_format_1_of(recall, &languages, &checker, &plan->jobs[j]);
    }
    sort_wanted(recall);
}

static void want_format_2(struct recall *recall)
{
    const struct grading_plan *plan = recall->plan;
    recall->has_format_2 = true;
    for (size_t i = 0; i < plan->contest->problem_count; i++) {
        const struct problem *problem = &plan->contest->problems[i];
        if (!format_2_covers(&problem->task))
            continue;
        for (struct job *job = plan->jobs; job < plan->jobs + plan->job_count; job++)
            for (size_t k = 0; job->problem == problem && k < problem->task.test_count; k++)
                want(recall,
                     format_2_run_key(&problem->toolset, &problem->task.tests[k], &job->record_key,
                                      job->language),
                     job, k);
    }
    sort_wanted(recall);
}

/* The first index whose key is not below this one. */
static size_t first_from(const struct recall *recall, const struct digest *key)
{
    size_t low = 0;
    for (size_t end = recall->count; low < end;) {
        size_t middle = low + (end - low) / 2;
        if (strcmp(recall->wanted[middle].key.hex, key->hex) < 0)
            low = middle + 1;
        else
            end = middle;
    }
    return low;
}

static void recall_build(struct job *job, const struct record *record)
{
    if (job->build_known || (record->format == 1 && record->kind == RECORD_REFUSED))
        return;
    job->build_known = true;
    if (record->result.message)
        job->judgement->result.compiler_messages = xstrdup(record->result.message);
    if (record->kind == RECORD_REFUSED)
        job_settle(job, VERDICT_CE, NULL);
}

static void recall_run(struct recall *recall, const struct job *job, size_t test,
                       const struct record *record)
{
    const struct task *task = &job->problem->task;
    struct test_result *result = &job->judgement->result.tests[test];
    if (result->verdict != VERDICT_NONE || job->same_as[test] != test ||
        (record->format == 1 && !format_1_stands(task, &task->tests[test], &record->result)))
        return;
    test_result_copy(result, &record->result);
    job->judgement->hosts[test] = contest_host(recall->plan->contest, record->host);
    recall->recalled++;
}

static void take_record(void *context, const struct record *record)
{
    struct recall *recall = context;
    if (record->format == 1 && !recall->has_format_1)
        want_format_1(recall);
    if (record->format == 2 && !recall->has_format_2)
        want_format_2(recall);
    struct digest key = record->kind != RECORD_RUN ? record->build_key
                        : record->format == 1
                            ? format_1_run_key(&record->build_key, &record->run_key)
                            : record->run_key;
    for (size_t i = first_from(recall, &key);
         i < recall->count && digest_equals(&recall->wanted[i].key, &key); i++) {
        const struct wanted_run *run = &recall->wanted[i];
        if (record->kind != RECORD_RUN)
            recall_build(run->job, record);
        else if (run->test != THE_BUILD)
            recall_run(recall, run->job, run->test, record);
    }
}

bool recall_results(struct grading_plan *plan, struct grading *grading, struct error *error)
{
    struct recall recall = {.plan = plan};
    struct journal_reader reader = {.take = take_record, .context = &recall};
    want_all(&recall);
    bool read = folder_make(grading->journal, error) &&
                journal_read_folder(grading->journal, &reader, error);
    grading->recalled = recall.recalled;
    grading->damaged = reader.damaged;
    arena_free(&recall.arena);
    return read;
}
