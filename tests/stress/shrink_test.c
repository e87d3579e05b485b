/* Shrinking, through assize stress. */
#include "tests/stress/fixture.h"

#include <stdlib.h>

#define LARGE_SUM SUM_HEAD SUM_VALIDATOR SUM_TESTS "stress: [\"2000 {seed}\"]\n"
#define FAILURE "counterexample/failure.in"

static const char *const faults[][3] = {
    {"sum += top >= 777", "WA", "1\n777\n"},
    {"sum += n > 4", "WA", "5\n0 0 0 0 0\n"},
    /* Smaller inputs fail too, but in another way. */
    {"if (n > 2) abort(); sum++", "RTE", "3\n0 0 0\n"},
};

START_TEST(the_general_reducer_keeps_the_verdict)
{
    put_sum_problem(LARGE_SUM);
    put_sum_program("wrong.c", faults[_i][0]);
    assert_contains(sh_expect(1, "assize stress sum wrong.c -j 3").out, faults[_i][1]);
    ck_assert_str_eq(get_file(FAILURE), faults[_i][2]);
}
END_TEST

START_TEST(jobs_do_not_change_the_counterexample)
{
    put_sum_problem(SUM_HEAD SUM_VALIDATOR SUM_TESTS "stress: [\"40 {seed}\"]\n");
    put_sum_program("wrong.c", "sum += n > 2 && sum % 5 == 2 && sum > 1500");
    struct outcome alone = sh_expect(1, "assize stress sum wrong.c --shrink-for 5m -j 1");
    assert_contains(alone.out, "Shrunk from");
    ck_assert_str_eq(sh_expect(1, "assize stress sum wrong.c --shrink-for 5m -j 7").out, alone.out);
}
END_TEST

START_TEST(a_time_limit_is_left_with_room_to_spare)
{
    put_sum_problem(LARGE_SUM "limits: {time: 0.05s, wall: 10s}\n");
    put_sum_program("slow.c", "while (clock() < n * (CLOCKS_PER_SEC / 5000)) {}");
    struct outcome outcome = sh_expect(1, "assize stress sum slow.c --shrink-for 5m");
    assert_contains(outcome.out, "too near the time limit");
    /* 250 numbers take the limit. */
    long size = strtol(get_file(FAILURE), NULL, 10);
    ck_assert(size > 300 && size <= 1000);
    assert_contains(sh_expect(1, "assize judge counterexample slow.c").out, "TLE");
}
END_TEST

START_TEST(without_a_validator_nothing_is_shrunk)
{
    put_sum_problem(SUM_HEAD SUM_TESTS);
    put_sum_program("wrong.c", "sum++");
    assert_contains(sh_expect(1, "assize stress sum wrong.c").err, "no validator");
    ck_assert_int_eq(get_file(FAILURE)[0], '3');
}
END_TEST

static void put_reducer(const char *body)
{
    AUTO_FREE char *source = xformat("#include <stdio.h>\n#include <stdlib.h>\n"
                                     "int main(int argc, char **argv) {\n"
                                     "    int k = atoi(argv[argc - 1]);\n"
                                     "    %s;\n"
                                     "}\n",
                                     body);
    put_sum_problem(SUM_MANIFEST "reducer: reducer.c\n");
    put_file("sum/reducer.c", source);
    put_sum_program("wrong.c", "sum++");
}

START_TEST(a_reducer_can_neither_cycle_nor_pass_off_an_illegal_input)
{
    put_reducer("const char *texts[] = {\"1\\n8\\n\", \"1\\n9\\n\", \"1\\n-1\\n\", \"\"};"
                "fputs(texts[k < 3 ? k : 3], stdout)");
    assert_contains(sh_expect(1, "assize stress sum wrong.c").out, "in 2 steps");
    ck_assert_str_eq(get_file(FAILURE), "1\n9\n");
}
END_TEST

START_TEST(a_broken_reducer_loses_nothing)
{
    put_reducer("if (k) abort(); puts(\"1\\n8\")");
    assert_contains(sh_expect(1, "assize stress sum wrong.c").err, "the reducer");
    ck_assert_str_eq(get_file(FAILURE), "1\n8\n");
}
END_TEST

START_TEST(an_endless_reducer_runs_out_of_time)
{
    put_reducer("printf(\"%d\\n\", k)");
    assert_contains(sh_expect(1, "assize stress sum wrong.c --shrink-for 0.2s").out, "out of time");
    ck_assert_int_eq(get_file(FAILURE)[0], '3');
}
END_TEST

START_TEST(an_input_that_breaks_the_solver_is_skipped)
{
    put_sum_problem(SUM_MANIFEST);
    put_sum_program("sum/solver.c", "if (n == 1) abort()");
    put_sum_program("wrong.c", "sum++");
    assert_contains(sh_expect(1, "assize stress sum wrong.c").err, "the solver");
    ck_assert_str_eq(get_file(FAILURE), "2\n0 0\n");
}
END_TEST

START_TEST(a_signal_keeps_the_best_so_far)
{
    put_reducer("if (k) for (;;) {} puts(\"1\\n8\")");
    sh_expect(128 + 15, "assize stress sum wrong.c -j 1 >said & pid=$!;"
                        "until grep -q WA said; do kill -0 $pid || exit; sleep 0.05; done;"
                        "sleep 2; kill $pid; wait $pid");
    ck_assert_str_eq(get_file(FAILURE), "1\n8\n");
    assert_contains(get_file("said"), "assize judge counterexample wrong.c");
}
END_TEST

SUITE(stress_shrink)
{
    ADD_TABLE_TEST(tests, the_general_reducer_keeps_the_verdict, faults);
    tcase_add_test(tests, jobs_do_not_change_the_counterexample);
    tcase_add_test(tests, a_time_limit_is_left_with_room_to_spare);
    tcase_add_test(tests, without_a_validator_nothing_is_shrunk);
    tcase_add_test(tests, a_reducer_can_neither_cycle_nor_pass_off_an_illegal_input);
    tcase_add_test(tests, a_broken_reducer_loses_nothing);
    tcase_add_test(tests, an_endless_reducer_runs_out_of_time);
    tcase_add_test(tests, an_input_that_breaks_the_solver_is_skipped);
    tcase_add_test(tests, a_signal_keeps_the_best_so_far);
}
