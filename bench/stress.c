/* What one small input of `assize stress` costs: generating, validating and solving it, and
 * running and checking the submission. */
#include "bench/measure.h"

enum { INPUTS = 1000, STARTS = 2000 };

static double run_ms(int inputs, const char *jobs)
{
    AUTO_FREE char *command = xformat("assize stress small ./right --inputs %d %s", inputs, jobs);
    return bench_median(3, command, NULL, NULL).wall_ms;
}

/* The difference leaves out the start of the command. */
static double input_ms(const char *jobs)
{
    return (run_ms(1 + INPUTS, jobs) - run_ms(1, jobs)) / INPUTS;
}

/* A mean, as the cost of an input is: a median would hide the waits of a busy machine. */
static double mean_start_ms(void)
{
    double total = 0;
    for (int i = 0; i < STARTS; i++)
        total += bench_run("./empty", NULL, NULL).wall_ms;
    return total / STARTS;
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
    bench_figure("a bare process start, median", bench_bare_spawn(), "ms");
    double bare = mean_start_ms();
    double alone = input_ms("-j 1");
    bare = (bare + mean_start_ms()) / 2;
    bench_figure("a bare process start, mean", bare, "ms");
    bench_figure("one input, with one job", alone, "ms");
    bench_figure("inputs in a second, on every processor", 1000 / input_ms(""), "");
    bench_at_most("one input, with one job, in bare process starts", alone / bare, "x", 12);
    return bench_finish();
}
