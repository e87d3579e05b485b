/* Fractions of 128-bit integers. An operation returns false rather than give a wrong result. */
#ifndef JUDGE_INPUT_EXACT_H
#define JUDGE_INPUT_EXACT_H

#include "core/buffer.h"

#include <stdbool.h>
#include <stdint.h>

__extension__ typedef __int128 wide;

/* The denominator is positive, and need not be the least. */
struct exact {
    wide top, bottom;
};

static inline struct exact exact_of(wide whole)
{
    struct exact number = {whole, 1};
    return number;
}

/* 10 to a power from 0 to 18. */
int64_t power_of_ten(int power);

bool exact_add(struct exact a, struct exact b, struct exact *sum);
bool exact_subtract(struct exact a, struct exact b, struct exact *difference);
bool exact_multiply(struct exact a, struct exact b, struct exact *product);
bool exact_divide(struct exact a, struct exact b, struct exact *quotient);
/* The remainder has the divisor's sign, so -1 % 3 is 2. */
bool exact_modulo(struct exact a, struct exact b, struct exact *remainder);
/* The exponent must be whole. */
bool exact_power(struct exact base, struct exact exponent, struct exact *power);
/* Both must be whole. */
bool exact_gcd(struct exact a, struct exact b, struct exact *divisor);
/* Negative, 0 or positive, as a is less than b, equal or greater. */
int exact_compare(struct exact a, struct exact b);
wide exact_floor(struct exact number);
wide exact_ceiling(struct exact number);

static inline bool exact_is_whole(struct exact number)
{
    return number.bottom == 1 || number.top % number.bottom == 0;
}

/* As 12, -0.25 or 1/3. */
void exact_print(struct buffer *into, struct exact number);

#endif
