#include "judge/run/schedule.h"

#include "core/clock.h"
#include "judge/sandbox/interrupt.h"

struct open_job {
    bool in_use, starting;
    size_t number;
    size_t next, end; /* the steps that are yet to be handed out */
    size_t running;
    bool failed; /* at `end` */
    struct error error;
};

struct scheduler {
    const struct schedule *schedule;
    pthread_mutex_t lock; /* held except during a call to the schedule's functions */
    pthread_cond_t started;
    struct open_job *open; /* as many as there are threads */
    size_t thread_count;
    size_t next_job, starting;
    size_t failed_job; /* SIZE_MAX for none */
    struct error *error;
};

struct thread {
    struct scheduler *scheduler;
    struct worker *worker;
    pthread_t id;
};

static bool has_step(const struct scheduler *scheduler, const struct open_job *job)
{
    int64_t deadline = scheduler->schedule->deadline;
    return job->in_use && !job->starting && job->next < job->end &&
           scheduler->failed_job == SIZE_MAX &&
           (!deadline || job->next == 0 || clock_now() < deadline);
}

static void close_if_over(struct scheduler *scheduler, struct open_job *job)
{
    const struct schedule *schedule = scheduler->schedule;
    if (!job->in_use || job->starting || job->running || has_step(scheduler, job))
        return;
    if (job->failed && job->number < scheduler->failed_job) {
        scheduler->failed_job = job->number;
        *scheduler->error = job->error;
    }
    size_t number = job->number;
    size_t end = job->next < job->end ? job->next : job->end;
    job->in_use = false;
    pthread_mutex_unlock(&scheduler->lock);
    if (schedule->finish)
        schedule->finish(number, end, schedule->context);
    pthread_mutex_lock(&scheduler->lock);
}

static struct open_job *start_job(struct scheduler *scheduler, struct worker *worker)
{
    const struct schedule *schedule = scheduler->schedule;
    /* There is a slot for each thread, so one is always free. */
    struct open_job *job = scheduler->open;
    while (job->in_use)
        job++;
    *job = (struct open_job){.in_use = true, .starting = true, .number = scheduler->next_job++};
    size_t count = schedule->step_count;
    scheduler->starting++;
    pthread_mutex_unlock(&scheduler->lock);
    bool started = interrupt_check(&job->error) &&
                   (!schedule->start ||
                    schedule->start(worker, job->number, &count, schedule->context, &job->error));
    pthread_mutex_lock(&scheduler->lock);
    scheduler->starting--;
    job->starting = false;
    job->failed = !started;
    job->end = started ? count : 0;
    pthread_cond_broadcast(&scheduler->started);
    return job;
}

static void do_step(struct scheduler *scheduler, struct open_job *job, struct worker *worker)
{
    const struct schedule *schedule = scheduler->schedule;
    size_t step = job->next++;
    struct error error;
    job->running++;
    pthread_mutex_unlock(&scheduler->lock);
    enum step outcome = interrupt_check(&error)
                            ? schedule->step(worker, job->number, step, schedule->context, &error)
                            : STEP_FAILED;
    pthread_mutex_lock(&scheduler->lock);
    job->running--;
    if (outcome == STEP_DONE || step >= job->end)
        return;
    job->end = step;
    job->failed = outcome == STEP_FAILED;
    if (job->failed)
        job->error = error;
}

static struct open_job *find_job(struct scheduler *scheduler, struct worker *worker)
{
    if (scheduler->next_job < scheduler->schedule->job_count && scheduler->failed_job == SIZE_MAX)
        return start_job(scheduler, worker);
    for (;;) {
        for (size_t i = 0; i < scheduler->thread_count; i++)
            if (has_step(scheduler, &scheduler->open[i]))
                return &scheduler->open[i];
        if (scheduler->starting == 0)
            return NULL;
        pthread_cond_wait(&scheduler->started, &scheduler->lock);
    }
}

static void *run_thread(void *argument)
{
    const struct thread *thread = argument;
    struct scheduler *scheduler = thread->scheduler;
    pthread_mutex_lock(&scheduler->lock);
    for (struct open_job *job = NULL; (job = find_job(scheduler, thread->worker));) {
        while (has_step(scheduler, job))
            do_step(scheduler, job, thread->worker);
        close_if_over(scheduler, job);
    }
    pthread_mutex_unlock(&scheduler->lock);
    return NULL;
}

bool schedule_run(struct pool *pool, const struct schedule *schedule, struct error *error)
{
    size_t count = pool->worker_count;
    if (schedule->job_count == 1 && !schedule->start && schedule->step_count < count)
        count = schedule->step_count ? schedule->step_count : 1;
    AUTO_FREE struct open_job *open = xcalloc(count, sizeof *open);
    AUTO_FREE struct thread *threads = xcalloc(count, sizeof *threads);
    struct scheduler scheduler = {.schedule = schedule,
                                  .lock = PTHREAD_MUTEX_INITIALIZER,
                                  .started = PTHREAD_COND_INITIALIZER,
                                  .open = open,
                                  .thread_count = count,
                                  .failed_job = SIZE_MAX,
                                  .error = error};
    for (size_t i = 0; i < count; i++)
        threads[i] = (struct thread){.scheduler = &scheduler, .worker = &pool->workers[i]};
    /* If a thread cannot start, the others do its share. */
    size_t started = 1;
    while (started < count &&
           pthread_create(&threads[started].id, NULL, run_thread, &threads[started]) == 0)
        started++;
    run_thread(&threads[0]);
    for (size_t i = 1; i < started; i++)
        pthread_join(threads[i].id, NULL);
    return scheduler.failed_job == SIZE_MAX;
}

struct plain_work {
    schedule_work work;
    void *context;
};

static enum step plain_step(struct worker *worker, size_t job, size_t step, void *context,
                            struct error *error)
{
    const struct plain_work *plain = context;
    (void)job;
    return plain->work(worker, step, plain->context, error) ? STEP_DONE : STEP_FAILED;
}

bool schedule_each(struct pool *pool, size_t count, schedule_work work, void *context,
                   struct error *error)
{
    struct schedule schedule = {.job_count = 1,
                                .step_count = count,
                                .step = plain_step,
                                .context = &(struct plain_work){work, context}};
    return schedule_run(pool, &schedule, error);
}
