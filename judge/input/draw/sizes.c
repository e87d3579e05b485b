/* The families of sizes: how many cases, rows, vertices, edges and letters. */
#include "judge/input/draw/drawer.h"

/* Cases that no sum holds in check share this many items. */
enum { ITEMS_FOR_CASES = 2 * 1000 * 1000 };

static bool is_later_size(const struct drawer *drawer, int unknown, int other)
{
    return other > unknown && other < (int)drawer->spec->variable_count &&
           drawer->survey->roles[other].part == PART_SIZES &&
           drawer->spec->variables[other].scope == drawer->scope;
}

static bool may_all_reach(struct drawer *drawer, int unknown, wide size)
{
    copy_bounds(drawer, drawer->saved, drawer->now);
    for (int i = unknown; i < (int)drawer->survey->unknown_count; i++)
        if (i == unknown || is_later_size(drawer, unknown, i))
            drawer->now[i].least = clamped(size, drawer->now[i].least, drawer->now[i].most);
    bool may = apply_rules(drawer, drawer->survey->roles[unknown].ahead);
    copy_bounds(drawer, drawer->now, drawer->saved);
    return may;
}

/* Under R * C <= 40000 the greatest input is a square, and not a column. */
static wide greatest_in_balance(struct drawer *drawer, int unknown, struct bounds bounds)
{
    bool has_later = false;
    for (int i = unknown; i < (int)drawer->spec->variable_count; i++)
        has_later |= is_later_size(drawer, unknown, i);
    if (!has_later || row_total(drawer, drawer->scope) > 1000 ||
        may_all_reach(drawer, unknown, bounds.most))
        return bounds.most;
    while (bounds.most - bounds.least > 1) {
        wide middle = (bounds.least + bounds.most) / 2;
        *(may_all_reach(drawer, unknown, middle) ? &bounds.least : &bounds.most) = middle;
    }
    return bounds.least;
}

static wide wish_for_cases(struct drawer *drawer, struct bounds bounds)
{
    enum family family = drawer->blend.of[PART_CASES];
    if (drawer->size != DRAW_ANY_SIZE && drawer->size != DRAW_LARGE)
        bounds.most = clamped(drawer->size == DRAW_TINY ? 3 : 10, bounds.least, bounds.most);
    if (family == CASES_ONE || family == CASES_MOST)
        return family == CASES_ONE ? 1 : bounds.most;
    if (family == CASES_FEW)
        return random_within(drawer, 2, 5);
    /* Each order of magnitude is as likely, since many cases leave each of them little. */
    wide most =
        bounds.most >> random_within(drawer, 0, 63 - __builtin_clzll((uint64_t)bounds.most | 1));
    return random_within(drawer, most / 2 + 1, most);
}

static wide wish_of_size_family(struct drawer *drawer, int unknown, struct bounds bounds)
{
    const struct role *role = &drawer->survey->roles[unknown];
    enum family family = drawer->blend.of[PART_SIZES];
    wide least = bounds.least, most = bounds.most;
    switch (family) {
    case SIZE_LEAST:
        return least;
    case SIZE_TINY:
        return random_within(drawer, least + (drawer->size == DRAW_ANY_SIZE),
                             clamped(6, least + 2, ENDLESS));
    case SIZE_SMALL:
        return random_within(drawer, clamped(most / 4, 0, 7), clamped(40, least, most));
    case SIZE_MIDDLE:
        return random_within(drawer, clamped(most / 3, 0, 300),
                             clamped(1000, least, most - most / 3));
    case SIZE_GREATEST:
        return greatest_in_balance(drawer, unknown, bounds);
    case SIZE_NEAR_GREATEST:
        most = greatest_in_balance(drawer, unknown, bounds);
        return random_within(drawer, most - most / 8 - 1, most - 1);
    case SIZE_FIRST_LEAST:
    case SIZE_FIRST_GREATEST:
        return (role->size_rank == 0) == (family == SIZE_FIRST_LEAST) ? least : most;
    case SIZE_REST_HALF:
        return role->size_rank == 0 ? most : most / 2;
    case SIZE_REST_TINY:
        return role->size_rank == 0 ? most : random_within(drawer, 4, 6);
    default:
        return random_within(drawer, least, most);
    }
}

/* A family of graphs has its own number of edges for so many vertices, or the other way round. */
static wide fit_to_graph(struct drawer *drawer, const struct role *role, wide wish, wide most)
{
    enum family family = drawer->blend.of[PART_GRAPHS];
    if (role->counts_vertices != NO_SCOPE && family == GRAPH_DENSE) {
        wide edges = exact_floor(estimate_count(drawer, role->counts_vertices).most);
        return clamped(square_root(2 * clamped(edges, 0, INT64_MAX)) + 1, 0, wish);
    }
    if (role->counts_edges == NO_SCOPE || drawer->blend.of[PART_SIZES] == SIZE_LEAST ||
        drawer->blend.of[PART_SIZES] == SIZE_FIRST_GREATEST)
        return wish;
    const struct expr *shape = drawer->survey->scopes[role->counts_edges].shape;
    struct number_range first = estimate(drawer, shape->args[0]).range;
    struct number_range span = range_subtract(estimate(drawer, shape->args[1]).range, first);
    if (!range_is_point(span))
        return wish;
    wide vertices = clamped(exact_floor(span.least) + 1, 0, INT32_MAX);
    switch (family) {
    case GRAPH_TREE:
    case GRAPH_PATH:
        return vertices - 1;
    case GRAPH_CYCLE:
        return vertices;
    case GRAPH_GRID:
    case GRAPH_AGAINST_QUEUE:
    case GRAPH_AGAINST_STALE:
        return 2 * vertices;
    case GRAPH_DENSE:
        return clamped(vertices * vertices, 0, most);
    default:
        return wish;
    }
}

wide wish_for_size(struct drawer *drawer, int unknown, struct bounds bounds)
{
    const struct role *role = &drawer->survey->roles[unknown];
    if (role->part == PART_CASES)
        return clamped(wish_for_cases(drawer, bounds), bounds.least, bounds.most);
    wide rows = drawer->input->scopes[drawer->scope].count;
    if (rows > 1 && !role->is_shared)
        bounds.most =
            clamped((role->part == PART_SIZES ? 1 : 10) * ITEMS_FOR_CASES / rows >> drawer->thrift,
                    bounds.least, bounds.most);
    wide wish =
        fit_to_graph(drawer, role, wish_of_size_family(drawer, unknown, bounds), bounds.most);
    /* A case that is drawn again may have been too large for a `distinct`, or too small. */
    int halvings = drawer->halvings + (role->part == PART_SIZES ? drawer->retries / 4 % 4 : 0);
    if (wish > bounds.least)
        wish = bounds.least + ((wish - bounds.least) >> halvings);
    if (drawer->slack || drawer->retries > 1)
        bounds.least =
            clamped(bounds.least + random_within(drawer, 0, drawer->slack + drawer->retries),
                    bounds.least, bounds.most);
    return clamped(wish, bounds.least, bounds.most);
}
