/* Timing a command against its baseline. A shared machine's speed can halve from one second to the
 * next, so the two are timed as nearly at once as they can be without sharing the processors. */
#ifndef BENCH_TURNS_H
#define BENCH_TURNS_H

#include "bench/measure.h"

struct contender {
    const char *command, *input, *output; /* as for bench_run; it must exit with 0 */
    const char *prepare;                  /* an untimed sh command line, or NULL */
    int runs;                             /* if it is not 0, a turn's time is the mean of so many */
};

struct timed_pair {
    struct sample ours, baseline;
    double ratio; /* of our wall time to the baseline's */
};

/* The one with the median ratio. Sorts them. */
struct timed_pair bench_median_turn(struct timed_pair *turns, int count);
/* For short commands. Each turn runs the baseline and then ours. Returns the median turn, with the
 * highest of our peaks of memory. */
struct timed_pair bench_in_turns(int turns, struct contender ours, struct contender baseline);
/* For long commands. Each runs once, in slices of a fraction of a second, and is stopped while the
 * other has a slice. Our slices are `likely_ratio` times as long, so that both end at about the
 * same time. */
struct timed_pair bench_in_slices(double likely_ratio, struct contender ours,
                                  struct contender baseline);
/* Prints how many times as fast ours was, and both times. */
void bench_speedup(const char *name, struct timed_pair times, double target);

#endif
