/* How the search for similar sources grows with the class. */
#include "bench/turns.h"

#include "core/pcg32.h"
#include "judge/source/similarity.h"

#include <time.h>

enum { STATEMENTS = 60, TURNS = 9, SMALL_RUNS = 5 };

/* Few different statements, so that many runs are shared. Each tenth program edits the last. */
static struct fingerprints program_of(size_t number)
{
    AUTO_BUFFER struct buffer text = {0};
    struct pcg32 random;
    bool is_copy = number % 10 == 9;
    pcg32_seed(&random, number - is_copy, 0);
    for (int i = 0; i < STATEMENTS; i++) {
        uint32_t bits = pcg32_next(&random);
        buffer_format(&text, "v%u = v%u %c %u;\n", bits % 4, (bits >> 4) % 4,
                      "+-*/"[(bits >> 8) % 4], (bits >> 12) % 16 + (is_copy && i == 30));
    }
    return fingerprints_of(text.data, SYNTAX_C);
}

static double search_ms(size_t count)
{
    AUTO_FREE struct fingerprints *programs = xcalloc(count, sizeof *programs);
    clock_t start = clock();
    for (size_t i = 0; i < count; i++)
        programs[i] = program_of(i);
    struct run_index *index = run_index_make(programs, count, &(struct fingerprints){0});
    size_t found = 0;
    run_index_matches(index, &found);
    if (found != count / 10)
        bench_fail("the pairs found are not the copies");
    run_index_free(index);
    for (size_t i = 0; i < count; i++)
        fingerprints_free(&programs[i]);
    return (double)(clock() - start) * 1000 / CLOCKS_PER_SEC;
}

int main(void)
{
    bench_start("similar sources: programs of 360 tokens");
    struct timed_pair turns[TURNS] = {0};
    for (struct timed_pair *turn = turns; turn < turns + TURNS; turn++) {
        for (int i = 0; i < SMALL_RUNS; i++)
            turn->baseline.cpu_ms += search_ms(500) / SMALL_RUNS;
        turn->ours.cpu_ms = search_ms(5000);
        turn->ratio = turn->ours.cpu_ms / turn->baseline.cpu_ms;
    }
    struct timed_pair times = bench_median_turn(turns, TURNS);
    bench_figure("CPU time for 500 programs", times.baseline.cpu_ms, "ms");
    bench_figure("CPU time for 5,000", times.ours.cpu_ms, "ms");
    bench_at_most("5,000 against 500", times.ratio, "x", 15);
    return bench_finish();
}
