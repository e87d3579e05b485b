/* What a statement says that could not be shown as it was meant. */
#ifndef JUDGE_STATEMENT_FAULTS_H
#define JUDGE_STATEMENT_FAULTS_H

#include "judge/statement/statement.h"

bool is_in_text(const struct statement *statement, const char *place);
/* Where in the statement's text an element is, or else the nearest before it. NULL if it comes from
 * the manifest. */
const char *element_source(const struct statement *statement, const struct element *element);
/* Sets the error to "FILE:LINE: why", and returns false. The place may be NULL. */
bool fail_in_statement(const struct statement *statement, const char *place, struct error *error,
                       const char *format, ...) PRINTF_LIKE(4, 5);
/* Fails for the first thing under `root` that Markdown would drop or misread. */
bool demand_faithful(const struct statement *statement, const struct element *root,
                     struct error *error);

#endif
