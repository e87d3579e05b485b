/* Random openings, for the generator and the terminal game. */
#ifndef GEN_WALLS_DEAL_H
#define GEN_WALLS_DEAL_H

#include "solver/walls/opening.h"

#include <stdint.h>

/* Draws `pairs` walls in each direction on an empty board. A `pairs` of 0 leaves the number to the
 * seed. Otherwise it must be legal for the size. */
void deal_opening(struct opening *opening, int size, int pairs, uint64_t seed);

/* Refuses a --walls that does not suit --size. A size of 0 becomes the smallest that suits. */
bool deal_settle_size(long long *size, long long pairs, struct error *error);

#endif
