/* An input that is being changed. Set values in it and mark rows, and then rebuild it: that makes
 * every list and word as long as its count says. */
#ifndef JUDGE_INPUT_CHANGE_H
#define JUDGE_INPUT_CHANGE_H

#include "judge/input/model.h"

#define NO_ROW SIZE_MAX

/* From `first` up to but not including `end`. */
struct stretch {
    size_t first, end;
};

struct scope_change {
    size_t *sources; /* for each row, the one that takes its place, or NO_ROW; NULL for no change */
    size_t added;    /* rows, where nothing counts them */
};

struct input_change {
    const struct input_model *model;
    struct input_value value;
    struct arena arena; /* for new words */
    struct scope_change scopes[SPEC_MOST_SCOPES];
    /* Missing rows and letters repeat those that are there; or the one at this place, beside it. */
    size_t filler;
    size_t most_values;
};

#define AUTO_CHANGE __attribute__((cleanup(change_free)))
/* Copies the input, but not its words, so it must outlive the change. */
void change_start(struct input_change *change, const struct input_model *model,
                  const struct input_value *input);
void change_free(struct input_change *change);

/* The `sources` of a scope, which start as each row itself. */
size_t *change_sources(struct input_change *change, int scope);
/* Gives a word letters of its own, which the caller may change. */
char *change_word(struct input_change *change, int variable, size_t row, size_t size);
/* Puts a text in the place of some of a word's letters. */
void change_letters(struct input_change *change, int variable, size_t row, struct stretch letters,
                    struct span text);
/* Applies the marks and the counts. False if a count is no count, or the input grows too large. */
bool change_rebuild(struct input_change *change);

/* The rows of a scope that lie within one row of `outer`, which may be the scope itself. */
struct stretch rows_under(const struct input_value *input, int scope, int outer, size_t row);
/* Sets the cursor on a row, and on those around it. */
void cursor_place(struct input_cursor *cursor, int scope, size_t row);

#endif
