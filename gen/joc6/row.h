/* The reader's fast path: one row of a matrix, in the canonical layout. */
#ifndef GEN_JOC6_ROW_H
#define GEN_JOC6_ROW_H

#include "core/text.h"
#include "gen/joc6/town.h"

/* Fills a whole matrix row from a line, without its newline, of exactly `count` numbers up to
 * JOC6_MAX_TRIP with single spaces between them and no leading zero. False on anything else, with
 * no reason: the caller then reads the row token by token. */
bool joc6_read_tidy_row(struct span line, int count, int16_t row[JOC6_ROW]);
/* The same without AVX2. */
bool joc6_read_tidy_row_portable(struct span line, int count, int16_t row[JOC6_ROW]);

#endif
