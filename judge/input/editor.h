/* What the parts of the editor share. */
#ifndef JUDGE_INPUT_EDITOR_H
#define JUDGE_INPUT_EDITOR_H

#include "judge/input/change.h"
#include "judge/input/edit.h"

struct input_editor {
    struct input_change change;
    const struct input_model *model;
    const struct edit_constants *constants;
    struct pcg32 *random;
};

/* From 0 to count - 1, or 0 if there are none. */
static inline size_t editor_draw(struct input_editor *editor, size_t count)
{
    return count ? pcg32_below(editor->random, count < UINT32_MAX ? (uint32_t)count : UINT32_MAX)
                 : 0;
}

/* Some values of one variable, or of a few. */
struct value_set {
    struct value_place {
        int variable;
        size_t row;
    } * places;
    size_t count;
};

/* edit_numbers.c */
/* The range of a value. A side with no bound is given one, some way off. */
struct value_range editor_range(struct input_editor *editor, struct input_cursor *cursor,
                                int variable);
/* One of the constants or its neighbour; 0 if there is none. */
int64_t draw_constant(struct input_editor *editor);
/* An end of the range or a constant; or, where bounds are guesses, a limit that no test reaches. */
int64_t draw_bound(struct input_editor *editor, struct value_range range, size_t way);
enum { BOUND_WAYS = 10 };
void edit_numbers(struct input_editor *editor, const struct value_set *set, enum value_edit edit);

/* edit_words.c */
void edit_words(struct input_editor *editor, const struct value_set *set, enum value_edit edit);

/* edit_rows.c. Each leaves the change rebuilt, or returns false. */
bool edit_rows(struct input_editor *editor, size_t edit);

#endif
