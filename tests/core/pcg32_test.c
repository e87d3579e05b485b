#include "core/pcg32.h"
#include "tests/support/support.h"

START_TEST(matches_the_published_outputs)
{
    const uint32_t published[] = {0xa15c02b7, 0x7b47f409, 0xba1d3330,
                                  0x83d2f293, 0xbfa4784b, 0xcbed606e};
    struct pcg32 random;
    pcg32_seed(&random, 42, 54);
    for (size_t i = 0; i < COUNT_OF(published); i++)
        ck_assert_uint_eq(pcg32_next(&random), published[i]);
}
END_TEST

/* At this bound a plain remainder puts half the draws in the first third, and a plain
 * multiplication puts half on multiples of three. */
START_TEST(bounded_draws_are_unbiased)
{
    struct pcg32 random;
    int in_first_third = 0;
    int multiples_of_three = 0;
    pcg32_seed(&random, 1, 2);
    for (int i = 0; i < 30000; i++) {
        uint32_t value = pcg32_below(&random, 3U << 30);
        in_first_third += value < 1U << 30;
        multiples_of_three += value % 3 == 0;
    }
    ck_assert_double_eq_tol(in_first_third, 10000, 400);
    ck_assert_double_eq_tol(multiples_of_three, 10000, 400);
}
END_TEST

SUITE(pcg32)
{
    tcase_add_test(tests, matches_the_published_outputs);
    tcase_add_test(tests, bounded_draws_are_unbiased);
}
