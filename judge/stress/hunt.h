/* Runs a submission on generated inputs until it fails one. */
#ifndef JUDGE_STRESS_HUNT_H
#define JUDGE_STRESS_HUNT_H

#include "judge/stress/inputs.h"

struct hunt {
    size_t most_inputs;
    int64_t duration;
    bool shares_time; /* so it passes over inputs of a slow recipe that has had its share */

    size_t passed; /* how many; also the number of the failing input. Set even on an error */
    atomic_size_t skipped;   /* of those, since they did not fit the group or were illegal edits */
    atomic_size_t postponed; /* of those, for their cost */
    struct trial found;      /* not run if the submission survived; the caller's to free */
};

/* An input that the problem's own programs fail on, or reject, is an error that gives its recipe.
 */
bool hunt_run(struct hunt *hunt, struct stress *stress, const struct inputs *inputs,
              struct error *error);
/* "input 7, from the arguments ...". The caller frees it. */
char *describe_input(const struct inputs *inputs, size_t number);

#endif
