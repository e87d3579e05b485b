/* Decides exactly whether some legal town gives a matrix. */
#ifndef GEN_JOC6_LEGALITY_H
#define GEN_JOC6_LEGALITY_H

#include "core/error.h"
#include "gen/joc6/town.h"

struct joc6_cell {
    int row; /* both from 0 */
    int column;
};

/* Cells must be from 0 to JOC6_MAX_TRIP. On failure, gives a cell at fault and the reason. */
bool joc6_check_matrix(const struct joc6_matrix *matrix, struct joc6_cell *fault,
                       struct error *error);

#endif
