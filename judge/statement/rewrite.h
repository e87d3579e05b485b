/* A Markdown statement as another judge gets it: the setter's text, with each {{place}}
 * filled in, the pictures under their new names, and no comments. */
#ifndef JUDGE_STATEMENT_REWRITE_H
#define JUDGE_STATEMENT_REWRITE_H

#include "judge/statement/statement.h"

/* Kilonova shows an attachment where the text says ~[name]. An ICPC judge adds the title and the
 * samples itself. */
enum picture_style { PICTURES_MARKDOWN, PICTURES_KILONOVA, MARKDOWN_ICPC };

bool statement_rewrite(const struct statement *statement, enum picture_style style,
                       struct buffer *markdown, struct error *error);

#endif
