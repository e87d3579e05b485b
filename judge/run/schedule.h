/* The scheduler. Work is a list of jobs, such as submissions. A job is started, which may build
 * it, and then has steps, such as tests, which are handed out in order.
 *
 * A worker stays with its job while that has steps left, then starts the next job, and only at the
 * end helps with another's. So nobody waits for another's compiler, and no more jobs are open than
 * there are workers. A job ends where one worker alone would have ended it: at its lowest step that
 * failed or was the last needed. That is why the number of workers changes no result. */
#ifndef JUDGE_RUN_SCHEDULE_H
#define JUDGE_RUN_SCHEDULE_H

#include "judge/run/pool.h"

enum step {
    STEP_FAILED, /* with an error, which ends all jobs */
    STEP_DONE,
    STEP_LAST, /* done, and the job needs no later step */
};

struct schedule {
    size_t job_count;
    size_t step_count; /* of each job */
    int64_t deadline;  /* by clock_now, or 0. No step but a job's first is begun after it */
    /* May be NULL. It may change the job's number of steps. */
    bool (*start)(struct worker *worker, size_t job, size_t *step_count, void *context,
                  struct error *error);
    enum step (*step)(struct worker *worker, size_t job, size_t step, void *context,
                      struct error *error);
    /* May be NULL. Called for every job that was started. All steps before `end` were STEP_DONE. */
    void (*finish)(size_t job, size_t end, void *context);
    void *context;
};

/* On failure, the error is that of the lowest job that failed. */
bool schedule_run(struct pool *pool, const struct schedule *schedule, struct error *error);

typedef bool (*schedule_work)(struct worker *worker, size_t index, void *context,
                              struct error *error);
/* One job whose steps are 0 to count - 1. */
bool schedule_each(struct pool *pool, size_t count, schedule_work work, void *context,
                   struct error *error);

#endif
