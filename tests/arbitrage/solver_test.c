#include "core/pcg32.h"
#include "solver/arbitrage/trade.h"
#include "tests/arbitrage/programs.h"

static struct rate parsed(const char *text)
{
    struct rate rate;
    struct error error;
    ck_assert_msg(rate_parse(span_of(text), &rate, &error), "%s", error.text);
    return rate;
}

static const char *const spellings[][2] = {
    {".89", "0.89"},
    {"200", "200"},
    {"0", "0"},
    {"5.", "5"},
    {"000000000000012.5000000000000000000000000000000", "12.5"},
    {"999999999.999999999999999999999999999", "999999999.999999999999999999999999999"},
};

START_TEST(rates_keep_every_digit)
{
    struct rate_text spelled = rate_spell(parsed(spellings[_i][0]));
    ck_assert_str_eq(spelled.text, spellings[_i][1]);
}
END_TEST

static const struct {
    uint64_t numerator;
    uint64_t denominator;
    int exponent;
    int digits;
    const char *text;
} ratios[] = {
    {2, 3, 0, 4, "0.6666"}, {2000, 3, 0, 2, "660"}, {1, 8, 2, 9, "12.5"},
    {0, 7, 0, 3, "0"},      {1, 3, -40, 5, "0"},    {1, 3, -25, 5, "0.000000000000000000000000033"},
};

START_TEST(ratios_are_cut_and_never_rounded_up)
{
    struct rate_text spelled = rate_spell(rate_of_ratio(
        ratios[_i].numerator, ratios[_i].denominator, ratios[_i].exponent, ratios[_i].digits));
    ck_assert_str_eq(spelled.text, ratios[_i].text);
}
END_TEST

START_TEST(the_largest_product_fits)
{
    struct rate largest = parsed("999999999.999999999999999999999999999");
    struct amount amount = amount_one();
    for (int i = 0; i < AMOUNT_MAX_FACTORS; i++)
        amount = amount_times(&amount, largest);
    /* (B - 1)^20 = B^20 - 20 B^19 + 190 B^18 - ... - 20 B + 1, for B = 10^36. */
    ck_assert_uint_eq(amount.limbs[0], 1);
    ck_assert_uint_eq(amount.limbs[RATE_LIMBS], 1000000000 - 20);
    ck_assert_uint_eq(amount.limbs[18 * RATE_LIMBS], 189);
    ck_assert_uint_eq(amount.limbs[19 * RATE_LIMBS], 1000000000 - 20);
    ck_assert_uint_eq(amount.limbs[20 * RATE_LIMBS], 0);
    ck_assert_int_gt(amount_against_threshold(&amount), 0);
}
END_TEST

static const char *const answers[][2] = {
    {"3\n0.1 0\n0 0.1\n101 0\n", NONE},
    {"3\n0.1 0\n0 0.1\n101.000000000000000000000000001 0\n", "1 2 3 1\n"},
    {"3\n0.1 0\n0 0.1\n100.999999999999999999999999999 0\n", NONE},
    {"2\n1.01\n1\n", NONE},
    {"4\n1.01 0 0\n1 0 0\n0 0 0\n0 0 0\n", "1 2 1 2 1\n"},
    {"3\n1.01 1.010000000000000000001\n1 0\n1 0\n", "1 3 1\n"},
    {"3\n0 0\n0 200\n0 .89\n2\n0\n0\n", "2 3 2\n" NONE},
    {"3\n1.003 1.003\n1.003 0\n1.003 0\n", NONE},
    {"\xEF\xBB\xBF\r\n 2 \r\n\r\n\t1.2  \r\n   .89", "1 2 1\n"},
};

START_TEST(reference_and_oracle_give_the_known_answer)
{
    put_file("in", answers[_i][0]);
    ck_assert_str_eq(sh_ok(SOLVER " <in").out, answers[_i][1]);
    ck_assert_str_eq(sh_ok(ORACLE " <in").out, answers[_i][1]);
}
END_TEST

START_TEST(the_statement_shows_the_sample_and_its_answer)
{
    need_katex();
    const char *statement =
        sh_ok("assize statement arbitrage -o a.html && grep -v katex a.html").out;
    assert_contains(statement, sh_ok("cat " PROBLEM "/sample.in").out);
    assert_contains(statement, sh_ok(SOLVER " <" PROBLEM "/sample.in").out);
}
END_TEST

/* The checker fails the jury unless both files hold a right answer for every table. */
static void assert_agreement(void)
{
    sh_ok(SOLVER " <in >ok && " ORACLE " <in >out && " CHECKER " in out ok");
}

START_TEST(reference_and_oracle_agree_on_every_family)
{
    sh_ok(GENERATOR " --size 2..5 --tables 4000 --seed 1 >in");
    sh_ok(GENERATOR " --size 2..5 --tables 1000 --seed 2 --family tie,hair >>in");
    sh_ok(GENERATOR " --size 6 --tables 120 --seed 3 >>in");
    assert_agreement();
}
END_TEST

START_TEST(reference_and_oracle_agree_where_ties_abound)
{
    static const char *const rates[] = {
        "0",
        "0",
        "0",
        "0.5",
        "0.1",
        "1",
        "1.01",
        "1.01",
        "0.505",
        "0.99",
        "2",
        "1",
        "1.000000000000000000001",
    };
    AUTO_BUFFER struct buffer input = {0};
    struct pcg32 random;
    struct market market;
    pcg32_seed(&random, 7, 0);
    for (int table = 0; table < 3000; table++) {
        market_start(&market, pcg32_between(&random, 2, 5));
        for (int cell = 0; cell < market.size * market.size; cell++)
            market_set(&market, cell / market.size, cell % market.size,
                       parsed(rates[pcg32_below(&random, COUNT_OF(rates))]));
        market_write(&market, &input);
    }
    put_file("in", input.data);
    assert_agreement();
}
END_TEST

START_TEST(the_oracle_refuses_what_would_take_too_long)
{
    sh_ok(GENERATOR " --size 20 --family none >in");
    assert_contains(sh_expect(2, ORACLE " <in").err, "line 1: too large for the oracle");
}
END_TEST

START_TEST(an_illegal_table_gets_no_partial_answer)
{
    put_file("in", "2\n2\n2\n2\n2\nx\n");
    struct outcome outcome = sh_expect(1, SOLVER " <in");
    ck_assert_str_eq(outcome.out, "");
    assert_contains(outcome.err, "line 6: 'x' is not a rate");
}
END_TEST

SUITE(arbitrage_solver)
{
    ADD_TABLE_TEST(tests, rates_keep_every_digit, spellings);
    ADD_TABLE_TEST(tests, ratios_are_cut_and_never_rounded_up, ratios);
    tcase_add_test(tests, the_largest_product_fits);
    ADD_TABLE_TEST(tests, reference_and_oracle_give_the_known_answer, answers);
    tcase_add_test(tests, the_statement_shows_the_sample_and_its_answer);
    tcase_add_test(tests, reference_and_oracle_agree_on_every_family);
    tcase_add_test(tests, reference_and_oracle_agree_where_ties_abound);
    tcase_add_test(tests, the_oracle_refuses_what_would_take_too_long);
    tcase_add_test(tests, an_illegal_table_gets_no_partial_answer);
}
