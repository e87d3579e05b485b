#include "judge/sandbox/core.h"

#include "core/alloc.h"
#include "core/clock.h"

#include <ctype.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* The kernel reports idle time in steps of 10 ms. */
#define REVIEW_PERIOD (60 * MILLISECOND)

static pthread_mutex_t claims_lock = PTHREAD_MUTEX_INITIALIZER;
static int claims[CPU_SETSIZE];

static void settle(struct core_claim *claim)
{
    CPU_ZERO(&claim->chosen);
    CPU_SET(claim->number, &claim->chosen);
    sched_setaffinity(0, sizeof claim->chosen, &claim->chosen);
}

void core_claim(struct core_claim *claim)
{
    *claim = (struct core_claim){.number = -1, .reviewed_at = clock_now()};
    /* In a tie, stay on the core that the kernel chose: it sees the other commands too. */
    int present = sched_getcpu();
    if (present < 0 || sched_getaffinity(0, sizeof claim->allowed, &claim->allowed) != 0)
        return;
    pthread_mutex_lock(&claims_lock);
    for (int i = 0; i < CPU_SETSIZE; i++) {
        int core = (present + i) % CPU_SETSIZE;
        if (CPU_ISSET(core, &claim->allowed) &&
            (claim->number < 0 || claims[core] < claims[claim->number]))
            claim->number = core;
    }
    claims[claim->number]++;
    pthread_mutex_unlock(&claims_lock);
    settle(claim);
}

void core_release(struct core_claim *claim)
{
    if (claim->number < 0)
        return;
    pthread_mutex_lock(&claims_lock);
    claims[claim->number]--;
    pthread_mutex_unlock(&claims_lock);
    sched_setaffinity(0, sizeof claim->allowed, &claim->allowed);
    free(claim->idle);
    *claim = (struct core_claim){.number = -1};
}

bool core_is_due_for_review(const struct core_claim *claim)
{
    return claim->number >= 0 && CPU_COUNT(&claim->allowed) > 1 &&
           clock_now() - claim->reviewed_at >= (claim->idle ? REVIEW_PERIOD : REVIEW_PERIOD / 4);
}

/* A core's line is "cpuN user nice system idle iowait ...". One without a line never looks idle. */
static int64_t *read_idle_times(void)
{
    int64_t *idle = xcalloc(CPU_SETSIZE, sizeof *idle);
    FILE *file = fopen("/proc/stat", "re");
    char line[256];
    while (file && fgets(line, sizeof line, file) && strncmp(line, "cpu", 3) == 0) {
        char *next = line + 3;
        long core = isdigit((unsigned char)*next) ? strtol(next, &next, 10) : CPU_SETSIZE;
        for (int field = 0; field < 5 && core < CPU_SETSIZE; field++) {
            int64_t ticks = strtoll(next, &next, 10);
            idle[core] += field >= 3 ? ticks * SECOND / sysconf(_SC_CLK_TCK) : 0;
        }
    }
    if (file)
        fclose(file);
    return idle;
}

bool core_review(struct core_claim *claim, int64_t used)
{
    AUTO_FREE int64_t *before = claim->idle;
    int64_t *idle = claim->idle = read_idle_times();
    int64_t period = clock_now() - claim->reviewed_at;
    int64_t own = used - claim->used;
    claim->reviewed_at += period;
    claim->used = used;
    if (!before)
        return false;
    int from = claim->number;
    int64_t taken_by_others = period - own - (idle[from] - before[from]);
    /* Move only half the time, or two commands on one core would always move together. */
    if (taken_by_others < period / 4 || period % 2)
        return false;
    pthread_mutex_lock(&claims_lock);
    claims[from]--;
    for (int core = 0; core < CPU_SETSIZE; core++)
        if (CPU_ISSET(core, &claim->allowed) && idle[core] - before[core] > period * 2 / 3 &&
            (claim->number == from || claims[core] < claims[claim->number]))
            claim->number = core;
    claims[claim->number]++;
    pthread_mutex_unlock(&claims_lock);
    settle(claim);
    return claim->number != from;
}
