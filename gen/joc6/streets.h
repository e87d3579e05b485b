/* Random strongly connected networks, by family. */
#ifndef GEN_JOC6_STREETS_H
#define GEN_JOC6_STREETS_H

#include "core/options.h"
#include "core/pcg32.h"
#include "gen/joc6/town.h"

enum joc6_family {
    JOC6_SPARSE,
    JOC6_DENSE,
    JOC6_COMPLETE,
    JOC6_RING,
    JOC6_CHAIN,
    JOC6_GRID,
    JOC6_HUB,
    JOC6_CLUSTERS,
    /* These take the shape of one of the above, at random. */
    JOC6_MIXED,
    JOC6_ZEROS,
    JOC6_TENS,
};

enum { JOC6_USUAL_DENSITY = -1 };

/* Adds streets to a cleared town. `density` is the percentage of the other pairs that get a street
 * too, or JOC6_USUAL_DENSITY for the family's own. */
void joc6_draw_streets(struct pcg32 *random, int family, int density, struct range taxes,
                       struct joc6_town *town);

#endif
