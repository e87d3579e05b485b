/* A cache entry that holds the first headers of an opening, precompiled by GCC.
 *
 * Each function may use box 0. None reports an error, since a build can go without. */
#ifndef JUDGE_BUILD_PRECOMPILED_ENTRY_H
#define JUDGE_BUILD_PRECOMPILED_ENTRY_H

#include "judge/build/opening.h"

struct precompiled_entry {
    struct digest key;
    size_t header_count;
    /* Of all the text that the headers bring in. The size is 0 until they are measured, and stays
     * so if the compiler refuses them. */
    struct preprocessed {
        struct digest digest;
        int64_t size;
    } text;
};

/* Covers the compiler and its arguments, but no header. */
struct digest entry_settings(const struct pool *pool, const struct compilation *compilation);
/* The caller frees it. */
char *entry_path(const struct pool *pool, const struct precompiled_entry *entry);
struct preprocessed entry_measure(struct worker *worker, const struct compilation *compilation,
                                  const struct source_opening *opening, size_t header_count);
/* Whether the cache has it, whole and up to date. If so it is measured, and is held until the
 * command ends. */
bool entry_check(struct worker *worker, const struct compilation *compilation,
                 const struct source_opening *opening, struct precompiled_entry *entry);
/* Of a measured one. It is held until the command ends. */
bool entry_make(struct worker *worker, const struct compilation *compilation,
                const struct source_opening *opening, const struct precompiled_entry *entry);

#endif
