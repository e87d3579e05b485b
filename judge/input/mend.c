#include "judge/input/mend.h"

#include "judge/input/check.h"
#include "judge/input/print.h"

#include <stdlib.h>

enum { MOST_ROUNDS = 4 };

static int by_number(const void *left, const void *right)
{
    int64_t one = *(const int64_t *)left, other = *(const int64_t *)right;
    return (one > other) - (one < other);
}

void sort_numbers(int64_t *numbers, size_t count)
{
    qsort(numbers, count, sizeof *numbers, by_number);
}

struct ranked {
    int64_t number;
    size_t row;
};

static int by_rank(const void *left, const void *right)
{
    const struct ranked *one = left, *other = right;
    int order = by_number(&one->number, &other->number);
    return order ? order : (one->row > other->row) - (one->row < other->row);
}

/* Makes one list a permutation, distinct or sorted again. Equal values move apart upwards, and
 * back down from `most`. */
static void mend_list(const struct meaning *meaning, struct column *column, struct extent extent,
                      int64_t most)
{
    AUTO_FREE struct ranked *items = xcalloc(extent.end - extent.first + 1, sizeof *items);
    size_t count = 0;
    for (size_t row = extent.first; row < extent.end; row++)
        if (column->has[row])
            items[count++] = (struct ranked){column->numbers[row], row};
    qsort(items, count, sizeof *items, by_rank);
    for (size_t i = 1; meaning->is_distinct && i < count; i++)
        if (items[i].number <= items[i - 1].number && items[i - 1].number < INT64_MAX)
            items[i].number = items[i - 1].number + 1;
    for (size_t i = count; meaning->is_distinct && i-- > 0 && items[i].number > most; most--) {
        items[i].number = most;
        if (most == INT64_MIN)
            break;
    }
    bool is_sorted = meaning->direction && count == extent.end - extent.first;
    for (size_t i = 0; i < count; i++) {
        size_t row = !is_sorted               ? items[i].row
                     : meaning->direction > 0 ? extent.first + i
                                              : extent.end - 1 - i;
        column->numbers[row] =
            meaning->is_permutation ? meaning->first + (int64_t)i : items[i].number;
    }
}

static void mend_lists(struct input_change *change, struct input_cursor *cursor, int variable)
{
    const struct input_model *model = change->model;
    const struct meaning *meaning = &model->meanings[variable];
    int scope = model->spec->variables[variable].scope;
    if ((!meaning->is_distinct && !meaning->direction) || scope == ROOT_SCOPE ||
        !model_is_data(model, variable) || meaning->is_in_layout)
        return;
    for (bool has_started = false;
         cursor_next(cursor, model->spec->scopes[scope].parent, &has_started);) {
        struct extent extent = cursor_extent(cursor, scope);
        if (extent.first == extent.end)
            continue;
        cursor->rows[scope] = extent.end - 1;
        bool has_most = model->is_binding || meaning->last.variable != NO_VARIABLE;
        mend_list(meaning, &change->value.columns[variable], extent,
                  has_most ? model_range(model, cursor, variable).most : INT64_MAX);
    }
}

/* The other name of a condition such as l <= r, if the two may trade their values. */
static int64_t *partner_of(struct input_change *change, const struct condition *condition,
                           size_t row)
{
    const struct meaning *meanings = change->model->meanings;
    const struct variable *variables = change->model->spec->variables;
    int own = condition->variable, other = condition->limit->variable;
    return condition->limit->kind == EXPR_NAME && condition->comparison >= EXPR_LESS &&
                   variables[own].scope != ROOT_SCOPE &&
                   variables[other].scope == variables[own].scope &&
                   variables[other].decimals == variables[own].decimals && !meanings[own].is_size &&
                   !meanings[other].is_size && !variables[other].is_kind
               ? &change->value.columns[other].numbers[row]
               : NULL;
}

/* Moves each value to the nearest that its bound allows. Returns whether any moved. */
static bool mend_bound(struct input_change *change, struct input_cursor *cursor,
                       const struct condition *condition)
{
    const struct variable *variable = &change->model->spec->variables[condition->variable];
    struct column *column = &change->value.columns[condition->variable];
    bool is_fixed = expr_is_constant(condition->limit), is_known = false, has_moved = false;
    wide least = 0, most = 0;
    if (variable->is_kind || (is_fixed && !change->model->is_binding))
        return false;
    for (bool has_started = false; cursor_next(cursor, condition->scope, &has_started);) {
        size_t row = cursor->rows[variable->scope];
        if (!column->has[row])
            continue;
        if (!is_fixed || !is_known) {
            struct datum limit = work_out(cursor, condition->limit);
            least = INT64_MIN;
            most = INT64_MAX;
            if (limit.state == DATUM_KNOWN)
                narrow_range(condition->comparison, limit.number, variable->decimals, &least,
                             &most);
            is_known = true;
        }
        int64_t *number = &column->numbers[row];
        if ((*number >= least && *number <= most) || least > most)
            continue;
        int64_t *partner = partner_of(change, condition, row), old = *number;
        if (partner && *partner != old) {
            *number = *partner;
            *partner = old;
        } else {
            *number = (int64_t)(old < least ? least : most);
        }
        has_moved = true;
    }
    return has_moved;
}

static bool mend(struct input_change *change)
{
    const struct input_model *model = change->model;
    const struct spec *spec = model->spec;
    bool has_moved = true;
    for (int round = 0; has_moved && round < MOST_ROUNDS; round++) {
        struct input_cursor cursor;
        bool moves_layout = false;
        has_moved = false;
        cursor_start(&cursor, &change->value);
        /* Lists come first, since a bound would make equals of a permutation's highest values. */
        for (int i = 0; i < (int)spec->variable_count; i++)
            mend_lists(change, &cursor, i);
        cursor_forget(&cursor);
        for (const struct condition *condition = spec->conditions;
             condition < spec->conditions + spec->condition_count; condition++) {
            if (condition->variable == NO_VARIABLE ||
                !condition_applies(condition, model->groups) ||
                !mend_bound(change, &cursor, condition))
                continue;
            has_moved = true;
            moves_layout |= model->meanings[condition->variable].is_in_layout ||
                            (condition->limit->kind == EXPR_NAME &&
                             model->meanings[condition->limit->variable].is_in_layout);
            cursor_forget(&cursor);
        }
        cursor_free(&cursor);
        if ((moves_layout || (has_moved && round == 0)) && !change_rebuild(change))
            return false;
    }
    return true;
}

bool change_finish(struct input_change *change, bool follows_guesses, struct buffer *into)
{
    const struct input_model *model = change->model;
    AUTO_INPUT struct input_value checked = {0};
    struct error ignored;
    size_t before = into->size;
    if (!change_rebuild(change) || ((model->is_binding || follows_guesses) && !mend(change)))
        return false;
    input_print(&change->value, into);
    /* The text is checked, and not the value: a row may have come to read as a closing line. */
    struct span text = {buffer_text(into) + before, into->size - before};
    if (!model->is_binding ||
        input_check(&checked, model->spec, text, true, model->groups, &ignored))
        return true;
    if (into->size > before)
        buffer_resize(into, before);
    return false;
}
