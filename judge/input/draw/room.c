/* Narrows the sizes to those that leave room for a shape, a `distinct` or a `permutation`. */
#include "judge/input/draw/drawer.h"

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
static struct number_range count_choices(struct drawer *drawer, const struct expr *distinct)
{
    struct number_range choices = range_of(1, 1);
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
    struct number_range last =
        range_add(estimate(drawer, shape->args[0]).range,
                  range_subtract((struct number_range){count, count}, range_of(1, 1)));
    return narrow(drawer, shape->args[1], comparison, end_of(last, is_upper(comparison)));
}

static bool narrow_shape(struct drawer *drawer, const struct expr *shape)
{
    const struct scope_role *role = &drawer->survey->scopes[shape->scope];
    struct number_range first = estimate(drawer, shape->args[0]).range,
                        last = estimate(drawer, shape->args[1]).range;
    struct number_range vertices = range_add(range_subtract(last, first), range_of(1, 1));
    struct number_range edges = estimate_count(drawer, shape->scope),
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
    struct number_range count = estimate_count(drawer, expr->scope);
    if (expr->kind == EXPR_PERMUTATION && count.least.top > 0 &&
        (!narrow(drawer, expr->args[0], EXPR_AT_LEAST, exact_of(1)) ||
         !narrow(drawer, expr->args[0], EXPR_AT_MOST, count.most)))
        return false;
    return narrow_count(drawer, expr->scope, EXPR_AT_MOST, count_choices(drawer, expr).most);
}
