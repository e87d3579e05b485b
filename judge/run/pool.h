/* What every command that runs programs needs: the sandbox, the languages, a scratch folder, and
 * a worker for each job. */
#ifndef JUDGE_RUN_POOL_H
#define JUDGE_RUN_POOL_H

#include "core/folder.h"
#include "judge/build/languages.h"
#include "judge/sandbox/box.h"

#include <pthread.h>

struct pool_options {
    long long jobs;   /* 0 for one per processor */
    bool limits_only; /* run without Landlock */
};

/* One thread's tools. Outside pool_each, the calling thread uses pool->workers[0]. */
struct worker {
    struct pool *pool;
    char *folder;    /* for the caller's own files; no run can see it */
    struct box box;  /* for submissions, compilers and setters' programs */
    struct box jury; /* for checkers and interactors */
};

struct pool {
    struct sandbox sandbox;
    struct languages languages;
    struct temp_folder scratch;
    char *cache; /* of builds */
    struct worker *workers;
    size_t worker_count;
    pthread_rwlock_t turns; /* shared by runs; held alone by a rerun */
};

#define AUTO_POOL __attribute__((cleanup(pool_close)))

/* Also starts catching Ctrl-C: from then on it makes runs fail (see sandbox/interrupt.h). */
bool pool_open(struct pool *pool, const struct pool_options *options, struct error *error);
/* Does nothing to a zeroed harness. */
void pool_close(struct pool *pool);

typedef bool (*pool_work)(struct worker *worker, size_t index, void *context, struct error *error);
/* Calls work for 0 to count - 1, handing the indexes out in order to all workers. After a failure
 * no more are handed out, and the error is that of the lowest index that failed. */
bool pool_each(struct pool *pool, size_t count, pool_work work, void *context, struct error *error);

/* Bracket runs that are started by hand. A turn alone waits for all others, and holds them up. */
void worker_begin_turn(struct worker *worker, bool alone);
void worker_end_turn(struct worker *worker);
/* box_run in the worker's box or jury box, waiting while any rerun has the machine to itself. */
bool worker_run(struct worker *worker, struct box *box, const struct run_request *request,
                struct run_result *result, struct error *error);

#endif
