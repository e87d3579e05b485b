/* An interactive test with very many round trips, against the same two programs on one core with
 * plain pipes. */
#include "bench/turns.h"

#include <jansson.h>
#include <math.h>
#include <sched.h>
#include <string.h>

enum { BUSY_RUNS = 3 };

#define JUDGE "assize judge --json pack ./ping"

/* The limit is twice what the program needs with plain pipes, and at least 1 s. */
static void put_pack(double program_ms)
{
    bench_prepare("printf 'format: 1\\nname: ping\\ninteractor: {source: ping.c, protocol: icpc}\\n"
                  "limits: {time: %.0fs}\\ntests: [{name: t, input: t.in}]\\n' >pack/pack.yaml",
                  ceil(2 * program_ms / 1000));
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

static void measure(int round_trips, const char *in_words)
{
    AUTO_FREE char *command = xformat("taskset -c %d sh plain", sched_getcpu());
    const struct contender ours = {.command = JUDGE}, plain = {.command = command};
    bench_prepare("echo %d >pack/t.in", round_trips);
    /* The two sides do the same work. */
    put_pack(bench_median(1, command, NULL, NULL).cpu_ms / 2);
    struct timed_pair times =
        round_trips > 100000 ? bench_in_slices(1, ours, plain) : bench_in_turns(7, ours, plain);
    AUTO_FREE char *what = xformat("%s round trips on one core with plain pipes", in_words);
    bench_figure(what, times.baseline.wall_ms, "ms");
    bench_figure("  judged", times.ours.wall_ms, "ms");
    bench_at_most("  judged, against plain pipes", times.ratio, "x", 1.5);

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
    measure(100000, "100,000");
    measure(1000000, "1,000,000");
    return bench_finish();
}
