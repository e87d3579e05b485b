#include "core/alloc.h"

#include "core/error.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void *or_out_of_memory(void *memory)
{
    if (!memory) {
        fputs("assize: out of memory\n", stderr);
        _Exit(STATUS_FAULT);
    }
    return memory;
}

void free_pointed_to(void *variable)
{
    free(*(void **)variable);
}

void *xcalloc(size_t count, size_t size)
{
    return or_out_of_memory(calloc(count ? count : 1, size));
}

void *xrealloc(void *old, size_t count, size_t size)
{
    return or_out_of_memory(reallocarray(old, count ? count : 1, size));
}

char *xstrdup(const char *text)
{
    return (char *)or_out_of_memory(strdup(text));
}

char *xstrndup(const char *text, size_t length)
{
    return (char *)or_out_of_memory(strndup(text, length));
}

char *xvformat(const char *format, va_list values)
{
    char *text = NULL;
    return (char *)or_out_of_memory(vasprintf(&text, format, values) < 0 ? NULL : text);
}

char *xformat(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    char *text = xvformat(format, values);
    va_end(values);
    return text;
}
