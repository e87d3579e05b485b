/* Stress with no manifest, within a group, and with no generator. */
#include "tests/stress/fixture.h"

#define FAILURE "counterexample/failure.in"
#define THREE_FILES "assize stress wrong.c --generator gen.c --solver sum/solver.c"

static void put_three_files(const char *fault)
{
    put_sum_problem(SUM_MANIFEST);
    put_sum_program("wrong.c", fault);
    put_file("gen.c", "#include <stdio.h>\n#include <stdlib.h>\n"
                      "int main(int argc, char **argv) {\n"
                      "    if (argc != 2) return 1;\n"
                      "    srand(atoi(argv[1]));\n"
                      "    int n = 10 + rand() % 30;\n"
                      "    printf(\"%d\\n\", n);\n"
                      "    while (n--) printf(\"%d%c\", 50 + rand() % 20, n ? ' ' : '\\n');\n"
                      "}\n");
}

START_TEST(three_files_need_no_manifest)
{
    put_three_files("sum += n > 2");
    assert_contains(sh_expect(1, THREE_FILES).out, "legality was not checked");
    ck_assert_str_eq(get_file(FAILURE), "3\n50 50 50\n");
    assert_contains(sh_expect(1, "assize judge counterexample wrong.c").out, "WA");
    assert_lacks(sh_expect(1, THREE_FILES " --validator sum/validator.c").out, "legality");
    ck_assert_str_eq(get_file(FAILURE), "3\n0 0 0\n");
    put_sum_program("wrong.c", "");
    assert_contains(sh_ok(THREE_FILES " --inputs 3").out, "passed 3 inputs");
}
END_TEST

static const char *const bad_usage[][2] = {
    {"wrong.c --generator gen.c", "both --generator and --solver"},
    {"sum wrong.c --solver gen.c", "no PROBLEM"},
    {"wrong.c --generator absent.c --solver gen.c", "--generator: cannot read absent.c"},
    {"wrong.c --generator gen.c --solver gen.c --keep", "--keep needs a PROBLEM"},
    {"sum wrong.c --group small", "no group 'small'"},
};

START_TEST(bad_usage_is_refused)
{
    put_three_files("");
    assert_contains(sh_expect(2, "assize stress %s", bad_usage[_i][0]).err, bad_usage[_i][1]);
}
END_TEST

START_TEST(a_group_bounds_the_search_and_the_shrinking)
{
    put_sum_problem(SUM_HEAD SUM_VALIDATOR SUM_STRESS
                    "groups:\n"
                    "  - {name: small, points: 40, validate: 40 5}\n"
                    "  - {name: large, points: 60}\n"
                    "tests:\n"
                    "  - {generate: \"6 {seed}\", group: small}\n"
                    "  - {generate: \"2000 {seed}\", group: large}\n");
    edit_file("sum/validator.c", "n < 1 ", "n < (argc > 2 ? atoi(argv[2]) : 1) ");
    put_sum_program("partial.c", "sum += n > 40");
    assert_contains(sh_ok("assize stress sum partial.c --group small --inputs 40").out,
                    "passed 40 inputs of the group small");
    assert_contains(sh_expect(1, "assize stress sum partial.c --group large --shrink-for 0").err,
                    "no validator knows the constraints");
    put_sum_program("wrong.c", "sum++");
    assert_contains(sh_expect(1, "assize stress sum wrong.c --group small --keep").out,
                    "in the group small");
    ck_assert_str_eq(get_file(FAILURE), "5\n0 0 0 0 0\n");
}
END_TEST

START_TEST(without_a_generator_the_tests_are_edited)
{
    put_sum_problem("format: 1\nname: sum\nsolver: solver.c\n" SUM_VALIDATOR
                    "tests: [{file: 1.in}]\n");
    put_file("sum/1.in", "4\n7 300 12 9\n");
    put_sum_program("wrong.c", "sum += n == 2");
    sh_ok("assize gen sum -o pack");
    assert_contains(sh_expect(1, "assize stress pack wrong.c --inputs 2000").out,
                    "an edit of the test 1-sum");
    ck_assert_str_eq(get_file(FAILURE), "2\n0 0\n");
    assert_contains(sh_ok("assize stress sum sum/solver.c --inputs 20").out, "passed");
}
END_TEST

START_TEST(a_saved_failure_is_checked_as_the_packs_tests_are)
{
    put_sum_problem("format: 1\nname: sum\nsolver: solver.c\n" SUM_VALIDATOR
                    "compare: {kind: tokens, absolute: 5}\ntests: [{file: 1.in}]\n");
    put_file("sum/1.in", "4\n7 300 12 9\n");
    put_sum_program("wrong.c", "sum++");
    sh_ok("assize gen sum -o pack && assize judge pack wrong.c");
    edit_file("pack/pack.yaml", "    input: 1-sum.in", "    compare: exact\n    input: 1-sum.in");
    sh_expect(1, "assize stress pack wrong.c");
    assert_contains(sh_expect(1, "assize judge counterexample wrong.c").out, "WA");
}
END_TEST

SUITE(stress_starts)
{
    tcase_add_test(tests, a_saved_failure_is_checked_as_the_packs_tests_are);
    tcase_add_test(tests, three_files_need_no_manifest);
    ADD_TABLE_TEST(tests, bad_usage_is_refused, bad_usage);
    tcase_add_test(tests, a_group_bounds_the_search_and_the_shrinking);
    tcase_add_test(tests, without_a_generator_the_tests_are_edited);
}
