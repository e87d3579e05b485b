/* Narrows by what goes over all the rows of a scope: sums and the like, `distinct`, and shapes. */
#include "judge/input/draw/drawer.h"

static struct exact end_of(struct range range, bool is_most)
{
    return is_most ? range.most : range.least;
}

/* What one row may add, if the other rows and those before add `others`. */
static bool narrow_remains(struct drawer *drawer, const struct expr *sum, enum expr_kind comparison,
                           struct exact limit, struct range others)
{
    struct range remains = range_subtract((struct range){limit, limit}, others);
    return narrow_term(drawer, sum, comparison, end_of(remains, is_upper(comparison)));
}

/* While the scope may turn out to be empty, its rows say nothing for sure. */
static bool narrow_every_row(struct drawer *drawer, const struct expr *aggregate,
                             enum expr_kind comparison, struct exact limit)
{
    return estimate_count(drawer, aggregate->scope).least.top <= 0 ||
           narrow_term(drawer, aggregate, comparison, limit);
}

static bool narrow_sum_ahead(struct drawer *drawer, const struct expr *sum,
                             enum expr_kind comparison, struct exact limit)
{
    struct range count = estimate_count(drawer, sum->scope);
    struct range each = estimate_any_term(drawer, sum).range;
    struct exact best = end_of(each, !is_upper(comparison));
    struct range times = range_divide((struct range){limit, limit}, (struct range){best, best});
    bool is_most = is_upper(comparison) == (best.top > 0);
    if (best.top && !is_endless(best) &&
        !narrow_count(drawer, sum->scope, is_most ? EXPR_AT_MOST : EXPR_AT_LEAST,
                      end_of(times, is_most)))
        return false;
    struct range others = range_subtract(count, range_of(1, 1));
    others.least = larger_of(others.least, exact_of(0));
    return narrow_every_row(
        drawer, sum, comparison,
        end_of(range_subtract((struct range){limit, limit}, range_multiply(others, each)),
               is_upper(comparison)));
}

/* A row takes its part of the room that is left, rounded by chance. A random value takes half of
 * what it may on average, so it may take twice its part. */
static bool narrow_to_share(struct drawer *drawer, const struct expr *sum,
                            enum expr_kind comparison, struct exact limit, wide rows)
{
    const struct tally *tally = &drawer->tallies[sum->memo];
    bool is_letter = counts_letters(drawer, sum), is_most = is_upper(comparison);
    struct exact base = is_letter ? exact_of(0) : end_of(tally->each, !is_most);
    struct range room = range_subtract((struct range){limit, limit}, tally->total);
    room = range_subtract(room, range_multiply(range_of(rows, rows), (struct range){base, base}));
    if (is_endless(base) || is_endless(room.least) || is_endless(room.most))
        return true;
    wide luck = scramble(drawer->luck, (uint64_t)sum->memo) % (uint64_t)rows, spread = 2;
    if (is_letter) {
        int letter = (unsigned char)*work_out(&drawer->cursor, sum->args[1]).word.start;
        drawer->opening_letter = drawer->opening_letter ? drawer->opening_letter : letter;
        luck = !wants_corners(drawer) ? scramble(drawer->luck, (uint64_t)letter) % (uint64_t)rows
               : letter == drawer->opening_letter ? rows - 1
                                                  : 0;
    }
    if (is_letter || drawer->wants_even_shares)
        spread = 1;
    wide amount = exact_floor(end_of(room, is_most)) + (comparison == EXPR_GREATER) -
                  (comparison == EXPR_LESS);
    wide share = (spread * amount + (amount < 0 ? -luck : luck)) / rows;
    return narrow_term(
        drawer, sum, is_most ? EXPR_AT_MOST : EXPR_AT_LEAST,
        end_of(range_add((struct range){base, base}, range_of(share, share)), is_most));
}

static bool narrow_extreme(struct drawer *drawer, const struct expr *extreme,
                           enum expr_kind comparison, struct exact limit)
{
    const struct tally *tally = &drawer->tallies[extreme->memo];
    bool binds_all = is_upper(comparison) == (extreme->kind == EXPR_MAX);
    if (drawer->stages[extreme->scope] == STAGE_AHEAD)
        return !binds_all || narrow_every_row(drawer, extreme, comparison, limit);
    size_t rows = row_total(drawer, extreme->scope) - row_place(drawer, extreme->scope);
    bool is_met =
        tally->has_total &&
        order_satisfies(order_of(end_of(tally->total, !is_upper(comparison)), limit), comparison);
    bool is_due = rows == 1 || (drawer->is_sharing &&
                                scramble(drawer->luck, (uint64_t)extreme->memo) % rows == 0);
    return (!binds_all && (is_met || !is_due)) || narrow_term(drawer, extreme, comparison, limit);
}

bool narrow_tally(struct drawer *drawer, const struct expr *aggregate, enum expr_kind comparison,
                  struct exact limit)
{
    int scope = aggregate->scope;
    const struct tally *tally = &drawer->tallies[aggregate->memo];
    if (drawer->stages[scope] != STAGE_AHEAD && !is_at_open_row(drawer, scope))
        return true;
    if (aggregate->kind == EXPR_MIN || aggregate->kind == EXPR_MAX)
        return narrow_extreme(drawer, aggregate, comparison, limit);
    if (drawer->stages[scope] == STAGE_AHEAD)
        return narrow_sum_ahead(drawer, aggregate, comparison, limit);
    wide after = row_total(drawer, scope) - row_place(drawer, scope) - 1;
    return narrow_remains(
               drawer, aggregate, comparison, limit,
               range_add(tally->total, range_multiply(range_of(after, after), tally->each))) &&
           (!drawer->is_sharing || !after ||
            narrow_to_share(drawer, aggregate, comparison, limit, after + 1));
}

static wide count_words(const struct expr *form, struct bounds length)
{
    wide letters = 0, count = 0, of_length = 1;
    if (form->kind == EXPR_AMONG)
        return (wide)form->arg_count - 1;
    if (form->piece_count != 1 || length.most > 64)
        return ENDLESS;
    for (size_t i = 0; i < COUNT_OF(form->pieces->letters); i++)
        letters += form->pieces->letters[i];
    for (wide size = 0; size <= length.most && of_length <= INT64_MAX; size++, of_length *= letters)
        count += size >= length.least ? of_length : 0;
    return of_length > INT64_MAX ? ENDLESS : count;
}

/* How many different rows there can be, if that is easy to tell. */
static struct range count_choices(struct drawer *drawer, const struct expr *distinct)
{
    struct range choices = range_of(1, 1);
    for (size_t i = 0; i < distinct->arg_count; i++) {
        const struct expr *arg = distinct->args[i];
        const struct bounds *bounds = bounds_to_narrow(drawer, arg);
        wide size = bounds && bounds->is_sure && bounds->least > -ENDLESS
                        ? bounds->most - bounds->least + 1
                        : ENDLESS;
        const struct expr *form = bounds ? drawer->spec->variables[arg->variable].form : NULL;
        if (arg->type == TYPE_WORD)
            size = form && bounds->is_sure ? count_words(form, *bounds) : ENDLESS;
        choices = range_multiply(choices, range_of(0, clamped(size, 0, ENDLESS)));
    }
    return choices;
}

static wide most_edges(unsigned shapes, wide vertices)
{
    if (vertices > INT64_MAX / 2)
        return ENDLESS;
    if (!(shapes & shape_bit(EXPR_SIMPLE)))
        return vertices < 1 || (vertices < 2 &&
                                shapes & (shape_bit(EXPR_ACYCLIC) | shape_bit(EXPR_BIPARTITE)))
                   ? 0
                   : ENDLESS;
    return shapes & shape_bit(EXPR_BIPARTITE) ? vertices * vertices / 4
                                              : vertices * (vertices - 1) / 2;
}

static bool narrow_vertices(struct drawer *drawer, const struct expr *shape,
                            enum expr_kind comparison, struct exact count)
{
    struct range last = range_add(estimate(drawer, shape->args[0]).range,
                                  range_subtract((struct range){count, count}, range_of(1, 1)));
    return narrow(drawer, shape->args[1], comparison, end_of(last, is_upper(comparison)));
}

static bool narrow_shape(struct drawer *drawer, const struct expr *shape)
{
    const struct scope_role *role = &drawer->survey->scopes[shape->scope];
    struct range first = estimate(drawer, shape->args[0]).range,
                 last = estimate(drawer, shape->args[1]).range;
    struct range vertices = range_add(range_subtract(last, first), range_of(1, 1));
    struct range edges = estimate_count(drawer, shape->scope),
                 spanning = range_subtract(last, first);
    bool is_tree = shape->kind >= EXPR_TREE && shape->kind <= EXPR_STAR;
    for (size_t i = 2; i < 4 && edges.least.top > 0; i++)
        if (!narrow(drawer, shape->args[i], EXPR_AT_LEAST, first.least) ||
            !narrow(drawer, shape->args[i], EXPR_AT_MOST, last.most))
            return false;
    if (!role->shape)
        return true;
    if ((is_tree || shape->kind == EXPR_CONNECTED) &&
        (!narrow_count(drawer, shape->scope, EXPR_AT_LEAST, spanning.least) ||
         !narrow_vertices(drawer, shape, EXPR_AT_MOST, range_add(edges, range_of(1, 1)).most)))
        return false;
    if (is_tree || shape->kind == EXPR_FOREST)
        return narrow_count(drawer, shape->scope, EXPR_AT_MOST,
                            larger_of(spanning.most, exact_of(0))) &&
               (!edges.least.top || narrow_vertices(drawer, shape, EXPR_GREATER, edges.least));
    unsigned shapes = shape_bit(shape->kind);
    if (role->shapes & shape_bit(EXPR_DISTINCT) &&
        shapes & (shape_bit(EXPR_ACYCLIC) | shape_bit(EXPR_BIPARTITE)))
        shapes |= shape_bit(EXPR_SIMPLE);
    shapes |= role->shapes & shape_bit(EXPR_SIMPLE);
    return narrow_count(drawer, shape->scope, EXPR_AT_MOST,
                        exact_of(most_edges(shapes, exact_floor(vertices.most)))) &&
           (!(shapes & shape_bit(EXPR_SIMPLE)) || !edges.least.top ||
            narrow_vertices(drawer, shape, EXPR_GREATER,
                            exact_of(square_root(2 * exact_floor(edges.least)))));
}

bool narrow_structure(struct drawer *drawer, const struct expr *expr)
{
    if (drawer->stages[expr->scope] != STAGE_AHEAD)
        return true;
    if (is_shape(expr->kind))
        return narrow_shape(drawer, expr);
    if (expr->kind == EXPR_PERMUTATION &&
        (!narrow_every_row(drawer, expr, EXPR_AT_LEAST, exact_of(1)) ||
         !narrow_every_row(drawer, expr, EXPR_AT_MOST, estimate_count(drawer, expr->scope).most)))
        return false;
    return narrow_count(drawer, expr->scope, EXPR_AT_MOST, count_choices(drawer, expr).most);
}
