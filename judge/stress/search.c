#include "judge/stress/search.h"

/* A worker gets no number after one that did not pass, so each keeps only its last. */
struct last_try {
    size_t step;
    enum finding finding;
    struct trial trial;
};

struct searching {
    const struct input_search *search;
    struct last_try *tries;
    size_t end;
};

static enum step try_step(struct worker *worker, size_t job, size_t step, void *context,
                          struct error *error)
{
    const struct searching *searching = context;
    const struct input_search *search = searching->search;
    struct last_try *last = &searching->tries[worker - worker->pool->workers];
    (void)job;
    trial_free(&last->trial);
    last->step = step;
    last->finding =
        search->try_number(worker, search->first + step, search->context, &last->trial, error);
    return last->finding == FOUND_NOTHING ? STEP_DONE
           : last->finding == FOUND_ERROR ? STEP_FAILED
                                          : STEP_LAST;
}

static void note_end(size_t job, size_t end, void *searching)
{
    (void)job;
    ((struct searching *)searching)->end = end;
}

enum finding search_inputs(struct pool *pool, const struct input_search *search, size_t *stop,
                           struct trial *found, struct error *error)
{
    AUTO_FREE struct last_try *tries = xcalloc(pool->worker_count, sizeof *tries);
    struct searching searching = {.search = search, .tries = tries};
    struct schedule schedule = {.job_count = 1,
                                .step_count = search->end - search->first,
                                .deadline = search->deadline,
                                .step = try_step,
                                .finish = note_end,
                                .context = &searching};
    enum finding finding = schedule_run(pool, &schedule, error) ? FOUND_NOTHING : FOUND_ERROR;
    for (size_t i = 0; i < pool->worker_count; i++) {
        if (finding == FOUND_NOTHING && tries[i].step == searching.end &&
            (finding = tries[i].finding) == FOUND_FAILURE)
            trial_move(found, &tries[i].trial);
        trial_free(&tries[i].trial);
    }
    *stop = search->first + searching.end;
    return finding;
}
