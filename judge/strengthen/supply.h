/* Chooses where the next input comes from: the opening, a suspect's slowest input, the generator,
 * or random edits. */
#ifndef JUDGE_STRENGTHEN_SUPPLY_H
#define JUDGE_STRENGTHEN_SUPPLY_H

#include "judge/strengthen/candidates.h"

enum { LARGEST_EDITED = 4 * MIB };

/* One try at a new input. */
struct draw {
    enum input_size size;
    const struct mutation *mutation;
    enum supply supply;
    struct pcg32 random;
    size_t number;        /* of the generator's input */
    struct recipe recipe; /* which made it */
    const struct planned_input *plan;
    bool is_opening, is_climb;
    const struct candidate *parent;
    size_t edits[3], edit_count;
};

static inline size_t draw_below(struct draw *draw, size_t count)
{
    return pcg32_below(&draw->random, (uint32_t)count);
}

/* Fills in a draw that has its size. False if every supply has run out. The suspect may be NULL.
 * Takes the lock. */
bool plan_draw(struct strengthening *state, struct draw *draw, struct suspect *suspect);

#endif
