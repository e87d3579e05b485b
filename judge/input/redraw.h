/* What is drawn in place of an input that would not do. Packs store the count, so this is fixed. */
#ifndef JUDGE_INPUT_REDRAW_H
#define JUDGE_INPUT_REDRAW_H

#include "judge/input/draw.h"

/* So many draws keep to a cover's plan. No seed helps if the plan itself is the trouble. */
enum { PLANNED_DRAWS = 8 };

static inline struct draw_request redrawn(struct draw_request request, size_t redraws)
{
    static const enum draw_size sizes[] = {DRAW_LARGE, DRAW_ANY_SIZE, DRAW_MEDIUM, DRAW_SMALL,
                                           DRAW_TINY};
    request.seed += (uint64_t)redraws << 32;
    if (request.cover_count && redraws >= PLANNED_DRAWS) {
        request.cover_count = request.cover_index = 0;
        request.size = sizes[(redraws - PLANNED_DRAWS) % COUNT_OF(sizes)];
        request.mixes_families = redraws % 2 == 0;
    }
    return request;
}

#endif
