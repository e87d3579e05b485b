#include "judge/input/exact.h"

/* Results stay below this, so that any of them can be negated. */
#define WIDE_LIMIT ((wide)1 << 126)

int64_t power_of_ten(int power)
{
    int64_t result = 1;
    while (power-- > 0)
        result *= 10;
    return result;
}

static wide wide_gcd(wide a, wide b)
{
    while (b != 0) {
        wide rest = a % b;
        a = b;
        b = rest;
    }
    return a < 0 ? -a : a;
}

static bool wide_multiply(wide a, wide b, wide *product)
{
    return !__builtin_mul_overflow(a, b, product) && *product > -WIDE_LIMIT &&
           *product < WIDE_LIMIT;
}

static struct exact in_lowest_terms(struct exact number)
{
    wide divisor = number.bottom == 1 ? 1 : wide_gcd(number.top, number.bottom);
    struct exact lowest = {number.top / divisor, number.bottom / divisor};
    return lowest;
}

bool exact_add(struct exact a, struct exact b, struct exact *sum)
{
    if (a.bottom != b.bottom) {
        wide common = wide_gcd(a.bottom, b.bottom), scale = b.bottom / common;
        if (!wide_multiply(a.top, scale, &a.top) ||
            !wide_multiply(b.top, a.bottom / common, &b.top) ||
            !wide_multiply(a.bottom, scale, &a.bottom))
            return false;
    }
    sum->top = a.top + b.top;
    sum->bottom = a.bottom;
    return sum->top > -WIDE_LIMIT && sum->top < WIDE_LIMIT;
}

bool exact_subtract(struct exact a, struct exact b, struct exact *difference)
{
    b.top = -b.top;
    return exact_add(a, b, difference);
}

bool exact_multiply(struct exact a, struct exact b, struct exact *product)
{
    if (a.bottom == 1 && b.bottom == 1) {
        product->bottom = 1;
        return wide_multiply(a.top, b.top, &product->top);
    }
    a = in_lowest_terms(a);
    b = in_lowest_terms(b);
    return wide_multiply(a.top, b.top, &product->top) &&
           wide_multiply(a.bottom, b.bottom, &product->bottom);
}

bool exact_divide(struct exact a, struct exact b, struct exact *quotient)
{
    struct exact inverse = {b.top < 0 ? -b.bottom : b.bottom, b.top < 0 ? -b.top : b.top};
    return b.top != 0 && exact_multiply(a, inverse, quotient);
}

bool exact_modulo(struct exact a, struct exact b, struct exact *remainder)
{
    struct exact quotient, multiple;
    return exact_divide(a, b, &quotient) &&
           exact_multiply(exact_of(exact_floor(quotient)), b, &multiple) &&
           exact_subtract(a, multiple, remainder);
}

bool exact_power(struct exact base, struct exact exponent, struct exact *power)
{
    wide left = exact_floor(exponent);
    if (!exact_is_whole(exponent) || (left < 0 && !exact_divide(exact_of(1), base, &base)))
        return false;
    *power = exact_of(1);
    for (left = left < 0 ? -left : left; left > 0; left /= 2)
        if ((left % 2 && !exact_multiply(*power, base, power)) ||
            (left > 1 && !exact_multiply(base, base, &base)))
            return false;
    return true;
}

bool exact_gcd(struct exact a, struct exact b, struct exact *divisor)
{
    *divisor = exact_of(wide_gcd(exact_floor(a), exact_floor(b)));
    return exact_is_whole(a) && exact_is_whole(b);
}

wide exact_floor(struct exact number)
{
    return number.bottom == 1 ? number.top
                              : number.top / number.bottom - (number.top % number.bottom < 0);
}

wide exact_ceiling(struct exact number)
{
    return exact_floor(number) + !exact_is_whole(number);
}

/* By continued fractions, which cannot overflow as a cross product could. */
int exact_compare(struct exact a, struct exact b)
{
    if (a.bottom == b.bottom)
        return (a.top > b.top) - (a.top < b.top);
    wide whole_a = exact_floor(a), whole_b = exact_floor(b);
    if (whole_a != whole_b)
        return whole_a < whole_b ? -1 : 1;
    struct exact rest_a = {a.bottom, (a.top % a.bottom + a.bottom) % a.bottom};
    struct exact rest_b = {b.bottom, (b.top % b.bottom + b.bottom) % b.bottom};
    if (rest_a.bottom == 0 || rest_b.bottom == 0)
        return (rest_a.bottom != 0) - (rest_b.bottom != 0);
    return exact_compare(rest_b, rest_a);
}

static void add_digits(struct buffer *into, wide number)
{
    if (number >= 10)
        add_digits(into, number / 10);
    buffer_add_char(into, (char)('0' + (int)(number % 10)));
}

static void add_point_number(struct buffer *into, wide scaled, int decimals)
{
    wide unit = power_of_ten(decimals);
    add_digits(into, scaled / unit);
    if (decimals)
        buffer_format(into, ".%0*lld", decimals, (long long)(scaled % unit));
}

void exact_print(struct buffer *into, struct exact number)
{
    number = in_lowest_terms(number);
    wide size = number.top < 0 ? -number.top : number.top, scaled = 0;
    buffer_add_text(into, number.top < 0 ? "-" : "");
    for (int decimals = 0; decimals <= 18; decimals++) {
        if (number.bottom > 0 && power_of_ten(decimals) % number.bottom == 0 &&
            wide_multiply(size, power_of_ten(decimals) / number.bottom, &scaled)) {
            add_point_number(into, scaled, decimals);
            return;
        }
    }
    add_digits(into, size);
    buffer_add_char(into, '/');
    add_digits(into, number.bottom);
}
