/* Owns many allocations that die together. A zeroed arena is empty. Not thread-safe. */
#ifndef CORE_ARENA_H
#define CORE_ARENA_H

#include "core/alloc.h"

struct arena {
    void **blocks;
    size_t count;
};

/* Takes over memory from malloc, and returns it. */
void *arena_keep(struct arena *arena, void *memory);
char *arena_copy(struct arena *arena, const char *text);
char *arena_format(struct arena *arena, const char *format, ...) PRINTF_LIKE(2, 3);

/* Returns the array, which may have moved, with a zeroed element at index count. */
void *arena_grow(struct arena *arena, void *array, size_t count, size_t size);

/* Adds a zeroed element to an array that only this macro has grown, and yields its address. */
#define ARENA_APPEND(arena, array, count)                                                          \
    ((array) = (__typeof__(array))arena_grow(arena, array, count, sizeof *(array)),                \
     &(array)[(count)++])

void arena_free(struct arena *arena);

#endif
