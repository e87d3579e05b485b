/* Romanian evaluators, which differ in what their points are out of. */
#include "tests/pack/summary.h"

/* The output's first number is right or wrong, and so is its second. */
static void put_evaluator(const char *path, const char *ruling)
{
    AUTO_FREE char *text = xformat(
        "#include <stdio.h>\n#include <stdlib.h>\n"
        "int main(int argc, char **argv) {\n"
        "  int n = 0, a = 0, b = 0, told = atoi(argv[2]), number = atoi(argv[1]);\n"
        "  if (fscanf(fopen(\"dbl.in\", \"r\"), \"%%d\", &n) != 1 || !fopen(\"dbl.ok\", \"r\"))\n"
        "    return 9;\n"
        "  fscanf(fopen(\"dbl.out\", \"r\"), \"%%d %%d\", &a, &b);\n"
        "  int halves = (a == 2 * n) + (b == 3 * n);\n"
        "  %s;\n}\n",
        ruling);
    put_file(path, text);
}

static double score_of(const char *answer, const char *flags)
{
    sh_ok("printf '#!/bin/sh\\nread n; echo %%s\\n' '%s' > a.sh", answer);
    return number_at(parse_json(sh("assize judge sum a.sh --json %s", flags).out), "score");
}

#define INPUTS "--- 1-x.in\n1\n--- 2-x.in\n2\n"
#define TESTS INPUTS "--- 1-x.ok\n2 3\n--- 2-x.ok\n4 6\n"
#define POINTS "--- teste.txt\n1 40\n2 60\n"
#define OUT_OF_TOLD "printf(\"%d Mesaj\", told * halves / 2)"

static const struct {
    const char *bundle, *path, *ruling;
} evaluators[] = {
    {TESTS POINTS, "sum/verif.c", OUT_OF_TOLD},
    {TESTS, "sum/evaluator/verif.c", OUT_OF_TOLD},
    {INPUTS "--- 1-x.ok 2-x.ok\n" POINTS, "sum/verif.c", OUT_OF_TOLD},
    {INPUTS "--- 3-x.in\n3\n--- 1-x.ok 2-x.ok 3-x.ok\n", "sum/verif.c", OUT_OF_TOLD},
    {TESTS POINTS, "sum/verif.c", "printf(\"%d\", 50 * halves)"},
    {TESTS, "sum/grader_eval.c", "fputs(\"Mesaj\", stderr); printf(\"%d\", (number + 2) * halves)"},
};

START_TEST(an_evaluator_is_found_and_its_points_are_a_share)
{
    put_bundle(evaluators[_i].bundle);
    put_evaluator(evaluators[_i].path, evaluators[_i].ruling);
    ck_assert_double_eq(score_of("$((2 * n)) $((3 * n)) more", ""), 100);
    ck_assert_double_eq(score_of("$((2 * n)) 0", ""), 50);
    ck_assert_double_eq(score_of("0 0", ""), 0);
    assert_contains(sh_expect(1, "assize judge sum a.sh").err, ".c is taken as the checker");
}
END_TEST

START_TEST(flags_name_an_evaluator_or_leave_it_out)
{
    put_bundle(TESTS POINTS);
    put_evaluator("verif.c", OUT_OF_TOLD);
    ck_assert_double_eq(score_of("$((2 * n)) 0", "--checker verif.c"), 50);
    sh_ok("cp verif.c other.c && mv verif.c sum");
    ck_assert_double_eq(score_of("$((2 * n)) 0", "--checker other.c --protocol verif"), 50);
    ck_assert_double_eq(score_of("$((2 * n)) 0", "--compare diff"), 0);
    assert_contains(sh_expect(2, "assize export sum --to cms -o out").err, "can be adapted");
}
END_TEST

START_TEST(points_that_the_answer_cannot_reach_are_a_judge_error)
{
    put_bundle(TESTS POINTS);
    put_evaluator("sum/verif.c", "printf(\"%d\", 5 * halves)");
    score_of("$((2 * n)) 0", "");
    assert_contains(sh_expect(3, "assize judge sum a.sh").out, "only 10 of its 40 points");
}
END_TEST

START_TEST(points_out_of_an_unknown_number_are_a_judge_error)
{
    put_bundle(INPUTS "--- 1-x.ok 2-x.ok\n" POINTS);
    put_evaluator("sum/verif.c", "printf(\"%d\", 50 * halves)");
    ck_assert_double_eq(score_of("$((2 * n)) $((3 * n))", ""), 100);
    score_of("$((2 * n)) 0", "");
    assert_contains(sh_expect(3, "assize judge sum a.sh").out, "gives 50 of 40 points");
}
END_TEST

SUITE(import_evaluator)
{
    tcase_add_test(tests, points_out_of_an_unknown_number_are_a_judge_error);
    ADD_TABLE_TEST(tests, an_evaluator_is_found_and_its_points_are_a_share, evaluators);
    tcase_add_test(tests, flags_name_an_evaluator_or_leave_it_out);
    tcase_add_test(tests, points_that_the_answer_cannot_reach_are_a_judge_error);
}
