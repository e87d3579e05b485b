#include "bench/turns.h"

#include "core/clock.h"
#include "core/file.h"
#include "judge/sandbox/interrupt.h"
#include "judge/sandbox/proc.h"

#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <unistd.h>

enum { BOTH_SLICES_MS = 800 };

static struct timed_pair compare(struct sample ours, struct sample baseline)
{
    return (struct timed_pair){ours, baseline, ours.wall_ms / baseline.wall_ms};
}

static void prepare(const struct contender *side)
{
    if (side->prepare)
        bench_prepare("%s", side->prepare);
}

static struct sample take_turn(const struct contender *side)
{
    struct sample mean = {0};
    int runs = side->runs ?: 1;
    prepare(side);
    for (int i = 0; i < runs; i++) {
        struct sample run = bench_median(1, side->command, side->input, side->output);
        mean.wall_ms += run.wall_ms / runs;
        mean.cpu_ms += run.cpu_ms / runs;
        mean.peak_kib = run.peak_kib > mean.peak_kib ? run.peak_kib : mean.peak_kib;
    }
    return mean;
}

static int by_ratio(const void *left, const void *right)
{
    double difference =
        ((const struct timed_pair *)left)->ratio - ((const struct timed_pair *)right)->ratio;
    return (difference > 0) - (difference < 0);
}

struct timed_pair bench_median_turn(struct timed_pair *turns, int count)
{
    qsort(turns, count, sizeof *turns, by_ratio);
    return turns[count / 2];
}

struct timed_pair bench_in_turns(int turns, struct contender ours, struct contender baseline)
{
    AUTO_FREE struct timed_pair *all = xcalloc(turns, sizeof *all);
    long peak_kib = 0;
    for (int i = 0; i < turns; i++) {
        struct sample first = take_turn(&baseline);
        all[i] = compare(take_turn(&ours), first);
        peak_kib = all[i].ours.peak_kib > peak_kib ? all[i].ours.peak_kib : peak_kib;
    }
    struct timed_pair median = bench_median_turn(all, turns);
    median.ours.peak_kib = peak_kib;
    return median;
}

struct sliced {
    const struct contender *side;
    int slice_ms;
    pid_t pid;
    int pidfd;
    int64_t time_given;
    bool has_ended;
    struct sample sample;
};

static void signal_thread(pid_t thread, const void *number)
{
    kill(thread, *(const int *)number);
}

static void signal_all(const struct sliced *command, int number)
{
    if (command->pid && !command->has_ended)
        proc_each_thread(command->pid, signal_thread, &number);
}

static void give_slice(struct sliced *command)
{
    const struct contender *side = command->side;
    int64_t start = clock_now();
    signal_all(command, SIGCONT);
    if (!command->pid) {
        command->pid = bench_spawn(side->command, side->input, side->output);
        command->pidfd = (int)syscall(SYS_pidfd_open, command->pid, 0);
    }
    if (poll(&(struct pollfd){.fd = command->pidfd, .events = POLLIN}, 1, command->slice_ms) > 0) {
        command->sample = bench_reap(command->pid, start - command->time_given);
        command->has_ended = true;
        close(command->pidfd);
    }
    /* Twice, for any process that was being started. */
    signal_all(command, SIGSTOP);
    signal_all(command, SIGSTOP);
    command->time_given += clock_now() - start;
}

struct timed_pair bench_in_slices(double likely_ratio, struct contender ours,
                                  struct contender baseline)
{
    int baseline_ms = (int)(BOTH_SLICES_MS / (1 + likely_ratio));
    struct sliced both[] = {{.side = &ours, .slice_ms = BOTH_SLICES_MS - baseline_ms},
                            {.side = &baseline, .slice_ms = baseline_ms}};
    AUTO_CLOSE int own = (int)syscall(SYS_pidfd_open, getpid(), 0);
    if (own < 0)
        bench_fail("pidfd needs Linux 5.3");
    prepare(&ours);
    prepare(&baseline);
    /* Or Ctrl-C would leave one of them stopped for ever. */
    interrupt_catch();
    for (int i = 0; !(both[0].has_ended && both[1].has_ended) && !interrupt_signal(); i = !i)
        if (!both[i].has_ended)
            give_slice(&both[i]);
    for (size_t i = 0; i < COUNT_OF(both); i++) {
        signal_all(&both[i], SIGTERM);
        signal_all(&both[i], SIGCONT);
    }
    for (size_t i = 0; i < COUNT_OF(both); i++)
        if (!both[i].has_ended || both[i].sample.status != 0)
            bench_fail(both[i].side->command);
    return compare(both[0].sample, both[1].sample);
}

void bench_speedup(const char *name, struct timed_pair times, double target)
{
    AUTO_FREE char *what =
        xformat("%s (%.2f ms against %.2f)", name, times.ours.wall_ms, times.baseline.wall_ms);
    bench_at_least(what, 1 / times.ratio, "x", target);
}
