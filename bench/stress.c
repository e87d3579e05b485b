/* What one small input of `assize stress` costs: generating, validating and solving it, and
 * running and checking the submission. */
#include "bench/measure.h"

enum { FEW = 100, MANY = 1100, RUNS = 5 };

static double run_ms(int inputs, const char *jobs)
{
    AUTO_FREE char *command = xformat("assize stress small ./right --inputs %d %s", inputs, jobs);
    return bench_median(RUNS, command, NULL, NULL).wall_ms;
}

/* The difference leaves out the start of the command. */
static double input_ms(const char *jobs)
{
    return (run_ms(MANY, jobs) - run_ms(FEW, jobs)) / (MANY - FEW);
}

int main(void)
{
    bench_start("stress: small joc6 inputs");
    /* joc6 with no stress inputs but these. */
    bench_prepare(
        "cp -R \"$SOURCE/problems/joc6\" small && chmod -R u+w small &&"
        " sed -i '/^stress:/,/^$/d' small/assize.yaml &&"
        " echo 'stress: [\"--seed {seed} --sets 1..4 --size 2..5\"]' >>small/assize.yaml");
    bench_prepare("cc -O2 -static -o right small/submissions/plain.c");
    double bare = bench_bare_spawn();
    double alone = input_ms("-j 1");
    bare = (bare + bench_bare_spawn()) / 2;
    bench_figure("a bare process start", bare, "ms");
    bench_figure("one input, with one job", alone, "ms");
    bench_figure("inputs in a second, on every processor", 1000 / input_ms(""), "");
    bench_at_most("one input, with one job, in bare process starts", alone / bare, "x", 12);
    return bench_finish();
}
