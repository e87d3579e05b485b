/* Reads text in memory token by token, and knows the line. A UTF-8 BOM is skipped. */
#ifndef CORE_SCAN_H
#define CORE_SCAN_H

#include "core/text.h"

struct scanner {
    const char *next;
    const char *end;
    int line; /* of `next`, from 1 */
};

void scan_start(struct scanner *scanner, const char *text, size_t size);
/* The next token, on any line. False at the end of the text. */
bool scan_token(struct scanner *scanner, struct span *token);
/* The next token of this line. False at its end, which is not passed. */
bool scan_token_in_line(struct scanner *scanner, struct span *token);
/* The rest of this line, without LF or CRLF, moving on to the next. False at the end. */
bool scan_line(struct scanner *scanner, struct span *line);

/* Whether a token is digits after an optional minus. Huge values saturate, so that a range check
 * rejects them. */
bool span_to_integer(struct span token, long long *value);

#endif
