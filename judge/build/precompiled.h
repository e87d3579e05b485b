/* Chooses which openings to precompile, by what they will repay.
 *
 * One is made of headers that the language table lists, never of a submission's text. Nothing here
 * can fail: a build then goes without. */
#ifndef JUDGE_BUILD_PRECOMPILED_H
#define JUDGE_BUILD_PRECOMPILED_H

#include "judge/build/opening.h"

/* Fewer builds never repay one. */
enum { FEWEST_TO_PRECOMPILE = 5 };

struct precompiled {
    char *headers, *options; /* for the compilation; `headers` is NULL if there is none to use */
    bool is_one_of_many;     /* FEWEST_TO_PRECOMPILE or more builds with openings remain */
    struct opening_part *unexpected;
};

/* So many builds with this opening are to come. Returns as build_expect does. */
bool precompiled_expect(const struct pool *pool, const struct compilation *compilation,
                        const struct source_opening *opening, size_t count);
/* For a build that is starting: the longest part of its opening that is precompiled, or is worth
 * precompiling now. May use box 0. */
struct precompiled precompiled_find(struct worker *worker, const struct compilation *compilation,
                                    const struct source_opening *opening);
/* Frees it. A build that nobody expected, and that a header can shorten, foretells one more. */
void precompiled_end(struct precompiled *precompiled, bool can_gain);

#endif
