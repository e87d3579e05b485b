#include "judge/run/pool.h"

#include "core/file.h"
#include "core/path.h"
#include "judge/run/cache.h"
#include "judge/sandbox/interrupt.h"
#include "judge/task/install.h"

#include <sched.h>
#include <stdatomic.h>
#include <stdlib.h>

static size_t processor_count(void)
{
    cpu_set_t usable;
    return sched_getaffinity(0, sizeof usable, &usable) == 0 ? (size_t)CPU_COUNT(&usable) : 1;
}

static bool open_worker(struct pool *pool, size_t index, struct error *error)
{
    struct worker *worker = &pool->workers[index];
    worker->pool = pool;
    worker->folder = xformat("%s/worker-%zu", pool->scratch.path, index);
    AUTO_FREE char *box = xformat("%s/box-%zu", pool->scratch.path, index);
    AUTO_FREE char *jury = xformat("%s/jury-%zu", pool->scratch.path, index);
    return folder_make(worker->folder, error) &&
           box_open(&worker->box, &pool->sandbox, box, error) &&
           box_open(&worker->jury, &pool->sandbox, jury, error);
}

static void make_turns(pthread_rwlock_t *turns)
{
    /* By default a steady stream of ordinary runs would keep a rerun waiting for ever. */
    pthread_rwlockattr_t kind;
    pthread_rwlockattr_init(&kind);
    pthread_rwlockattr_setkind_np(&kind, PTHREAD_RWLOCK_PREFER_WRITER_NONRECURSIVE_NP);
    pthread_rwlock_init(turns, &kind);
    pthread_rwlockattr_destroy(&kind);
}

bool pool_open(struct pool *pool, const struct pool_options *options, struct error *error)
{
    *pool = (struct pool){0};
    int landlock = options->limits_only ? 0 : landlock_version();
    if (!landlock && !options->limits_only)
        return fail(error, STATUS_FAULT,
                    "this kernel has no Landlock, so a program could read the answers or change "
                    "your files. For programs that you trust, --limits-only runs with the limits "
                    "alone. `assize doctor` says more");
    interrupt_catch();
    AUTO_FREE char *helper = install_program_path("assize-sandbox");
    AUTO_FREE char *scratch = install_scratch_path();
    sandbox_open(&pool->sandbox, helper, landlock);
    make_turns(&pool->turns);
    if (!languages_load(&pool->languages, error))
        return false;
    if (!temp_folder_make(&pool->scratch, scratch, "assize-run-", error)) {
        error->status = STATUS_FAULT;
        return fail_within(error, "set TMPDIR to a folder with room");
    }
    pool->cache = cache_choose_folder(pool->scratch.path);
    pool->worker_count = options->jobs ? (size_t)options->jobs : processor_count();
    pool->workers = xcalloc(pool->worker_count, sizeof *pool->workers);
    for (size_t i = 0; i < pool->worker_count; i++)
        if (!open_worker(pool, i, error))
            return false;
    return true;
}

void pool_close(struct pool *pool)
{
    for (size_t i = 0; i < pool->worker_count; i++) {
        box_close(&pool->workers[i].box);
        box_close(&pool->workers[i].jury);
        free(pool->workers[i].folder);
    }
    free(pool->workers);
    free(pool->cache);
    temp_folder_remove(&pool->scratch);
    languages_free(&pool->languages);
    sandbox_close(&pool->sandbox);
    *pool = (struct pool){0};
}

struct queue {
    pool_work work;
    void *context;
    size_t count;
    atomic_size_t next;
    atomic_bool stopped;
};

struct shift {
    struct queue *queue;
    struct worker *worker;
    pthread_t thread;
    size_t failed_at; /* the queue's count if nothing failed */
    struct error error;
};

static void *work_shift(void *argument)
{
    struct shift *shift = argument;
    struct queue *queue = shift->queue;
    while (!queue->stopped) {
        size_t index = queue->next++;
        if (index >= queue->count)
            break;
        if (!interrupt_check(&shift->error) ||
            !queue->work(shift->worker, index, queue->context, &shift->error)) {
            shift->failed_at = index;
            queue->stopped = true;
        }
    }
    return NULL;
}

bool pool_each(struct pool *pool, size_t count, pool_work work, void *context, struct error *error)
{
    struct queue queue = {.work = work, .context = context, .count = count};
    AUTO_FREE struct shift *shifts = xcalloc(pool->worker_count, sizeof *shifts);
    for (size_t i = 0; i < pool->worker_count; i++) {
        shifts[i].queue = &queue;
        shifts[i].worker = &pool->workers[i];
        shifts[i].failed_at = count;
    }
    /* If a thread cannot start, the others do its share. */
    size_t started = 1;
    while (started < pool->worker_count && started < count &&
           pthread_create(&shifts[started].thread, NULL, work_shift, &shifts[started]) == 0)
        started++;
    work_shift(&shifts[0]);
    const struct shift *first = &shifts[0];
    for (size_t i = 1; i < started; i++) {
        pthread_join(shifts[i].thread, NULL);
        if (shifts[i].failed_at < first->failed_at)
            first = &shifts[i];
    }
    if (first->failed_at < count)
        *error = first->error;
    return first->failed_at == count;
}

void worker_begin_turn(struct worker *worker, bool alone)
{
    if (alone)
        pthread_rwlock_wrlock(&worker->pool->turns);
    else
        pthread_rwlock_rdlock(&worker->pool->turns);
}

void worker_end_turn(struct worker *worker)
{
    pthread_rwlock_unlock(&worker->pool->turns);
}

bool worker_run(struct worker *worker, struct box *box, const struct run_request *request,
                struct run_result *result, struct error *error)
{
    worker_begin_turn(worker, false);
    bool ran = box_run(box, request, result, error);
    worker_end_turn(worker);
    return ran;
}
