/* Chooses what a page shows of a text. The arena owns what these return. */
#ifndef JUDGE_FEEDBACK_PASSAGE_H
#define JUDGE_FEEDBACK_PASSAGE_H

#include "core/arena.h"
#include "core/compare.h"
#include "judge/contest/failing_input.h"

struct passage passage_at_start(const struct buffer *text, struct arena *arena);
struct passage passage_at_end(const struct buffer *text, struct arena *arena);
/* Around the first words that differ, which are marked. `how` is NULL where a checker decides: a
 * difference need not be a mistake then, so none is marked. */
void passages_at_difference(const struct comparison *how, const struct buffer *answer,
                            const struct buffer *output, struct failing_input *into,
                            struct arena *arena);

#endif
