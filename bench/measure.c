#include "bench/measure.h"

#include "core/clock.h"
#include "core/folder.h"

#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static struct temp_folder folder;
static bool missed_a_target;
static pid_t *hogs;
static long hog_count;

void bench_fail(const char *what)
{
    fprintf(stderr, "benchmark failed: %s\n", what);
    exit(2);
}

static void remove_folder(void)
{
    temp_folder_remove(&folder);
}

void bench_start(const char *title)
{
    struct error error;
    if (!getenv("BUILD") || !getenv("SOURCE"))
        bench_fail("run it with `make bench`");
    if (!temp_folder_make(&folder, "/tmp", "assize-bench-", &error) || chdir(folder.path) != 0)
        bench_fail("no temporary folder");
    atexit(remove_folder);
    AUTO_FREE char *path = xformat("%s:%s", getenv("BUILD"), getenv("PATH"));
    AUTO_FREE char *cache = xformat("%s/cache", folder.path);
    setenv("PATH", path, 1);
    setenv("XDG_CACHE_HOME", cache, 1);
    setvbuf(stdout, NULL, _IOLBF, 0);
    printf("%s\n", title);
}

void bench_prepare(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    AUTO_FREE char *command = xvformat(format, values);
    va_end(values);
    if (system(command) != 0)
        bench_fail(command);
}

static double milliseconds(struct timeval time)
{
    return (double)time.tv_sec * 1e3 + (double)time.tv_usec / 1e3;
}

pid_t bench_spawn(const char *command, const char *input, const char *output)
{
    AUTO_WORDS struct words words = {0};
    words_split(&words, command);
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, 0, input ? input : "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&files, 1, output ? output : "/dev/null", O_WRONLY | O_CREAT,
                                     0666);
    posix_spawn_file_actions_addopen(&files, 2, "/dev/null", O_WRONLY, 0);
    pid_t child = 0;
    if (posix_spawnp(&child, words.items[0], &files, NULL, words.items, environ) != 0)
        bench_fail(command);
    posix_spawn_file_actions_destroy(&files);
    return child;
}

struct sample bench_reap(pid_t child, int64_t start)
{
    int status = 0;
    struct rusage usage;
    if (wait4(child, &status, 0, &usage) != child)
        bench_fail("interrupted");
    return (struct sample){
        .wall_ms = (double)(clock_now() - start) / MILLISECOND,
        .cpu_ms = milliseconds(usage.ru_utime) + milliseconds(usage.ru_stime),
        .peak_kib = usage.ru_maxrss,
        .status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
    };
}

struct sample bench_run(const char *command, const char *input, const char *output)
{
    if (output)
        unlink(output); /* ext4 flushes a file that was truncated, and that would be timed */
    int64_t start = clock_now();
    return bench_reap(bench_spawn(command, input, output), start);
}

static int by_wall_time(const void *left, const void *right)
{
    double difference =
        ((const struct sample *)left)->wall_ms - ((const struct sample *)right)->wall_ms;
    return (difference > 0) - (difference < 0);
}

struct sample bench_median(int runs, const char *command, const char *input, const char *output)
{
    AUTO_FREE struct sample *samples = xcalloc(runs, sizeof *samples);
    for (int i = 0; i < runs; i++) {
        samples[i] = bench_run(command, input, output);
        if (samples[i].status != 0)
            bench_fail(command);
    }
    qsort(samples, runs, sizeof *samples, by_wall_time);
    return samples[runs / 2];
}

double bench_bare_spawn(void)
{
    bench_prepare("[ -x empty ] || echo 'int main(void) { return 0; }' |"
                  " cc -O2 -static -x c -o empty -");
    return bench_median(1001, "./empty", NULL, NULL).wall_ms;
}

static pid_t start_hog(void)
{
    pid_t hog = fork();
    if (hog == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        for (volatile unsigned spins = 0;; spins++)
            continue;
    }
    return hog;
}

void bench_start_load(void)
{
    hog_count = sysconf(_SC_NPROCESSORS_ONLN);
    hogs = xcalloc((size_t)hog_count, sizeof *hogs);
    for (long i = 0; i < hog_count; i++)
        hogs[i] = start_hog();
}

void bench_stop_load(void)
{
    for (long i = 0; i < hog_count; i++)
        if (hogs[i] > 0 && kill(hogs[i], SIGKILL) == 0)
            waitpid(hogs[i], NULL, 0);
    free(hogs);
}

void bench_figure(const char *what, double value, const char *unit)
{
    printf("  %-58s %9.3f %s\n", what, value, unit);
}

static void report_target(const char *what, double value, const char *unit, const char *side,
                          double target, bool met)
{
    printf("  %-58s %9.3f %-4s target: %s %g  %s\n", what, value, unit, side, target,
           met ? "met" : "MISSED");
    missed_a_target |= !met;
}

void bench_at_least(const char *what, double value, const char *unit, double target)
{
    report_target(what, value, unit, "at least", target, value >= target);
}

void bench_at_most(const char *what, double value, const char *unit, double target)
{
    report_target(what, value, unit, "at most", target, value <= target);
}

int bench_finish(void)
{
    return missed_a_target;
}
