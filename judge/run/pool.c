#include "judge/run/pool.h"

#include "core/file.h"
#include "core/path.h"
#include "judge/run/machine.h"
#include "judge/sandbox/interrupt.h"
#include "judge/task/install.h"

#include <errno.h>
#include <sched.h>

#include <stdlib.h>
#include <sys/random.h>

static size_t processor_count(void)
{
    cpu_set_t usable;
    return sched_getaffinity(0, sizeof usable, &usable) == 0 ? (size_t)CPU_COUNT(&usable) : 1;
}

/* A run knows the scratch folder, in which its own lies. If it starts processes, it can learn by
 * a race whether a file that it names exists. */
static char *secret_path(const struct pool *pool, const char *kind)
{
    unsigned long long secret[2] = {0};
    while (getrandom(secret, sizeof secret, 0) < 0 && errno == EINTR)
        continue;
    return xformat("%s/%s-%llx%llx", pool->scratch.path, kind, secret[0], secret[1]);
}

struct box *worker_box(struct worker *worker, size_t number, struct error *error)
{
    while (worker->box_count <= number) {
        AUTO_FREE char *home = secret_path(worker->pool, "box");
        AUTO_FREE struct box *box = xcalloc(1, sizeof *box);
        if (!box_open(box, &worker->pool->sandbox, home, error)) {
            box_close(box);
            return NULL;
        }
        worker->boxes = xrealloc(worker->boxes, worker->box_count + 1, sizeof(struct box *));
        worker->boxes[worker->box_count++] = box;
        box = NULL;
    }
    return worker->boxes[number];
}

static bool open_workers(struct pool *pool, size_t count, struct error *error)
{
    pool->workers = xcalloc(count, sizeof *pool->workers);
    for (size_t i = 0; i < count; i++) {
        struct worker *worker = &pool->workers[pool->worker_count++];
        *worker = (struct worker){.pool = pool, .folder = xformat("%s/%zu", pool->folder, i)};
        if (!folder_make(worker->folder, error))
            return false;
    }
    return true;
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
    size_t workers = options->jobs ? (size_t)options->jobs : processor_count();
    if (!machine_fit_workers(&workers, error))
        return false;
    interrupt_catch();
    AUTO_FREE char *helper = install_program_path("assize-sandbox");
    AUTO_FREE char *scratch = install_scratch_path();
    sandbox_open(&pool->sandbox, helper, landlock);
    make_turns(&pool->turns);
    if (!languages_load(&pool->languages, NULL, error))
        return false;
    if (options->prefer && !languages_prefer(&pool->languages, options->prefer, error))
        return fail_within(error, "--prefer");
    if (!temp_folder_make(&pool->scratch, scratch, "assize-run-", error)) {
        error->status = STATUS_FAULT;
        return fail_within(error, "set TMPDIR to a folder with room");
    }
    /* An unconfined run may read any file, so no key describes it. */
    bool keeps_runs = options->reuse != REUSE_NOTHING && landlock;
    if (!cache_open(&pool->cache, pool->scratch.path, keeps_runs, options->fresh, error))
        return false;
    if (keeps_runs && !sandbox_exposes(&pool->sandbox, pool->cache.runs))
        pool->reuse = options->reuse;
    pool->folder = secret_path(pool, "files");
    return open_workers(pool, workers, error);
}

void pool_close(struct pool *pool)
{
    for (size_t i = 0; i < pool->worker_count; i++) {
        struct worker *worker = &pool->workers[i];
        for (size_t j = 0; j < worker->box_count; j++) {
            box_close(worker->boxes[j]);
            free(worker->boxes[j]);
        }
        free(worker->boxes);
        free(worker->folder);
    }
    free(pool->workers);
    cache_close(&pool->cache);
    free(pool->folder);
    temp_folder_remove(&pool->scratch);
    languages_free(&pool->languages);
    sandbox_close(&pool->sandbox);
    *pool = (struct pool){0};
}
