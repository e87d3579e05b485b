/* The installed KaTeX, put inside a page so that mathematics shows without a network. */
#ifndef JUDGE_STATEMENT_KATEX_H
#define JUDGE_STATEMENT_KATEX_H

#include "core/buffer.h"
#include "core/error.h"

/* Appends its style sheet, with the fonts, and its script. */
bool katex_add(struct buffer *style, struct buffer *script, struct error *error);
/* Appends a file as a data: address. */
bool add_data_address(struct buffer *page, const char *path, const char *type, struct error *error);

#endif
