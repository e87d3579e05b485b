#include "solver/arbitrage/rate.h"

#include <string.h>

enum { LIMB_DIGITS = 9, LIMB_BASE = 1000000000, FRACTION_LIMBS = RATE_LIMBS - 1 };

/* Sets the digit worth 10^place, which was 0. */
static void set_rate_digit(struct rate *rate, int place, unsigned digit)
{
    static const uint32_t powers[LIMB_DIGITS] = {1,      10,      100,      1000,     10000,
                                                 100000, 1000000, 10000000, 100000000};
    int at = place + RATE_DECIMALS;
    rate->limbs[at / LIMB_DIGITS] += digit * powers[at % LIMB_DIGITS];
}

static bool is_plain_decimal(struct span token)
{
    size_t points = 0;
    for (size_t i = 0; i < token.size; i++) {
        if (token.start[i] == '.')
            points++;
        else if (token.start[i] < '0' || token.start[i] > '9')
            return false;
    }
    return points <= 1 && token.size > points;
}

bool rate_parse(struct span token, struct rate *rate, struct error *error)
{
    if (!is_plain_decimal(token))
        return fail(error, STATUS_FINDING,
                    "'%s' is not a rate; write digits and at most one point, as in 1.25",
                    excerpt(token).text);
    const char *point = (const char *)memchr(token.start, '.', token.size);
    ptrdiff_t place = point ? point - token.start : (ptrdiff_t)token.size;
    *rate = rate_of_whole(0);
    for (size_t i = 0; i < token.size; i++) {
        if (token.start[i] == '.')
            continue;
        place--;
        if (token.start[i] == '0')
            continue;
        if (place >= RATE_WHOLE_DIGITS)
            return fail(error, STATUS_FINDING, "the rate %s is not below 10^%d",
                        excerpt(token).text, RATE_WHOLE_DIGITS);
        if (place < -RATE_DECIMALS)
            return fail(error, STATUS_FINDING, "the rate %s has more than %d decimals",
                        excerpt(token).text, RATE_DECIMALS);
        set_rate_digit(rate, (int)place, (unsigned)(token.start[i] - '0'));
    }
    return true;
}

struct rate rate_of_ratio(uint64_t numerator, uint64_t denominator, int exponent, int digits)
{
    struct rate rate = rate_of_whole(0);
    if (numerator == 0)
        return rate;
    for (; numerator / denominator >= 10; exponent++)
        denominator *= 10;
    for (; numerator < denominator; exponent--)
        numerator *= 10;
    for (; digits > 0 && exponent >= -RATE_DECIMALS; digits--, exponent--) {
        set_rate_digit(&rate, exponent, (unsigned)(numerator / denominator));
        numerator = numerator % denominator * 10;
    }
    return rate;
}

struct rate rate_of_whole(uint32_t whole)
{
    struct rate rate = {{0, 0, 0, whole}};
    return rate;
}

double rate_to_double(struct rate rate)
{
    double value = 0;
    for (int i = 0; i < RATE_LIMBS; i++)
        value = value / LIMB_BASE + rate.limbs[i];
    return value;
}

struct rate_text rate_spell(struct rate rate)
{
    char digits[RATE_DIGITS];
    for (int i = 0; i < RATE_DIGITS; i++) {
        digits[RATE_DIGITS - 1 - i] = (char)('0' + rate.limbs[i / LIMB_DIGITS] % 10);
        rate.limbs[i / LIMB_DIGITS] /= 10;
    }
    int first = 0;
    int end = RATE_DIGITS;
    while (first < RATE_WHOLE_DIGITS - 1 && digits[first] == '0')
        first++;
    while (end > RATE_WHOLE_DIGITS && digits[end - 1] == '0')
        end--;
    struct rate_text spelled = {""};
    char *next = spelled.text;
    for (int i = first; i < end; i++) {
        if (i == RATE_WHOLE_DIGITS)
            *next++ = '.';
        *next++ = digits[i];
    }
    return spelled;
}

struct amount amount_one(void)
{
    struct amount one = {0, {1}};
    return one;
}

static int amount_size(const struct amount *amount)
{
    return amount->factors * RATE_LIMBS + 1;
}

struct amount amount_times(const struct amount *from, struct rate rate)
{
    struct amount product = {from->factors + 1, {0}};
    for (int i = 0; i < amount_size(from); i++) {
        if (from->limbs[i] == 0)
            continue;
        uint64_t carry = 0;
        for (int j = 0; j < RATE_LIMBS; j++) {
            carry += (uint64_t)from->limbs[i] * rate.limbs[j] + product.limbs[i + j];
            product.limbs[i + j] = (uint32_t)(carry % LIMB_BASE);
            carry /= LIMB_BASE;
        }
        product.limbs[i + RATE_LIMBS] = (uint32_t)carry;
    }
    return product;
}

static int compare_amounts(const struct amount *left, const struct amount *right)
{
    for (int i = amount_size(left) - 1; i >= 0; i--) {
        if (left->limbs[i] != right->limbs[i])
            return left->limbs[i] < right->limbs[i] ? -1 : 1;
    }
    return 0;
}

bool amount_exceeds(const struct amount *left, const struct amount *right)
{
    return compare_amounts(left, right) > 0;
}

int amount_against_threshold(const struct amount *amount)
{
    struct amount threshold = {amount->factors, {0}};
    int units = amount->factors * FRACTION_LIMBS;
    threshold.limbs[units] = 1;
    threshold.limbs[units - 1] = LIMB_BASE / 100;
    return compare_amounts(amount, &threshold);
}
