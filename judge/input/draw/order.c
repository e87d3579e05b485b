/* Finds the names that must rise or fall from row to row, as with A[i] < A[i + 1], or with l <= r
 * and r[i] < l[i + 1]. Each value of those must leave room for all the rows after it. */
#include "judge/input/draw/survey.h"

enum { NO_PATH = -1 };

/* A sum of two values and a constant: high - low + constant. */
struct difference {
    const struct expr *high, *low;
    wide constant;
};

/* `to`, `shift` rows on, exceeds `from` by at least `gap`, in units of the last decimal. */
struct order_link {
    int from, to;
    wide shift;
    int64_t gap;
};

static bool add_terms(struct difference *sum, const struct expr *expr, int sign)
{
    const struct expr **place = sign > 0 ? &sum->high : &sum->low;
    if (expr->kind == EXPR_ADD || expr->kind == EXPR_SUBTRACT)
        return add_terms(sum, expr->args[0], sign) &&
               add_terms(sum, expr->args[1], expr->kind == EXPR_ADD ? sign : -sign);
    if (expr->kind == EXPR_NUMBER) {
        bool is_plain = expr->number.bottom == 1 && expr->number.top <= INT32_MAX;
        sum->constant += is_plain ? sign * expr->number.top : 0;
        return is_plain;
    }
    if (*place ||
        (expr->kind != EXPR_NAME && expr->kind != EXPR_LOOKUP && expr->kind != EXPR_INDEX))
        return false;
    *place = expr;
    return true;
}

/* How many rows from the current one a value lies. */
static bool find_shift(const struct spec *spec, const struct expr *value, int scope, wide *shift)
{
    struct difference index = {0};
    *shift = 0;
    if (value->kind == EXPR_INDEX || spec->variables[value->variable].scope != scope)
        return false;
    if (value->kind == EXPR_NAME)
        return true;
    for (size_t i = 0; i + 1 < value->arg_count; i++)
        if (value->args[i]->kind != EXPR_INDEX)
            return false;
    if (!add_terms(&index, value->args[value->arg_count - 1], 1) || index.low || !index.high)
        return false;
    *shift = index.constant;
    return index.high->kind == EXPR_INDEX && index.high->scope == scope;
}

/* Reads the condition with this side as the greater. */
static bool find_link(const struct spec *spec, const struct condition *condition, int side,
                      struct order_link *link)
{
    const struct expr *expr = condition->expr;
    bool is_strict = expr->kind == (side ? EXPR_LESS : EXPR_GREATER);
    struct difference sum = {0};
    wide high = 0, low = 0;
    if ((!is_strict && expr->kind != (side ? EXPR_AT_MOST : EXPR_AT_LEAST) &&
         expr->kind != EXPR_EQUAL) ||
        !add_terms(&sum, expr->args[side], 1) || !add_terms(&sum, expr->args[!side], -1) ||
        !sum.high || !sum.low || !find_shift(spec, sum.high, condition->scope, &high) ||
        !find_shift(spec, sum.low, condition->scope, &low))
        return false;
    int decimals = spec->variables[sum.high->variable].decimals;
    wide gap = -sum.constant * power_of_ten(decimals) + is_strict;
    if (sum.high->type == TYPE_WORD)
        gap = 0;
    *link = (struct order_link){sum.low->variable, sum.high->variable, high - low, (int64_t)gap};
    return gap >= 0 && gap < INT64_MAX / (2 * MOST_UNKNOWNS) &&
           decimals == spec->variables[sum.low->variable].decimals &&
           /* Values that are all equal need no room. */
           (expr->kind != EXPR_EQUAL || gap > 0);
}

/* The greatest sum of gaps on a way from a variable back to itself in the next row, or NO_PATH. */
static int64_t step_of(const struct order_link *links, size_t count, int variable, int direction)
{
    int64_t gaps[2][SPEC_MOST_VARIABLES];
    for (size_t i = 0; i < SPEC_MOST_VARIABLES; i++)
        gaps[0][i] = gaps[1][i] = NO_PATH;
    gaps[0][variable] = 0;
    for (size_t round = 0; round < count && round < SPEC_DEEPEST; round++)
        for (const struct order_link *link = links; link < links + count; link++)
            for (int row = 0; row < 2; row++) {
                wide next = row + direction * link->shift;
                int64_t from = gaps[row][link->from];
                if (from != NO_PATH && next >= row && next < 2 && from < INT64_MAX / 2 &&
                    from + link->gap > gaps[next][link->to])
                    gaps[next][link->to] = from + link->gap;
            }
    return gaps[1][variable];
}

void find_orders(struct survey *survey, const bool *groups)
{
    const struct spec *spec = survey->spec;
    AUTO_FREE struct order_link *links = xcalloc(2 * spec->condition_count, sizeof *links);
    size_t count = 0;
    for (size_t i = 0; i < spec->condition_count; i++)
        for (int side = 0; side < 2 && condition_applies(&spec->conditions[i], groups); side++)
            count += find_link(spec, &spec->conditions[i], side, &links[count]);
    for (int i = 0; count && i < (int)spec->variable_count; i++)
        for (int direction = -1; direction <= 1; direction += 2) {
            int64_t step = step_of(links, count, i, direction);
            if (step != NO_PATH && !spec->variables[i].may_lack) {
                survey->roles[i].direction = direction;
                survey->roles[i].step = step;
            }
        }
}
