#include "judge/stress/race.h"

#include "core/clock.h"
#include "judge/sandbox/interrupt.h"

struct standings {
    const struct race *race;
    pthread_mutex_t lock;
    size_t next;
    size_t stop;
    enum lap lap; /* these three are of `stop` */
    struct trial trial;
    struct error error;
};

static bool take_number(struct standings *standings, size_t *number)
{
    const struct race *race = standings->race;
    pthread_mutex_lock(&standings->lock);
    *number = standings->next;
    bool taken =
        *number < standings->stop && (*number == race->first || clock_now() < race->deadline);
    standings->next += taken;
    pthread_mutex_unlock(&standings->lock);
    return taken;
}

static bool run_laps(struct worker *worker, size_t index, void *context, struct error *error)
{
    struct standings *standings = context;
    (void)index;
    for (size_t number = 0; take_number(standings, &number);) {
        AUTO_TRIAL struct trial trial = {0};
        enum lap lap = LAP_ERROR;
        if (interrupt_check(error))
            lap = standings->race->run(worker, number, standings->race->context, &trial, error);
        pthread_mutex_lock(&standings->lock);
        if (lap != LAP_PASSED && number < standings->stop) {
            standings->stop = number;
            standings->lap = lap;
            trial_move(&standings->trial, &trial);
            if (lap == LAP_ERROR)
                standings->error = *error;
        }
        pthread_mutex_unlock(&standings->lock);
    }
    return true;
}

enum lap race_run(struct pool *pool, const struct race *race, size_t *stop, struct trial *found,
                  struct error *error)
{
    struct standings standings = {
        .race = race, .lock = PTHREAD_MUTEX_INITIALIZER, .next = race->first, .stop = race->end};
    if (!pool_each(pool, pool->worker_count, run_laps, &standings, error))
        standings.lap = LAP_ERROR;
    else if (standings.lap == LAP_ERROR)
        *error = standings.error;
    if (standings.lap == LAP_FOUND)
        trial_move(found, &standings.trial);
    trial_free(&standings.trial);
    *stop = standings.lap == LAP_PASSED ? standings.next : standings.stop;
    return standings.lap;
}
