/* Tells an outline's true counts from its coincidences, by comparing many legal inputs. */
#ifndef JUDGE_STRESS_COUNTS_H
#define JUDGE_STRESS_COUNTS_H

#include "judge/stress/outline.h"

/* A pattern is a kind of sequence, with the place of its count. */
struct counts {
    struct arena arena;
    unsigned *patterns;
    size_t pattern_count;
};

/* Keeps the patterns that no sample contradicts. */
void counts_learn(struct counts *counts, const struct table *samples, size_t sample_count);
/* The sequences of a table that have such a pattern. The arena owns them. */
struct outline counts_confirmed(const struct counts *counts, const struct table *table,
                                struct arena *arena);
/* For each count, the one sequence that holds all that it counts. */
struct outline counts_fullest(struct outline confirmed, struct arena *arena);

#endif
