/* GCC's precompiled headers: one cache entry for each header, compiler and set of flags.
 *
 * One is made from the language table alone, never from a submission's text, and only when enough
 * builds want it. Nothing here can fail: a build then goes without. */
#ifndef JUDGE_BUILD_PRECOMPILED_H
#define JUDGE_BUILD_PRECOMPILED_H

#include "judge/build/compiler.h"

/* The header of the language's list that a lone source, or its grader, includes before all else; or
 * NULL. */
const char *precompiled_header_of(const struct sources *sources);
/* So many builds like this one are to come. */
void precompiled_expect(const struct pool *pool, const struct compilation *compilation,
                        size_t count);
/* This build was made without a precompiled header, which would have shortened it. */
void precompiled_note_missed(const struct pool *pool, const struct compilation *compilation);
/* The folder for compilation->headers, or NULL. May use box 0. The caller frees it. */
char *precompiled_find(struct worker *worker, const struct compilation *compilation);

#endif
