/* Growable bytes. A zeroed buffer is empty; after any addition a NUL follows the data. */
#ifndef CORE_BUFFER_H
#define CORE_BUFFER_H

#include "core/alloc.h"

struct buffer {
    char *data;
    size_t size;
    size_t capacity;
};

#define AUTO_BUFFER __attribute__((cleanup(buffer_free)))

/* Makes room for `extra` more bytes and the NUL, and returns where they go. */
char *buffer_reserve(struct buffer *buffer, size_t extra);
/* Sets the size to at most what has been reserved. */
void buffer_resize(struct buffer *buffer, size_t size);
void buffer_add(struct buffer *buffer, const void *bytes, size_t size);
void buffer_add_text(struct buffer *buffer, const char *text);
void buffer_add_char(struct buffer *buffer, char byte);
void buffer_format(struct buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);

/* The contents as a string, never NULL. */
const char *buffer_text(const struct buffer *buffer);
/* Hands the string to the caller, and leaves the buffer empty. */
char *buffer_take(struct buffer *buffer);
void buffer_free(struct buffer *buffer);

#endif
