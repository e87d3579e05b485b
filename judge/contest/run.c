/* Keeps every worker busy. A worker takes a test of any built program, or else builds the next
 * program, and waits only when both have run out. So one contestant's tests spread over all
 * workers, nobody waits for another's compiler, and no more programs are held than workers. */
#include "judge/contest/plan.h"

#include "core/file.h"
#include "judge/contest/listing.h"
#include "judge/sandbox/interrupt.h"

#include <fcntl.h>
#include <unistd.h>

/* A job that is being built or judged. */
struct slot {
    struct job *job; /* NULL if the slot is free */
    struct entrant entrant;
    size_t next;    /* in job->tests */
    size_t waiting; /* tests not yet handed out; 0 until it is built */
    size_t running;
};

struct schedule {
    struct plan *plan;
    struct journal_writer *journal;
    struct grading *grading;
    pthread_mutex_t lock; /* for the counts here and in the slots */
    pthread_cond_t built;
    struct slot *slots;
    size_t slot_count;
    size_t next_job, building, done, total;
    bool failed;
};

static size_t count_lacking(const struct job *job)
{
    size_t count = 0;
    for (size_t i = 0; i < job->judgement->result.test_count; i++)
        count += job_lacks(job, i);
    return count;
}

static bool needs_building(const struct job *job)
{
    return !job->settled && (!job->build_known || count_lacking(job) > 0);
}

/* The copy cannot change under us, and its key proves that it is the file that was planned. */
static bool copy_submission(struct worker *worker, const struct contest *contest,
                            const struct job *job, const char *copy, struct error *error)
{
    AUTO_CLOSE int from = open_without_links(contest->folder, job->entry->file, error);
    if (from < 0)
        return false;
    int to = open(copy, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    bool copied = to >= 0 && fd_copy(from, to);
    fd_close(&to);
    struct digest key;
    if (!copied)
        return fail_errno(error, STATUS_FAULT, "cannot copy the submission to %s", copy);
    return build_key(worker->pool, copy, &key, error) &&
           (digest_equals(&key, &job->key) ||
            fail(error, STATUS_FAULT, "the submission changed while it was being graded"));
}

static bool build_copy(struct worker *worker, const struct contest *contest, const struct job *job,
                       struct runnable *runnable, struct error *error)
{
    AUTO_FREE char *copy = job_path(worker, job);
    bool built = copy_submission(worker, contest, job, copy, error) &&
                 build_submission(worker, copy, runnable, error);
    unlink(copy);
    return built;
}

static bool build_job(struct worker *worker, struct schedule *schedule, struct slot *slot,
                      struct error *error)
{
    struct job *job = slot->job;
    struct runnable *runnable = &slot->entrant.runnable;
    struct error fault;
    if (!build_copy(worker, schedule->plan->contest, job, runnable, &fault)) {
        job_settle(job, VERDICT_JE, fault.text);
        return interrupt_check(error);
    }
    bool compiled = runnable->ready || runnable->too_large;
    if (job->build_known) {
        if (!compiled)
            job_settle(job, VERDICT_JE, "it compiled when it was last graded, but does not now");
        return true;
    }
    if (runnable->messages && *runnable->messages)
        job->judgement->result.compiler_messages = xstrdup(runnable->messages);
    if (!compiled)
        job_settle(job, VERDICT_CE, NULL);
    struct record record = {.kind = compiled ? RECORD_BUILT : RECORD_REFUSED,
                            .build_key = job->key,
                            .host = schedule->journal->host,
                            .result.message = job->judgement->result.compiler_messages};
    return interrupt_check(error) && journal_append(schedule->journal, &record, error);
}

static bool run_test(struct worker *worker, struct schedule *schedule, struct slot *slot,
                     const struct keyed_test *keyed, struct error *error)
{
    const struct job *job = slot->job;
    struct test_result *result = &job->judgement->result.tests[keyed->test];
    struct error fault;
    if (!judge_test(worker, &job->problem->jury, &slot->entrant,
                    &job->problem->task.tests[keyed->test], NULL, result, &fault)) {
        test_result_free(result);
        *result = unrun_result(VERDICT_JE, fault.text);
    }
    /* The signal may have reached the run too, and then its verdict means nothing. */
    if (!interrupt_check(error))
        return false;
    if (result->verdict == VERDICT_JE)
        return true;
    job->judgement->hosts[keyed->test] = schedule->journal->host;
    struct record record = {RECORD_RUN, job->key, keyed->key, schedule->journal->host, *result};
    return journal_append(schedule->journal, &record, error);
}

static void empty_slot(struct slot *slot)
{
    runnable_free(&slot->entrant.runnable);
    *slot = (struct slot){0};
}

/* This and the next are entered and left with the lock held. */
static bool do_test(struct worker *worker, struct schedule *schedule, struct slot *slot,
                    struct error *error)
{
    while (!job_lacks(slot->job, slot->next))
        slot->next++;
    const struct keyed_test *test = &slot->job->tests[slot->next++];
    slot->waiting--;
    slot->running++;
    pthread_mutex_unlock(&schedule->lock);
    bool ran = run_test(worker, schedule, slot, test, error);
    pthread_mutex_lock(&schedule->lock);
    schedule->done++;
    schedule->grading->ran++;
    if (--slot->running == 0 && slot->waiting == 0)
        empty_slot(slot);
    return ran;
}

static bool do_build(struct worker *worker, struct schedule *schedule, struct job *job,
                     struct error *error)
{
    /* Each slot in use has another worker on it, since none has a test waiting. */
    struct slot *slot = schedule->slots;
    while (slot->job)
        slot++;
    size_t lacking = count_lacking(job);
    slot->job = job;
    schedule->building++;
    pthread_mutex_unlock(&schedule->lock);
    bool built = build_job(worker, schedule, slot, error);
    pthread_mutex_lock(&schedule->lock);
    schedule->building--;
    schedule->grading->built++;
    slot->waiting = count_lacking(job);
    schedule->done += lacking - slot->waiting;
    if (slot->waiting == 0)
        empty_slot(slot);
    pthread_cond_broadcast(&schedule->built);
    return built;
}

static struct slot *slot_with_a_test(const struct schedule *schedule)
{
    for (size_t i = 0; i < schedule->slot_count; i++)
        if (schedule->slots[i].waiting > 0)
            return &schedule->slots[i];
    return NULL;
}

static struct job *take_job(struct schedule *schedule)
{
    while (schedule->next_job < schedule->plan->job_count) {
        struct job *job = &schedule->plan->jobs[schedule->next_job++];
        if (needs_building(job))
            return job;
    }
    return NULL;
}

static bool work(struct worker *worker, size_t index, void *context, struct error *error)
{
    struct schedule *schedule = context;
    const struct grading *grading = schedule->grading;
    bool well = true;
    (void)index;
    pthread_mutex_lock(&schedule->lock);
    while (!schedule->failed) {
        struct slot *slot = slot_with_a_test(schedule);
        struct job *job = slot ? NULL : take_job(schedule);
        if (!slot && !job && schedule->building == 0)
            break;
        if (grading->progress)
            grading->progress(grading->context, schedule->done, schedule->total);
        if (slot)
            well = do_test(worker, schedule, slot, error);
        else if (job)
            well = do_build(worker, schedule, job, error);
        else
            pthread_cond_wait(&schedule->built, &schedule->lock);
        schedule->failed |= !well;
    }
    pthread_mutex_unlock(&schedule->lock);
    return well;
}

bool plan_run(struct plan *plan, struct pool *pool, struct journal_writer *journal,
              struct grading *grading, struct error *error)
{
    AUTO_FREE struct slot *slots = xcalloc(pool->worker_count, sizeof *slots);
    struct schedule schedule = {
        .plan = plan,
        .journal = journal,
        .grading = grading,
        .lock = PTHREAD_MUTEX_INITIALIZER,
        .built = PTHREAD_COND_INITIALIZER,
        .slots = slots,
        .slot_count = pool->worker_count,
    };
    for (size_t i = 0; i < plan->job_count; i++)
        schedule.total += count_lacking(&plan->jobs[i]);
    bool finished = pool_each(pool, pool->worker_count, work, &schedule, error);
    for (size_t i = 0; i < schedule.slot_count; i++)
        empty_slot(&slots[i]);
    return finished;
}
