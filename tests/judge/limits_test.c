#include "tests/judge/fixture.h"

#include "core/clock.h"

#include <stdlib.h>

#define GREEDY PROGRAMS "greedy.c"

/* The times are those of the program's own CPU clock, which a busy machine does not stretch. */
static const struct {
    const char *limits, *input, *verdict, *words;
} cases[] = {
    {TIGHT_LIMITS, "burn 70", "AC", ""},
    {TIGHT_LIMITS, "burn 130", "TLE", "time limit of 0.1 s"},
    {"limits: {time: 1s}\n", "burn 910", "AC", "close: 0.91"},
    {TIGHT_LIMITS, "four-threads 10", "AC", ""},
    {TIGHT_LIMITS, "four-threads 40", "TLE", "time limit"},
    {TIGHT_LIMITS, "nap 100", "AC", ""},
    {TIGHT_LIMITS, "nap 100000", "TLE",
     "sleeping or blocked, and was stopped at the wall-clock deadline of 0.7 s"},
    {ROOMY_TIME, "many-threads 300", "RTE", "more than 256 threads"},
    {ROOMY_TIME, "touch 26", "AC", ""},
    {ROOMY_TIME, "touch 40", "MLE", "memory limit of 32 MiB"},
    {ROOMY_TIME, "touch 400", "MLE", "memory limit of 32 MiB"},
    {ROOMY_TIME, "touch-and-stay 40", "MLE", "memory limit"},
    {ROOMY_TIME, "barely-touch 100", "AC", ""},
    {ROOMY_TIME, "recurse 700", "AC", ""},
    {ROOMY_TIME, "recurse 4096", "RTE", "stack limit of 1 MiB"},
    {ROOMY_TIME, "recurse 100000000", "RTE", "stack limit of 1 MiB"},
    {ROOMY_TIME, "wild-write 8", "RTE", "SIGSEGV: an invalid memory access"},
    {ROOMY_TIME, "abort 7", "RTE", "SIGABRT"},
    {ROOMY_TIME, "abort 7", "RTE", "its stderr ends:\nlast words \\x1b[31m7"},
#if defined(__x86_64__) || defined(__i386__)
    {ROOMY_TIME, "divide 0", "RTE", "SIGFPE: a division by zero"},
#endif
    {ROOMY_TIME, "exit 3", "RTE", "exited with code 3"},
    {ROOMY_TIME, "flood-stdout 500", "OLE", "output limit of 4 MiB"},
    {ROOMY_TIME, "flood-stderr 500", "OLE", "output limit"},
    {ROOMY_TIME, "large-files 200", "OLE", "output limit"},
    {ROOMY_TIME, "deleted-files 20", "OLE", "output limit"},
    {ROOMY_TIME, "empty-files 5000", "OLE", "4096 files"},
    {ROOMY_TIME, "large-files 2", "AC", ""},
};

START_TEST(gives_each_behaviour_its_verdict)
{
    put_pack(cases[_i].limits, 1, cases[_i].input, "ok\n");
    assert_verdict(judged(GREEDY), cases[_i].verdict, cases[_i].words);
}

START_TEST(stops_a_run_long_before_it_has_its_fill)
{
    put_pack(TIGHT_LIMITS, 1, "burn 20000", "ok\n");
    ck_assert_double_lt(number_at(judged(GREEDY), "tests.0.cpu_ms"), 500);
    put_pack(ROOMY_TIME, 1, "touch 1500", "ok\n");
    ck_assert_double_lt(number_at(judged(GREEDY), "tests.0.memory_kib"), 700 * 1024);
}

START_TEST(adds_up_the_time_of_threads)
{
    put_pack(ROOMY_TIME, 1, "four-threads 30", "ok\n");
    ck_assert_double_ge(number_at(judged(GREEDY), "tests.0.cpu_ms"), 120);
}

START_TEST(reruns_an_endless_loop_only_once)
{
    put_pack(TIGHT_LIMITS, 8, "burn 20000", "ok\n");
    json_t *tests = json_at(judged(GREEDY), "tests");
    int runs = 0;
    for (size_t i = 0; i < json_array_size(tests); i++)
        runs += (int)number_at(json_array_get(tests, i), "runs");
    ck_assert_int_eq(runs, 8 + 1);
}

START_TEST(keeps_the_best_run_and_says_that_it_was_close)
{
    const char *limits = "limits: {time: 0.1s, wall: 4s}\n";
    put_pack(limits, 1, "burn 0", "ok\n");
    judged(GREEDY);
    AUTO_FREE char *input =
        xformat("slow-until %lld", (long long)clock_read(CLOCK_REALTIME) / MILLISECOND + 3900);
    /* One burst fails the runs of all workers at once. */
    put_pack(limits, 4, input, "ok\n");
    json_t *result = judged("-j4 " GREEDY);
    assert_verdict(result, "AC", "the best of 2 runs");
    ck_assert(json_is_true(json_at(result, "tests.0.close")));
}

START_TEST(waiting_for_a_processor_in_any_thread_is_not_sleeping)
{
    put_pack("limits: {time: 0.3s, wall: 0.6s}\n", 8, "one-thread 150", "ok\n");
    json_t *result = parse_json(
        sh_ok(
            "taskset -c $(taskset -cp $$ | grep -o '[0-9]*$') assize judge pack --json -j8 " GREEDY)
            .out);
    ck_assert_double_eq(number_at(result, "tests.3.runs"), 1);
}

START_TEST(reports_the_memory_that_time_does_however_large_the_pool_is)
{
    /* Tidying a large untidy answer makes the harness itself grow. */
    put_pack(ROOMY_TIME, 1, "touch 10\n", "");
    sh_ok("{ printf 'ok\\r\\n'; head -c 100000000 /dev/zero | tr '\\0' ' '; } >pack/task.ok");
    sh_ok("gcc -O2 -static -pthread -o greedy " GREEDY);
    double theirs = strtod(sh_ok("/usr/bin/time -f %%M ./greedy <pack/task.in").err, NULL);
    ck_assert_double_eq_tol(number_at(judged("./greedy"), "tests.0.memory_kib"), theirs, 1024);
}

START_TEST(flags_override_the_limits)
{
    put_pack(TIGHT_LIMITS, 1, "burn 130", "ok\n");
    assert_verdict(judged("--time 2s " GREEDY), "AC", "");
    put_pack(ROOMY_TIME, 1, "touch 40", "ok\n");
    assert_verdict(judged("--memory 64M " GREEDY), "AC", "");
    put_pack(ROOMY_TIME, 1, "recurse 4096", "ok\n");
    assert_verdict(judged("--stack 8M " GREEDY), "AC", "");
    assert_contains(sh_expect(2, "assize judge pack x.c --time fast").err,
                    "--time: 'fast' is not a time");
    assert_contains(sh_expect(2, "assize judge pack x.c --memory 0").err, "above 0");
}

SUITE(limits)
{
    ADD_TABLE_TEST(tests, gives_each_behaviour_its_verdict, cases);
    tcase_add_test(tests, stops_a_run_long_before_it_has_its_fill);
    tcase_add_test(tests, adds_up_the_time_of_threads);
    tcase_add_test(tests, reruns_an_endless_loop_only_once);
    tcase_add_test(tests, keeps_the_best_run_and_says_that_it_was_close);
    tcase_add_test(tests, reports_the_memory_that_time_does_however_large_the_pool_is);
    tcase_add_test(tests, waiting_for_a_processor_in_any_thread_is_not_sleeping);
    tcase_add_test(tests, flags_override_the_limits);
}
