/* What can be said of a number that is not drawn yet. A range may be too wide, but never too
 * narrow, so an overflow makes an end infinite. */
#ifndef JUDGE_INPUT_DRAW_RANGE_H
#define JUDGE_INPUT_DRAW_RANGE_H

#include "judge/input/exact.h"

#define ENDLESS ((wide)1 << 125)

struct number_range {
    struct exact least, most;
};

static inline struct number_range range_of(wide least, wide most)
{
    return (struct number_range){{least, 1}, {most, 1}};
}

static inline struct number_range point_at(struct exact number)
{
    return (struct number_range){number, number};
}

static inline struct exact end_of(struct number_range range, bool is_most)
{
    return is_most ? range.most : range.least;
}

static inline bool is_endless(struct exact number)
{
    return number.top >= ENDLESS || number.top <= -ENDLESS;
}

static inline int order_of(struct exact a, struct exact b)
{
    return a.bottom == b.bottom ? (a.top > b.top) - (a.top < b.top) : exact_compare(a, b);
}

static inline bool range_is_point(struct number_range range)
{
    return order_of(range.least, range.most) == 0 && !is_endless(range.least);
}

static inline struct exact lesser_of(struct exact a, struct exact b)
{
    return order_of(a, b) < 0 ? a : b;
}

static inline struct exact larger_of(struct exact a, struct exact b)
{
    return order_of(a, b) > 0 ? a : b;
}

static inline wide clamped(wide value, wide least, wide most)
{
    return value < least ? least : value > most ? most : value;
}

struct number_range range_negate(struct number_range a);
struct number_range range_add(struct number_range a, struct number_range b);
struct number_range range_subtract(struct number_range a, struct number_range b);
struct number_range range_multiply(struct number_range a, struct number_range b);
struct number_range range_divide(struct number_range a, struct number_range b);
struct number_range range_modulo(struct number_range a, struct number_range b);
struct number_range range_power(struct number_range base, struct number_range exponent);
struct number_range range_gcd(struct number_range a, struct number_range b);
struct number_range range_abs(struct number_range a);
/* The least range that holds both. */
struct number_range range_join(struct number_range a, struct number_range b);
/* Rounded down. */
wide square_root(wide number);

#endif
