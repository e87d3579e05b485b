#include "gen/arbitrage/families.h"
#include "gen/arbitrage/simplify.h"
#include "gen/arbitrage/ties.h"
#include "tests/arbitrage/programs.h"

START_TEST(tables_go_first_and_the_list_ends)
{
    static const char *const versions[] = {
        "2\n0\n0\n2\n1\n0\n", "2\n0\n1\n",          "2\n1\n0\n2\n0\n1\n",
        "2\n0\n0\n2\n0\n1\n", "2\n0\n0\n2\n1\n0\n", "2\n0\n0\n2\n0\n0\n2\n0\n1\n",
    };
    put_file("in", "2\n0\n0\n2\n1\n0\n2\n0\n1\n");
    for (size_t k = 0; k < COUNT_OF(versions); k++)
        ck_assert_str_eq(sh_ok(REDUCER " %zu <in", k).out, versions[k]);
    ck_assert_str_eq(sh_ok(REDUCER " 1000 <in").out, "");
    ck_assert_str_eq(sh_ok("printf '2\\n0\\n0\\n' | " REDUCER " 0").out, "");
    assert_contains(sh_expect(2, REDUCER " -1 <in").err, "usage");
}
END_TEST

static void assert_legal_without_ties(const struct market *market)
{
    AUTO_BUFFER struct buffer text = {0};
    struct scanner scanner;
    struct market again;
    struct error error;
    market_write(market, &text);
    scan_start(&scanner, text.data, text.size);
    ck_assert_msg(market_read(&scanner, &again, &error) && ties_rule_out(&again, &error), "%s\n%s",
                  error.text, text.data);
}

/* Follows random versions until none is left, which must happen. */
START_TEST(versions_stay_legal_bring_no_tie_and_run_out)
{
    struct pcg32 random;
    struct market market;
    struct market simpler;
    pcg32_seed(&random, (uint64_t)_i, 1);
    family_draw(_i, 5, 4, &random, &market);
    for (int steps = 0;; steps++) {
        uint32_t count = 0;
        for (long long skip = 0; simplify_market(&market, &skip, &simpler); skip = ++count)
            assert_legal_without_ties(&simpler);
        if (count == 0)
            break;
        long long skip = pcg32_below(&random, count);
        ck_assert(simplify_market(&market, &skip, &simpler));
        ck_assert_int_lt(steps, 500);
        market = simpler;
    }
    ck_assert(market.size == 2 && market.rough[0][1] == 0 && market.rough[1][0] == 0);
}
END_TEST

/* One chain of rates climbs and another falls, so that a change of units overflows a double. */
START_TEST(extreme_rates_give_legal_versions)
{
    struct market market;
    struct market simpler;
    int count = 0;
    market_start(&market, MARKET_MAX_SIZE);
    for (int to = 1; to < MARKET_MAX_SIZE; to++)
        market_set(&market, to == 11 ? 0 : to - 1, to, rate_of_ratio(9, 1, to < 11 ? -27 : 8, 1));
    market_set(&market, 19, 10, rate_of_whole(1));
    for (long long skip = 0; simplify_market(&market, &skip, &simpler); skip = ++count)
        assert_legal_without_ties(&simpler);
    ck_assert_int_gt(count, 2 * MARKET_MAX_SIZE);
}
END_TEST

/* No smaller set of its currencies holds the cycle, so only bypassing them gets anywhere. */
START_TEST(a_cycle_through_twenty_currencies_shrinks_to_a_triangle)
{
    sh_ok(GENERATOR " --family planted --size 20 --length 20 --tables 3 >in");
    sh_ok("k=0; while " REDUCER " $k <in >next && test -s next; do"
          "  if " SOLVER " <next | grep -Eq '^([0-9]+ ){3}'; then mv next in; k=0;"
          "  else k=$((k + 1)); fi; "
          "done");
    ck_assert_str_eq(sh_ok("tr ' ' '\\n' <in | sort | xargs").out, "0 0 0 1 1 2 3\n");
}
END_TEST

SUITE(arbitrage_reducer)
{
    int untied = 0;
    while (!family_is_tied(untied))
        untied++;
    tcase_add_test(tests, tables_go_first_and_the_list_ends);
    tcase_add_loop_test(tests, versions_stay_legal_bring_no_tie_and_run_out, 0, untied);
    tcase_add_test(tests, extreme_rates_give_legal_versions);
    tcase_add_test(tests, a_cycle_through_twenty_currencies_shrinks_to_a_triangle);
}
