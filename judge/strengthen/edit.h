/* Makes a new input from an old one, knowing no format. The validator sorts out what is illegal. */
#ifndef JUDGE_STRENGTHEN_EDIT_H
#define JUDGE_STRENGTHEN_EDIT_H

#include "judge/strengthen/edit_values.h"

/* After the edits of values, which are numbered by scope and kind. */
enum {
    EDIT_DROP = SCOPE_COUNT * VALUE_EDIT_COUNT,
    EDIT_KEEP_FEW,
    EDIT_REPEAT,
    EDIT_SWAP_LINES,
    EDIT_COPY_LINE,
    EDIT_GROW, /* repeats an item until its count is at a bound */
    EDIT_COUNT,
};

/* Appends the edited input, which may equal the old one. That must end with a NUL. */
void edit_input(struct span input, size_t edit, const struct known_bounds *bounds,
                struct pcg32 *random, struct buffer *into);

#endif
