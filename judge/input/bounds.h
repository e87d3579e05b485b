/* The bounds that a description sets, and whether an input reaches them. */
#ifndef JUDGE_INPUT_BOUNDS_H
#define JUDGE_INPUT_BOUNDS_H

#include "judge/input/work_out.h"

/* `subject comparison limit`, or else one end of a pattern's length. */
struct spec_bound {
    const struct condition *condition;
    bool is_greatest;
    const struct expr *subject; /* NULL for the condition's variable */
    enum expr_kind comparison;
    const struct expr *limit; /* NULL for a pattern */
};

struct spec_bounds {
    struct spec_bound *items; /* in the order of the conditions; the caller frees them */
    size_t count;
};

struct spec_bounds spec_bounds(const struct spec *spec);
/* Whether some value of a legal input lies right at the bound. */
bool bound_is_reached(struct input_cursor *cursor, const struct spec_bound *bound);
/* Such as "N at its greatest, 200000". The caller frees it. */
char *bound_words(const struct spec *spec, const struct spec_bound *bound);

#endif
