/* A town's network of streets, and the matrix of its cheapest trips. */
#ifndef GEN_JOC6_TOWN_H
#define GEN_JOC6_TOWN_H

#include <stdbool.h>
#include <stdint.h>

enum {
    JOC6_MAX_SETS = 20,
    JOC6_MIN_SIZE = 2,
    JOC6_MAX_SIZE = 100,
    JOC6_MAX_TAX = 10,
    JOC6_MAX_TRIP = (2 * JOC6_MAX_SIZE - 1) * JOC6_MAX_TAX,
    JOC6_ROW = 112, /* the largest size, rounded up to whole vectors */
    JOC6_NO_STREET = 0xff,
    JOC6_NO_TRIP = 0x3f00, /* or more; twice this still fits a signed 16-bit lane */
};

struct joc6_town {
    int size;
    uint8_t crossing_tax[JOC6_ROW];
    uint8_t street_tax[JOC6_MAX_SIZE][JOC6_ROW]; /* [from][to]; the diagonal is ignored */
};

struct joc6_matrix {
    int size;
    int16_t cell[JOC6_MAX_SIZE][JOC6_ROW] __attribute__((aligned(32)));
};

/* A town with no street and no tax. */
void joc6_town_clear(struct joc6_town *town, int size);
/* The XOR of the crossing taxes: 0 exactly when the second player wins. */
int joc6_town_xor(const struct joc6_town *town);
/* The town with the diagonal as crossing taxes and every street that the matrix allows. The
 * diagonal must hold legal taxes. */
void joc6_town_recover(const struct joc6_matrix *matrix, struct joc6_town *town);

/* What the trip in a cell costs beyond the taxes of its two ends. */
static inline int joc6_excess(const struct joc6_matrix *matrix, int from, int to)
{
    return matrix->cell[from][to] - matrix->cell[from][from] - matrix->cell[to][to];
}

/* The cheapest trip that calls at a given crossing. */
static inline int joc6_cost_through(const struct joc6_matrix *matrix, int from, int stop, int to)
{
    return matrix->cell[from][stop] + matrix->cell[stop][to] - matrix->cell[stop][stop];
}

#endif
