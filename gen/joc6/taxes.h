/* Crossing taxes with a chosen XOR, and so a chosen winner. A set of XOR values is a bit mask. */
#ifndef GEN_JOC6_TAXES_H
#define GEN_JOC6_TAXES_H

#include "core/options.h"
#include "core/pcg32.h"
#include "gen/joc6/town.h"

enum { JOC6_MAX_XOR = 15 };

struct joc6_tax_table {
    struct range sizes;
    struct range taxes;
    unsigned xors_of[JOC6_MAX_SIZE + 1]; /* what that many taxes can give */
    unsigned xors;                       /* what any of the sizes can give */
};

void joc6_tax_table_fill(struct joc6_tax_table *table, struct range sizes, struct range taxes);

/* Clears the town, and draws a size and crossing taxes whose XOR is among `wanted`, which must
 * share a value with table->xors. */
void joc6_draw_crossings(struct pcg32 *random, const struct joc6_tax_table *table, unsigned wanted,
                         struct joc6_town *town);

#endif
