#ifndef TESTS_INPUT_RANDOM_SPEC_H
#define TESTS_INPUT_RANDOM_SPEC_H

#include "core/buffer.h"

#include <stdint.h>

/* Appends a description that some input meets: up to three random sections, perhaps within cases.
 * Its lists are short, each number has constant bounds within 10^12 of 0, and no word may hold a
 * question mark. */
void random_spec(uint64_t seed, struct buffer *into);

#endif
