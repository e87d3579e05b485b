/* Which input has which number. An opening climbs from the smallest recipe to the largest; after
 * it, sizes are mixed. Nothing but the problem, the seed and the number decides an input. */
#ifndef JUDGE_STRESS_INPUTS_H
#define JUDGE_STRESS_INPUTS_H

#include "judge/stress/lab.h"

struct schedule {
    struct arena arena;
    uint64_t seed;
    struct recipe *opening;
    size_t opening_count;
    struct recipe *seeded; /* those that can make more than one input, smallest first */
    size_t seeded_count;
};

#define AUTO_SCHEDULE __attribute__((cleanup(schedule_free)))

/* Fails if the problem has no recipe. */
bool schedule_make(struct schedule *schedule, const struct lab *lab, uint64_t seed,
                   struct error *error);
void schedule_free(struct schedule *schedule);
/* SIZE_MAX, unless no recipe takes a seed. */
size_t schedule_length(const struct schedule *schedule);
struct recipe schedule_recipe(const struct schedule *schedule, size_t number);

#endif
