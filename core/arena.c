#include "core/arena.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

/* Capacities are powers of two, so a count says when an array is full. */
static bool is_at_capacity(size_t count)
{
    return (count & (count - 1)) == 0;
}

void *arena_keep(struct arena *arena, void *memory)
{
    if (is_at_capacity(arena->count))
        arena->blocks = (void **)xrealloc(arena->blocks, 2 * arena->count, sizeof(void *));
    arena->blocks[arena->count++] = memory;
    return memory;
}

char *arena_copy(struct arena *arena, const char *text)
{
    return text ? (char *)arena_keep(arena, xstrdup(text)) : NULL;
}

char *arena_format(struct arena *arena, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    char *text = xvformat(format, values);
    va_end(values);
    return (char *)arena_keep(arena, text);
}

void *arena_grow(struct arena *arena, void *array, size_t count, size_t size)
{
    if (is_at_capacity(count)) {
        void *larger = arena_keep(arena, xcalloc(2 * count, size));
        if (count)
            memcpy(larger, array, count * size);
        return larger;
    }
    memset((char *)array + count * size, 0, size);
    return array;
}

void arena_free(struct arena *arena)
{
    for (size_t i = 0; i < arena->count; i++)
        free(arena->blocks[i]);
    free(arena->blocks);
    memset(arena, 0, sizeof *arena);
}
