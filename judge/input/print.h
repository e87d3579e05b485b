#ifndef JUDGE_INPUT_PRINT_H
#define JUDGE_INPUT_PRINT_H

#include "judge/input/value.h"

/* Appends the input in its strict form. It prints the rows that are there, whatever their counts
 * say, so check the text. A real number gets all its decimals. */
void input_print(const struct input_value *input, struct buffer *into);

#endif
