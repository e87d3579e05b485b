/* Anyone's text, made safe for HTML and XML. */
#ifndef JUDGE_TASK_MARKUP_H
#define JUDGE_TASK_MARKUP_H

#include "core/text.h"

/* Appends it for use between tags or in a quoted attribute. Control characters other than tabs and
 * newlines, and bytes that are not UTF-8, are shown as text_add_printable shows them. */
void markup_add_text(struct buffer *into, struct span text);

#endif
