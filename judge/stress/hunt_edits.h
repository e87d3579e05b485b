/* The search of `stress` where there is no generator: the tests themselves, then edits of them. */
#ifndef JUDGE_STRESS_HUNT_EDITS_H
#define JUDGE_STRESS_HUNT_EDITS_H

#include "judge/stress/hunt.h"

/* As hunt_run. The tests must be open, and stress->like set. *origin, the caller's to free, says
 * where a failing input came from. */
bool hunt_edits(struct hunt *hunt, struct stress *stress, uint64_t seed, char **origin,
                struct error *error);

#endif
