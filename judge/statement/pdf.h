/* Prints a page to PDF with an installed Chromium. */
#ifndef JUDGE_STATEMENT_PDF_H
#define JUDGE_STATEMENT_PDF_H

#include "core/buffer.h"
#include "core/error.h"

/* Fails, saying what to install, unless there is a browser. */
bool pdf_check_browser(struct error *error);
/* The dates in it are fixed, so that the same page gives the same bytes. The log gets what the
 * browser and the page's script said. */
bool pdf_print(const struct buffer *page, struct buffer *pdf, struct buffer *log,
               struct error *error);

#endif
