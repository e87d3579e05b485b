/* Builds and runs what the journal lacks, and adds each result to it as it arrives. */
#include "core/folder.h"
#include "core/path.h"
#include "judge/contest/journal/journal.h"
#include "judge/contest/journal/recall.h"
#include "judge/contest/journal/rejudge.h"
#include "judge/contest/journal/results_folder.h"
#include "judge/eval/evaluate.h"
#include "judge/eval/judge_loop.h"
#include "judge/sandbox/interrupt.h"

struct grading_run {
    struct grading_plan *plan;
    struct grading *grading;
    struct journal_writer journal;
    pthread_mutex_t lock; /* for the counts and the list of hosts */
};

static bool expect_job(size_t number, void *context)
{
    const struct grading_run *run = context;
    const struct job *job = &run->plan->jobs[number];
    struct error ignored;
    if (!job->language)
        return false;
    AUTO_JOB_FILE struct job_file file;
    return job_file_open(&file, job, &ignored) && build_expect(run->plan->pool, &file.request, 0);
}

static bool build_file(struct worker *worker, const struct job *job, struct runnable *runnable,
                       struct error *error)
{
    AUTO_JOB_FILE struct job_file file;
    return job_file_open(&file, job, error) &&
           submission_build(worker, &job->problem->task, &file.request, runnable, error) &&
           (digest_equals(&runnable->key, &job->key) ||
            fail(error, STATUS_FAULT, "the submission changed while it was being graded"));
}

static bool build_job(struct worker *worker, size_t number, struct runnable *runnable,
                      void *context, struct error *error)
{
    struct grading_run *run = context;
    struct job *job = &run->plan->jobs[number];
    pthread_mutex_lock(&run->lock);
    run->grading->built++;
    pthread_mutex_unlock(&run->lock);
    if (!build_file(worker, job, runnable, error)) {
        runnable->ready = false;
        job_settle(job, VERDICT_JE, error->text);
        return interrupt_check(error);
    }
    if (job->build_known) {
        if (!runnable->ready)
            job_settle(job, VERDICT_JE, "it compiled when it was last graded, but does not now");
        return true;
    }
    if (runnable->messages && *runnable->messages)
        job->judgement->result.compiler_messages = xstrdup(runnable->messages);
    if (!runnable->ready)
        job_settle(job, VERDICT_CE, NULL);
    struct record record = {.kind = runnable->ready ? RECORD_BUILT : RECORD_REFUSED,
                            .build_key = job->record_key,
                            .host = run->journal.host,
                            .result.message = job->judgement->result.compiler_messages};
    return interrupt_check(error) && journal_append(&run->journal, &record, error);
}

static bool run_test(struct worker *worker, size_t number, size_t test,
                     struct evaluation *evaluation, void *context, struct error *error)
{
    struct grading_run *run = context;
    struct job *job = &run->plan->jobs[number];
    struct test_result *result = &job->judgement->result.tests[test];
    if (!evaluate(worker, evaluation, result, error))
        test_result_set(result, VERDICT_JE, text_printable(error->text, true));
    /* The signal may have reached the run too, and then its verdict means nothing. */
    if (!interrupt_check(error))
        return false;
    pthread_mutex_lock(&run->lock);
    run->grading->ran++;
    if (result->verdict != VERDICT_JE)
        job->judgement->hosts[test] = contest_host(run->plan->contest, run->journal.host);
    pthread_mutex_unlock(&run->lock);
    struct record record = {.kind = RECORD_RUN,
                            .build_key = job->record_key,
                            .run_key = job_run_key(job, test),
                            .host = run->journal.host,
                            .result = *result};
    return result->verdict == VERDICT_JE || journal_append(&run->journal, &record, error);
}

/* A test that repeats another has that one's host, and a skipped one has none. */
static void complete_hosts(const struct job *job)
{
    const struct judgement *judgement = job->judgement;
    for (size_t i = judgement->result.test_count; i-- > 0;)
        judgement->hosts[i] = judgement->result.tests[i].verdict == VERDICT_NONE
                                  ? NULL
                                  : judgement->hosts[job->same_as[i]];
}

static bool run_plan(struct grading_plan *plan, struct grading *grading, struct error *error)
{
    AUTO_FREE struct loop_job *jobs = xcalloc(plan->job_count, sizeof *jobs);
    struct grading_run run = {.plan = plan, .grading = grading, .lock = PTHREAD_MUTEX_INITIALIZER};
    struct judge_loop loop = {.jobs = jobs,
                              .job_count = plan->job_count,
                              .expect = expect_job,
                              .build = build_job,
                              .run = run_test,
                              .context = &run,
                              .progress = grading->progress,
                              .progress_context = grading->context};
    for (size_t i = 0; i < plan->job_count; i++) {
        const struct job *job = &plan->jobs[i];
        jobs[i] = (struct loop_job){.toolset = &job->problem->toolset,
                                    .result = &job->judgement->result,
                                    .same_as = job->same_as,
                                    .rule = grading->lazy && !job->settled ? keep_the_score : NULL,
                                    .must_build = !job->settled && !job->build_known};
    }
    struct error ignored;
    journal_open(&run.journal, grading->journal);
    bool ran = judge_loop_run(plan->pool, &loop, error);
    for (size_t i = 0; i < plan->job_count; i++)
        complete_hosts(&plan->jobs[i]);
    return journal_close(&run.journal, ran ? error : &ignored) && ran;
}

static bool open_source_store(struct contest *contest, const char *journal, struct error *error)
{
    contest->source_store = arena_keep(&contest->arena, path_join(journal, SOURCES_FOLDER));
    remove_partial_files(contest->source_store);
    return folder_make(contest->source_store, error);
}

bool contest_grade(struct contest *contest, struct pool *pool, struct grading *grading,
                   struct error *error)
{
    AUTO_GRADING_PLAN struct grading_plan plan = {.contest = contest, .pool = pool};
    return (grading->shard.count || open_source_store(contest, grading->journal, error)) &&
           grading_plan_make(&plan, grading->shard, error) &&
           rejudge_plan(&plan, grading->journal, error) && recall_results(&plan, grading, error) &&
           run_plan(&plan, grading, error);
}
