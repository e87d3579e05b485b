/* Which input has which number. An opening climbs from the smallest recipe to the largest; after
 * it, sizes are mixed. Nothing but the problem, the seed and the number decides an input. */
#ifndef JUDGE_STRESS_INPUTS_H
#define JUDGE_STRESS_INPUTS_H

#include "judge/stress/trial.h"

struct inputs {
    struct arena arena;
    uint64_t seed;
    struct recipe *opening;
    size_t opening_count;
    struct recipe *seeded; /* those that can make more than one input, smallest first */
    size_t seeded_count;
};

#define AUTO_INPUTS __attribute__((cleanup(inputs_free)))

/* Whether a test, the description or the manifest's own list says how to generate inputs for this
 * search. */
bool inputs_can_be_generated(const struct stress *stress);
/* Fails if the problem has no recipe. */
bool inputs_make(struct inputs *inputs, const struct stress *stress, uint64_t seed,
                 struct error *error);
void inputs_free(struct inputs *inputs);
/* SIZE_MAX, unless no recipe takes a seed. */
size_t inputs_length(const struct inputs *inputs);
struct recipe inputs_recipe(const struct inputs *inputs, size_t number);
/* The place of an input's recipe in `seeded`, or seeded_count if it takes no seed. */
size_t inputs_seeded_index(const struct inputs *inputs, size_t number);

#endif
