/* A function that can fail returns false and fills a struct error, which gains context on its
 * way up. */
#ifndef CORE_ERROR_H
#define CORE_ERROR_H

#include "core/alloc.h"

#include <stdbool.h>

/* Also the exit status of every command. */
enum status {
    STATUS_OK = 0,
    STATUS_FINDING = 1, /* a test failed, or an input is illegal */
    STATUS_USAGE = 2,   /* bad arguments, or a file that cannot be read */
    STATUS_FAULT = 3,   /* the harness itself failed */
};

struct error {
    enum status status;
    char text[4096];
};

void error_set(struct error *error, enum status status, const char *format, ...) PRINTF_LIKE(3, 4);
/* As error_set, followed by the words for errno. */
void error_set_errno(struct error *error, enum status status, const char *format, ...)
    PRINTF_LIKE(3, 4);
/* Puts "context: " before the text. */
void error_prefix(struct error *error, const char *format, ...) PRINTF_LIKE(2, 3);

/* For `return fail(...)`. Macros, so that compilers and analyzers see the false. */
#define fail(...) (error_set(__VA_ARGS__), false)
#define fail_errno(...) (error_set_errno(__VA_ARGS__), false)
#define fail_within(...) (error_prefix(__VA_ARGS__), false)

#endif
