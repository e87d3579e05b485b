#include "judge/input/editor.h"

#include "judge/input/mend.h"

#include <math.h>

/* Sums and differences of edited values must not overflow. */
static const int64_t largest = INT64_C(1000000000000000000);

static int64_t clamped(wide number, struct value_range range)
{
    return number < range.least ? range.least : number > range.most ? range.most : (int64_t)number;
}

static int64_t storable(wide number)
{
    return clamped(number, (struct value_range){-INT64_MAX, INT64_MAX});
}

struct value_range editor_range(struct input_editor *editor, struct input_cursor *cursor,
                                int variable)
{
    struct value_range range = model_range(editor->model, cursor, variable);
    if (range.least == INT64_MIN)
        range.least = range.most > -largest ? -largest : range.most;
    if (range.most == INT64_MAX && range.least < largest)
        range.most = largest;
    return range;
}

int64_t draw_constant(struct input_editor *editor)
{
    const struct edit_constants *constants = editor->constants;
    if (constants->count == 0)
        return 0;
    return constants->numbers[editor_draw(editor, constants->count)] +
           (editor_draw(editor, 2) ? 0 : pcg32_between(editor->random, -1, 1));
}

int64_t draw_bound(struct input_editor *editor, struct value_range range, size_t way)
{
    bool is_guess = !editor->model->is_binding;
    if (way < 2 || (way == 5 && !is_guess))
        return range.least;
    if (way == 4 && is_guess)
        return round_limit(range.most);
    if (way == 5)
        return range.least < 0 ? round_limit(range.least) : range.least - 1;
    if (way >= 8)
        return pcg32_between(editor->random, range.least < 0 ? -2 : 0, 2);
    if (way < 6 || editor->constants->count == 0)
        return range.most;
    return draw_constant(editor) * (range.least < 0 && editor_draw(editor, 2) ? -1 : 1);
}

/* Uniform, or else uniform in its number of digits. */
static wide draw_between(struct input_editor *editor, struct value_range range, bool by_digits)
{
    long double share = pcg32_next(editor->random) / 0x1p32L + pcg32_next(editor->random) / 0x1p64L;
    long double width = (long double)range.most - range.least + 1;
    return range.least + (wide)(by_digits ? powl(width + 1, share) - 1 : width * share);
}

static wide draw_any(struct input_editor *editor)
{
    const struct input_value *value = &editor->change.value;
    size_t variable = editor_draw(editor, value->spec->variable_count);
    size_t rows = value->scopes[value->spec->variables[variable].scope].count;
    const struct column *column = &value->columns[variable];
    return rows && column->numbers ? column->numbers[editor_draw(editor, rows)] : 1;
}

static wide draw_other(struct input_editor *editor, struct value_place place)
{
    const struct input_value *value = &editor->change.value;
    const struct variable *own = &value->spec->variables[place.variable];
    const int64_t *numbers = value->columns[place.variable].numbers;
    wide one = editor_draw(editor, 2)
                   ? draw_any(editor)
                   : numbers[editor_draw(editor, value->scopes[own->scope].count)];
    wide other = draw_any(editor), above = place.row ? numbers[place.row - 1] : other;
    bool has_left = place.variable && own[-1].scope == own->scope && own[-1].type == TYPE_NUMBER;
    wide left = has_left ? value->columns[place.variable - 1].numbers[place.row] : above;
    const wide choices[] = {one,     one,     above,       left,
                            one + 1, one - 1, one + other, one > other ? one - other : other - one};
    return choices[editor_draw(editor, COUNT_OF(choices))];
}

static wide nudged(wide value, size_t way)
{
    const wide choices[] = {value + 1, value - 1, value + 1, value - 1, value + 2,
                            value - 2, value * 2, value / 2, -value};
    return choices[way % COUNT_OF(choices)];
}

static struct value_range near_zero(struct value_range range, int64_t reach)
{
    int64_t least = range.least > -reach ? range.least : -reach;
    int64_t most = storable((wide)(least > 0 ? least : 0) + reach);
    return (struct value_range){least, range.most > least && range.most < most ? range.most : most};
}

static int64_t *number_at(struct input_editor *editor, struct value_place place)
{
    return &editor->change.value.columns[place.variable].numbers[place.row];
}

static void reorder(struct input_editor *editor, const struct value_set *set)
{
    enum { RISING, FALLING, REVERSED, SWAPPED, SHUFFLED, WAYS };
    size_t way = editor_draw(editor, WAYS), count = set->count;
    AUTO_FREE int64_t *numbers = xcalloc(count, sizeof *numbers);
    for (size_t i = 0; i < count; i++)
        numbers[i] = *number_at(editor, set->places[i]);
    if (way <= FALLING)
        sort_numbers(numbers, count);
    for (size_t left = way == SHUFFLED ? count : way == SWAPPED; left > 0; left--) {
        size_t one = way == SWAPPED ? editor_draw(editor, count) : left - 1;
        size_t other = editor_draw(editor, way == SWAPPED ? count : left);
        int64_t moved = numbers[one];
        numbers[one] = numbers[other];
        numbers[other] = moved;
    }
    for (size_t i = 0; i < count; i++)
        *number_at(editor, set->places[i]) =
            numbers[way == FALLING || way == REVERSED ? count - 1 - i : i];
}

/* What one edit makes of the values of one name, in one list. */
struct number_style {
    struct value_range range;
    wide bound, second, other, inwards;
    size_t way;
};

static wide draw_number(struct input_editor *editor, const struct number_style *style,
                        enum value_edit edit, const struct value_set *set, size_t index)
{
    size_t way = style->way;
    switch (edit) {
    case VALUES_NEAR_BOUND:
        return style->bound + style->inwards * (wide)editor_draw(editor, 2 + way * way / 16);
    case VALUES_EXTREMES:
        return editor_draw(editor, 2) ? style->bound : style->second;
    case VALUES_RANDOM:
        return draw_between(editor, style->range, way % 2);
    case VALUES_SMALL:
        return draw_between(editor, near_zero(style->range, 3 + (int64_t)way), false);
    case VALUES_NUDGE:
        return nudged(*number_at(editor, set->places[index]),
                      way < 9 ? way : editor_draw(editor, 4));
    case VALUES_OF_OTHERS:
        return way % 2 ? style->other : draw_other(editor, set->places[index]);
    case VALUES_COUNT_UP:
        return style->bound + style->inwards * (wide)(way % 2 ? index : set->count - 1 - index);
    default:
        return style->bound;
    }
}

void edit_numbers(struct input_editor *editor, const struct value_set *set, enum value_edit edit)
{
    if (edit == VALUES_REORDER && set->count > 1) {
        reorder(editor, set);
        return;
    }
    AUTO_CURSOR struct input_cursor cursor;
    struct number_style style = {.other = draw_other(editor, set->places[0]),
                                 .way = editor_draw(editor, 18)};
    bool is_focused = editor->constants->is_focused && editor_draw(editor, 2);
    size_t ways[] = {is_focused ? 6 : editor_draw(editor, BOUND_WAYS),
                     editor_draw(editor, BOUND_WAYS)};
    struct pcg32 at_start = *editor->random;
    bool has_started = false;
    cursor_start(&cursor, &editor->change.value);
    for (size_t i = 0; i < set->count; i++) {
        struct value_place place = set->places[i];
        int scope = editor->model->spec->variables[place.variable].scope;
        has_started &= i && place.variable == set->places[i - 1].variable;
        while (!has_started || cursor.rows[scope] < place.row)
            cursor_next(&cursor, scope, &has_started);
        struct value_range range = editor_range(editor, &cursor, place.variable);
        if (i == 0 || range.least != style.range.least || range.most != style.range.most) {
            /* The same draws, so that a constant is the same in every range. */
            struct pcg32 now = *editor->random;
            *editor->random = at_start;
            style.range = range;
            style.bound = draw_bound(editor, range, ways[0]);
            style.second = draw_bound(editor, range, ways[1]);
            style.inwards = style.bound > range.least / 2 + range.most / 2 ? -1 : 1;
            *editor->random = i ? now : *editor->random;
        }
        wide number = draw_number(editor, &style, edit, set, i);
        *number_at(editor, place) =
            editor->model->is_binding ? clamped(number, range) : storable(number);
    }
}
