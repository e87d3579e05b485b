/* The {{places}} that assize fills in, and footnotes. md4c leaves both as text. */
#ifndef JUDGE_STATEMENT_PLACES_H
#define JUDGE_STATEMENT_PLACES_H

#include "judge/statement/statement.h"

/* Makes each an element of the body, and lists the footnotes. Fails for one that means nothing. */
bool find_places(struct statement *statement, struct error *error);

#endif
