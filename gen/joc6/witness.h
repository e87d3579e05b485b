/* The plainest town that gives a legal matrix. */
#ifndef GEN_JOC6_WITNESS_H
#define GEN_JOC6_WITNESS_H

#include "gen/joc6/town.h"

/* Of all towns that give the matrix, finds one with the least sum of street taxes. */
void joc6_cheapest_witness(const struct joc6_matrix *matrix, struct joc6_town *town);

/* Removes from `town` two trees of streets: one that leads from crossing 0 to all others, and one
 * that leads back. The town as it was stays connected without any of the streets that are left. */
void joc6_keep_spare_streets(struct joc6_town *town);

#endif
