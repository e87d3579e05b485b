/* assize problems, validate and solve. */
#include "tests/author/problem.h"

#define JOC6_SAMPLE "2\n8 25\n25 9\n2\n3 8\n9 3\n0\n"

START_TEST(problems_lists_the_three)
{
    const char *list = sh_ok("assize problems").out;
    assert_contains(list, "joc6       exact answer  0.1 s, 32 MiB");
    assert_contains(list, "arbitrage  checker");
    assert_contains(list, "walls      interactive");
}
END_TEST

START_TEST(validate_goes_through_every_file)
{
    put_file("good é.in", JOC6_SAMPLE);
    put_file("bad.in", "101\n");
    struct outcome mixed = sh_expect(1, "assize validate joc6 bad.in 'good é.in' - <bad.in");
    ck_assert_str_eq(mixed.out, "good é.in: ok\n");
    assert_contains(mixed.err, "bad.in: line 1: N is 101");
    assert_contains(mixed.err, "stdin: line 1: N is 101");

    struct outcome missing = sh_expect(2, "assize validate joc6 nothing.in . good*");
    assert_contains(missing.err, "cannot read nothing.in");
    assert_contains(missing.out, ": ok");
    sh_ok("cat good* | assize validate joc6 /dev/stdin --strict");
    sh_expect(2, "assize validate joc6");
    assert_contains(sh_expect(2, "assize validate jco6 bad.in").err, "joc6");
}
END_TEST

START_TEST(strictness_and_groups_are_asked_for)
{
    put_file("untidy.in", "\xEF\xBB\xBF"
                          "2\r\n8  25\r\n25 9\r\n0");
    sh_ok("assize validate joc6 untidy.in --group small");
    sh_expect(1, "assize validate joc6 untidy.in --strict");
    sh_expect(1, "assize validate joc6 untidy.in --group large");
    assert_contains(sh_expect(2, "assize validate joc6 untidy.in --group smal").err, "small");
}
END_TEST

START_TEST(a_failed_assertion_rejects_an_input)
{
    new_runs();
    put_file("any.in", "1\n1\n");
    put_file("runs/validator.c", "#include <assert.h>\nint main(int n) { assert(n > 99); }");
    assert_contains(sh_expect(1, "assize validate runs any.in").err, "n > 99");
    put_file("runs/validator.py", "assert False, 'too large'");
    edit_manifest("validator.c", "validator.py");
    assert_contains(sh_expect(1, "assize validate runs any.in").err, "too large");
}
END_TEST

START_TEST(a_crashed_validator_is_no_verdict)
{
    new_runs();
    edit_file("runs/validator.c", "    read_end(&reader);", "    abort();");
    assert_contains(sh_expect(2, "assize validate runs runs/sample.in").err,
                    "runs/sample.in: the validator runs/validator.c");
}
END_TEST

START_TEST(an_outer_group_constrains_too)
{
    new_runs();
    edit_manifest("points: 60}",
                  "points: 60}\n  - {name: inner, parent: small, validate: --max-n 500}");
    sh_ok("(echo 200; yes 1 | head -200) >200.in && assize validate runs 200.in");
    assert_contains(sh_expect(1, "assize validate runs 200.in --group inner").err, "1 to 100");
}
END_TEST

START_TEST(solve_answers_legal_inputs_only)
{
    put_file("joc6.in", JOC6_SAMPLE);
    ck_assert_str_eq(sh_ok("assize solve joc6 joc6.in").out, "1\n2\n");
    ck_assert_str_eq(sh_ok("cat joc6.in | assize solve joc6 | cat").out, "1\n2\n");
    ck_assert_str_eq(sh_ok("assize solve joc6 --oracle - <joc6.in").out, "1\n2\n");

    put_file("illegal.in", "2\n1 0\n0 0\n0\n");
    struct outcome refused = sh_expect(1, "assize solve joc6 illegal.in");
    ck_assert_str_eq(refused.out, "");
    assert_contains(refused.err, "illegal.in: line 2: set 1, cell (1, 2)");
    assert_contains(sh_expect(2, "assize solve walls joc6.in").err, "interactive");
    sh_expect(3, "assize solve joc6 joc6.in >/dev/full");
}
END_TEST

START_TEST(solve_tidies_and_takes_a_pack)
{
    new_runs();
    put_file("untidy.in", "\xEF\xBB\xBF"
                          "3\r\n4 -1 2");
    sh_ok("assize gen runs -o pack && rm -r runs");
    ck_assert_str_eq(sh_ok("assize solve pack untidy.in").out, "5\n");
}
END_TEST

SUITE(inputs)
{
    tcase_add_test(tests, problems_lists_the_three);
    tcase_add_test(tests, validate_goes_through_every_file);
    tcase_add_test(tests, strictness_and_groups_are_asked_for);
    tcase_add_test(tests, a_failed_assertion_rejects_an_input);
    tcase_add_test(tests, a_crashed_validator_is_no_verdict);
    tcase_add_test(tests, an_outer_group_constrains_too);
    tcase_add_test(tests, solve_answers_legal_inputs_only);
    tcase_add_test(tests, solve_tidies_and_takes_a_pack);
}
