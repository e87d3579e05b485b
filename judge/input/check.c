#include "judge/input/check.h"

#include "judge/input/read.h"

#include <string.h>

static bool note_breach(const struct input_cursor *cursor, const struct condition *condition,
                        bool is_undefined, struct breach *breach)
{
    breach->condition = condition;
    breach->is_undefined = is_undefined;
    memcpy(breach->rows, cursor->rows, sizeof breach->rows);
    return false;
}

/* A limit that is the same for a whole list is worked out once for it. */
static bool bound_holds(struct input_cursor *cursor, const struct condition *condition,
                        struct breach *breach)
{
    const struct spec *spec = cursor->input->spec;
    const struct column *column = &cursor->input->columns[condition->variable];
    for (bool has_started = false;
         cursor_next(cursor, spec->scopes[condition->scope].parent, &has_started);) {
        struct extent extent = cursor_extent(cursor, condition->scope);
        struct datum limit = work_out(cursor, condition->limit);
        wide least = INT64_MIN, most = INT64_MAX;
        if (limit.state == DATUM_MISSING)
            continue;
        narrow_range(condition->comparison, limit.number,
                     spec->variables[condition->variable].decimals, &least, &most);
        bool is_empty = least > most || limit.state == DATUM_UNDEFINED;
        int64_t low = is_empty ? 1 : (int64_t)least, high = is_empty ? 0 : (int64_t)most;
        for (size_t row = extent.first; row < extent.end; row++) {
            if ((column->numbers[row] < low || column->numbers[row] > high) && column->has[row]) {
                cursor->rows[condition->scope] = row;
                return note_breach(cursor, condition, limit.state == DATUM_UNDEFINED, breach);
            }
        }
    }
    return true;
}

bool condition_holds(struct input_cursor *cursor, const struct condition *condition,
                     struct breach *breach)
{
    if (condition->variable != NO_VARIABLE && condition->limit->home != condition->scope &&
        condition->comparison != EXPR_UNEQUAL)
        return bound_holds(cursor, condition, breach);
    for (bool has_started = false; cursor_next(cursor, condition->scope, &has_started);) {
        struct datum datum = work_out(cursor, condition->expr);
        if (datum.state != DATUM_MISSING && !datum_holds(datum))
            return note_breach(cursor, condition, datum.state == DATUM_UNDEFINED, breach);
    }
    return true;
}

static bool has_aggregate(const struct expr *expr)
{
    bool found = is_aggregate(expr->kind);
    for (size_t i = 0; !found && i < expr->arg_count; i++)
        found = has_aggregate(expr->args[i]);
    return found;
}

/* An overflow counts only if nothing is plainly broken, since a value out of bounds may cause it.
 */
static bool all_hold(const struct input_value *input, const bool *groups, bool is_whole,
                     struct breach *breach)
{
    AUTO_CURSOR struct input_cursor cursor;
    struct breach found;
    cursor_start(&cursor, input);
    breach->condition = NULL;
    for (size_t i = 0; i < input->spec->condition_count; i++) {
        const struct condition *condition = &input->spec->conditions[i];
        if (!condition_applies(condition, groups) ||
            (!is_whole && has_aggregate(condition->expr)) ||
            condition_holds(&cursor, condition, &found))
            continue;
        if (!found.is_undefined || (is_whole && !breach->condition))
            *breach = found;
        if (!found.is_undefined)
            break;
    }
    return !breach->condition;
}

bool input_holds(const struct input_value *input, const bool *groups, struct breach *breach)
{
    return all_hold(input, groups, true, breach);
}

/* The values in a broken condition, and the one among them that comes last in the input. */
struct culprits {
    struct input_cursor cursor;
    struct buffer text;
    int variable;
    size_t row;
};

static int first_variable(const struct spec *spec, const struct expr *expr)
{
    for (int i = 0; i < (int)spec->variable_count; i++)
        if (spec->variables[i].scope == expr->scope && expr_mentions(expr, i))
            return i;
    return NO_VARIABLE;
}

static void blame(struct culprits *culprits, int variable, size_t row)
{
    if (variable == NO_VARIABLE || row == SIZE_MAX ||
        !culprits->cursor.input->columns[variable].has[row])
        return;
    if (variable > culprits->variable || (variable == culprits->variable && row > culprits->row)) {
        culprits->variable = variable;
        culprits->row = row;
    }
}

static void name_value(struct culprits *culprits, const struct expr *expr)
{
    AUTO_BUFFER struct buffer words = {};
    struct datum datum = work_out(&culprits->cursor, expr);
    if (datum.state != DATUM_KNOWN)
        return;
    buffer_format(&words, "%s is ", excerpt(expr->text).text);
    if (expr->type == TYPE_WORD)
        buffer_format(&words, "'%s', of length %zu", excerpt(datum.word).text, datum.word.size);
    else
        exact_print(&words, datum.number);
    if (!strstr(buffer_text(&culprits->text), words.data))
        buffer_format(&culprits->text, "%s%s", culprits->text.size ? " and " : "", words.data);
}

static void name_culprits(struct culprits *culprits, const struct expr *expr)
{
    struct input_cursor *cursor = &culprits->cursor;
    size_t row = 0;
    if (is_aggregate(expr->kind)) {
        struct shape_flaw flaw = {"", cursor_extent(cursor, expr->scope).end - 1};
        size_t current = cursor->rows[expr->scope];
        if (expr->type != TYPE_TRUTH)
            name_value(culprits, expr);
        else if (find_flaw(cursor, expr, &flaw) == DATUM_KNOWN && flaw.why[0])
            buffer_format(&culprits->text, "%s%s", culprits->text.size ? " and " : "", flaw.why);
        cursor->rows[expr->scope] = current;
        blame(culprits, first_variable(cursor->input->spec, expr), flaw.row);
        return;
    }
    if (expr->kind == EXPR_NAME || expr->kind == EXPR_LOOKUP || expr->kind == EXPR_INDEX ||
        expr->kind == EXPR_DIFFERENT_LETTERS || expr->kind == EXPR_ALPHABET ||
        expr->kind == EXPR_OCCURS)
        name_value(culprits, expr);
    if ((expr->kind == EXPR_NAME || expr->kind == EXPR_LOOKUP) &&
        find_row(cursor, expr, &row) == DATUM_KNOWN)
        blame(culprits, expr->variable, row);
    for (size_t i = 0; i < expr->arg_count; i++)
        name_culprits(culprits, expr->args[i]);
    for (size_t i = 0; i < expr->piece_count; i++)
        name_culprits(culprits, expr->pieces[i].most);
}

static bool fail_breach(const struct input_value *input, const struct breach *breach,
                        struct span text, bool strict, struct error *error)
{
    struct culprits culprits = {};
    culprits.variable = NO_VARIABLE;
    cursor_start(&culprits.cursor, input);
    memcpy(culprits.cursor.rows, breach->rows, sizeof breach->rows);
    name_culprits(&culprits, breach->condition->expr);
    AUTO_FREE char *condition = condition_text(input->spec, breach->condition);
    error_set(error, breach->is_undefined ? STATUS_USAGE : STATUS_FINDING,
              breach->is_undefined ? "%s, so there is an overflow or a division by 0 in %s"
                                   : "%s, which breaks %s",
              culprits.text.size ? culprits.text.data : "the input is as it is", condition);
    if (culprits.variable != NO_VARIABLE)
        error_prefix(error, "line %zu",
                     input_line_of(input->spec, text, strict, culprits.variable, culprits.row));
    cursor_free(&culprits.cursor);
    buffer_free(&culprits.text);
    return false;
}

static bool read_and_check(struct input_value *input, const struct spec *spec, struct span text,
                           bool strict, const bool *groups, struct error *error)
{
    struct breach breach;
    struct buffer tidy = {};
    /* Only UTF-16 starts with one of these two bytes. */
    if (!strict && text.size && (unsigned char)*text.start >= 0xFE) {
        buffer_add(&tidy, text.start, text.size);
        text_tidy(&tidy);
        text.start = tidy.data;
        text.size = tidy.size;
    }
    bool is_read = input_read(input, spec, text, strict, error);
    if (tidy.data)
        arena_keep(&input->arena, tidy.data);
    /* A count that is out of bounds explains more than the place where the values ran out. */
    return all_hold(input, groups, is_read, &breach)
               ? is_read
               : fail_breach(input, &breach, text, strict, error);
}

bool input_check(struct input_value *input, const struct spec *spec, struct span text, bool strict,
                 const bool *groups, struct error *error)
{
    bool is_legal = read_and_check(input, spec, text, strict, groups, error),
         spacing_counts = false;
    for (size_t i = 0; i < spec->variable_count; i++)
        spacing_counts |= spec->variables[i].has_spaces || spec->variables[i].may_be_empty;
    if (is_legal || strict || !spacing_counts)
        return is_legal;
    /* The spacing that was passed over may have been part of a word, or a whole one. */
    AUTO_INPUT struct input_value exact = {};
    struct error ignored;
    if (!read_and_check(&exact, spec, text, true, groups, &ignored))
        return false;
    struct input_value loose = *input;
    *input = exact;
    exact = loose;
    return true;
}
