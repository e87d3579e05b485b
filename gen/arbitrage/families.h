/* The kinds of table that the generator draws. docs/arbitrage.md says what each one promises. */
#ifndef GEN_ARBITRAGE_FAMILIES_H
#define GEN_ARBITRAGE_FAMILIES_H

#include "core/pcg32.h"
#include "solver/arbitrage/market.h"

enum { FAMILY_COUNT = 14 };

const char *family_name(int family);
/* Whether its tables lie on the threshold, where doubles do not suffice. */
bool family_is_tied(int family);
/* Whether it plants a cycle whose length can be chosen. */
bool family_has_length(int family);
/* Whether it has tables of this size and, if it has a length, of this length. */
bool family_allows(int family, int size, int length);
/* Draws a table for a size and length that fit. */
void family_draw(int family, int size, int length, struct pcg32 *random, struct market *market);

#endif
