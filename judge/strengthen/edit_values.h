/* Edits that change the values or letters of an input, and leave its shape. */
#ifndef JUDGE_STRENGTHEN_EDIT_VALUES_H
#define JUDGE_STRENGTHEN_EDIT_VALUES_H

#include "judge/strengthen/bounds.h"
#include "judge/stress/outline.h"

struct editor {
    const struct known_bounds *bounds;
    struct pcg32 *random;
    struct arena arena;
    struct table table;
    struct outline outline;
    struct draft draft;
};

/* Which cells an edit changes. */
enum edit_scope { SCOPE_CELL, SCOPE_LINE, SCOPE_COLUMN, SCOPE_EQUALS, SCOPE_ALL, SCOPE_COUNT };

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
    VALUES_LETTERS,
    VALUES_REWORD, /* moves the letters of a word, or writes a constant into it */
    VALUE_EDIT_COUNT,
};

static inline size_t editor_draw(struct editor *editor, size_t count)
{
    return pcg32_below(editor->random, (uint32_t)count);
}

/* The table must have a cell. */
void edit_values(struct editor *editor, enum edit_scope scope, enum value_edit edit);

#endif
