/* Tries numbered inputs with all workers, up to the lowest number that does not pass. */
#ifndef JUDGE_STRESS_SEARCH_H
#define JUDGE_STRESS_SEARCH_H

#include "judge/stress/trial.h"

enum finding {
    FOUND_NOTHING,
    FOUND_FAILURE, /* the trial is a counterexample */
    FOUND_END,     /* there is no such number, nor any higher */
    FOUND_ERROR,
};

struct input_search {
    size_t first, end;
    int64_t deadline; /* by clock_now; no number but the first is begun after it */
    enum finding (*try_number)(struct worker *worker, size_t number, void *context,
                               struct trial *trial, struct error *error);
    void *context;
};

/* Every number from search->first to before *stop passed. The result is that of *stop, or
 * FOUND_NOTHING at the end or the deadline. Only FOUND_FAILURE replaces *found. */
enum finding search_inputs(struct pool *pool, const struct input_search *search, size_t *stop,
                           struct trial *found, struct error *error);

#endif
