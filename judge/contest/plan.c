#include "judge/contest/plan.h"

#include "core/file.h"
#include "core/text.h"
#include "judge/contest/find/listing.h"
#include "judge/eval/evaluate.h"
#include "judge/run/schedule.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* An entry, once its file has been read. */
struct reading {
    struct job job;
    struct entry *entry;
    struct contestant *contestant;
    bool in_shard;
    bool is_binary;
    char *fault;
};

struct readings {
    const struct contest *contest;
    struct shard shard;
    struct reading *items;
    size_t count;
};

void grading_plan_free(struct grading_plan *plan)
{
    arena_free(&plan->arena);
}

bool job_file_open(struct job_file *file, const struct job *job, struct error *error)
{
    file->fd = -1;
    if (job->entry->fault)
        return fail(error, STATUS_FAULT, "%s", job->entry->fault);
    file->fd = open_without_links(
        job->entry->root, job->entry->location,
        job->entry->is_project || !traits_of(&job->problem->task)->takes_program, error);
    snprintf(file->path, sizeof file->path, "/proc/self/fd/%d", file->fd);
    snprintf(file->name, sizeof file->name, "submission%s", job->entry->extension);
    file->request = submission_request(&job->problem->task, file->path);
    file->request.name = file->name;
    return file->fd >= 0;
}

void job_file_close(struct job_file *file)
{
    fd_close(&file->fd);
}

struct digest job_run_key(const struct job *job, size_t test)
{
    return evaluation_key(&job->problem->toolset, &job->problem->task.tests[test], &job->record_key,
                          job->language);
}

void job_settle(struct job *job, enum verdict verdict, const char *message)
{
    struct submission_result *result = &job->judgement->result;
    for (size_t i = 0; i < result->test_count; i++)
        if (result->tests[i].verdict == VERDICT_NONE)
            test_result_set(&result->tests[i], verdict,
                            message ? text_printable(message, true) : NULL);
    job->settled = true;
}

/* By content, so that twins meet in one shard, and not by key, which depends on the compiler. */
static bool is_in_shard(struct shard shard, const char *path, const char *name)
{
    struct error ignored;
    struct digest digest;
    if (shard.count == 0)
        return true;
    if (!path || !digest_of_file(path, &digest, &ignored))
        digest = digest_of(name, strlen(name));
    digest.hex[12] = '\0';
    return strtoll(digest.hex, NULL, 16) % shard.count == shard.index - 1;
}

static bool find_key(const struct pool *pool, const struct job_file *file, struct job *job,
                     struct error *error)
{
    return submission_key(pool, &job->problem->task, &file->request, &job->key, &job->language,
                          error);
}

/* The sources are read before and after the key, so that the copy is of what the key stands for.
 * A build checks the key again. */
static bool keep_and_find_key(const struct pool *pool, const struct contest *contest,
                              const struct job_file *file, struct reading *reading,
                              struct error *error)
{
    struct kept_sources *kept = &reading->entry->sources;
    AUTO_KEPT_SOURCES struct kept_sources again = {0};
    if (!contest->source_store || !traits_of(&reading->job.problem->task)->takes_program)
        return find_key(pool, file, &reading->job, error);
    return sources_keep(contest->source_store, file->path, kept, error) &&
           find_key(pool, file, &reading->job, error) &&
           sources_keep(contest->source_store, file->path, &again, error) &&
           (kept_sources_equal(kept, &again) ||
            fail(error, STATUS_FAULT, "the submission changed while it was being graded"));
}

static bool read_entry(struct worker *worker, size_t index, void *context, struct error *error)
{
    const struct readings *readings = context;
    struct reading *reading = &readings->items[index];
    struct job *job = &reading->job;
    AUTO_JOB_FILE struct job_file file;
    bool opened = job_file_open(&file, job, error);
    const char *why = NULL;
    reading->is_binary = opened && !job->entry->is_project &&
                         traits_of(&job->problem->task)->takes_program &&
                         file_kind_of(file.fd, &why) == FILE_EXECUTABLE;
    reading->in_shard = is_in_shard(readings->shard, opened ? file.path : NULL,
                                    job->entry->file ? job->entry->file : "");
    if (reading->in_shard &&
        !(opened && keep_and_find_key(worker->pool, readings->contest, &file, reading, error))) {
        reading->fault = xstrdup(error->text);
        job->key = (struct digest){{0}};
    }
    return true;
}

static void list_entries(const struct contest *contest, struct readings *readings)
{
    for (size_t i = 0; i < contest->contestant_count; i++) {
        for (size_t j = 0; j < contest->problem_count; j++) {
            struct entry *entry = &contest->contestants[i].entries[j];
            if (entry->file || entry->fault)
                readings->items[readings->count++] =
                    (struct reading){.job = {.problem = &contest->problems[j], .entry = entry},
                                     .entry = entry,
                                     .contestant = &contest->contestants[i]};
        }
    }
}

static int by_program(const void *left, const void *right)
{
    const struct job *a = &((const struct reading *)left)->job;
    const struct job *b = &((const struct reading *)right)->job;
    int order = strcmp(a->key.hex, b->key.hex);
    return order ? order : (a->problem > b->problem) - (a->problem < b->problem);
}

static void add_job(struct grading_plan *plan, const struct reading *reading)
{
    struct contest *contest = plan->contest;
    struct job *job = &plan->jobs[plan->job_count++];
    const struct task *task = &reading->job.problem->task;
    *job = reading->job;
    job->same_as = arena_keep(&plan->arena, xcalloc(task->test_count, sizeof(size_t)));
    for (size_t i = 0; i < task->test_count; i++)
        job->same_as[i] = i;
    job->judgement = &contest->judgements[contest->judgement_count++];
    job->judgement->key = job->key;
    job->judgement->language = job->language;
    job->judgement->hosts = arena_keep(&contest->arena, xcalloc(task->test_count, sizeof(char *)));
    job->judgement->result = submission_result_new(task);
    job->judgement->result.language = job->language ? xstrdup(job->language->name) : NULL;
    if (reading->fault)
        job_settle(job, VERDICT_JE, reading->fault);
}

bool grading_plan_make(struct grading_plan *plan, struct shard shard, struct error *error)
{
    struct contest *contest = plan->contest;
    AUTO_FREE struct reading *items =
        xcalloc(contest->contestant_count * contest->problem_count, sizeof *items);
    struct readings readings = {.contest = contest, .shard = shard, .items = items};
    list_entries(contest, &readings);
    bool all_read = schedule_each(plan->pool, readings.count, read_entry, &readings, error);

    qsort(items, readings.count, sizeof *items, by_program);
    plan->jobs = arena_keep(&plan->arena, xcalloc(readings.count, sizeof *plan->jobs));
    contest->judgements =
        arena_keep(&contest->arena, xcalloc(readings.count, sizeof(struct judgement)));
    for (size_t i = 0; i < readings.count; i++) {
        if (items[i].in_shard) {
            if (items[i].fault || i == 0 || by_program(&items[i - 1], &items[i]) != 0)
                add_job(plan, &items[i]);
            items[i].entry->judgement = plan->jobs[plan->job_count - 1].judgement;
        }
        if (items[i].is_binary && !items[i].job.problem->task.running.languages.count)
            add_notice(&items[i].contestant->notices,
                       "no source for %s: a compiled program was graded, which 'languages' in a "
                       "contest file can forbid",
                       items[i].job.problem->task.name);
        kept_sources_give(&items[i].entry->sources, &contest->arena);
        free(items[i].fault);
    }
    return all_read;
}
