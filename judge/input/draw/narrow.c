/* Narrows the bounds of the unknowns in an expression to those that can give it a wanted value. */
#include "judge/input/draw/drawer.h"

static enum expr_kind mirrored(enum expr_kind comparison)
{
    static const enum expr_kind kinds[] = {EXPR_EQUAL,    EXPR_UNEQUAL, EXPR_GREATER,
                                           EXPR_AT_LEAST, EXPR_LESS,    EXPR_AT_MOST};
    return kinds[comparison - EXPR_EQUAL];
}

static enum expr_kind opposite(enum expr_kind comparison)
{
    static const enum expr_kind kinds[] = {EXPR_UNEQUAL, EXPR_EQUAL,   EXPR_AT_LEAST,
                                           EXPR_GREATER, EXPR_AT_MOST, EXPR_LESS};
    return kinds[comparison - EXPR_EQUAL];
}

static struct exact negated(struct exact number)
{
    return (struct exact){-number.top, number.bottom};
}

static bool narrow_bounds(struct drawer *drawer, int unknown, enum expr_kind comparison,
                          struct exact limit)
{
    const struct spec *spec = drawer->spec;
    bool is_variable = unknown < (int)spec->variable_count;
    int scope = is_variable ? spec->variables[unknown].scope
                            : spec->scopes[unknown - (int)spec->variable_count].parent;
    int decimals = is_variable ? spec->variables[unknown].decimals : 0;
    struct bounds *bounds = &drawer->now[unknown];
    wide least = bounds->least, most = bounds->most;
    if (comparison == EXPR_UNEQUAL) {
        least += order_of((struct exact){least, power_of_ten(decimals)}, limit) == 0;
        most -= order_of((struct exact){most, power_of_ten(decimals)}, limit) == 0;
    } else if (!decimals && limit.bottom == 1) {
        if (is_upper(comparison))
            most = clamped(limit.top - (comparison == EXPR_LESS), -ENDLESS, most);
        else
            least = clamped(limit.top + (comparison == EXPR_GREATER), least, ENDLESS);
    } else {
        narrow_range(comparison, limit, decimals, &least, &most);
    }
    if (least > most)
        return false;
    if ((least != bounds->least || most != bounds->most) &&
        scope_is_within(spec, scope, drawer->only_within) &&
        (drawer->only_variable == NO_VARIABLE || drawer->only_variable == unknown)) {
        drawer->has_changed = true;
        bounds->least = least;
        bounds->most = most;
    }
    return true;
}

/* Makes the comparison hold with at least one number of the range. */
static bool narrow_by(struct drawer *drawer, const struct expr *expr, enum expr_kind comparison,
                      struct number_range range)
{
    if (comparison == EXPR_EQUAL)
        return narrow(drawer, expr, EXPR_AT_LEAST, range.least) &&
               narrow(drawer, expr, EXPR_AT_MOST, range.most);
    return (comparison == EXPR_UNEQUAL && !range_is_point(range)) ||
           narrow(drawer, expr, comparison, is_upper(comparison) ? range.most : range.least);
}

bool narrow_count(struct drawer *drawer, int scope, enum expr_kind comparison, struct exact limit)
{
    const struct expr *count = drawer->spec->scopes[scope].item->expr;
    if (scope == ROOT_SCOPE || is_endless(limit))
        return true;
    return count ? narrow(drawer, count, comparison, limit)
                 : narrow_bounds(drawer, rounds_of(drawer->spec, scope), comparison, limit);
}

static bool narrow_factor(struct drawer *drawer, const struct expr *factor,
                          struct number_range other, enum expr_kind comparison, struct exact limit)
{
    return narrow_by(drawer, factor, other.most.top < 0 ? mirrored(comparison) : comparison,
                     range_divide(point_at(limit), other));
}

/* For a power that grows with one argument while the other is fixed. */
static bool narrow_power(struct drawer *drawer, const struct expr *power, struct number_range base,
                         struct number_range exponent, enum expr_kind comparison,
                         struct exact limit)
{
    bool by_base = range_is_point(exponent) && exponent.least.top > 0;
    if (!by_base && (!range_is_point(base) || order_of(base.least, exact_of(1)) <= 0))
        return true;
    wide below = -1, above = by_base ? INT64_MAX : 128;
    if (by_base && order_of(exponent.least, exact_of(2)) == 0 && limit.top > 0) {
        below = square_root(exact_floor(limit)) - 1;
        above = below + 2;
    }
    while (above - below > 1) {
        wide middle = (below + above) / 2;
        struct number_range at = range_of(middle, middle);
        int order = order_of(range_power(by_base ? at : base, by_base ? exponent : at).most, limit);
        *(order_satisfies(order, comparison) == is_upper(comparison) ? &below : &above) = middle;
    }
    const struct expr *arg = power->args[!by_base];
    if (!is_upper(comparison))
        return below < 0 || base.least.top < 0 ||
               narrow(drawer, arg, EXPR_GREATER, exact_of(below));
    return narrow(drawer, arg, EXPR_LESS, exact_of(above)) &&
           (!by_base || exact_floor(exponent.least) % 2 ||
            narrow(drawer, arg, EXPR_GREATER, exact_of(-above)));
}

static bool narrow_operands(struct drawer *drawer, const struct expr *expr,
                            enum expr_kind comparison, struct exact limit)
{
    const struct expr *left = expr->args[0], *right = expr->args[1];
    struct number_range a = estimate(drawer, left).range, b = estimate(drawer, right).range;
    struct number_range wanted = point_at(limit);
    switch (expr->kind) {
    case EXPR_ADD:
        return narrow_by(drawer, left, comparison, range_subtract(wanted, b)) &&
               narrow_by(drawer, right, comparison, range_subtract(wanted, a));
    case EXPR_SUBTRACT:
        return narrow_by(drawer, left, comparison, range_add(wanted, b)) &&
               narrow_by(drawer, right, mirrored(comparison), range_subtract(a, wanted));
    case EXPR_MULTIPLY:
        return (range_is_point(a) || narrow_factor(drawer, left, b, comparison, limit)) &&
               (range_is_point(b) || narrow_factor(drawer, right, a, comparison, limit));
    case EXPR_DIVIDE:
        return b.least.top <= 0 ||
               (narrow_by(drawer, left, comparison, range_multiply(wanted, b)) &&
                (limit.top <= 0 ||
                 narrow_by(drawer, right, mirrored(comparison), range_divide(a, wanted))));
    case EXPR_POWER:
        return comparison == EXPR_UNEQUAL || narrow_power(drawer, expr, a, b, comparison, limit);
    default: /* the lesser or the larger */
        if (comparison == EXPR_UNEQUAL)
            return true;
        bool needs_both = is_upper(comparison) == (expr->kind == EXPR_LARGER);
        bool a_may =
            order_satisfies(order_of(is_upper(comparison) ? a.least : a.most, limit), comparison);
        bool b_may =
            order_satisfies(order_of(is_upper(comparison) ? b.least : b.most, limit), comparison);
        return ((!needs_both && b_may) || narrow(drawer, left, comparison, limit)) &&
               ((!needs_both && a_may) || narrow(drawer, right, comparison, limit));
    }
}

static bool narrow_abs(struct drawer *drawer, const struct expr *arg, enum expr_kind comparison,
                       struct exact limit)
{
    struct number_range range = estimate(drawer, arg).range;
    bool needs_both = is_upper(comparison) || comparison == EXPR_UNEQUAL;
    bool may_be_above = order_satisfies(order_of(range.most, limit), comparison);
    bool may_be_below = order_satisfies(order_of(negated(range.least), limit), comparison);
    return ((!needs_both && may_be_below) || narrow(drawer, arg, comparison, limit)) &&
           ((!needs_both && may_be_above) ||
            narrow(drawer, arg, mirrored(comparison), negated(limit)));
}

static bool narrow_comparison(struct drawer *drawer, const struct expr *left,
                              enum expr_kind comparison, const struct expr *right);

/* For a number that tells of a word's letters. Most such are at most its length. */
static bool narrow_letters(struct drawer *drawer, const struct expr *expr,
                           enum expr_kind comparison, struct exact limit)
{
    return demand_letters(drawer, expr, comparison, limit) &&
           (expr->kind == EXPR_ALPHABET || is_upper(comparison) || comparison == EXPR_UNEQUAL ||
            narrow(drawer, expr->args[0], comparison, limit));
}

/* Narrows what the current row adds to an aggregate. */
static bool narrow_term(struct drawer *drawer, const struct expr *aggregate,
                        enum expr_kind comparison, struct exact limit)
{
    if (is_endless(limit))
        return true;
    if (aggregate->kind != EXPR_COUNT || aggregate->args[0]->type == TYPE_TRUTH)
        return narrow(drawer, aggregate->args[0], comparison, limit);
    if (counts_letters(drawer, aggregate))
        return narrow_letters(drawer, aggregate, comparison, limit);
    bool may_differ = order_satisfies(order_of(exact_of(0), limit), comparison);
    bool may_match = order_satisfies(order_of(exact_of(1), limit), comparison);
    return aggregate->arg_count == 1 || may_differ == may_match ||
           narrow_comparison(drawer, aggregate->args[0], may_match ? EXPR_EQUAL : EXPR_UNEQUAL,
                             aggregate->args[1]);
}

static bool narrow_tally(struct drawer *drawer, const struct expr *aggregate,
                         enum expr_kind comparison, struct exact limit)
{
    struct row_limits limits = limit_rows(drawer, aggregate, comparison, limit);
    return narrow_count(drawer, aggregate->scope, limits.count_comparison, limits.count) &&
           narrow_term(drawer, aggregate, comparison, limits.term) &&
           narrow_term(drawer, aggregate, is_upper(comparison) ? EXPR_AT_MOST : EXPR_AT_LEAST,
                       limits.share);
}

static bool narrow_floor(struct drawer *drawer, const struct expr *arg, enum expr_kind comparison,
                         struct exact limit)
{
    wide least = -ENDLESS, most = ENDLESS;
    narrow_range(comparison, limit, 0, &least, &most);
    return narrow(drawer, arg, EXPR_AT_LEAST, exact_of(least)) &&
           narrow(drawer, arg, EXPR_LESS, exact_of(most + 1));
}

bool narrow(struct drawer *drawer, const struct expr *expr, enum expr_kind comparison,
            struct exact limit)
{
    if (is_endless(limit))
        return true;
    struct estimate value = estimate(drawer, expr);
    int low = order_of(value.range.least, limit), high = order_of(value.range.most, limit);
    bool low_holds = order_satisfies(low, comparison),
         high_holds = order_satisfies(high, comparison);
    if (value.state == IS_MISSING ||
        (low_holds && high_holds && (comparison != EXPR_UNEQUAL || low == high)))
        return true;
    if (!low_holds && !high_holds)
        return false;
    if (expr->type == TYPE_TRUTH)
        return low_holds == high_holds || narrow_truth(drawer, expr, high_holds);
    switch (expr->kind) {
    case EXPR_NAME:
    case EXPR_LOOKUP:
        return !bounds_to_narrow(drawer, expr) ||
               narrow_bounds(drawer, expr->variable, comparison, limit);
    case EXPR_INDEX:
        return !is_upper(comparison) || narrow_count(drawer, expr->scope, comparison, limit);
    case EXPR_LENGTH:
        return narrow(drawer, expr->args[0], comparison, limit);
    case EXPR_NEGATE:
        return narrow(drawer, expr->args[0], mirrored(comparison), negated(limit));
    case EXPR_ABS:
        return narrow_abs(drawer, expr->args[0], comparison, limit);
    case EXPR_FLOOR:
        return narrow_floor(drawer, expr->args[0], comparison, limit);
    case EXPR_DIFFERENT_LETTERS:
    case EXPR_ALPHABET:
    case EXPR_OCCURS:
        return narrow_letters(drawer, expr, comparison, limit);
    case EXPR_ADD:
    case EXPR_SUBTRACT:
    case EXPR_MULTIPLY:
    case EXPR_DIVIDE:
    case EXPR_POWER:
    case EXPR_LESSER:
    case EXPR_LARGER:
        return narrow_operands(drawer, expr, comparison, limit);
    default:
        return !is_aggregate(expr->kind) || comparison == EXPR_UNEQUAL ||
               narrow_tally(drawer, expr, comparison, limit);
    }
}

/* Moves both ends of a dividend to numbers with this remainder, or those of a divisor to the next
 * that could leave none. */
static bool narrow_remainder(struct drawer *drawer, const struct expr *modulo,
                             struct number_range rest)
{
    struct number_range a = estimate(drawer, modulo->args[0]).range,
                        b = estimate(drawer, modulo->args[1]).range;
    if (!range_is_point(rest) || b.least.top <= 0 || is_endless(a.least) || is_endless(a.most))
        return true;
    if (range_is_point(b)) {
        struct number_range up = range_modulo(range_subtract(rest, point_at(a.least)), b);
        struct number_range down = range_modulo(range_subtract(point_at(a.most), rest), b);
        return narrow_by(drawer, modulo->args[0], EXPR_AT_LEAST,
                         range_add(point_at(a.least), up)) &&
               narrow_by(drawer, modulo->args[0], EXPR_AT_MOST,
                         range_subtract(point_at(a.most), down));
    }
    if (!range_is_point(a) || a.least.top <= 0 || rest.least.top)
        return true;
    struct number_range times = range_divide(a, b);
    times = range_of(clamped(exact_ceiling(times.least), 1, ENDLESS), exact_floor(times.most));
    return times.least.top <= times.most.top &&
           narrow_by(drawer, modulo->args[1], EXPR_EQUAL, range_divide(a, times));
}

static bool narrow_comparison(struct drawer *drawer, const struct expr *left,
                              enum expr_kind comparison, const struct expr *right)
{
    for (int side = 0; side < 2; side++, comparison = mirrored(comparison)) {
        const struct expr *own = side ? right : left, *other = side ? left : right;
        if (own->kind == EXPR_NUMBER || own->kind == EXPR_WORD)
            continue;
        if (own->type == TYPE_WORD)
            demand_word(drawer, own, comparison, other);
        struct estimate limit = estimate(drawer, other);
        /* Equal words have equal lengths. */
        if (limit.state == IS_MISSING || (own->type == TYPE_WORD && comparison != EXPR_EQUAL))
            continue;
        if (!narrow_by(drawer, own, comparison, limit.range) ||
            (own->kind == EXPR_MODULO && comparison == EXPR_EQUAL &&
             !narrow_remainder(drawer, own, limit.range)))
            return false;
    }
    return true;
}

static bool narrow_to_set(struct drawer *drawer, const struct expr *set)
{
    struct number_range value = estimate(drawer, set->args[0]).range;
    struct number_range members = range_of(ENDLESS, -ENDLESS);
    for (size_t i = 1; i < set->arg_count; i++) {
        struct number_range member = estimate(drawer, set->args[i]).range;
        if (order_of(member.least, value.least) >= 0 && order_of(member.most, value.most) <= 0)
            members = range_join(members, member);
    }
    return !is_endless(members.least) && narrow_by(drawer, set->args[0], EXPR_EQUAL, members);
}

static bool narrow_to_pattern(struct drawer *drawer, const struct expr *pattern)
{
    struct number_range total = range_of(0, 0);
    demand_pattern(drawer, pattern);
    for (size_t i = 0; i < pattern->piece_count; i++)
        total = range_add(
            total, (struct number_range){estimate(drawer, pattern->pieces[i].least).range.least,
                                         estimate(drawer, pattern->pieces[i].most).range.most});
    if (!narrow_by(drawer, pattern->args[0], EXPR_EQUAL, total))
        return false;
    struct number_range length = estimate(drawer, pattern->args[0]).range;
    return pattern->piece_count != 1 ||
           (narrow_by(drawer, pattern->pieces->least, EXPR_AT_MOST, length) &&
            narrow_by(drawer, pattern->pieces->most, EXPR_AT_LEAST, length));
}

static bool may_be(struct drawer *drawer, const struct expr *expr, bool truth)
{
    struct estimate value = estimate(drawer, expr);
    return value.state == IS_MISSING ||
           (truth ? value.range.most.top > 0 : value.range.least.top <= 0);
}

/* One of two must have this truth. A row that is drawn again settles on one by chance. */
static bool narrow_either(struct drawer *drawer, const struct expr *expr, bool truth)
{
    bool may[2];
    for (int side = 0; side < 2; side++)
        may[side] = may_be(drawer, expr->args[side], truth);
    if (may[0] && may[1])
        return !drawer->is_sharing || !drawer->retries ||
               narrow_truth(drawer, expr->args[scramble(drawer->luck, expr->text.size) & 1], truth);
    return narrow_truth(drawer, expr->args[may[1]], truth);
}

bool narrow_truth(struct drawer *drawer, const struct expr *expr, bool truth)
{
    struct estimate value = estimate(drawer, expr);
    if (value.state == IS_MISSING)
        return true;
    if (range_is_point(value.range))
        return (value.range.least.top != 0) == truth;
    if (is_comparison(expr->kind))
        return narrow_comparison(drawer, expr->args[0], truth ? expr->kind : opposite(expr->kind),
                                 expr->args[1]);
    if (expr->kind == EXPR_NOT)
        return narrow_truth(drawer, expr->args[0], !truth);
    if (expr->kind == (truth ? EXPR_AND : EXPR_OR))
        return narrow_truth(drawer, expr->args[0], truth) &&
               narrow_truth(drawer, expr->args[1], truth);
    if (expr->kind == EXPR_AND || expr->kind == EXPR_OR)
        return narrow_either(drawer, expr, truth);
    if (!truth)
        return true;
    return expr->kind == EXPR_AMONG ? narrow_to_set(drawer, expr)
                                    : expr->kind != EXPR_MATCHES || narrow_to_pattern(drawer, expr);
}
