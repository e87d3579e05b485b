/* Exchange rates and their products as exact decimals, in limbs of nine digits, lowest first. */
#ifndef SOLVER_ARBITRAGE_RATE_H
#define SOLVER_ARBITRAGE_RATE_H

#include "core/error.h"
#include "core/text.h"

enum {
    RATE_WHOLE_DIGITS = 9,
    RATE_DECIMALS = 27,
    RATE_DIGITS = RATE_WHOLE_DIGITS + RATE_DECIMALS,
    RATE_LIMBS = 4,
    AMOUNT_MAX_FACTORS = 20,
};

struct rate {
    uint32_t limbs[RATE_LIMBS];
};

/* Reads a plain decimal such as 1.25, .89 or 200. Anything else is STATUS_FINDING. */
bool rate_parse(struct span token, struct rate *rate, struct error *error);
/* numerator / denominator * 10^exponent, cut after some significant digits or the last decimal.
 * The denominator is below 10^18, and the result must be below 10^9. */
struct rate rate_of_ratio(uint64_t numerator, uint64_t denominator, int exponent, int digits);
struct rate rate_of_whole(uint32_t whole);
/* Within a few units in the last place. */
double rate_to_double(struct rate rate);

struct rate_text {
    char text[RATE_DIGITS + 2];
};
/* The shortest spelling that has a digit before the point. */
struct rate_text rate_spell(struct rate rate);

/* What one unit has become after some exchanges. */
struct amount {
    int factors;
    uint32_t limbs[RATE_LIMBS * AMOUNT_MAX_FACTORS + 1];
};

struct amount amount_one(void);
/* `from` has fewer than AMOUNT_MAX_FACTORS factors. */
struct amount amount_times(const struct amount *from, struct rate rate);
/* Both have the same number of factors. */
bool amount_exceeds(const struct amount *left, const struct amount *right);
/* Negative, zero or positive as an amount of at least one factor is below, at or above 1.01. */
int amount_against_threshold(const struct amount *amount);

#endif
