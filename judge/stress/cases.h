/* Guesses how an input divides into test cases. */
#ifndef JUDGE_STRESS_CASES_H
#define JUDGE_STRESS_CASES_H

#include "core/arena.h"
#include "judge/stress/table.h"

enum { MOST_DIVISIONS = 3 };

struct division {
    size_t *starts; /* each case's first line, and then the line after the last case */
    size_t count;
    bool counted; /* the first cell of the input says how many there are */
};

/* Returns how many it found, the likeliest first. The arena owns their arrays. */
size_t find_divisions(const struct table *table, struct arena *arena,
                      struct division found[MOST_DIVISIONS]);

#endif
