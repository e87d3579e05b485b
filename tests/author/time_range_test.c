/* The range of safe time limits. The programs spin until their own CPU clock says so. */
#include "tests/support/support.h"

#include <stdlib.h>

/* Each test holds two times in milliseconds, one for each program. */
#define SPINNER(column)                                                                            \
    "#include <stdio.h>\n#include <time.h>\nint main(void) {\nlong t[2];\n"                        \
    "if (scanf(\"%ld %ld\", t, t + 1) != 2) return 1;\n"                                           \
    "while (clock() < t[" column "] * (CLOCKS_PER_SEC / 1000)) {}\nputs(\"1\");\n}\n"

static void put_problem(const char *rest)
{
    AUTO_FREE char *manifest = xformat("format: 1\nname: spin\nlimits: {time: 0.1s, wall: 20s}\n"
                                       "generator: generator\nsolver: solver\n%s",
                                       rest);
    put_file("spin/assize.yaml", manifest);
    put_file("spin/generator", "#!/bin/sh\necho $1 $2\n");
    put_file("spin/solver", "#!/bin/sh\necho 1\n");
    put_file("spin/right.c", SPINNER("0"));
    put_file("spin/slow.c", SPINNER("1"));
}

#define BOTH "submissions: [{file: right.c, verdict: AC}, {file: slow.c, verdict: TLE}]\n"

static double figure_after(const char *report, const char *words)
{
    assert_contains(report, words);
    return strtod(strstr(report, words) + strlen(words), NULL);
}

START_TEST(two_close_solutions_leave_no_range)
{
    put_problem("tests: [{generate: 75 115}]\n" BOTH);
    const char *report = sh_ok("assize verify spin").out;
    assert_contains(report, "warn  time         no limit has a margin");
    ck_assert_double_eq_tol(figure_after(report, "right.c must pass, and takes "), 0.085, 0.016);
    ck_assert_double_eq_tol(figure_after(report, "slow.c must be too slow, and takes "), 0.13,
                            0.02);
    assert_contains(report, "suggested limit: 0.");
}

START_TEST(a_slow_solution_runs_on_to_its_end)
{
    put_problem("tests: [{generate: 55 250}]\n" BOTH);
    const char *report = sh_ok("assize verify spin %s", _i ? "--limits-only" : "").out;
    assert_contains(report, "0.1 s is below the safe range");
    ck_assert_double_eq_tol(figure_after(report, "slow.c must be too slow, and takes "), 0.27,
                            0.03);
    ck_assert_double_eq_tol(figure_after(report, "suggested limit: "), 0.14, 0.035);
}

START_TEST(a_later_test_may_give_the_margin)
{
    put_problem("tests: [{generate: 0 110}, {generate: 1 110}, {generate: 2 9000}, "
                "{generate: 3 9000}]\n" BOTH);
    const char *report = sh_ok("assize verify spin -j1").out;
    assert_contains(report, "ok    time         0.1 s is in the safe range");
    assert_contains(report, "to at least 0.2");
    assert_contains(report, "TTT-");
    assert_contains(report, "%  3-spin\n");
}

START_TEST(each_group_has_its_own_margin)
{
    put_problem("groups: [{name: a}, {name: b}, {name: c}]\n"
                "tests: [{generate: 0 1, group: a}, {generate: 0 115, group: b},\n"
                "        {generate: 0 9000, group: c}]\n"
                "submissions: [{file: slow.c, groups: {a: AC, b: TLE, c: TLE}}]\n");
    const char *report = sh_ok("assize verify spin").out;
    assert_contains(report, "0.1 s is above the safe range");
    assert_contains(report, "slow.c must be too slow for group b");
}

START_TEST(an_allowance_is_taken_off)
{
    put_problem("allowances: {c: {extra_time: 2s}}\ntests: [{generate: 120 0}]\n"
                "submissions: [{file: right.c, verdict: AC}]\n");
    assert_contains(sh_ok("assize verify spin").out, "up, as nothing is declared too slow");
    assert_contains(sh_ok("assize verify spin").out, "ok    time");
}

SUITE(verify_time)
{
    tcase_add_test(tests, two_close_solutions_leave_no_range);
    tcase_add_loop_test(tests, a_slow_solution_runs_on_to_its_end, 0, 2);
    tcase_add_test(tests, a_later_test_may_give_the_margin);
    tcase_add_test(tests, each_group_has_its_own_margin);
    tcase_add_test(tests, an_allowance_is_taken_off);
}
