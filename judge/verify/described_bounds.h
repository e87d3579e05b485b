/* Which of a description's bounds the tests reach. */
#ifndef JUDGE_VERIFY_DESCRIBED_BOUNDS_H
#define JUDGE_VERIFY_DESCRIBED_BOUNDS_H

#include "judge/eval/toolset.h"

/* Adds a sentence for each bound that no test reaches, and adds the number of bounds to *total. A
 * group's own bounds must be reached within it. The tests must be legal. */
bool find_missed_bounds(const struct toolset *toolset, struct words *missed, size_t *total,
                        struct error *error);

#endif
