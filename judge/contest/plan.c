#include "judge/contest/plan.h"

#include "core/file.h"
#include "judge/contest/listing.h"
#include "judge/sandbox/interrupt.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* An entry, once its file has been read. */
struct reading {
    struct job job;
    struct entry *entry;
    bool in_shard;
    char *fault;
};

struct survey {
    const struct contest *contest;
    struct shard shard;
    struct reading *readings;
    size_t count;
};

void plan_free(struct plan *plan)
{
    arena_free(&plan->arena);
}

char *job_path(const struct worker *worker, const struct job *job)
{
    return xformat("%s/submission%s", worker->folder, job->entry->extension);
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

/* build_key goes by a path and its extension. It gets a link to the open file, so that nothing
 * can be swapped for that file in between. */
static bool read_key(struct worker *worker, struct job *job, const char *open_file,
                     struct error *error)
{
    AUTO_FREE char *link = job_path(worker, job);
    if (symlink(open_file, link) != 0)
        return fail_errno(error, STATUS_FAULT, "cannot write %s", link);
    job->language = language_of(&worker->pool->languages, link);
    bool known = build_key(worker->pool, link, &job->key, error);
    unlink(link);
    return known;
}

static bool read_entry(struct worker *worker, size_t index, void *context, struct error *error)
{
    const struct survey *survey = context;
    struct reading *reading = &survey->readings[index];
    const struct entry *entry = reading->entry;
    struct error fault;
    if (entry->fault)
        error_set(&fault, STATUS_FAULT, "%s", entry->fault);
    AUTO_CLOSE int fd =
        entry->fault ? -1 : open_without_links(survey->contest->folder, entry->file, &fault);
    AUTO_FREE char *open_file = fd < 0 ? NULL : xformat("/proc/self/fd/%d", fd);
    reading->in_shard = is_in_shard(survey->shard, open_file, entry->file ? entry->file : "");
    if (reading->in_shard && (fd < 0 || !read_key(worker, &reading->job, open_file, &fault))) {
        reading->fault = xstrdup(fault.text);
        reading->job.key = (struct digest){{0}};
    }
    return interrupt_check(error);
}

static void list_entries(const struct contest *contest, struct survey *survey)
{
    for (size_t i = 0; i < contest->contestant_count; i++) {
        for (size_t j = 0; j < contest->problem_count; j++) {
            struct entry *entry = &contest->contestants[i].entries[j];
            if (entry->file || entry->fault)
                survey->readings[survey->count++] = (struct reading){
                    .job = {.problem = &contest->problems[j], .entry = entry}, .entry = entry};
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

static int by_test_key(const void *left, const void *right)
{
    const struct keyed_test *a = left;
    const struct keyed_test *b = right;
    int order = strcmp(a->key.hex, b->key.hex);
    return order ? order : (a->test > b->test) - (a->test < b->test);
}

static const struct keyed_test *key_tests(struct plan *plan, const struct job *job)
{
    for (const struct job *earlier = plan->jobs; earlier < job; earlier++)
        if (earlier->problem == job->problem && earlier->language == job->language)
            return earlier->tests;
    const struct task *task = &job->problem->task;
    struct keyed_test *tests = arena_keep(&plan->arena, xcalloc(task->test_count, sizeof *tests));
    for (size_t i = 0; i < task->test_count; i++)
        tests[i] = (struct keyed_test){
            jury_test_key(&job->problem->jury, &task->tests[i], job->language), i};
    qsort(tests, task->test_count, sizeof *tests, by_test_key);
    return tests;
}

static void add_job(struct plan *plan, const struct reading *reading)
{
    struct contest *contest = plan->contest;
    struct job *job = &plan->jobs[plan->job_count++];
    size_t test_count = reading->job.problem->task.test_count;
    *job = reading->job;
    job->tests = key_tests(plan, job);
    job->judgement = &contest->judgements[contest->judgement_count++];
    job->judgement->hosts = arena_keep(&contest->arena, xcalloc(test_count, sizeof(char *)));
    job->judgement->result = (struct submission_result){
        .tests = xcalloc(test_count, sizeof(struct test_result)),
        .test_count = test_count,
        .language = job->language ? xstrdup(job->language->name) : NULL,
    };
    if (reading->fault)
        job_settle(job, VERDICT_JE, reading->fault);
}

bool plan_make(struct plan *plan, struct pool *pool, struct shard shard, struct error *error)
{
    struct contest *contest = plan->contest;
    size_t most = contest->contestant_count * contest->problem_count;
    AUTO_FREE struct reading *readings = xcalloc(most, sizeof *readings);
    struct survey survey = {.contest = contest, .shard = shard, .readings = readings};
    list_entries(contest, &survey);
    bool all_read = pool_each(pool, survey.count, read_entry, &survey, error);
    qsort(readings, survey.count, sizeof *readings, by_program);

    plan->jobs = arena_keep(&plan->arena, xcalloc(survey.count, sizeof *plan->jobs));
    contest->judgements =
        arena_keep(&contest->arena, xcalloc(survey.count, sizeof(struct judgement)));
    for (size_t i = 0; i < survey.count; i++) {
        if (readings[i].in_shard) {
            if (readings[i].fault || i == 0 || by_program(&readings[i - 1], &readings[i]) != 0)
                add_job(plan, &readings[i]);
            readings[i].entry->judgement = plan->jobs[plan->job_count - 1].judgement;
        }
        free(readings[i].fault);
    }
    return all_read;
}
