/* Allocation that cannot fail: out of memory ends the process with STATUS_FAULT. */
#ifndef CORE_ALLOC_H
#define CORE_ALLOC_H

#include <stdarg.h>
#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define PRINTF_LIKE(format_at, values_at) __attribute__((format(printf, format_at, values_at)))

/* Frees a pointer variable when it leaves scope. */
#define AUTO_FREE __attribute__((cleanup(free_pointed_to)))
void free_pointed_to(void *variable);

__attribute__((returns_nonnull)) void *xcalloc(size_t count, size_t size);
__attribute__((returns_nonnull)) void *xrealloc(void *old, size_t count, size_t size);
__attribute__((returns_nonnull)) char *xstrdup(const char *text);
__attribute__((returns_nonnull)) char *xstrndup(const char *text, size_t length);
__attribute__((returns_nonnull)) char *xformat(const char *format, ...) PRINTF_LIKE(1, 2);
__attribute__((returns_nonnull)) char *xvformat(const char *format, va_list values)
    PRINTF_LIKE(1, 0);

#endif
