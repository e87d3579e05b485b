/* Whether rows are distinct, a permutation, or the edges of a graph of some shape. */
#ifndef JUDGE_INPUT_SHAPES_H
#define JUDGE_INPUT_SHAPES_H

#include "judge/input/value.h"

struct shape_flaw {
    char why[160]; /* such as "the edge 2 3 closes a cycle"; empty if there is no flaw */
    size_t row; /* of the shape's scope: the one at fault, or the last; SIZE_MAX if there is none */
};

/* The rows of a shape, or of `distinct` or `permutation`, that have all their values. */
struct shape_rows {
    enum expr_kind kind;
    size_t count, width;
    int64_t *cells; /* `width` for each row; for a word, its index in `words` */
    struct span *words;
    const bool *is_word; /* for each column; NULL if none is */
    int64_t first, last; /* vertices */
};

/* Sets flaw->row to an index among these rows. May renumber the cells. */
void judge_shape(struct shape_rows *rows, struct shape_flaw *flaw);

#endif
