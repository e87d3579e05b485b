/* An input as a typed value, stored by columns. The rows of a scope are numbered through the whole
 * input, so the edges of the second case follow those of the first. */
#ifndef JUDGE_INPUT_VALUE_H
#define JUDGE_INPUT_VALUE_H

#include "judge/input/spec.h"

enum { INPUT_MOST_ROWS = 50 * 1000 * 1000 }; /* in all scopes together */

/* The rows that a scope has within one row of its parent. */
struct extent {
    size_t first, end;
    bool exists; /* it does not if its list or repeat is in a branch that was not taken */
};

struct scope_rows {
    size_t count, capacity;
    struct extent *extents; /* one for each row of the parent scope */
};

/* Each array has a place for every row of the variable's scope. */
struct column {
    int64_t *numbers; /* times 10 to the variable's decimals; NULL for a word */
    struct span *words;
    bool *has; /* whether the row has a value */
};

struct input_value {
    const struct spec *spec;
    struct arena arena; /* for words that lie in no text of the caller's */
    struct scope_rows *scopes;
    struct column *columns;
    size_t row_count;
};

#define AUTO_INPUT __attribute__((cleanup(input_free)))
/* With the one row of the root, and no values. */
void input_start(struct input_value *input, const struct spec *spec);
/* Does nothing to a zeroed one. */
void input_free(struct input_value *input);
/* Starts a scope's rows within a row of its parent. Parents' rows must be taken in order. */
void input_open(struct input_value *input, int scope, size_t parent_row);
/* Makes room for so many more rows. */
void input_reserve(struct input_value *input, int scope, size_t count);
/* Adds rows with no values to the extent that was opened last, and returns the first. */
size_t input_add_rows(struct input_value *input, int scope, size_t parent_row, size_t count);

static inline void input_set_number(struct input_value *input, int variable, size_t row,
                                    int64_t number)
{
    input->columns[variable].numbers[row] = number;
    input->columns[variable].has[row] = true;
}

/* The word is not copied. */
static inline void input_set_word(struct input_value *input, int variable, size_t row,
                                  struct span word)
{
    input->columns[variable].words[row] = word;
    input->columns[variable].has[row] = true;
}

/* Records, or gives, which alternative of a `one of` a row takes. */
void input_choose(struct input_value *input, const struct item *choice, size_t row,
                  size_t alternative);
size_t input_choice(const struct input_value *input, const struct item *choice, size_t row);

#endif
