/* What every command that runs programs needs: the sandbox, the languages, a scratch folder, the
 * cache, and a worker for each job. */
#ifndef JUDGE_RUN_POOL_H
#define JUDGE_RUN_POOL_H

#include "core/folder.h"
#include "judge/run/cache.h"
#include "judge/sandbox/box.h"
#include "judge/task/languages.h"

#include <pthread.h>

/* What is taken from the cache, besides builds. */
enum reuse { REUSE_NOTHING, REUSE_TOOLS /* setters' programs */, REUSE_EVALUATIONS /* as well */ };

struct pool_options {
    long long jobs;     /* 0 for one per processor */
    bool limits_only;   /* run without Landlock */
    const char *prefer; /* a language that takes the extensions that it shares; or NULL */
    enum reuse reuse;
    bool fresh; /* build and run everything again, and keep the new outcomes */
};

/* One thread's boxes. Outside the scheduler, the calling thread uses pool->workers[0]. */
struct worker {
    struct pool *pool;
    char *folder; /* for the caller's own files; no run can see it, or guess its name */
    struct box **boxes;
    size_t box_count;
};

struct pool {
    struct sandbox sandbox;
    struct languages languages;
    struct temp_folder scratch;
    char *folder; /* as a worker's, for files that all share */
    struct cache cache;
    enum reuse reuse;
    struct worker *workers;
    size_t worker_count;
    pthread_rwlock_t turns; /* shared by runs; held alone by a rerun */
};

#define AUTO_POOL __attribute__((cleanup(pool_close)))
/* Also starts catching Ctrl-C: from then on it makes runs fail (see sandbox/interrupt.h). */
bool pool_open(struct pool *pool, const struct pool_options *options, struct error *error);
/* Does nothing to a zeroed pool. */
void pool_close(struct pool *pool);

/* The worker's box of this number, made when first asked for. NULL on failure. A program that runs
 * by itself uses box 0. */
struct box *worker_box(struct worker *worker, size_t number, struct error *error);

#endif
