/* Timing whole processes, and reporting ratios against targets. */
#ifndef BENCH_MEASURE_H
#define BENCH_MEASURE_H

#include "core/alloc.h"

#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

struct sample {
    double wall_ms;
    double cpu_ms; /* with its children */
    long peak_kib;
    int status;
};

/* Moves to an empty folder that is removed at exit, with the built programs on PATH and a fresh
 * build cache. */
void bench_start(const char *title);
/* Ends the benchmark with status 2. */
_Noreturn void bench_fail(const char *what);
/* Runs an untimed sh command line, and ends the benchmark if it fails. */
void bench_prepare(const char *format, ...) PRINTF_LIKE(1, 2);

/* Times one run of blank-separated words, without a shell. NULL files mean /dev/null. */
struct sample bench_run(const char *command, const char *input, const char *output);
/* Its two halves. The wall time counts from `start`, by clock_now. */
pid_t bench_spawn(const char *command, const char *input, const char *output);
struct sample bench_reap(pid_t child, int64_t start);
/* The run with the median wall time. Ends the benchmark unless each exits with 0. */
struct sample bench_median(int runs, const char *command, const char *input, const char *output);
/* Median wall time in ms to start and reap an empty static program. */
double bench_bare_spawn(void);

/* Between these, a spinning process occupies each processor. */
void bench_start_load(void);
void bench_stop_load(void);

/* Each prints one line. A missed target makes bench_finish return 1. */
void bench_figure(const char *what, double value, const char *unit);
void bench_at_least(const char *what, double value, const char *unit, double target);
void bench_at_most(const char *what, double value, const char *unit, double target);
int bench_finish(void);

#endif
