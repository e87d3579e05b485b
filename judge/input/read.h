/* From the text of an input to its typed value. Only the layout is checked. */
#ifndef JUDGE_INPUT_READ_H
#define JUDGE_INPUT_READ_H

#include "judge/input/value.h"

/* `strict` demands one space between values, a line break after each line, and numbers in their
 * plain form. Otherwise any white space will do. Words point into the text. A text that does not
 * fit is STATUS_FINDING, and the value then holds what came before; free it in any case. */
bool input_read(struct input_value *input, const struct spec *spec, struct span text, bool strict,
                struct error *error);
/* The line on which a variable has its value in this row, from 1. */
size_t input_line_of(const struct spec *spec, struct span text, bool strict, int variable,
                     size_t row);

#endif
