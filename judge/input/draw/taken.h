/* The values that are used up, each under a key for the rest of its row. A zeroed set is empty. */
#ifndef JUDGE_INPUT_DRAW_TAKEN_H
#define JUDGE_INPUT_DRAW_TAKEN_H

#include "judge/input/exact.h"

struct taken {
    struct taken_slot *slots;
    size_t count, capacity;
};

#define AUTO_TAKEN __attribute__((cleanup(taken_free)))
void taken_free(struct taken *taken);
bool taken_has(const struct taken *taken, uint64_t key, int64_t value);
void taken_add(struct taken *taken, uint64_t key, int64_t value);
/* The first value that is free, from this one up (1) or down (-1). Nearly constant time. */
wide taken_next_free(struct taken *taken, uint64_t key, int64_t value, int direction);

#endif
