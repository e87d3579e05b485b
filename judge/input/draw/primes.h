#ifndef JUDGE_INPUT_DRAW_PRIMES_H
#define JUDGE_INPUT_DRAW_PRIMES_H

#include "core/pcg32.h"
#include "judge/input/exact.h"

/* A number near `most`, and not above it unless that is below 2. By `kind`, from 0 to 3: a prime,
 * the square of one, a product of two, or a product of small primes, which has many divisors. */
wide product_of_primes(struct pcg32 *random, wide most, int kind);

#endif
