/* An interactive test with very many round trips, against the same two programs on one core with
 * plain pipes. */
#include "bench/measure.h"

#include <jansson.h>
#include <math.h>
#include <sched.h>
#include <string.h>

enum { TURNS = 5, BUSY_RUNS = 3 };

#define JUDGE "assize judge --json pack ./ping"

/* The limit is twice what the program needs with plain pipes, and at least 1 s. */
static void put_pack(double program_ms)
{
    bench_prepare("printf 'format: 1\\nname: ping\\ninteractor: {source: ping.c, protocol: icpc}\\n"
                  "limits: {time: %.0fs}\\ntests: [{name: t, input: t.in}]\\n' >pack/pack.yaml",
                  ceil(2 * program_ms / 1000));
}

static struct sample run_plainly(void)
{
    AUTO_FREE char *command = xformat("taskset -c %d sh plain", sched_getcpu());
    return bench_median(1, command, NULL, NULL);
}

static bool is_accepted(void)
{
    bench_run(JUDGE, NULL, "result");
    json_t *result = json_load_file("result", 0, NULL);
    const char *verdict = json_string_value(json_object_get(result, "verdict"));
    bool accepted = verdict && strcmp(verdict, "AC") == 0;
    json_decref(result);
    return accepted;
}

static void measure(int round_trips, const char *in_words, int turns)
{
    bench_prepare("echo %d >pack/t.in", round_trips);
    struct sample first = run_plainly();
    /* The two sides do the same work. */
    put_pack(first.cpu_ms / 2);
    double plain = first.wall_ms, judged = INFINITY;
    for (int turn = 0; turn < turns; turn++) {
        judged = fmin(judged, bench_median(1, JUDGE, NULL, NULL).wall_ms);
        plain = fmin(plain, run_plainly().wall_ms);
    }
    AUTO_FREE char *what = xformat("%s round trips on one core with plain pipes", in_words);
    bench_figure(what, plain, "ms");
    bench_figure("  judged", judged, "ms");
    bench_at_most("  judged, against plain pipes", judged / plain, "x", 1.5);

    int wrong = 0;
    bench_start_load();
    for (int run = 0; run < BUSY_RUNS; run++)
        wrong += !is_accepted();
    bench_stop_load();
    bench_at_most("  runs with every processor busy that were not AC", wrong, "", 0);
}

int main(void)
{
    bench_start("Dialogues with many round trips");
    bench_prepare("mkdir pack && cp \"$SOURCE\"/tests/verdicts/programs/ping.c pack &&"
                  " cc -O2 -static -o ping pack/ping.c && mkfifo back &&"
                  " echo '{ ./ping pack/t.in <back; echo $? >ruling; } | ./ping >back;"
                  " read ruling <ruling; [ $ruling = 42 ]' >plain");
    measure(100000, "100,000", TURNS);
    measure(1000000, "1,000,000", TURNS / 2);
    return bench_finish();
}
