/* Shrinks a candidate, as `stress` does. */
#ifndef JUDGE_STRENGTHEN_REDUCE_H
#define JUDGE_STRENGTHEN_REDUCE_H

#include "judge/strengthen/state.h"

/* A smaller input of the same group on which the program gets the same verdict, or else the same
 * candidate. judging->test is not used. No worker may be running. */
struct candidate *reduce_input(struct strengthening *state, const struct judging *judging,
                               struct candidate *candidate, enum verdict verdict);

#endif
