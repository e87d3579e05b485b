#include "tests/author/problem.h"

START_TEST(missed_bounds_are_named_once)
{
    new_runs();
    edit_manifest("{1..2} -100", "{2..3} -100");
    edit_manifest("--max-n 100}", "--max-n 101}");
    const char *report = sh_ok("assize verify runs").out;
    assert_contains(report, "warn  bounds       the tests miss 3 of 5 bounds");
    assert_contains(report, "no test has N at its least, 1\n");
    assert_contains(report, "no test of group small has N at its greatest, 101\n");
    assert_contains(report, "no test has N at its greatest, 100000\n");
}
END_TEST

static void put_problem(const char *validator)
{
    put_file("p/validator.sh", validator);
    put_file("p/solver.sh", "#!/bin/sh\nread n\necho $n\n");
    put_file("p/a.in", "3\n");
    put_file("p/b.in", "4\n");
    put_file("p/assize.yaml", "format: 1\nname: p\nsolver: solver.sh\nvalidator: validator.sh\n"
                              "tests: [{file: a.in}, {file: b.in}]\n");
}

START_TEST(a_bound_that_varies_is_one_bound)
{
    put_problem("#!/bin/sh\nread n\n[ $# = 0 ] && exit\ncat >$2 <<END\n"
                "\"k\": min-value-hit\nfeature \"tree\":\nfeature \"path\": hit\n"
                "constant-bounds \"k\": 1 $n\nvariable \"k\"\nEND\n");
    const char *report = sh_ok("assize verify p").out;
    assert_contains(report, "miss 2 of 4 bounds");
    assert_contains(report, "no test has k at its greatest\n");
    assert_contains(report, "no test has the feature \"tree\"\n");
}
END_TEST

static const char *const strangers[] = {"exit 0", "[ $# = 0 ]", "[ $# = 0 ] || kill -SEGV $$"};

START_TEST(a_validator_need_not_know_the_option)
{
    AUTO_FREE char *script = xformat("#!/bin/sh\n%s\n", strangers[_i]);
    put_problem(script);
    const char *report = sh_ok("assize verify p").out;
    assert_contains(report, "ok    inputs");
    assert_contains(report, "skip  bounds");
    sh_ok("assize verify p | grep 'reused \\([0-9]*\\) of \\1 steps'");
}
END_TEST

SUITE(bounds)
{
    tcase_add_test(tests, missed_bounds_are_named_once);
    tcase_add_test(tests, a_bound_that_varies_is_one_bound);
    ADD_TABLE_TEST(tests, a_validator_need_not_know_the_option, strangers);
}
