/* The reader's fast path: one row of a matrix, in the canonical layout. */
#ifndef GEN_JOC6_ROW_H
#define GEN_JOC6_ROW_H

#include "gen/joc6/town.h"

/* Reads `count` numbers up to JOC6_MAX_TRIP, with single spaces between them, no leading zero and
 * a newline after. Returns where that newline is, or NULL on anything else. It also gives up near
 * `end`, and says nothing of why: the caller then reads the row token by token. */
const char *joc6_read_tidy_row(const char *text, const char *end, int count, int16_t *row);

#endif
