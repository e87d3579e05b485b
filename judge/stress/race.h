/* Tries numbered inputs with all workers, and stops where one worker alone would have: at the
 * lowest number that does not pass. That is why the number of jobs changes no result. */
#ifndef JUDGE_STRESS_RACE_H
#define JUDGE_STRESS_RACE_H

#include "judge/stress/lab.h"

enum lap {
    LAP_PASSED,
    LAP_FOUND, /* the trial is a counterexample */
    LAP_ENDED, /* there is no such number, nor any higher */
    LAP_ERROR,
};

struct race {
    size_t first, end;
    int64_t deadline; /* by clock_now; no number but the first is begun after it */
    enum lap (*run)(struct worker *worker, size_t number, void *context, struct trial *trial,
                    struct error *error);
    void *context;
};

/* Every number from race->first to before *stop passed. The result is that of *stop, or LAP_PASSED
 * if the race reached its end or its deadline there. Only LAP_FOUND replaces *found. */
enum lap race_run(struct pool *pool, const struct race *race, size_t *stop, struct trial *found,
                  struct error *error);

#endif
