/* Finds the rows in which an expression is worked out, and what its i and j count. */
#ifndef JUDGE_INPUT_HOMES_H
#define JUDGE_INPUT_HOMES_H

#include "judge/input/spec.h"

struct resolver {
    struct spec *spec;
    int known; /* how many variables may be named */
    struct error *error;
};

/* Finds the scope, from *scope inwards, in whose rows these are worked out together. */
bool settle_rows(const struct resolver *resolver, struct expr **exprs, size_t count, int *scope);
/* For the count of a repeat, or the condition of an `if`, that lies in this scope. */
bool settle_in_layout(const struct resolver *resolver, struct expr *expr, int scope);

#endif
