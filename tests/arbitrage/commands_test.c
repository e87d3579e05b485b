#include "tests/arbitrage/programs.h"

START_TEST(the_reference_earns_every_point)
{
    sh_ok("assize gen arbitrage -o pack %s", _i ? "--with ties" : "");
    json_t *result = parse_json(sh_ok("assize judge pack " SOLVER " --json").out);
    ck_assert_str_eq(text_at(result, "verdict"), "AC");
    ck_assert_double_eq(number_at(result, "score"), _i ? 120 : 100);
    ck_assert_double_eq(number_at(result, "max_score"), _i ? 120 : 100);
}
END_TEST

START_TEST(doubles_lose_points_only_on_ties)
{
    sh_ok("assize gen arbitrage -o pack --seed 7 --with ties");
    const char *out =
        sh_expect(1, "assize judge pack " PROBLEM "/submissions/doubles.cpp --json").out;
    ck_assert_double_eq(number_at(parse_json(out), "score"), 105);
    assert_contains(out, "table 1: not profitable: 1 becomes exactly 1.01");
}
END_TEST

START_TEST(a_tie_is_legal_and_no_arbitrage)
{
    sh_ok("assize validate arbitrage " PROBLEM "/tie_decimal.in --strict");
    ck_assert_str_eq(sh_ok("assize solve arbitrage " PROBLEM "/tie_decimal.in").out, NONE);
}
END_TEST

SUITE(arbitrage_commands)
{
    tcase_add_loop_test(tests, the_reference_earns_every_point, 0, 2);
    tcase_add_test(tests, doubles_lose_points_only_on_ties);
    tcase_add_test(tests, a_tie_is_legal_and_no_arbitrage);
}
