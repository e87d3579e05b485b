/* joc6's programs as whole processes, on 20 sets of N = 100, against plain ones. The baselines
 * are linked as ours are, so starting up costs both the same. */
#include "bench/measure.h"
#include "core/file.h"

#include <math.h>
#include <stdlib.h>

enum { ROUNDS = 9, RUNS = 5, FULL_ENTRIES = 20 * 100 * 100 };

#define FULL_SIZE "--seed 1 --sets 20 --size 100 --family"

struct timings {
    double our_ms;
    double plain_ms;
};

/* Takes turns, and keeps each side's best median, so that a burst of load favours neither. */
static struct timings time_both(const char *ours, const char *plain)
{
    struct timings best = {1e9, 1e9};
    for (int round = 0; round < ROUNDS; round++) {
        best.our_ms = fmin(best.our_ms, bench_median(RUNS, ours, NULL, "ours").wall_ms);
        best.plain_ms = fmin(best.plain_ms, bench_median(RUNS, plain, NULL, "plain").wall_ms);
    }
    return best;
}

static void report_speedup(const char *name, struct timings times, double target)
{
    AUTO_FREE char *what = xformat("%s (%.2f ms against %.2f)", name, times.our_ms, times.plain_ms);
    bench_at_least(what, times.plain_ms / times.our_ms, "x", target);
}

static double time_generators(const char *family)
{
    AUTO_FREE char *ours = xformat("libexec/gen-joc6-generator " FULL_SIZE " %s", family);
    AUTO_FREE char *plain = xformat("bin/joc6-plain-generator " FULL_SIZE " %s", family);
    AUTO_FREE char *name = xformat("generator, %s", family);
    struct timings times = time_both(ours, plain);
    bench_prepare("cmp ours plain");
    report_speedup(name, times, 12);
    return times.plain_ms;
}

static void time_solvers(void)
{
    bench_prepare("libexec/gen-joc6-generator " FULL_SIZE " mixed >joc6.in && "
                  "bin/joc6-plain-solver && mv joc6.out plain.out && "
                  "libexec/solver-joc6-solver && cmp joc6.out plain.out && "
                  "ln -sf /dev/null joc6.out");
    report_speedup("solver", time_both("libexec/solver-joc6-solver", "bin/joc6-plain-solver"), 10);
    bench_figure("validator",
                 bench_median(41, "libexec/gen-joc6-validator --strict", "joc6.in", NULL).wall_ms,
                 "ms");
}

/* Every number of the pack's inputs that shares its line with another. */
static double entries_in_pack(void)
{
    AUTO_BUFFER struct buffer text = {0};
    struct error error;
    bench_prepare("cat pack/*.in | grep ' ' | wc -w >entries");
    return file_read("entries", KIB, &text, &error) ? strtod(buffer_text(&text), NULL) : 0;
}

static void time_pack(double plain_ms)
{
    double best_ms = 1e9;
    long peak_kib = 0;
    for (int round = 0; round < 2 * ROUNDS; round++) {
        bench_prepare("rm -rf pack cache");
        struct sample run = bench_median(1, "assize gen joc6 -o pack", NULL, NULL);
        best_ms = fmin(best_ms, run.wall_ms);
        peak_kib = run.peak_kib > peak_kib ? run.peak_kib : peak_kib;
    }
    double baseline_ms = plain_ms * entries_in_pack() / FULL_ENTRIES;
    AUTO_FREE char *what = xformat("assize gen (%.1f ms against %.1f)", best_ms, baseline_ms);
    bench_at_most(what, best_ms / baseline_ms, "x", 0.25);
    bench_at_most("assize gen, peak memory", (double)peak_kib / 1024, "MiB", 32);
}

int main(void)
{
    bench_start("joc6, 20 sets of N = 100");
    bench_prepare("ln -s \"$BUILD/libexec\" \"$BUILD/bench/bin\" .");
    double plain_ms = time_generators("mixed");
    time_generators("sparse");
    time_generators("complete");
    time_generators("ring");
    time_solvers();
    time_pack(plain_ms);
    return bench_finish();
}
