/* Verdicts near a limit of 0.1 s, while other work keeps every processor busy. */
#include "bench/measure.h"

#include <jansson.h>
#include <stdio.h>
#include <string.h>

#define WORKER "\"$BUILD\"/bench/bin/judge-worker"

enum { TESTS = 20, CALIBRATION_ROUNDS = 100000 };

static void count_wrong_verdicts(double rounds, int milliseconds, int runs, const char *due)
{
    bench_prepare("rm -rf pack && mkdir pack && echo %.0f >pack/t.in && : >pack/t.ok && { printf "
                  "'format: 1\\nname: t\\n"
                  "limits: {time: 0.1s}\\ntests:\\n'; seq -f '  - {name: t%%g, input: t.in, "
                  "answer: t.ok}' %d; } >pack/pack.yaml && "
                  "{ assize judge --json pack $(yes worker | head -n %d) >results; [ $? -le 1 ]; }",
                  rounds, TESTS, runs / TESTS);
    FILE *results = fopen("results", "r");
    int right = 0;
    double slowest = 0;
    for (json_t *result = NULL;
         results && (result = json_loadf(results, JSON_DISABLE_EOF_CHECK, NULL));
         json_decref(result)) {
        for (size_t i = 0; i < TESTS; i++) {
            json_t *test = json_array_get(json_object_get(result, "tests"), i);
            double cpu = json_number_value(json_object_get(test, "cpu_ms"));
            right += strcmp(json_string_value(json_object_get(test, "verdict")), due) == 0;
            slowest = cpu > slowest ? cpu : slowest;
        }
    }
    if (results)
        fclose(results);
    AUTO_FREE char *what = xformat("%d runs of %d ms that were not %s", runs, milliseconds, due);
    bench_at_most(what, runs - right, "", 0);
    bench_figure("  their longest CPU time", slowest, "ms");
}

int main(void)
{
    bench_start("Verdicts at 0.1 s with every processor busy");
    bench_prepare("cp " WORKER " worker && echo %d >trial", CALIBRATION_ROUNDS);
    double rounds_per_ms = CALIBRATION_ROUNDS / bench_median(9, "./worker", "trial", NULL).cpu_ms;
    bench_start_load();
    /* A fixed amount of work, which unlike a watched clock can really be slowed. */
    count_wrong_verdicts(70 * rounds_per_ms, 70, 1000, "AC");
    count_wrong_verdicts(130 * rounds_per_ms, 130, 200, "TLE");
    bench_stop_load();
    return bench_finish();
}
