#include "judge/input/editor.h"

#include "core/scan.h"

#include <stdlib.h>
#include <string.h>

static struct span word_at(const struct input_editor *editor, struct value_place place)
{
    return editor->change.value.columns[place.variable].words[place.row];
}

static struct span draw_word(struct input_editor *editor, int variable)
{
    const struct variable *own = &editor->model->spec->variables[variable];
    const struct column *column = &editor->change.value.columns[variable];
    size_t row = editor_draw(editor, editor->change.value.scopes[own->scope].count);
    if (own->form->kind == EXPR_AMONG)
        return own->form->args[1 + editor_draw(editor, own->form->arg_count - 1)]->word;
    return column->has[row] ? column->words[row] : (struct span){0};
}

/* One that the input has, or any of the word's class, whose ends are drawn most. */
static char draw_letter(struct input_editor *editor, int variable)
{
    const struct expr *form = editor->model->spec->variables[variable].form;
    const bool *allowed = form->pieces[editor_draw(editor, form->piece_count)].letters;
    struct span word = draw_word(editor, variable);
    char letters['~' + 1] = {'a'};
    size_t count = 0, way = editor_draw(editor, 8);
    if (word.size && way < 4)
        return word.start[editor_draw(editor, word.size)];
    for (int letter = '!'; letter <= '~'; letter++)
        if (allowed[letter])
            letters[count++] = (char)letter;
    char letter = letters[way == 4 || !count ? 0
                          : way == 5         ? count - 1
                                             : editor_draw(editor, count)];
    /* A guessed class may lack letters that no test has. */
    const char *ends = letter >= 'a' && letter <= 'z'   ? "abz"
                       : letter >= 'A' && letter <= 'Z' ? "ABZ"
                       : letter >= '0' && letter <= '9' ? "019"
                                                        : NULL;
    if (ends && !editor->model->is_binding && editor_draw(editor, 3) == 0)
        return ends[editor_draw(editor, 3)];
    return letter;
}

static int by_letter(const void *left, const void *right)
{
    return *(const unsigned char *)left - *(const unsigned char *)right;
}

static void move_letters(struct input_editor *editor, char *text, size_t size)
{
    enum { SWAP_TWO, SHUFFLE, SORT, MIRROR, REPEAT_START, CONSTANT, WAYS };
    size_t way = editor_draw(editor, WAYS);
    size_t first = editor_draw(editor, 2) ? editor_draw(editor, size) : 0;
    text += first;
    size -= first;
    size_t period = 1 + editor_draw(editor, 1 + editor_draw(editor, size));
    if (way == SORT)
        qsort(text, size, 1, by_letter);
    if (way == CONSTANT) {
        AUTO_FREE char *constant = xformat("%lld", (long long)draw_constant(editor));
        memcpy(text, constant, strnlen(constant, size));
    }
    for (size_t at = 0; at < size; at++) {
        char letter = text[at];
        if (way == SHUFFLE || (way == SWAP_TWO && at == 0)) {
            size_t other = editor_draw(editor, size);
            text[at] = text[other];
            text[other] = letter;
        } else if (way == MIRROR || way == REPEAT_START) {
            text[at] = text[way == MIRROR ? size - 1 - at : at % period];
        }
    }
}

/* A line that no layout explains may well hold numbers. False if the token drawn is none. */
static bool edit_number_in(struct input_editor *editor, struct value_place place)
{
    struct span line = word_at(editor, place);
    size_t at = editor_draw(editor, line.size);
    struct stretch token = {at, at};
    long long number = 0;
    while (token.first > 0 && line.start[token.first - 1] != ' ')
        token.first--;
    while (token.end < line.size && line.start[token.end] != ' ')
        token.end++;
    if (!span_to_integer((struct span){line.start + token.first, token.end - token.first}, &number))
        return false;
    struct value_range around = {number - (number > INT64_MIN), number + (number < INT64_MAX)};
    number = draw_bound(editor, around, editor_draw(editor, BOUND_WAYS));
    change_letters(&editor->change, place.variable, place.row, token,
                   span_of(arena_format(&editor->change.arena, "%lld", number)));
    return true;
}

/* Whether an edit writes over a letter. `lone` is the one that a nudge changes. */
static bool is_replaced(struct input_editor *editor, enum value_edit edit, size_t at, size_t lone)
{
    return edit == VALUES_NUDGE || edit == VALUES_SMALL ? at == lone
           : edit == VALUES_NEAR_BOUND                  ? editor_draw(editor, 5) == 0
                                                        : true;
}

void edit_words(struct input_editor *editor, const struct value_set *set, enum value_edit edit)
{
    char letters[2] = {0};
    for (const struct value_place *place = set->places; place < set->places + set->count; place++) {
        const struct variable *variable = &editor->model->spec->variables[place->variable];
        size_t size = word_at(editor, *place).size;
        if (variable->form->kind == EXPR_AMONG || edit == VALUES_OF_OTHERS) {
            struct span other = draw_word(editor, place->variable);
            if (other.size)
                input_set_word(&editor->change.value, place->variable, place->row, other);
            continue;
        }
        if (size == 0 || (variable->has_spaces && edit_number_in(editor, *place)))
            continue;
        for (size_t i = 0; i < COUNT_OF(letters) && !letters[1]; i++)
            letters[i] = draw_letter(editor, place->variable);
        char *text = change_word(&editor->change, place->variable, place->row, size);
        if (edit == VALUES_REORDER || edit == VALUES_COUNT_UP) {
            move_letters(editor, text, size);
            continue;
        }
        for (size_t at = 0, lone = editor_draw(editor, size); at < size; at++) {
            if (edit == VALUES_RANDOM)
                letters[editor_draw(editor, 2)] = draw_letter(editor, place->variable);
            if (is_replaced(editor, edit, at, lone))
                text[at] = letters[edit == VALUES_BOUND ? 0 : editor_draw(editor, 2)];
        }
    }
}
