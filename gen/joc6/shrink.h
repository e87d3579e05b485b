/* Smaller legal inputs, for shrinking a counterexample. */
#ifndef GEN_JOC6_SHRINK_H
#define GEN_JOC6_SHRINK_H

#include "gen/joc6/town.h"

struct joc6_input {
    int count;
    struct joc6_matrix sets[JOC6_MAX_SETS];
};

/* Turns a legal input into its candidate number `index`, from 0 and boldest first. Past the last,
 * returns false and changes nothing.
 *
 * A candidate is legal, and lower in this order: sets, crossings, the sum of crossing taxes, the
 * least possible sum of street taxes. So shrinking always ends. */
bool joc6_shrink(struct joc6_input *input, long long index);

#endif
