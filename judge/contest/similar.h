/* Pairs of contestants whose sources share most of their runs of tokens. They are for a person to
 * look at, and change no score. */
#ifndef JUDGE_CONTEST_SIMILAR_H
#define JUDGE_CONTEST_SIMILAR_H

#include "judge/contest/contest.h"
#include "judge/source/similarity.h"

/* So many of the first pairs can be shown side by side. */
enum { MOST_PAIRS_SHOWN = 200 };

struct similar_pair {
    size_t problem;
    struct similar_side {
        const struct contestant *contestant;
        const char *text, *owners; /* as run_index_ownership; NULL if the pair is not shown */
    } sides[2];
    struct program_match match;
    bool is_same_text; /* comments, spacing and names too */
};

/* Fills contest->similar, the likeliest copies first. The contest must be ranked, since that moves
 * the contestants. Fails if a starter cannot be read. */
bool contest_find_similar(struct contest *contest, struct pool *pool, struct error *error);

#endif
