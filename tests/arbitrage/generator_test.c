#include "gen/arbitrage/families.h"
#include "gen/arbitrage/ties.h"
#include "solver/arbitrage/trade.h"
#include "tests/arbitrage/programs.h"

/* The most that a closed trade of exactly so many exchanges makes of one unit. */
static double best_return(const struct market *market, int exchanges)
{
    double best = 0;
    for (int start = 0; start < market->size; start++) {
        double held[MARKET_MAX_SIZE + 2][MARKET_MAX_SIZE] = {{0}};
        held[0][start] = 1;
        for (int k = 0; k < exchanges * market->size * market->size; k++) {
            int from = k / market->size % market->size;
            int to = k % market->size;
            int layer = k / (market->size * market->size);
            double offer = held[layer][from] * market->rough[from][to];
            if (offer > held[layer + 1][to])
                held[layer + 1][to] = offer;
        }
        best = held[exchanges][start] > best ? held[exchanges][start] : best;
    }
    return best;
}

static unsigned currencies_of(const struct trade *trade)
{
    unsigned set = 0;
    for (int i = 0; i < trade->length; i++)
        set |= 1U << trade->currencies[i];
    return set;
}

/* Whether an answer as short survives the loss of some exchange of this one. */
static bool has_rival(const struct market *market, const struct trade *answer)
{
    for (int i = 0; i < answer->length; i++) {
        struct market without = *market;
        market_set(&without, answer->currencies[i], answer->currencies[i + 1], rate_of_whole(0));
        if (trade_find_shortest(&without).length == answer->length)
            return true;
    }
    return false;
}

static bool keeps_promise(const char *family, const struct market *market, int length)
{
    struct span name = span_of(family);
    struct trade answer = trade_find_shortest(market);
    unsigned used = currencies_of(&answer);
    if (span_is(name, "noisy") || span_is(name, "uniform"))
        return true;
    if (span_is(name, "none") || span_is(name, "tie"))
        return answer.length == 0;
    if (span_is(name, "overlong"))
        return answer.length == 0 && best_return(market, market->size + 1) > 1.01005;
    if (span_is(name, "under"))
        return answer.length == 0 && best_return(market, length) > 1.00999;
    if (answer.length != length)
        return false;
    if (span_is(name, "repeated"))
        return __builtin_popcount(used) <= length / 2;
    if (span_is(name, "over") || span_is(name, "hair"))
        return best_return(market, length) < 1.01001;
    if (span_is(name, "several"))
        return has_rival(market, &answer);
    if (span_is(name, "avoiding"))
        return (used & 1) == 0;
    if (span_is(name, "detour"))
        return best_return(market, length + 1) > best_return(market, length);
    return __builtin_popcount(used) == length;
}

START_TEST(a_family_keeps_its_promise_at_every_size_and_length)
{
    struct pcg32 random;
    int drawn = 0;
    pcg32_seed(&random, (uint64_t)_i, 0);
    for (int size = MARKET_MIN_SIZE; size <= MARKET_MAX_SIZE; size++) {
        for (int length = 2; length <= size; length++) {
            struct market market;
            struct error tie;
            if (!family_allows(_i, size, length))
                continue;
            family_draw(_i, size, length, &random, &market);
            ck_assert_msg(keeps_promise(family_name(_i), &market, length) &&
                              ties_rule_out(&market, &tie) != family_is_tied(_i),
                          "%s fails at size %d and length %d", family_name(_i), size, length);
            drawn++;
        }
    }
    ck_assert_int_ge(drawn, 90);
}
END_TEST

START_TEST(enough_tables_cover_every_length)
{
    const char *lengths = sh_ok(GENERATOR " --family planted --size 20 --tables 19 | " SOLVER
                                          " | awk '{print NF - 1}' | sort -n | xargs")
                              .out;
    ck_assert_str_eq(lengths, "2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20\n");
}
END_TEST

START_TEST(output_is_canonical_and_fixed_by_the_seed)
{
    sh_ok(GENERATOR " --tables 240 --seed 1 >a && " GENERATOR " --tables 240 --seed 2 >b");
    sh_ok(VALIDATOR " --strict --no-ties --max-tables 240 <a && ! cmp -s a b");
    /* Stored packs depend on these bytes. */
    ck_assert_str_eq(sh_ok("cksum <a").out, "3987111506 398525\n");
    ck_assert_str_eq(sh_ok(GENERATOR " --family tie,hair --tables 20 | cksum").out,
                     "2972736500 52701\n");
}
END_TEST

static const char *const refusals[][2] = {
    {"--size 21", "--size: '21' is not a whole number from 2 to 20"},
    {"--family plantd", "--family: 'plantd' is not known; did you mean 'planted'?"},
    {"--family none,", "--family: '' is not known"},
    {"--family none,none", "'none' is named twice"},
    {"--family repeated --size 2..3", "'repeated' has no table with --size 2..3"},
    {"--size 4 --length 5", "5 exchanges need a --size of at least 5"},
    {"--family uniform --size 20 --tables 100000", "fit in an input of 8 MiB"},
};

START_TEST(impossible_requests_are_refused)
{
    struct outcome outcome = sh_expect(2, GENERATOR " %s", refusals[_i][0]);
    assert_contains(outcome.err, refusals[_i][1]);
    ck_assert_str_eq(outcome.out, "");
}
END_TEST

SUITE(arbitrage_generator)
{
    tcase_add_loop_test(tests, a_family_keeps_its_promise_at_every_size_and_length, 0,
                        FAMILY_COUNT);
    tcase_add_test(tests, enough_tables_cover_every_length);
    tcase_add_test(tests, output_is_canonical_and_fixed_by_the_seed);
    ADD_TABLE_TEST(tests, impossible_requests_are_refused, refusals);
}
