#include "judge/input/draw/range.h"

static struct number_range point_or_any(bool is_defined, struct exact number)
{
    return is_defined && !is_endless(number) ? (struct number_range){number, number}
                                             : range_of(-ENDLESS, ENDLESS);
}

struct number_range range_negate(struct number_range a)
{
    return (struct number_range){{-a.most.top, a.most.bottom}, {-a.least.top, a.least.bottom}};
}

static struct exact add_ends(struct exact a, struct exact b, wide otherwise)
{
    struct exact sum = {0, 1};
    if (is_endless(a) || is_endless(b))
        return exact_of(otherwise);
    if (a.bottom == 1 && b.bottom == 1)
        sum.top = a.top + b.top;
    else if (!exact_add(a, b, &sum))
        return exact_of(otherwise);
    return is_endless(sum) ? exact_of(otherwise) : sum;
}

struct number_range range_add(struct number_range a, struct number_range b)
{
    return (struct number_range){add_ends(a.least, b.least, -ENDLESS),
                                 add_ends(a.most, b.most, ENDLESS)};
}

struct number_range range_subtract(struct number_range a, struct number_range b)
{
    return range_add(a, range_negate(b));
}

struct number_range range_join(struct number_range a, struct number_range b)
{
    return (struct number_range){lesser_of(a.least, b.least), larger_of(a.most, b.most)};
}

static struct number_range multiply_ends(struct exact a, struct exact b)
{
    struct exact product = {0, 1};
    if (a.bottom == 1 && b.bottom == 1 && a.top == (int32_t)a.top && b.top == (int64_t)b.top)
        return range_of(a.top * b.top, a.top * b.top);
    if (!a.top || !b.top ||
        (!is_endless(a) && !is_endless(b) && exact_multiply(a, b, &product) &&
         !is_endless(product)))
        return (struct number_range){product, product};
    return (a.top < 0) == (b.top < 0) ? range_of(0, ENDLESS) : range_of(-ENDLESS, 0);
}

struct number_range range_multiply(struct number_range a, struct number_range b)
{
    if (a.least.top >= 0 && b.least.top >= 0)
        return (struct number_range){multiply_ends(a.least, b.least).least,
                                     multiply_ends(a.most, b.most).most};
    return range_join(range_join(multiply_ends(a.least, b.least), multiply_ends(a.least, b.most)),
                      range_join(multiply_ends(a.most, b.least), multiply_ends(a.most, b.most)));
}

static struct exact inverse_of(struct exact number)
{
    int sign = number.top < 0 ? -1 : 1;
    return is_endless(number) ? exact_of(0)
                              : (struct exact){sign * number.bottom, sign * number.top};
}

struct number_range range_divide(struct number_range a, struct number_range b)
{
    if (b.least.top <= 0 && b.most.top >= 0)
        return range_of(-ENDLESS, ENDLESS);
    return range_multiply(a, (struct number_range){inverse_of(b.most), inverse_of(b.least)});
}

struct number_range range_modulo(struct number_range a, struct number_range b)
{
    struct exact rest = {0, 1};
    if (range_is_point(a) && range_is_point(b)) {
        bool is_defined = exact_modulo(a.least, b.least, &rest);
        return point_or_any(is_defined, rest);
    }
    return range_join(range_of(0, 0), b);
}

struct number_range range_abs(struct number_range a)
{
    struct number_range negated = range_negate(a);
    return (struct number_range){larger_of(larger_of(a.least, negated.least), exact_of(0)),
                                 larger_of(a.most, negated.most)};
}

static struct number_range power_of_ends(struct exact base, struct exact exponent)
{
    struct exact power = {0, 1};
    bool is_defined =
        !is_endless(base) && !is_endless(exponent) && exact_power(base, exponent, &power);
    return (is_defined && !is_endless(power)) || base.top < 0 ? point_or_any(is_defined, power)
                                                              : range_of(0, ENDLESS);
}

struct number_range range_power(struct number_range base, struct number_range exponent)
{
    bool is_fixed = range_is_point(exponent);
    if (is_fixed && order_of(exponent.least, exact_of(2)) == 0)
        return range_multiply(range_abs(base), range_abs(base));
    if (is_fixed && exact_floor(exponent.least) % 2 == 0)
        base = range_abs(base);
    if (!(is_fixed && (exponent.least.top >= 0 || range_is_point(base))) &&
        order_of(base.least, exact_of(1)) < 0)
        return range_of(-ENDLESS, ENDLESS);
    struct number_range powers = range_join(power_of_ends(base.least, exponent.least),
                                            power_of_ends(base.most, exponent.most));
    return is_fixed ? powers : range_join(powers, power_of_ends(base.most, exponent.least));
}

struct number_range range_gcd(struct number_range a, struct number_range b)
{
    struct exact divisor = {0, 1};
    if (range_is_point(a) && range_is_point(b)) {
        bool is_defined = exact_gcd(a.least, b.least, &divisor);
        return point_or_any(is_defined, divisor);
    }
    return (struct number_range){exact_of(0), larger_of(range_abs(a).most, range_abs(b).most)};
}

wide square_root(wide number)
{
    wide root = 0;
    int bits = number > UINT64_MAX ? 62 : (64 - __builtin_clzll((uint64_t)number | 1)) / 2;
    for (wide bit = (wide)1 << bits; bit; bit >>= 1)
        if ((root + bit) * (root + bit) <= number)
            root += bit;
    return root;
}
