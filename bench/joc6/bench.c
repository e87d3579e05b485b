/* joc6's programs as whole processes, on 20 sets of N = 100, against plain ones. The baselines
 * are linked as ours are, so starting up costs both the same. */
#include "bench/turns.h"
#include "core/file.h"
#include "judge/sandbox/sandbox.h"

#include <stdlib.h>

enum { TURNS = 75, RUNS = 3, PACK_TURNS = 45, FULL_ENTRIES = 20 * 100 * 100 };

#define FULL_SIZE "--seed 1 --sets 20 --size 100 --family"

/* The output is thrown away, or the disk would add its noise to a millisecond's work. */
static struct timed_pair time_both(const char *ours, const char *plain)
{
    return bench_in_turns(TURNS, (struct contender){.command = ours, .runs = RUNS},
                          (struct contender){.command = plain, .runs = RUNS});
}

static void time_generators(const char *family)
{
    AUTO_FREE char *ours = xformat("libexec/gen-joc6-generator " FULL_SIZE " %s", family);
    AUTO_FREE char *plain = xformat("bin/joc6-plain-generator " FULL_SIZE " %s", family);
    AUTO_FREE char *name = xformat("generator, %s", family);
    bench_speedup(name, time_both(ours, plain), 12);
    bench_prepare("%s >ours && %s >plain && cmp ours plain", ours, plain);
}

static void time_solvers(void)
{
    bench_prepare("libexec/gen-joc6-generator " FULL_SIZE " mixed >joc6.in && "
                  "bin/joc6-plain-solver && mv joc6.out plain.out && "
                  "libexec/solver-joc6-solver && cmp joc6.out plain.out && "
                  "ln -sf /dev/null joc6.out");
    bench_speedup("solver", time_both("libexec/solver-joc6-solver", "bin/joc6-plain-solver"), 10);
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

/* Two scripts, each of which makes every other test with the programs that gen runs. */
static void write_bare_scripts(void)
{
    bench_prepare("printf '%%s\\n' half0 half1 >halves && awk -F'\"' '/^ *generate:/ {"
                  " gsub(/[{]seed[}]/, ++n, $2);"
                  " print \"cd \" ENVIRON[\"PWD\"] \"/bare/\" n \"; L=../../libexec;"
                  " $L/gen-joc6-generator \" $2 \" >joc6.in;"
                  " " HUGE_PAGES_VARIABLE
                  " $L/description ../../input.spec input.spec --check --strict <joc6.in;"
                  " $L/gen-joc6-validator --strict <joc6.in; $L/solver-joc6-solver\""
                  " >(\"half\" n %% 2) }' pack/pack.yaml && cp pack/input.spec .");
}

static void time_pack(void)
{
    const struct contender gen = {.command = "assize gen joc6 -o pack",
                                  .prepare = "rm -rf pack cache"};
    const struct contender plain = {.command = "bin/joc6-plain-generator " FULL_SIZE " mixed",
                                    .output = "plain"};
    const struct contender bare = {.command = "xargs -P2 -n1 sh -e",
                                   .input = "halves",
                                   .prepare = "rm -rf bare && mkdir -p $(seq -f bare/%g 20)"};
    double ratio = bench_in_turns(PACK_TURNS, gen, plain).ratio;
    bench_figure("assize gen, against the plain generator (aim: 0.25)",
                 ratio * FULL_ENTRIES / entries_in_pack(), "x");
    write_bare_scripts();
    struct timed_pair times = bench_in_turns(PACK_TURNS, gen, bare);
    AUTO_FREE char *what = xformat("assize gen, against its bare programs (%.0f ms against %.0f)",
                                   times.ours.wall_ms, times.baseline.wall_ms);
    bench_at_most(what, times.ratio, "x", 2);
    bench_at_most("assize gen, peak memory", (double)times.ours.peak_kib / 1024, "MiB", 32);
}

int main(void)
{
    bench_start("joc6, 20 sets of N = 100");
    bench_prepare("ln -s \"$BUILD/libexec\" \"$BUILD/bench/bin\" .");
    time_generators("mixed");
    time_generators("sparse");
    time_generators("complete");
    time_generators("ring");
    time_solvers();
    time_pack();
    return bench_finish();
}
