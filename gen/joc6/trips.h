/* Floyd-Warshall on a town. */
#ifndef GEN_JOC6_TRIPS_H
#define GEN_JOC6_TRIPS_H

#include "gen/joc6/town.h"

/* Fills the matrix with the cheapest trips, or at least JOC6_NO_TRIP where there is none. Uses
 * AVX2 if the processor has it. */
void joc6_trips(const struct joc6_town *town, struct joc6_matrix *matrix);
/* The same cells, by plain C on any processor. */
void joc6_trips_portable(const struct joc6_town *town, struct joc6_matrix *matrix);

#endif
