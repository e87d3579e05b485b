#include "judge/input/bounds.h"

static bool is_constant(const struct expr *expr)
{
    bool constant = expr->kind != EXPR_NAME && expr->kind != EXPR_LOOKUP &&
                    expr->kind != EXPR_INDEX && !is_aggregate(expr->kind);
    for (size_t i = 0; constant && i < expr->arg_count; i++)
        constant = is_constant(expr->args[i]);
    return constant;
}

static bool is_order(enum expr_kind kind)
{
    return kind >= EXPR_LESS && kind <= EXPR_AT_LEAST;
}

static enum expr_kind mirror_of(enum expr_kind order)
{
    return order == EXPR_LESS      ? EXPR_GREATER
           : order == EXPR_GREATER ? EXPR_LESS
           : order == EXPR_AT_MOST ? EXPR_AT_LEAST
                                   : EXPR_AT_MOST;
}

static bool has_varying_length(const struct expr *pattern)
{
    for (size_t i = 0; i < pattern->piece_count; i++)
        if (pattern->pieces[i].least != pattern->pieces[i].most)
            return true;
    return false;
}

static void add_bound(struct spec_bounds *bounds, const struct condition *condition,
                      const struct expr *subject, enum expr_kind comparison,
                      const struct expr *limit)
{
    bounds->items[bounds->count++] =
        (struct spec_bound){condition, comparison == EXPR_LESS || comparison == EXPR_AT_MOST,
                            subject, comparison, limit};
}

/* A comparison of two lookups, as in A[i] < A[i + 1], is an order and no bound. */
struct spec_bounds spec_bounds(const struct spec *spec)
{
    struct spec_bounds bounds = {xcalloc(2 * spec->condition_count + 1, sizeof *bounds.items), 0};
    for (size_t i = 0; i < spec->condition_count; i++) {
        const struct condition *condition = &spec->conditions[i];
        const struct expr *expr = condition->expr;
        if (expr->kind == EXPR_MATCHES && has_varying_length(expr)) {
            add_bound(&bounds, condition, expr->args[0], EXPR_AT_LEAST, NULL);
            add_bound(&bounds, condition, expr->args[0], EXPR_AT_MOST, NULL);
        }
        if (!is_order(expr->kind) || expr->args[0]->type != TYPE_NUMBER)
            continue;
        if (condition->variable != NO_VARIABLE)
            add_bound(&bounds, condition, NULL, condition->comparison, condition->limit);
        else if (is_constant(expr->args[1]) && !is_constant(expr->args[0]))
            add_bound(&bounds, condition, expr->args[0], expr->kind, expr->args[1]);
        else if (is_constant(expr->args[0]) && !is_constant(expr->args[1]))
            add_bound(&bounds, condition, expr->args[1], mirror_of(expr->kind), expr->args[0]);
    }
    return bounds;
}

static int decimals_of(const struct spec *spec, const struct spec_bound *bound)
{
    return bound->subject ? 0 : spec->variables[bound->condition->variable].decimals;
}

/* The last value within the bound, here. */
static bool find_extreme(struct input_cursor *cursor, const struct spec_bound *bound,
                         struct exact *extreme)
{
    const struct expr *pattern = bound->condition->expr;
    *extreme = exact_of(0);
    for (size_t i = 0; !bound->limit && i < pattern->piece_count; i++) {
        const struct piece *piece = &pattern->pieces[i];
        struct datum length = work_out(cursor, bound->is_greatest ? piece->most : piece->least);
        if (length.state != DATUM_KNOWN || !exact_add(*extreme, length.number, extreme))
            return false;
    }
    if (!bound->limit)
        return true;
    struct datum limit = work_out(cursor, bound->limit);
    if (limit.state != DATUM_KNOWN)
        return false;
    int decimals = decimals_of(cursor->input->spec, bound);
    wide most = (wide)1 << 120, least = -most;
    narrow_range(bound->comparison, limit.number, decimals, &least, &most);
    *extreme = (struct exact){bound->is_greatest ? most : least, power_of_ten(decimals)};
    return true;
}

static bool is_at_extreme(struct input_cursor *cursor, const struct spec_bound *bound)
{
    const struct condition *condition = bound->condition;
    struct exact extreme;
    if (!find_extreme(cursor, bound, &extreme))
        return false;
    if (!bound->subject) {
        const struct column *column = &cursor->input->columns[condition->variable];
        size_t row = cursor->rows[cursor->input->spec->variables[condition->variable].scope];
        return column->has[row] && column->numbers[row] == extreme.top;
    }
    struct datum value = work_out(cursor, bound->subject);
    if (value.state != DATUM_KNOWN)
        return false;
    int order = exact_compare(bound->limit ? value.number : exact_of(value.word.size), extreme);
    /* A real number may lie between the last whole one and the limit. */
    return bound->is_greatest ? order >= 0 : order <= 0;
}

bool bound_is_reached(struct input_cursor *cursor, const struct spec_bound *bound)
{
    for (bool has_started = false; cursor_next(cursor, bound->condition->scope, &has_started);)
        if (is_at_extreme(cursor, bound))
            return true;
    return false;
}

static bool has_constant_limit(const struct spec_bound *bound)
{
    const struct expr *pattern = bound->condition->expr;
    bool constant = !bound->limit || is_constant(bound->limit);
    for (size_t i = 0; !bound->limit && i < pattern->piece_count; i++)
        constant &=
            is_constant(bound->is_greatest ? pattern->pieces[i].most : pattern->pieces[i].least);
    return constant;
}

char *bound_words(const struct spec *spec, const struct spec_bound *bound)
{
    AUTO_INPUT struct input_value empty;
    AUTO_CURSOR struct input_cursor cursor;
    struct buffer words = {0};
    struct exact extreme;
    input_start(&empty, spec);
    cursor_start(&cursor, &empty);
    buffer_format(&words, "%s%s at its %s", bound->limit ? "" : "the length of ",
                  bound->subject ? excerpt(bound->subject->text).text
                                 : spec->variables[bound->condition->variable].name,
                  bound->is_greatest ? "greatest" : "least");
    if (has_constant_limit(bound) && find_extreme(&cursor, bound, &extreme)) {
        buffer_add_text(&words, ", ");
        exact_print(&words, extreme);
    } else if (bound->limit) {
        buffer_format(&words, ", %s%s",
                      bound->comparison == EXPR_LESS      ? "just below "
                      : bound->comparison == EXPR_GREATER ? "just above "
                                                          : "",
                      excerpt(bound->limit->text).text);
    }
    return buffer_take(&words);
}
