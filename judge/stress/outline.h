/* Guesses which numbers of an input count what. Where several readings fit, it keeps them all: a
 * wrong one costs only a run of the validator. */
#ifndef JUDGE_STRESS_OUTLINE_H
#define JUDGE_STRESS_OUTLINE_H

#include "core/arena.h"
#include "judge/stress/sequence.h"

struct outline {
    struct sequence *sequences;
    size_t count;
    size_t likely_count; /* those after these have no count to support them */
};

/* The arena owns the outline. */
struct outline outline_of(const struct table *table, struct arena *arena);

#endif
