#include "judge/run/steadiness.h"

#include "core/clock.h"
#include "core/file.h"
#include "core/pcg32.h"
#include "judge/run/schedule.h"

#include <stdlib.h>

enum { RUNS = 15, CELLS = MIB / sizeof(uint32_t), STEPS = 8 * 1000 * 1000 };

/* The work is arithmetic and cache misses, since another program on the same core slows both. */
static bool time_fixed_work(struct worker *worker, size_t index, void *context, struct error *error)
{
    (void)worker;
    (void)error;
    AUTO_FREE uint32_t *memory = xcalloc(CELLS, sizeof *memory);
    volatile uint32_t *cells = memory;
    struct pcg32 random;
    pcg32_seed(&random, 1, 1);
    int64_t started = clock_read(CLOCK_THREAD_CPUTIME_ID);
    for (int i = 0; i < STEPS; i++)
        cells[pcg32_next(&random) % CELLS] += 1;
    ((int64_t *)context)[index] = clock_read(CLOCK_THREAD_CPUTIME_ID) - started;
    return true;
}

static int compare_times(const void *left, const void *right)
{
    int64_t difference = *(const int64_t *)left - *(const int64_t *)right;
    return (difference > 0) - (difference < 0);
}

bool measure_steadiness(struct pool *pool, struct steadiness *steadiness, struct error *error)
{
    size_t crowd = RUNS * pool->worker_count;
    AUTO_FREE int64_t *times = xcalloc(crowd, sizeof *times);
    for (size_t i = 0; i < RUNS; i++)
        time_fixed_work(NULL, i, times, error);
    qsort(times, RUNS, sizeof *times, compare_times);
    *steadiness = (struct steadiness){
        .runs = RUNS, .fastest = times[0], .median = times[RUNS / 2], .slowest = times[RUNS - 1]};
    if (!schedule_each(pool, crowd, time_fixed_work, times, error))
        return false;
    qsort(times, crowd, sizeof *times, compare_times);
    steadiness->crowded_median = times[crowd / 2];
    return true;
}
