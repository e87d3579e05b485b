/* Builds and runs what the journal lacks, and adds each result to it as it arrives. */
#include "core/folder.h"
#include "core/path.h"
#include "judge/contest/journal/journal.h"
#include "judge/contest/journal/recall.h"
#include "judge/contest/journal/rejudge.h"
#include "judge/contest/journal/results_folder.h"
#include "judge/eval/evaluate.h"
#include "judge/eval/final_score.h"
#include "judge/eval/output_only.h"
#include "judge/eval/skipping.h"
#include "judge/run/schedule.h"
#include "judge/sandbox/interrupt.h"

/* Held only while its job is open. */
struct built_job {
    struct runnable runnable;
    struct retry_history history;
    struct skipping skipping;
};

struct grading_run {
    struct grading_plan *plan;
    struct grading *grading;
    struct journal_writer journal;
    struct built_job *built; /* one for each job */
    pthread_mutex_t lock;    /* for the counts and the list of hosts */
    size_t done, total;
};

static size_t count_lacking(const struct job *job)
{
    size_t count = 0;
    for (size_t i = 0; i < job->judgement->result.test_count; i++)
        count += job_lacks(job, i);
    return count;
}

static void note_progress(struct grading_run *grader, size_t *counter, size_t done)
{
    pthread_mutex_lock(&grader->lock);
    if (counter)
        ++*counter;
    grader->done += done;
    if (grader->grading->progress)
        grader->grading->progress(grader->grading->context, grader->done, grader->total);
    pthread_mutex_unlock(&grader->lock);
}

static bool build_file(struct worker *worker, const struct job *job, struct runnable *runnable,
                       struct error *error)
{
    const struct task *task = &job->problem->task;
    AUTO_JOB_FILE struct job_file file;
    return job_file_open(&file, job, error) &&
           (!traits_of(task)->takes_program
                ? take_outputs(worker->pool, task, &file.request, runnable, error)
                : build(worker, &file.request, runnable, error)) &&
           (digest_equals(&runnable->key, &job->key) ||
            fail(error, STATUS_FAULT, "the submission changed while it was being graded"));
}

static bool build_job(struct worker *worker, struct grading_run *grader, struct job *job,
                      struct runnable *runnable, struct error *error)
{
    if (!build_file(worker, job, runnable, error)) {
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
                            .host = grader->journal.host,
                            .result.message = job->judgement->result.compiler_messages};
    return interrupt_check(error) && journal_append(&grader->journal, &record, error);
}

/* Goes through the results that the journal had, up to the first run that must be made. */
static bool needs_a_run(const struct job *job, struct skipping *skipping)
{
    for (size_t i = 0; i < job->problem->task.test_count; i++) {
        if (job_lacks(job, i) && skipping_wants(skipping, i))
            return true;
        skipping_pass(skipping, i);
    }
    return false;
}

/* Sets up the job's skipping, and says whether anything is left to do. */
static bool prepare_job(const struct job *job, bool lazy, struct skipping *skipping)
{
    if (job->settled)
        return false;
    *skipping = (struct skipping){.task = &job->problem->task,
                                  .results = job->judgement->result.tests,
                                  .same_as = job->same_as,
                                  .rule = lazy ? keep_the_score : NULL};
    skipping_open(skipping);
    return needs_a_run(job, skipping) || !job->build_known;
}

static void expect_builds(const struct grading_plan *plan, bool lazy)
{
    for (size_t i = 0; i < plan->job_count; i++) {
        const struct job *job = &plan->jobs[i];
        struct error ignored;
        struct skipping skipping = {0};
        bool is_built = job->language && prepare_job(job, lazy, &skipping);
        skipping_free(&skipping);
        if (!is_built)
            continue;
        AUTO_JOB_FILE struct job_file file;
        if (job_file_open(&file, job, &ignored))
            build_expect(plan->pool, &file.request, 0);
    }
}

static bool start_job(struct worker *worker, size_t number, size_t *step_count, void *context,
                      struct error *error)
{
    struct grading_run *grader = context;
    struct job *job = &grader->plan->jobs[number];
    size_t lacking = count_lacking(job);
    if (!prepare_job(job, grader->grading->lazy, &grader->built[number].skipping)) {
        if (lacking)
            note_progress(grader, NULL, lacking);
        return true;
    }
    if (!build_job(worker, grader, job, &grader->built[number].runnable, error))
        return false;
    *step_count = job->settled ? 0 : job->problem->task.test_count;
    note_progress(grader, &grader->grading->built, job->settled ? lacking : 0);
    return true;
}

static bool run_test(struct worker *worker, struct grading_run *grader, size_t number, size_t test,
                     struct error *error)
{
    struct job *job = &grader->plan->jobs[number];
    struct test_result *result = &job->judgement->result.tests[test];
    struct evaluation evaluation = {.toolset = &job->problem->toolset,
                                    .test = &job->problem->task.tests[test],
                                    .program = &grader->built[number].runnable,
                                    .history = &grader->built[number].history};
    if (!evaluate(worker, &evaluation, result, error))
        test_result_rule(result, VERDICT_JE, text_printable(error->text, true));
    /* The signal may have reached the run too, and then its verdict means nothing. */
    if (!interrupt_check(error))
        return false;
    note_progress(grader, &grader->grading->ran, 1);
    if (result->verdict == VERDICT_JE)
        return true;
    pthread_mutex_lock(&grader->lock);
    job->judgement->hosts[test] = contest_host(grader->plan->contest, grader->journal.host);
    pthread_mutex_unlock(&grader->lock);
    struct record record = {.kind = RECORD_RUN,
                            .build_key = job->record_key,
                            .run_key = job_run_key(job, test),
                            .host = grader->journal.host,
                            .result = *result};
    return journal_append(&grader->journal, &record, error);
}

static enum step take_step(struct worker *worker, size_t number, size_t test, void *context,
                           struct error *error)
{
    struct grading_run *grader = context;
    struct skipping *skipping = &grader->built[number].skipping;
    if (job_lacks(&grader->plan->jobs[number], test)) {
        if (!skipping_wants(skipping, test))
            note_progress(grader, NULL, 1);
        else if (!run_test(worker, grader, number, test, error))
            return STEP_FAILED;
    }
    skipping_pass(skipping, test);
    return STEP_DONE;
}

static void finish_job(size_t number, size_t end, void *context)
{
    struct grading_run *grader = context;
    struct job *job = &grader->plan->jobs[number];
    struct submission_result *result = &job->judgement->result;
    (void)end;
    runnable_free(&grader->built[number].runnable);
    for (size_t i = 0; i < result->test_count; i++)
        if (job->same_as[i] != i)
            job_set_result(job, i, &result->tests[job->same_as[i]],
                           job->judgement->hosts[job->same_as[i]]);
    skipping_close(&grader->built[number].skipping);
    for (size_t i = 0; i < result->test_count; i++)
        if (result->tests[i].verdict == VERDICT_NONE)
            job->judgement->hosts[i] = NULL;
    result->score = score_of(&job->problem->task, result->tests, NULL);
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
    if (!grading->shard.count && !open_source_store(contest, grading->journal, error))
        return false;
    if (!grading_plan_make(&plan, grading->shard, error) ||
        !rejudge_plan(&plan, grading->journal, error) || !recall_results(&plan, grading, error))
        return false;
    AUTO_FREE struct built_job *built = xcalloc(plan.job_count, sizeof *built);
    struct grading_run grader = {
        .plan = &plan, .grading = grading, .built = built, .lock = PTHREAD_MUTEX_INITIALIZER};
    struct schedule schedule = {.job_count = plan.job_count,
                                .start = start_job,
                                .step = take_step,
                                .finish = finish_job,
                                .context = &grader};
    for (size_t i = 0; i < plan.job_count; i++)
        grader.total += count_lacking(&plan.jobs[i]);
    struct error ignored;
    expect_builds(&plan, grading->lazy);
    journal_open(&grader.journal, grading->journal);
    bool ran = schedule_run(pool, &schedule, error);
    for (size_t i = 0; ran && i < plan.job_count; i++)
        ran = finish_score(&plan.jobs[i].problem->toolset, &plan.jobs[i].judgement->result, error);
    return journal_close(&grader.journal, ran ? error : &ignored) && ran;
}
