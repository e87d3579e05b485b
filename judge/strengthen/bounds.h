/* The values at which a problem's limits probably lie: the extremes that its tests have in each
 * place, and the numbers in the sources of its validator and solutions. */
#ifndef JUDGE_STRENGTHEN_BOUNDS_H
#define JUDGE_STRENGTHEN_BOUNDS_H

#include "core/pcg32.h"
#include "judge/source/tokens.h"
#include "judge/stress/table.h"

/* A place is a column of the first line, of the second, or of the other lines of one width. All
 * wider lines are one place. */
enum { WIDEST_PLACE = 6, PLACES = (2 + WIDEST_PLACE) * WIDEST_PLACE + 1, MOST_CONSTANTS = 64 };

struct extremes {
    bool seen;
    long long least, most;
};

struct known_bounds {
    struct extremes places[PLACES];
    long long constants[MOST_CONSTANTS];
    size_t constant_count;
    bool is_focused; /* the constants are the few of one line, and are drawn more often */
};

void bounds_learn_input(struct known_bounds *bounds, const struct table *table);
void bounds_learn_source(struct known_bounds *bounds, const char *text, enum syntax syntax);

/* Those of a cell's place, which hold its own value. */
struct extremes bounds_at(const struct known_bounds *bounds, const struct table *table, size_t line,
                          size_t column);
/* One of the constants or its neighbour; 0 if there is none. */
long long bounds_draw_constant(const struct known_bounds *bounds, struct pcg32 *random);
/* One of the extremes, or a value that may be a limit which no test reaches. */
long long bounds_draw(const struct known_bounds *bounds, struct extremes own, struct pcg32 *random);

#endif
