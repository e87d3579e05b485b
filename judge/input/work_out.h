/* Works out an expression at a place in an input. */
#ifndef JUDGE_INPUT_WORK_OUT_H
#define JUDGE_INPUT_WORK_OUT_H

#include "judge/input/shapes.h"

enum datum_state {
    DATUM_KNOWN,
    DATUM_MISSING,   /* one of its values does not exist */
    DATUM_UNDEFINED, /* an overflow, or a division by 0 */
};

/* A truth is the number 0 or 1. */
struct datum {
    enum datum_state state;
    struct exact number;
    struct span word;
};

struct memo {
    size_t row; /* of the aggregate's home, plus 1; 0 if nothing is remembered */
    struct datum datum;
};

struct input_cursor {
    const struct input_value *input;
    size_t rows[SPEC_MOST_SCOPES]; /* the current one of each scope; set those from the root in */
    struct memo *memos;
};

#define AUTO_CURSOR __attribute__((cleanup(cursor_free)))
void cursor_start(struct input_cursor *cursor, const struct input_value *input);
void cursor_free(struct input_cursor *cursor);
/* Aggregates are remembered, so call this after changing a value that one may have gone over. */
void cursor_forget(struct input_cursor *cursor);

/* The rows of a scope, within the current row of its parent. */
static inline struct extent cursor_extent(const struct input_cursor *cursor, int scope)
{
    int parent = cursor->input->spec->scopes[scope].parent;
    return cursor->input->scopes[scope].extents[parent == NO_SCOPE ? 0 : cursor->rows[parent]];
}

/* Moves to the next row of the scope in the whole input, and sets the rows of those around it. With
 * *has_started false, which it sets, to the first. False after the last. */
bool cursor_next(struct input_cursor *cursor, int scope, bool *has_started);

struct datum work_out(struct input_cursor *cursor, const struct expr *expr);
/* The row that an EXPR_NAME or an EXPR_LOOKUP means. */
enum datum_state find_row(struct input_cursor *cursor, const struct expr *expr, size_t *row);
/* Judges a shape, a `distinct` or a `permutation`, and says why it does not hold. Moves the cursor
 * within the expression's scope. */
enum datum_state find_flaw(struct input_cursor *cursor, const struct expr *expr,
                           struct shape_flaw *flaw);
/* How often a repeat or list goes round. False unless that is a whole number from 0 to
 * INPUT_MOST_ROWS. */
bool work_out_count(struct input_cursor *cursor, const struct expr *expr, size_t *count);

static inline bool datum_holds(struct datum datum)
{
    return datum.state == DATUM_KNOWN && datum.number.top != 0;
}

int compare_data(struct datum a, struct datum b, enum value_type type);
/* Whether a comparison holds between two things whose order is negative, 0 or positive. */
bool order_satisfies(int order, enum expr_kind comparison);
/* Narrows *least..*most, which are scaled as a variable with these decimals is stored, to the
 * values for which `value comparison limit` holds. EXPR_UNEQUAL changes nothing. */
void narrow_range(enum expr_kind comparison, struct exact limit, int decimals, wide *least,
                  wide *most);

#endif
