/* The search of assize stress, what it writes, and whom it blames. */
#include "tests/stress/fixture.h"

#include <stdio.h>

START_TEST(the_lowest_failing_input_wins_though_it_is_slowest)
{
    put_sum_problem(SUM_MANIFEST);
    put_sum_program("wrong.c", "if (n == 3 && a[0] % 2) usleep(200000), sum++; else sum += n > 3");
    const char *command = "assize stress sum wrong.c --shrink-for 0";
    struct outcome alone = sh_expect(1, "%s -j 1", command);
    assert_contains(alone.out, "(generator 3 ");
    ck_assert_str_eq(sh_expect(1, "%s -j 16", command).out, alone.out);
    ck_assert_str_ne(sh_expect(1, "%s --seed 99", command).out, alone.out);
}
END_TEST

START_TEST(tests_stand_in_for_a_stress_list_smallest_first)
{
    put_sum_problem(SUM_HEAD "tests:\n  - {generate: \"900 {seed}\"}\n"
                             "  - {generate: \"2 {seed}\", generator: generator.c}\n"
                             "  - {generate: \"50 {seed}\"}\n");
    put_sum_program("wrong.c", "sum++");
    assert_contains(sh_expect(1, "assize stress sum wrong.c").out, "input 1 (generator.c 2 ");
}
END_TEST

START_TEST(sizes_go_on_mixing_after_the_opening)
{
    put_sum_problem(SUM_MANIFEST);
    put_sum_program("wrong.c", "sum += n == 2000 && a[0] % 64 == 5");
    struct outcome found = sh_expect(1, "assize stress sum wrong.c --inputs 5000 --shrink-for 0");
    int number = 0;
    ck_assert_int_eq(sscanf(found.out, "wrong.c gets WA on input %d", &number), 1);
    ck_assert_int_gt(number, 32);
    assert_contains(found.out, "failure.in, the input: 7");
}
END_TEST

START_TEST(a_search_ends_with_its_time_or_its_recipes)
{
    put_sum_problem(SUM_MANIFEST);
    assert_contains(sh_ok("assize stress sum sum/solver.c --for 0.2s").out, "sum/solver.c passed");
    assert_contains(sh_ok("assize stress sum sum/solver.c --inputs 2").err, "to try every size");
    put_sum_problem(SUM_HEAD SUM_TESTS "stress: [\"{1..4}\"]\n");
    struct outcome outcome = sh_ok("assize stress sum sum/solver.c --for 1h");
    assert_contains(outcome.out, "passed 4 inputs");
    assert_contains(outcome.err, "{seed}");
}
END_TEST

START_TEST(the_printed_command_reproduces_the_failure)
{
    put_sum_problem(SUM_MANIFEST);
    put_sum_program("it's $mine é.c", "if (top > 10) puts(\"\\033[2J\")");
    put_file("-my out/notes.txt", "mine");
    for (int run = 0; run < 2; run++)
        sh_expect(1, "assize stress sum \"it's \\$mine é.c\" -o './-my out' >said");
    assert_lacks(get_file("said"), "\033");
    assert_contains(get_file("said"), "failure.in, the input:\n    1\n    11\n");
    assert_contains(sh_expect(1, "tail -n 1 said | sh").out, "WA");
    ck_assert_str_eq(get_file("-my out/failure.ok"), "11\n");
    ck_assert_str_eq(get_file("-my out/failure.out"), "\033[2J\n11\n");
    ck_assert_str_eq(get_file("-my out/notes.txt"), "mine");
}
END_TEST

static const struct {
    const char *manifest, *file, *statement;
    int status;
    const char *message;
} faults_of_the_problem[] = {
    {SUM_HEAD SUM_TESTS "stress: [\"-1 {seed}\"]\n", "unused.c", "", 2, "no such size"},
    {SUM_HEAD SUM_VALIDATOR SUM_TESTS "stress: [\"2001\"]\n", "unused.c", "", 2,
     "input 1 (generator 2001): the generator made an illegal input: n is out of range"},
    {SUM_MANIFEST, "sum/validator.c", "abort()", 2, "the validator"},
    {SUM_MANIFEST, "sum/solver.c", "return 5", 2, "the solver"},
    {SUM_MANIFEST "checker: checker.c\n", "sum/checker.c", "", 2, "itself gets WA"},
    {SUM_MANIFEST "checker: checker.py\n", "unused.c", "", 3, "JE"},
    {SUM_HEAD "tests: [{file: solver.c}]\n", "unused.c", "", 2, "no way to make inputs"},
};

START_TEST(faults_of_the_problem_are_not_the_submissions)
{
    put_sum_problem(faults_of_the_problem[_i].manifest);
    put_sum_program(faults_of_the_problem[_i].file, faults_of_the_problem[_i].statement);
    put_file("sum/checker.py", "raise SystemExit(3)\n");
    put_sum_program("right.c", "");
    struct outcome outcome =
        sh_expect(faults_of_the_problem[_i].status, "assize stress sum right.c");
    assert_contains(outcome.err, faults_of_the_problem[_i].message);
    ck_assert_str_eq(outcome.out, "");
    sh_ok("! test -e counterexample");
}
END_TEST

START_TEST(a_compile_error_is_shown)
{
    put_sum_problem(SUM_MANIFEST);
    put_sum_program("broken.c", "undeclared++");
    struct outcome outcome = sh_expect(1, "assize stress sum broken.c");
    assert_contains(outcome.out, "gets CE");
    assert_contains(outcome.out, "undeclared");
}
END_TEST

static const char *const bad_usage[][2] = {
    {"sum", "a PROBLEM and one SUBMISSION"},
    {"sum absent.c", "absent.c"},
    {"sum sum/solver.c --for soon", "--for"},
    {"sum sum/solver.c -o sum", "holds a problem"},
    {"sum sum/solver.c -o pack", "holds a pack"},
    {"sum sum/solver.c -o sum/solver.c/below", "not a folder"},
    {"joc6 sum/solver.c --keep", "comes with assize"},
};

START_TEST(bad_usage_is_refused)
{
    put_sum_problem(SUM_MANIFEST);
    put_file("pack/pack.yaml", "format: 1\n");
    assert_contains(sh_expect(2, "assize stress %s", bad_usage[_i][0]).err, bad_usage[_i][1]);
}
END_TEST

START_TEST(the_oracle_tells_a_wrong_solver_from_a_wrong_program)
{
    put_sum_problem(SUM_MANIFEST "oracle: oracle.c\n");
    put_sum_program("sum/oracle.c", "");
    put_sum_program("wrong.c", "sum += n > 1");
    assert_lacks(sh_expect(1, "assize stress sum wrong.c").err, "oracle");
    sh_ok("mv sum/solver.c right.c && mv wrong.c sum/solver.c");
    assert_contains(sh_expect(1, "assize stress sum right.c").err,
                    "the oracle agrees with the program, so the mistake may be in the solver "
                    "sum/solver.c");
}
END_TEST

START_TEST(the_count_is_live_on_a_terminal)
{
    put_sum_problem(SUM_MANIFEST);
    struct outcome outcome = sh_ok("NO_COLOR= TERM=xterm script -qec "
                                   "'assize stress sum sum/solver.c --inputs 40' /dev/null");
    assert_contains(outcome.out, " passed\033");
}
END_TEST

SUITE(stress_hunt)
{
    tcase_add_test(tests, the_lowest_failing_input_wins_though_it_is_slowest);
    tcase_add_test(tests, tests_stand_in_for_a_stress_list_smallest_first);
    tcase_add_test(tests, sizes_go_on_mixing_after_the_opening);
    tcase_add_test(tests, a_search_ends_with_its_time_or_its_recipes);
    tcase_add_test(tests, the_printed_command_reproduces_the_failure);
    ADD_TABLE_TEST(tests, faults_of_the_problem_are_not_the_submissions, faults_of_the_problem);
    tcase_add_test(tests, a_compile_error_is_shown);
    ADD_TABLE_TEST(tests, bad_usage_is_refused, bad_usage);
    tcase_add_test(tests, the_oracle_tells_a_wrong_solver_from_a_wrong_program);
    tcase_add_test(tests, the_count_is_live_on_a_terminal);
}
