/* The ways to make one town smaller. Each acts on one of several equal pieces of it. */
#ifndef GEN_JOC6_EDITS_H
#define GEN_JOC6_EDITS_H

#include "gen/joc6/town.h"

/* Piece number `index` of `count` covers the items from joc6_piece_start(index) up to that of
 * index + 1. */
static inline int joc6_piece_start(int index, int count, int items)
{
    return index * items / count;
}

/* Counts down the candidates that come before the one wanted. */
struct joc6_search {
    long long to_skip;
};

static inline bool joc6_is_wanted(struct joc6_search *search)
{
    return search->to_skip-- == 0;
}

/* Goes through the edits of a legal matrix at one level of detail: from 0, which halves the town,
 * to JOC6_FINEST_LEVEL. If the wanted candidate is among them, applies it and returns true. */
bool joc6_edit_set(struct joc6_matrix *matrix, int level, struct joc6_search *search);

enum { JOC6_FINEST_LEVEL = 7 };

#endif
