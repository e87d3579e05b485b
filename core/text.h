/* Text that came from people: tidying it, ordering it and showing it safely. */
#ifndef CORE_TEXT_H
#define CORE_TEXT_H

#include "core/buffer.h"

#include <stdbool.h>
#include <stdint.h>

struct span {
    const char *start;
    size_t size;
};

struct span span_of(const char *text);
bool span_is(struct span span, const char *text);
bool span_equals(struct span a, struct span b);

/* White space within a line. */
static inline bool text_is_blank(char byte)
{
    return byte == ' ' || byte == '\t' || byte == '\r' || byte == '\v' || byte == '\f';
}

bool text_starts_with(const char *text, const char *prefix);
bool text_ends_with(const char *text, const char *suffix);
/* Whether a word is one of NULL-ended choices, in any letter case. */
bool text_is_among(const char *word, const char *const *choices);

/* The start of the line after this one, or else the end of the text. */
const char *text_next_line(const char *at);

/* A copy with every `from` changed to `to`. The caller frees it. */
char *text_replace(const char *text, const char *from, const char *to);
/* Like strcmp, but "2" comes before "10". */
int text_natural_order(const char *left, const char *right);
/* The likeliest intended word among NULL-ended choices, or NULL if none is close. */
const char *text_closest(const char *word, const char *const *choices);

/* 3 if the text opens with a UTF-8 byte order mark, else 0. */
size_t text_bom_size(const char *text, size_t size);
/* Decodes one character, and returns its size in bytes: 0 if it is not UTF-8. */
size_t text_decode(const char *text, size_t size, uint32_t *character);
void text_encode(struct buffer *into, uint32_t character);
/* Undoes what editors add: UTF-16 becomes UTF-8, a BOM goes, and CRLF or CR becomes LF. */
void text_tidy(struct buffer *text);

/* Appends valid UTF-8 that cannot steer a terminal: control characters and stray bytes become
 * \xNN or \uNNNN. Tabs and newlines stay only if keep_lines. */
void text_add_printable(struct buffer *into, struct span text, bool keep_lines);

/* The same, as a string that the caller frees. */
char *text_printable(const char *text, bool keep_lines);

/* A printable one-line excerpt, cut with "...". A value, so that `excerpt(token).text` can be
 * passed straight to printf. */
struct excerpt {
    char text[64];
};
struct excerpt excerpt(struct span text);

#endif
