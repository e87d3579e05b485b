/* Runs the problem's generators with other arguments than its tests give them. */
#ifndef JUDGE_STRENGTHEN_ARGUMENTS_H
#define JUDGE_STRENGTHEN_ARGUMENTS_H

#include "judge/strengthen/opening.h"

struct varied_recipes {
    struct recipe *items;
    size_t count;
};

/* Recipes of the region's smallest or largest tests, each with one argument changed: to 1 or 2, to
 * what another test has in its place, or to a bound of the description. */
struct varied_recipes vary_arguments(const struct strengthening *state,
                                     const struct input_region *region, enum input_size size,
                                     struct arena *arena);

#endif
