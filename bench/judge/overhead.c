/* What judging costs for each test, beyond the program's own work. */
#include "bench/measure.h"

#include <math.h>

#define BWRAP "bwrap --unshare-all --ro-bind / / ./empty"

enum { FEW = 1, MANY = 1000, ROUNDS = 7 };

/* Each test has files of its own, as in a real pack. */
static void make_pack(const char *name, int count, const char *io)
{
    bench_prepare("mkdir %s && cd %s && { printf 'format: 1\\nname: t\\n%s\\ntests:\\n'; for i in "
                  "$(seq %d); do "
                  "echo 1 >$i.in; : >$i.ok; echo \"  - {name: t$i, input: $i.in, answer: $i.ok}\"; "
                  "done; } >pack.yaml",
                  name, name, io, count);
}

int main(void)
{
    bench_start("Judging an empty program at -j1");
    make_pack("few", FEW, "");
    make_pack("many", MANY, "");
    make_pack("named", MANY, "io: {input: t.in, output: t.out, mode: either}");
    double bare = 1e9, bwrap = 1e9, start = 1e9, plain = 1e9, named = 1e9;
    /* In turns, keeping the best of each, so that a burst of load favours none. */
    for (int round = 0; round < ROUNDS; round++) {
        bare = fmin(bare, bench_bare_spawn());
        bwrap = fmin(bwrap, bench_median(51, BWRAP, NULL, NULL).wall_ms);
        start = fmin(start, bench_median(21, "assize judge -j1 few ./empty", NULL, NULL).wall_ms);
        plain = fmin(plain,
                     bench_median(1, "assize judge -j1 many ./empty", NULL, NULL).wall_ms / MANY);
        named = fmin(named,
                     bench_median(1, "assize judge -j1 named ./empty", NULL, NULL).wall_ms / MANY);
    }
    bench_figure("bare spawn", bare, "ms");
    bench_figure("bwrap --unshare-all", bwrap, "ms");
    bench_figure("the whole command, on one test", start, "ms");
    bench_figure("one test, on stdin", plain, "ms");
    bench_figure("one test, with a staged input file", named, "ms");
    bench_at_most("one staged test / bwrap", named / bwrap, "", 0.333);
    bench_figure("one test on stdin / bare spawn (aim: 1.5)", plain / bare, "");
    bench_figure("one staged test / bare spawn (aim: 1.5)", named / bare, "");
    return bench_finish();
}
