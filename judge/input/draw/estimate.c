/* Works out the range of an expression in an input that is partly drawn. */
#include "judge/input/draw/drawer.h"

/* Where the value of a name lies. */
enum place { PLACE_ROW, PLACE_NEXT, PLACE_LATER, PLACE_NOWHERE };

static struct estimate within(struct number_range range)
{
    return (struct estimate){IS_OPEN, range};
}

static struct estimate missing(void)
{
    return (struct estimate){IS_MISSING, range_of(0, 0)};
}

static struct estimate truth_within(bool may_fail, bool may_hold)
{
    return within(range_of(!may_fail, may_hold));
}

static struct estimate estimate_of_datum(struct datum datum)
{
    return datum.state == DATUM_MISSING ? missing()
           : datum.state == DATUM_KNOWN ? within((struct number_range){datum.number, datum.number})
                                        : within(range_of(-ENDLESS, ENDLESS));
}

static bool has_rows(const struct drawer *drawer, int scope)
{
    return drawer->stages[scope] != STAGE_AHEAD;
}

bool is_at_open_row(const struct drawer *drawer, int scope)
{
    return drawer->stages[scope] == STAGE_OPEN && drawer->cursor.rows[scope] == drawer->rows[scope];
}

static enum place apply_indexes(struct drawer *drawer, const struct expr *name, size_t count,
                                int scope, size_t *row)
{
    *row = drawer->cursor.rows[scope];
    if (count == 0)
        return has_rows(drawer, scope) ? PLACE_ROW : PLACE_LATER;
    enum place outer =
        apply_indexes(drawer, name, count - 1, drawer->spec->scopes[scope].parent, row);
    if (outer != PLACE_ROW)
        return outer;
    struct extent extent = drawer->input->scopes[scope].extents[*row];
    struct estimate index = estimate(drawer, name->args[count - 1]);
    if (index.state == IS_MISSING || index.range.most.top <= 0)
        return PLACE_NOWHERE;
    if (!extent.exists || !range_is_point(index.range))
        return PLACE_LATER;
    wide number = index.range.least.bottom == 1       ? index.range.least.top
                  : exact_is_whole(index.range.least) ? exact_floor(index.range.least)
                                                      : 0;
    *row = extent.first + (size_t)number - 1;
    return number < 1 || number > (wide)(extent.end - extent.first) ? PLACE_NOWHERE : PLACE_ROW;
}

static enum place locate(struct drawer *drawer, const struct expr *name, size_t *row)
{
    int scope = drawer->spec->variables[name->variable].scope;
    if (!has_rows(drawer, scope) && names_own_row(drawer->spec, name))
        return PLACE_NEXT;
    enum place place = apply_indexes(drawer, name, name->arg_count, scope, row);
    if (place != PLACE_ROW || drawer->input->columns[name->variable].has[*row])
        return place;
    if (drawer->stages[scope] != STAGE_OPEN || *row < drawer->rows[scope])
        return PLACE_NOWHERE;
    return *row == drawer->rows[scope] ? PLACE_NEXT : PLACE_LATER;
}

struct bounds *bounds_to_narrow(struct drawer *drawer, const struct expr *name)
{
    size_t row = 0;
    return (name->kind == EXPR_NAME || name->kind == EXPR_LOOKUP) &&
                   locate(drawer, name, &row) == PLACE_NEXT
               ? &drawer->now[name->variable]
               : NULL;
}

static struct estimate estimate_name(struct drawer *drawer, const struct expr *name)
{
    const struct variable *variable = &drawer->spec->variables[name->variable];
    const struct column *column = &drawer->input->columns[name->variable];
    size_t row = 0;
    enum place place = locate(drawer, name, &row);
    wide scale = variable->decimals ? power_of_ten(variable->decimals) : 1;
    if (place == PLACE_ROW && variable->type == TYPE_WORD)
        return (struct estimate){IS_FIXED,
                                 range_of(column->words[row].size, column->words[row].size)};
    if (place == PLACE_ROW)
        return within(
            (struct number_range){{column->numbers[row], scale}, {column->numbers[row], scale}});
    const struct bounds *bounds =
        place == PLACE_NEXT || drawer->stages[variable->scope] == STAGE_AHEAD
            ? &drawer->now[name->variable]
            : &drawer->later[name->variable];
    if (place == PLACE_NOWHERE || bounds->least > bounds->most)
        return missing();
    return within((struct number_range){{bounds->least, bounds->least > -ENDLESS ? scale : 1},
                                        {bounds->most, bounds->most < ENDLESS ? scale : 1}});
}

struct number_range estimate_count(struct drawer *drawer, int scope)
{
    const struct expr *count = drawer->spec->scopes[scope].item->expr;
    const struct bounds *rounds = &drawer->now[rounds_of(drawer->spec, scope)];
    if (scope == ROOT_SCOPE)
        return range_of(1, 1);
    struct number_range range =
        count ? estimate(drawer, count).range : range_of(rounds->least, rounds->most);
    range.least = larger_of(range.least, exact_of(0));
    return range;
}

static struct estimate compare_ranges(enum expr_kind comparison, struct number_range a,
                                      struct number_range b)
{
    bool may[] = {order_of(a.least, b.most) < 0,
                  order_of(a.least, b.most) <= 0 && order_of(a.most, b.least) >= 0,
                  order_of(a.most, b.least) > 0};
    bool outcomes[2] = {false, false};
    for (int order = -1; order <= 1; order++)
        outcomes[order_satisfies(order, comparison)] |= may[order + 1];
    return truth_within(outcomes[0], outcomes[1]);
}

bool counts_letters(struct drawer *drawer, const struct expr *count)
{
    const struct expr *word = count->args[0];
    if (count->kind != EXPR_COUNT || count->arg_count != 2 || word->type != TYPE_WORD)
        return false;
    const struct variable *variable = &drawer->spec->variables[word->variable];
    if (word->kind != EXPR_LETTER &&
        (variable->is_kind || (variable->form && variable->form->kind == EXPR_AMONG)))
        return false;
    struct estimate part = estimate(drawer, count->args[1]);
    return part.state == IS_FIXED && (part.range.most.top == 1 || count->scope == ROOT_SCOPE);
}

struct estimate estimate_term(struct drawer *drawer, const struct expr *aggregate)
{
    struct estimate value = estimate(drawer, aggregate->args[0]);
    enum value_type type = aggregate->args[0]->type;
    if (value.state == IS_MISSING || aggregate->kind != EXPR_COUNT)
        return value;
    if (aggregate->arg_count == 1)
        return type == TYPE_TRUTH ? value : within(range_of(1, 1));
    struct estimate wanted = estimate(drawer, aggregate->args[1]);
    if (type != TYPE_WORD)
        return compare_ranges(EXPR_EQUAL, value.range, wanted.range);
    bool by_letter = counts_letters(drawer, aggregate);
    if (value.state != IS_FIXED || wanted.state != IS_FIXED)
        return within((struct number_range){
            exact_of(0), by_letter || wanted.state != IS_FIXED ? value.range.most : exact_of(1)});
    struct expr row = *aggregate;
    row.kind = by_letter ? EXPR_OCCURS : EXPR_EQUAL;
    drawer->work += (uint64_t)value.range.most.top / 32;
    return estimate_of_datum(work_out(&drawer->cursor, &row));
}

static struct number_range fold_range(enum expr_kind kind, struct number_range a,
                                      struct number_range b)
{
    if (kind == EXPR_MIN || kind == EXPR_LESSER)
        return (struct number_range){lesser_of(a.least, b.least), lesser_of(a.most, b.most)};
    if (kind == EXPR_MAX || kind == EXPR_LARGER)
        return (struct number_range){larger_of(a.least, b.least), larger_of(a.most, b.most)};
    return range_add(a, b);
}

static bool adds_up(const struct expr *aggregate)
{
    return aggregate->kind == EXPR_SUM || aggregate->kind == EXPR_COUNT;
}

void tally_add(struct running_tally *tally, const struct expr *aggregate, struct estimate term)
{
    if (term.state == IS_MISSING)
        return;
    tally->total =
        tally->has_total ? fold_range(aggregate->kind, tally->total, term.range) : term.range;
    tally->has_total = true;
}

struct estimate estimate_any_term(struct drawer *drawer, const struct expr *aggregate)
{
    struct estimate term = estimate_term(drawer, aggregate);
    int last = last_variable(aggregate->args[0]);
    if (adds_up(aggregate) &&
        ((last != NO_VARIABLE && !drawer->now[last].is_sure) ||
         (index_within(aggregate->args[0]) && !names_own_row(drawer->spec, aggregate->args[0]))))
        term.range = range_join(term.range, range_of(0, 0));
    return term;
}

static struct estimate estimate_finished(struct drawer *drawer, const struct expr *aggregate)
{
    int last = last_variable(aggregate);
    int scope = last == NO_VARIABLE ? aggregate->scope : drawer->spec->variables[last].scope;
    /* It may name a value that comes after its rows, as count(A > K) may. */
    if (!scope_is_within(drawer->spec, scope, aggregate->scope) &&
        scope_is_within(drawer->spec, aggregate->scope, scope) &&
        drawer->survey->scopes[aggregate->scope].last_variable < last) {
        if (!drawer->input->columns[last].has[drawer->cursor.rows[scope]])
            return within(aggregate->type == TYPE_TRUTH ? range_of(0, 1)
                                                        : range_of(-ENDLESS, ENDLESS));
        drawer->cursor.memos[aggregate->memo].row = 0;
        drawer->work += row_total(drawer, aggregate->scope);
    }
    return estimate_of_datum(work_out(&drawer->cursor, aggregate));
}

static struct estimate estimate_aggregate(struct drawer *drawer, const struct expr *aggregate)
{
    int scope = aggregate->scope;
    if (drawer->stages[scope] == STAGE_DONE)
        return estimate_finished(drawer, aggregate);
    if (aggregate->type == TYPE_TRUTH)
        return truth_within(true, true);
    if (!has_rows(drawer, scope)) {
        struct estimate term = estimate_any_term(drawer, aggregate);
        struct number_range count = estimate_count(drawer, scope);
        return adds_up(aggregate) ? within(range_multiply(count, term.range))
               : count.most.top   ? term
                                  : missing();
    }
    if (!is_at_open_row(drawer, scope))
        return within(range_of(-ENDLESS, ENDLESS));
    struct running_tally tally = drawer->tallies[aggregate->memo];
    wide after = row_total(drawer, scope) - row_place(drawer, scope) - 1;
    struct estimate term = estimate_term(drawer, aggregate);
    tally_add(&tally, aggregate,
              term.state == IS_MISSING ? term : estimate_any_term(drawer, aggregate));
    if (after)
        tally_add(&tally, aggregate,
                  within(adds_up(aggregate) ? range_multiply(range_of(after, after), tally.each)
                                            : tally.each));
    return tally.has_total      ? within(tally.total)
           : adds_up(aggregate) ? within(range_of(0, 0))
                                : missing();
}

/* For an expression whose first argument is a word. */
static struct estimate estimate_on_words(struct drawer *drawer, const struct expr *expr,
                                         struct estimate first)
{
    bool is_known = first.state == IS_FIXED;
    if (expr->kind == EXPR_LENGTH)
        return within(first.range);
    for (size_t i = 1; i < expr->arg_count; i++) {
        struct estimate other = estimate(drawer, expr->args[i]);
        if (other.state == IS_MISSING)
            return other;
        is_known &= expr->args[i]->type == TYPE_WORD ? other.state == IS_FIXED
                                                     : range_is_point(other.range);
    }
    for (size_t i = 0; i < expr->piece_count; i++)
        is_known = is_known && range_is_point(estimate(drawer, expr->pieces[i].least).range) &&
                   range_is_point(estimate(drawer, expr->pieces[i].most).range);
    struct datum datum = {.state = DATUM_MISSING};
    if (is_known) {
        drawer->work += expr->kind == EXPR_LETTER ? 0 : (uint64_t)first.range.most.top / 32;
        datum = work_out(&drawer->cursor, expr);
    }
    if (expr->kind == EXPR_LETTER)
        return is_known && datum.state == DATUM_MISSING
                   ? missing()
                   : (struct estimate){is_known ? IS_FIXED : IS_OPEN, range_of(1, 1)};
    if (datum.state != DATUM_MISSING)
        return estimate_of_datum(datum);
    if (expr->type == TYPE_TRUTH || expr->kind == EXPR_ALPHABET)
        return within(range_of(0, expr->type == TYPE_TRUTH ? 1 : 'z' - 'a' + 1));
    return within((struct number_range){exact_of(0), first.range.most});
}

static struct estimate estimate_among(struct drawer *drawer, const struct expr *set,
                                      struct number_range value)
{
    bool may_hold = false;
    for (size_t i = 1; !may_hold && i < set->arg_count; i++)
        may_hold =
            compare_ranges(EXPR_EQUAL, value, estimate(drawer, set->args[i]).range).range.most.top;
    return truth_within(!may_hold || !range_is_point(value), may_hold);
}

static struct estimate estimate_pair(enum expr_kind kind, struct number_range a,
                                     struct number_range b)
{
    switch (kind) {
    case EXPR_ADD:
    case EXPR_LESSER:
    case EXPR_LARGER:
        return within(fold_range(kind, a, b));
    case EXPR_AND:
    case EXPR_OR:
        return within(fold_range(kind == EXPR_AND ? EXPR_LESSER : EXPR_LARGER, a, b));
    case EXPR_SUBTRACT:
        return within(range_subtract(a, b));
    case EXPR_MULTIPLY:
        return within(range_multiply(a, b));
    case EXPR_DIVIDE:
        return within(range_divide(a, b));
    case EXPR_MODULO:
        return within(range_modulo(a, b));
    case EXPR_POWER:
        return within(range_power(a, b));
    case EXPR_GCD:
        return within(range_gcd(a, b));
    case EXPR_DECIMALS:
        a = range_multiply(a, range_power(range_of(10, 10), b));
        return truth_within(!range_is_point(a) || !exact_is_whole(a.least),
                            !range_is_point(a) || exact_is_whole(a.least));
    default:
        return is_comparison(kind) ? compare_ranges(kind, a, b)
                                   : within(range_of(-ENDLESS, ENDLESS));
    }
}

static struct estimate estimate_operator(struct drawer *drawer, const struct expr *expr)
{
    struct estimate first = estimate(drawer, expr->args[0]);
    struct number_range a = first.range;
    if (first.state == IS_MISSING || (expr->kind == EXPR_AND && !a.most.top) ||
        (expr->kind == EXPR_OR && a.least.top > 0))
        return first;
    if (expr->args[0]->type == TYPE_WORD)
        return estimate_on_words(drawer, expr, first);
    switch (expr->kind) {
    case EXPR_NEGATE:
        return within(range_negate(a));
    case EXPR_ABS:
        return within(range_abs(a));
    case EXPR_NOT:
        return within(range_subtract(range_of(1, 1), a));
    case EXPR_FLOOR:
        return within(range_of(exact_floor(a.least), exact_floor(a.most)));
    case EXPR_AMONG:
        return estimate_among(drawer, expr, a);
    default:
        break;
    }
    if (expr->arg_count != 2)
        return within(expr->type == TYPE_TRUTH ? range_of(0, 1) : range_of(-ENDLESS, ENDLESS));
    struct estimate second = estimate(drawer, expr->args[1]);
    if (second.state == IS_MISSING)
        return expr->kind == EXPR_AND && !range_is_point(a) ? first : second;
    return estimate_pair(expr->kind, a, second.range);
}

static struct estimate estimate_once(struct drawer *drawer, const struct expr *expr)
{
    struct kept_estimate *kept = NULL;
    if (drawer->stamp % 2) {
        size_t at = (uintptr_t)expr / 16;
        while ((kept = &drawer->kept[at & drawer->kept_mask])->stamp == drawer->stamp) {
            if (kept->expr == expr)
                return kept->estimate;
            at++;
        }
        kept->expr = expr;
        kept->stamp = drawer->stamp;
    }
    struct estimate result = is_aggregate(expr->kind) ? estimate_aggregate(drawer, expr)
                                                      : estimate_operator(drawer, expr);
    if (kept)
        kept->estimate = result;
    return result;
}

struct estimate estimate(struct drawer *drawer, const struct expr *expr)
{
    drawer->work++;
    switch (expr->kind) {
    case EXPR_NUMBER:
        return within((struct number_range){expr->number, expr->number});
    case EXPR_WORD:
        return (struct estimate){IS_FIXED, range_of(expr->word.size, expr->word.size)};
    case EXPR_NAME:
    case EXPR_LOOKUP:
        return estimate_name(drawer, expr);
    case EXPR_INDEX:
        if (has_rows(drawer, expr->scope)) {
            struct exact index = work_out(&drawer->cursor, expr).number;
            return within((struct number_range){index, index});
        }
        return within((struct number_range){
            exact_of(1), larger_of(exact_of(1), estimate_count(drawer, expr->scope).most)});
    default:
        return estimate_once(drawer, expr);
    }
}
