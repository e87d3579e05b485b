/* Makes a new input from an old one, by a few random changes to its typed value. */
#ifndef JUDGE_INPUT_EDIT_H
#define JUDGE_INPUT_EDIT_H

#include "core/pcg32.h"
#include "judge/input/model.h"

/* Which values an edit changes. */
enum edit_reach {
    REACH_VALUE,
    REACH_ROW,    /* all of one line of a repeat, or a stretch of a list */
    REACH_LIST,   /* one name, in one list or case */
    REACH_EQUALS, /* all that equal one of them */
    REACH_ALL,    /* all the names of a repeat, in all its rows */
    REACH_COUNT,
};

enum value_edit {
    VALUES_BOUND,      /* all the same bound */
    VALUES_NEAR_BOUND, /* each within a few of it, so that many are equal */
    VALUES_EXTREMES,   /* each one of two bounds */
    VALUES_RANDOM,
    VALUES_SMALL, /* at random near 0, where they often meet and just miss */
    VALUES_NUDGE,
    VALUES_OF_OTHERS, /* another value of the input, or a sum or difference of two */
    VALUES_REORDER,
    VALUES_COUNT_UP,
    VALUE_EDIT_COUNT,
};

/* An edit of values is reach * VALUE_EDIT_COUNT + value_edit. Words take each as a change of their
 * letters. These come after them. */
enum {
    EDIT_DROP = REACH_COUNT * VALUE_EDIT_COUNT,
    EDIT_KEEP_FEW,
    EDIT_REPEAT,
    EDIT_MOVE_ROWS, /* swaps, reverses or shuffles them */
    EDIT_COPY_ROW,
    EDIT_RESHAPE, /* gives a graph other edges, as of a path or a star */
    EDIT_GROW,    /* adds items until their count is at a bound */
    EDIT_COUNT,
};

enum { MOST_EDIT_CONSTANTS = 64 };

/* Numbers worth trying beside the bounds, such as those in a solution's source. */
struct edit_constants {
    int64_t numbers[MOST_EDIT_CONSTANTS];
    size_t count;
    bool is_focused; /* they are the few of one line, and are drawn more often */
};

struct edit_request {
    const size_t *edits; /* made in turn */
    size_t count;
    const struct edit_constants *constants; /* may be NULL */
    struct pcg32 *random;
};

/* Appends the edited input, which may equal the old one. False if the edits would break a binding
 * model, or make the input too large. An input that does not have the model's layout is edited by
 * what it shows of its own, unless the model is binding. */
bool input_edit(const struct input_model *model, struct span text,
                const struct edit_request *request, struct buffer *into);

#endif
