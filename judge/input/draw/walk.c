/* Goes through the layout, opens its lists and branches, and has each value drawn in turn. */
#include "judge/input/draw/drawer.h"

#include <stdlib.h>
#include <string.h>

/* How often a row is drawn again before the one around it is. */
enum { CASE_RETRIES = 12, LINE_RETRIES = 40, DISTINCT_RETRIES = 4000 };

static bool draw_item(struct drawer *drawer, const struct item *item);

static bool draw_items(struct drawer *drawer, const struct item *outer)
{
    for (size_t i = 0; i < outer->item_count; i++)
        if (!draw_item(drawer, outer->items[i]))
            return false;
    return true;
}

static bool draw_field(struct drawer *drawer, int variable)
{
    const struct role *role = &drawer->survey->roles[variable];
    const struct bounds *bounds = &drawer->now[variable];
    if (drawer->styles[variable].is_built)
        return !role->ahead.count || apply_rules(drawer, role->ahead);
    if (drawer->spec->variables[variable].type == TYPE_WORD)
        return draw_word(drawer, variable);
    if (role->ahead.count || role->distincts.count || role->is_size || role->part == PART_CASES ||
        bounds->least < -INT64_MAX || bounds->most > INT64_MAX || bounds->least > bounds->most)
        return draw_number(drawer, variable);
    input_set_number(drawer->input, variable, drawer->rows[drawer->scope],
                     (int64_t)wish_for_number(drawer, variable, *bounds));
    return true;
}

enum branch_mark { MARK_LACKING, MARK_POSSIBLE, MARK_TAKEN };

/* Marks the values and lists of a branch. False if one that is taken can have no value. */
static bool mark_branch(struct drawer *drawer, const struct item *item, enum branch_mark mark,
                        const struct bounds *before)
{
    bool has_variable = item->kind == ITEM_FIELD || item->kind == ITEM_CHOICE, is_possible = true;
    if (has_variable || item->kind == ITEM_REPEAT) {
        int unknown = has_variable ? item->variable : rounds_of(drawer->spec, item->scope);
        struct bounds *bounds = &drawer->now[unknown];
        *bounds = mark == MARK_LACKING ? (struct bounds){1, 0, false} : before[unknown];
        bounds->is_sure = mark == MARK_TAKEN;
        is_possible = mark != MARK_TAKEN || bounds->least <= bounds->most;
    }
    if (mark == MARK_TAKEN && (item->kind == ITEM_CHOICE || item->kind == ITEM_IF))
        mark = MARK_POSSIBLE;
    for (size_t i = 0; item->kind != ITEM_REPEAT && i < item->item_count; i++)
        is_possible &= mark_branch(drawer, item->items[i], mark, before);
    return is_possible;
}

static size_t wish_for_alternative(struct drawer *drawer, const struct item *choice)
{
    enum family family = drawer->retries ? PLAIN : drawer->styles[choice->variable].family;
    wide last = (wide)choice->item_count - 1;
    if (family == PLAIN || random_within(drawer, 0, 15) == 0)
        return (size_t)random_within(drawer, 0, last);
    return family == CHOICE_MOSTLY_FIRST ? 0 : (size_t)random_within(drawer, last > 0, last);
}

static bool draw_choice(struct drawer *drawer, const struct item *choice)
{
    size_t start = wish_for_alternative(drawer, choice);
    drawer->stuck = choice->variable;
    copy_bounds(drawer, drawer->saved, drawer->now);
    for (size_t i = 0; i < choice->item_count; i++) {
        size_t taken = (start + i) % choice->item_count;
        const struct bounds *kind = &drawer->saved[choice->variable];
        const struct column *column = &drawer->input->columns[choice->variable];
        size_t row = drawer->rows[drawer->scope];
        input_choose(drawer->input, choice, row, taken);
        for (size_t k = 0; k < choice->item_count; k++)
            mark_branch(drawer, choice->items[k], MARK_LACKING, drawer->saved);
        if ((!column->numbers ||
             (column->numbers[row] >= kind->least && column->numbers[row] <= kind->most)) &&
            mark_branch(drawer, choice->items[taken], MARK_TAKEN, drawer->saved) &&
            apply_rules(drawer, drawer->survey->roles[choice->variable].ahead))
            return draw_items(drawer, choice->items[taken]);
        copy_bounds(drawer, drawer->now, drawer->saved);
    }
    return false;
}

static bool draw_if(struct drawer *drawer, const struct item *item)
{
    struct datum condition = work_out(&drawer->cursor, item->expr);
    bool holds = datum_holds(condition), is_possible = condition.state != DATUM_UNDEFINED;
    for (size_t i = 0; i < item->item_count; i++)
        is_possible &=
            mark_branch(drawer, item->items[i], holds ? MARK_TAKEN : MARK_LACKING, drawer->now);
    return is_possible && (!holds || draw_items(drawer, item));
}

/* Whether a reader would take the row for the end of its `repeat until`. */
static bool is_closing_line(struct drawer *drawer, const struct item *repeat)
{
    for (size_t i = 0; i < repeat->closing_count; i++) {
        int variable = repeat->items[0]->items[i]->variable;
        const struct column *column = &drawer->input->columns[variable];
        size_t row = drawer->rows[repeat->scope];
        AUTO_BUFFER struct buffer text = {0};
        if (column->numbers)
            exact_print(&text,
                        (struct exact){column->numbers[row],
                                       power_of_ten(drawer->spec->variables[variable].decimals)});
        if (!span_equals(column->numbers ? span_of(text.data) : column->words[row],
                         repeat->closing[i]))
            return false;
    }
    return repeat->closing_count > 0;
}

/* Takes back the values of a row, and all the rows within it. */
static void clear_row(struct drawer *drawer, int scope, size_t row, bool is_outermost)
{
    const struct spec *spec = drawer->spec;
    struct input_value *input = drawer->input;
    for (size_t i = 0; i < spec->variable_count; i++)
        if (spec->variables[i].scope == scope && !(is_outermost && drawer->styles[i].is_built))
            input->columns[i].has[row] = false;
    for (int inner = scope + 1; inner < (int)spec->scope_count; inner++) {
        if (spec->scopes[inner].parent != scope)
            continue;
        struct extent *extent = &input->scopes[inner].extents[row];
        for (size_t at = extent->first; at < extent->end; at++)
            clear_row(drawer, inner, at, false);
        input->scopes[inner].count -= extent->end - extent->first;
        input->row_count -= extent->end - extent->first;
        *extent = (struct extent){0};
    }
}

static bool is_within(const struct drawer *drawer, int unknown, int scope)
{
    const struct spec *spec = drawer->spec;
    int count = (int)spec->variable_count;
    return unknown != rounds_of(spec, scope) &&
           scope_is_within(spec, unknown < count ? spec->variables[unknown].scope : unknown - count,
                           scope);
}

static void begin_row(struct drawer *drawer, int scope)
{
    drawer->scope = scope;
    for (int inner = scope + 1; inner < (int)drawer->spec->scope_count; inner++)
        if (scope_is_within(drawer->spec, inner, scope))
            drawer->stages[inner] = STAGE_AHEAD;
}

/* `start` has the bounds with which each row begins. */
static bool draw_row(struct drawer *drawer, const struct item *repeat, struct bounds *start)
{
    int scope = repeat->scope, outer_retries = drawer->retries;
    const struct scope_role *role = &drawer->survey->scopes[scope];
    for (int i = 0; i < (int)drawer->survey->unknown_count; i++)
        if (!is_within(drawer, i, scope))
            start[i] = drawer->now[i];
    for (int retries = 0;; retries++) {
        size_t values = drawer->values;
        copy_bounds(drawer, drawer->now, start);
        begin_row(drawer, scope);
        drawer->retries = outer_retries + retries;
        if (draw_items(drawer, repeat) && !is_closing_line(drawer, repeat))
            break;
        if (drawer->trouble != TROUBLE_DEAD_END || is_tired(drawer) ||
            retries == (role->has_inner         ? CASE_RETRIES
                        : role->distincts.count ? DISTINCT_RETRIES
                                                : LINE_RETRIES))
            return false;
        drawer->work += 10 + drawer->values - values;
        drawer->values = values;
        clear_row(drawer, scope, drawer->rows[scope], true);
        cursor_forget(&drawer->cursor);
    }
    drawer->retries = outer_retries;
    for (size_t i = 0; i < role->tallies.count; i++) {
        const struct expr *tally = role->tallies.exprs[i];
        tally_add(&drawer->tallies[tally->memo], tally, estimate_term(drawer, tally));
    }
    for (size_t i = 0; i < role->distincts.count; i++)
        note_taken(drawer, role->distincts.exprs[i]);
    return true;
}

/* Sets what holds for all the rows of a scope, while it is still ahead. */
static void prepare_scope(struct drawer *drawer, int scope)
{
    const struct scope_role *role = &drawer->survey->scopes[scope];
    for (size_t i = 0; i < role->tallies.count; i++) {
        const struct expr *tally = role->tallies.exprs[i];
        drawer->tallies[tally->memo] =
            (struct running_tally){range_of(0, 0), false, estimate_any_term(drawer, tally).range};
    }
    for (size_t i = 0; i < role->distincts.count; i++)
        taken_free(&drawer->takens[role->distincts.exprs[i]->memo]);
    for (int i = 0; i < (int)drawer->spec->variable_count; i++)
        if (drawer->spec->variables[i].scope == scope) {
            drawer->later[i] = drawer->now[i];
            start_column(drawer, i);
        }
}

static bool find_count(struct drawer *drawer, const struct item *repeat, size_t *count)
{
    int rounds = rounds_of(drawer->spec, repeat->scope);
    if (!repeat->expr && !draw_number(drawer, rounds))
        return false;
    struct number_range range = estimate_count(drawer, repeat->scope);
    size_t width = 0;
    for (size_t i = 0; i < drawer->spec->variable_count; i++)
        width += drawer->spec->variables[i].scope == repeat->scope;
    *count = (size_t)clamped(exact_floor(range.least), 0, DRAW_MOST_VALUES + 1);
    drawer->values += *count * (width ? width : 1);
    if (drawer->values > DRAW_MOST_VALUES) {
        drawer->trouble = TROUBLE_TOO_LARGE;
        return false;
    }
    return !repeat->expr || work_out_count(&drawer->cursor, repeat->expr, count);
}

static bool draw_repeat(struct drawer *drawer, const struct item *repeat)
{
    int scope = repeat->scope, parent = drawer->scope;
    const struct scope_role *role = &drawer->survey->scopes[scope];
    size_t count = 0;
    if (!find_count(drawer, repeat, &count) || (count && !apply_rules(drawer, role->entry)))
        return false;
    prepare_scope(drawer, scope);
    input_open(drawer->input, scope, drawer->rows[parent]);
    size_t first = input_add_rows(drawer->input, scope, drawer->rows[parent], count);
    size_t size = role->is_free ? 0 : drawer->survey->unknown_count;
    AUTO_FREE struct bounds *start =
        size ? memcpy(xcalloc(size, sizeof *start), drawer->now, size * sizeof *start) : NULL;
    drawer->stages[scope] = STAGE_OPEN;
    drawer->scope = scope;
    bool is_drawn = !role->shape || !count || draw_edges(drawer, scope);
    bool is_filled = role->is_free;
    for (int i = 0; is_drawn && role->is_free && i < (int)drawer->spec->variable_count; i++)
        is_filled &= drawer->spec->variables[i].scope != scope || fill_column(drawer, i);
    for (size_t row = first; is_drawn && !is_filled && row < first + count; row++) {
        drawer->rows[scope] = drawer->cursor.rows[scope] = row;
        is_drawn = start ? draw_row(drawer, repeat, start) : draw_items(drawer, repeat);
    }
    for (int inner = scope; inner < (int)drawer->spec->scope_count; inner++)
        if (scope_is_within(drawer->spec, inner, scope))
            drawer->stages[inner] = STAGE_DONE;
    drawer->scope = parent;
    return is_drawn;
}

static bool draw_item(struct drawer *drawer, const struct item *item)
{
    switch (item->kind) {
    case ITEM_FIELD:
        return draw_field(drawer, item->variable);
    case ITEM_REPEAT:
        return draw_repeat(drawer, item);
    case ITEM_CHOICE:
        return draw_choice(drawer, item);
    case ITEM_IF:
        return draw_if(drawer, item);
    default:
        return draw_items(drawer, item);
    }
}

bool draw_layout(struct drawer *drawer)
{
    prepare_scope(drawer, ROOT_SCOPE);
    return draw_items(drawer, drawer->spec->layout);
}
