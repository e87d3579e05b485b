/* A handout as it leaves assize. Only a browser can tell whether it shows as written. */
#ifndef JUDGE_STATEMENT_PRINTING_H
#define JUDGE_STATEMENT_PRINTING_H

#include "judge/statement/handout.h"

/* If there is a browser, fails for a formula with a mistake. */
bool print_html(const struct handout *handout, struct buffer *page, struct error *error);
/* Also fails for a letter that has no font, and for what is too wide. For `duplex`, blank pages
 * start each statement of a booklet on a new sheet. */
bool print_pdf(struct handout handout, bool duplex, struct buffer *pdf, struct error *error);

#endif
