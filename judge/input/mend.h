/* The last step of a change: brings values back within the conditions, and prints the input. */
#ifndef JUDGE_INPUT_MEND_H
#define JUDGE_INPUT_MEND_H

#include "judge/input/change.h"

/* Rebuilds and mends the input, and appends its text. It fails, and appends nothing, if the result
 * breaks a binding model. Any other model is mended only if `follows_guesses`, and never to a bound
 * that is a constant. */
bool change_finish(struct input_change *change, bool follows_guesses, struct buffer *into);

/* Sorts numbers upwards. */
void sort_numbers(int64_t *numbers, size_t count);

#endif
