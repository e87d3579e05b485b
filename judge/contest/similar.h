/* Sources that are the same but for comments, spacing and names. They are for a person to look at,
 * and change no score. */
#ifndef JUDGE_CONTEST_SIMILAR_H
#define JUDGE_CONTEST_SIMILAR_H

#include "judge/contest/contest.h"

struct similar_pair {
    size_t problem;
    const struct contestant *first, *second;
    size_t tokens;
    size_t alike;      /* how many contestants have this program, these two included */
    bool is_same_text; /* comments, spacing and names too */
};

/* Fills contest->similar, the rarest and longest programs first. The contest must be ranked, since
 * that moves the contestants. Fails only on Ctrl-C. */
bool contest_find_similar(struct contest *contest, struct pool *pool, struct error *error);

#endif
