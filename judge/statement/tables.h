/* md4c ends a cell at a bar in a formula, and drops the cells that a row has too many. */
#ifndef JUDGE_STATEMENT_TABLES_H
#define JUDGE_STATEMENT_TABLES_H

#include "judge/statement/statement.h"

/* Appends the statement's text, line for line, with \vert for each such bar. Fails for a row that
 * would still lose a cell. */
bool mend_tables(const struct statement *statement, struct buffer *text, struct error *error);

#endif
