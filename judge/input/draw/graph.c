/* Builds the edges of a graph before the rest of their rows. A family proposes edges between
 * vertices numbered from 0 at one end. Each gets its labels, row and direction, and is taken if the
 * shapes and the rules allow it. Other edges make up for those that are refused. */
#include "judge/input/draw/drawer.h"

#include <stdlib.h>
#include <string.h>

enum { GRID_WIDTH = 8 };

struct graph_builder {
    struct drawer *drawer;
    int scope;
    const struct scope_role *role;
    enum family family, labelling;
    size_t first_row, wanted, count;
    int vertices;
    int64_t *labels;
    int *edges;        /* the two vertices of each */
    int *rows;         /* the place of each edge in the list */
    int ends[2];       /* their variables, or NO_VARIABLE for one that goes by i */
    bool has_rules;    /* some condition besides the shapes names an end */
    struct taken seen; /* pairs of vertices, where none may come twice */
    int64_t *weights;
    struct bounds weight;
};

static bool has_shape(const struct graph_builder *builder, enum expr_kind kind)
{
    return builder->role->shapes & shape_bit(kind);
}

static int below(struct graph_builder *builder, int bound)
{
    return (int)pcg32_below(&builder->drawer->random, (uint32_t)bound);
}

static void set_ends(struct graph_builder *builder, size_t row, const int64_t *labels)
{
    for (int i = 0; i < 2; i++) {
        if (builder->ends[i] != NO_VARIABLE && labels)
            input_set_number(builder->drawer->input, builder->ends[i], row, labels[i]);
        else if (builder->ends[i] != NO_VARIABLE)
            builder->drawer->input->columns[builder->ends[i]].has[row] = false;
    }
}

static bool rules_allow(struct graph_builder *builder, size_t row, const int64_t *labels)
{
    struct drawer *drawer = builder->drawer;
    bool allows = true;
    drawer->rows[builder->scope] = drawer->cursor.rows[builder->scope] = row;
    copy_bounds(drawer, drawer->saved, drawer->now);
    for (int i = 0; i < 2 && allows; i++) {
        int end = builder->ends[i];
        if (end == NO_VARIABLE)
            allows = order_of(estimate(drawer, builder->role->shape->args[2 + i]).range.least,
                              exact_of(labels[i])) == 0;
        else
            allows = labels[i] >= drawer->now[end].least && labels[i] <= drawer->now[end].most &&
                     apply_rules(drawer, drawer->survey->roles[end].ahead) && is_fresh(drawer, end);
    }
    copy_bounds(drawer, drawer->now, drawer->saved);
    return allows;
}

static bool place_edge(struct graph_builder *builder, int from, int to)
{
    bool is_simple = has_shape(builder, EXPR_SIMPLE);
    bool is_unique =
        !must_be_forest(builder->role) && (is_simple || has_shape(builder, EXPR_DISTINCT));
    int key = is_simple && to < from ? to : from, value = from + to - key;
    if (is_unique && taken_has(&builder->seen, (uint64_t)key, value))
        return false;
    builder->edges[2 * builder->count] = from;
    builder->edges[2 * builder->count + 1] = to;
    if (builder->has_rules) {
        size_t row = builder->first_row + (size_t)builder->rows[builder->count];
        int64_t labels[2] = {builder->labels[from], builder->labels[to]};
        set_ends(builder, row, labels);
        if (!rules_allow(builder, row, labels)) {
            set_ends(builder, row, NULL);
            return false;
        }
    }
    if (is_unique)
        taken_add(&builder->seen, (uint64_t)key, value);
    for (size_t i = 0; i < builder->role->distincts.count; i++)
        note_taken(builder->drawer, builder->role->distincts.exprs[i]);
    return true;
}

static bool add_weighted(struct graph_builder *builder, int from, int to, wide weight)
{
    bool is_acyclic = has_shape(builder, EXPR_ACYCLIC);
    builder->drawer->work++;
    if (builder->count == builder->wanted || from < 0 || to >= builder->vertices ||
        (from == to && (is_acyclic || has_shape(builder, EXPR_SIMPLE))) ||
        (has_shape(builder, EXPR_BIPARTITE) && from % 2 == to % 2))
        return false;
    bool turns = is_acyclic                              ? from > to
                 : builder->labelling == LABELS_REVERSED ? true
                 : builder->labelling == LABELS_KEPT || builder->labelling == LABELS_FROM_END
                     ? false
                     : below(builder, 2);
    int tail = from + turns * (to - from), head = from + to - tail;
    if (!place_edge(builder, tail, head) && (is_acyclic || !place_edge(builder, head, tail)))
        return false;
    if (builder->weights)
        builder->weights[builder->rows[builder->count]] =
            (int64_t)clamped(weight, builder->weight.least, builder->weight.most);
    builder->count++;
    return true;
}

/* The traps for shortest paths need light steps along a chain or a rung, and heavy ones between. */
static wide weight_of(struct graph_builder *builder, int from, int to)
{
    struct bounds bounds = builder->weight;
    wide light = clamped(1, bounds.least, bounds.most);
    int hub = builder->vertices / 2;
    if (builder->family == GRAPH_AGAINST_STALE)
        return to == hub && from < hub ? light + 2 * light * (hub - from) : light;
    return to == from + 1 ? light : random_within(builder->drawer, light, bounds.most);
}

static bool add_edge(struct graph_builder *builder, int from, int to)
{
    return add_weighted(builder, from, to, builder->weights ? weight_of(builder, from, to) : 0);
}

static int parent_of(struct graph_builder *builder, int vertex)
{
    int half = builder->vertices / 2;
    switch (builder->family) {
    case TREE_PATH:
    case GRAPH_PATH:
    case GRAPH_CYCLE:
    case GRAPH_DENSE:
        return vertex - 1;
    case TREE_STAR:
    case GRAPH_HUB:
        return 0;
    case TREE_CATERPILLAR:
        return vertex - 2 + vertex % 2;
    case TREE_BROOM:
    case GRAPH_AGAINST_STALE:
        return vertex <= half ? vertex - 1 : half;
    case TREE_BINARY:
        return (vertex - 1) / 2;
    case TREE_DEEP:
        return vertex - 1 - below(builder, vertex < 5 ? vertex : 5);
    case GRAPH_GRID:
    case GRAPH_AGAINST_QUEUE:
        return vertex < GRID_WIDTH ? vertex - 1 : vertex - GRID_WIDTH;
    case GRAPH_PIECES:
        return vertex > half ? half + below(builder, vertex - half) : below(builder, vertex);
    default:
        return below(builder, vertex);
    }
}

static bool join_vertex(struct graph_builder *builder, int vertex)
{
    if (add_edge(builder, parent_of(builder, vertex), vertex))
        return true;
    if (has_shape(builder, EXPR_PATH) || has_shape(builder, EXPR_STAR))
        return false;
    if (add_edge(builder, vertex - 1, vertex) || add_edge(builder, 0, vertex) ||
        add_edge(builder, (vertex - 1) / 2, vertex))
        return true;
    /* Shuffled labels that need a search are given up for plain ones. */
    for (int parent = vertex - 2;
         parent > 0 && builder->labelling == LABELS_KEPT && !is_tired(builder->drawer); parent--)
        if (add_edge(builder, parent, vertex))
            return true;
    return false;
}

static bool add_spanning_tree(struct graph_builder *builder)
{
    bool must_join = must_be_tree(builder->role) || has_shape(builder, EXPR_CONNECTED);
    size_t spare = builder->wanted + 1 < (size_t)builder->vertices
                       ? (size_t)builder->vertices - 1 - builder->wanted
                       : 0;
    for (int vertex = 1; vertex < builder->vertices && builder->count < builder->wanted; vertex++) {
        if (!must_join && builder->family == GRAPH_PIECES && vertex == builder->vertices / 2)
            continue;
        if (spare && builder->family == PLAIN && !builder->has_rules &&
            (size_t)below(builder, builder->vertices - vertex) < spare) {
            spare--;
            continue;
        }
        if (!must_join && !must_be_forest(builder->role))
            add_edge(builder, parent_of(builder, vertex), vertex);
        else if (!join_vertex(builder, vertex) && must_join)
            return false;
    }
    return true;
}

static void add_family_edges(struct graph_builder *builder)
{
    int count = builder->vertices, half = count / 2;
    enum family family = builder->family;
    bool is_grid = family == GRAPH_GRID || family == GRAPH_AGAINST_QUEUE;
    if (family == GRAPH_CYCLE && count > 1)
        add_edge(builder, count - 1, 0);
    for (int vertex = GRID_WIDTH; is_grid && vertex < count; vertex++)
        if (vertex % GRID_WIDTH)
            add_edge(builder, vertex - 1, vertex);
    for (int vertex = 0; family == GRAPH_AGAINST_STALE && vertex + 1 < half; vertex++)
        add_edge(builder, vertex, half);
    for (int vertex = half + 2; family == GRAPH_AGAINST_STALE && vertex < count; vertex++)
        add_edge(builder, vertex - 1, vertex);
    /* Short edges keep a long graph long. */
    for (int step = GRID_WIDTH + 1; (is_grid || family == GRAPH_PATH) && step < 2 * GRID_WIDTH;
         step++)
        for (int vertex = step; vertex < count && builder->count < builder->wanted; vertex++)
            add_edge(builder, vertex - step, vertex);
}

static void add_random_edges(struct graph_builder *builder)
{
    int count = builder->vertices, half = count / 2;
    for (int misses = 0; misses < 64 && builder->count < builder->wanted;) {
        int from = below(builder, count), to = below(builder, count);
        if (builder->family == GRAPH_PIECES && half)
            to = from < half ? below(builder, half) : half + below(builder, count - half);
        misses = add_edge(builder, from, to) ? 0 : misses + 1;
    }
}

/* Goes through every pair, the nearest first, and again if edges may repeat. */
static void add_remaining_edges(struct graph_builder *builder)
{
    for (size_t before = SIZE_MAX; before != builder->count;) {
        before = builder->count;
        for (int step = 0; step < builder->vertices && builder->count < builder->wanted &&
                           !is_tired(builder->drawer);
             step++)
            for (int vertex = step; vertex < builder->vertices; vertex++)
                add_edge(builder, vertex - step, vertex);
    }
}

static void swap_labels(int64_t *labels, int a, int b)
{
    int64_t label = labels[a];
    labels[a] = labels[b];
    labels[b] = label;
}

static void choose_labels(struct graph_builder *builder, int64_t first, int64_t last)
{
    int count = builder->vertices, edges = (int)builder->wanted;
    bool is_reversed = builder->labelling == LABELS_REVERSED;
    /* With far more vertices than edges, only some vertices have edges. */
    int64_t stride =
        count > 1 && builder->labelling != LABELS_KEPT ? (last - first) / (count - 1) : 1;
    for (int i = 0; i < count; i++)
        builder->labels[i] = is_reversed ? last - i * stride : first + i * stride;
    for (int i = 0; i < edges; i++)
        builder->rows[i] = is_reversed ? edges - 1 - i : i;
    if (is_reversed || builder->labelling == LABELS_KEPT)
        return;
    int fixed = builder->labelling != PLAIN;
    for (int i = count - 1 - fixed; i > fixed; i--)
        swap_labels(builder->labels, i, fixed + below(builder, i + 1 - fixed));
    if (builder->labelling == LABELS_FROM_MIDDLE && count)
        swap_labels(builder->labels, 0, count / 2);
    pcg32_shuffle(&builder->drawer->random, builder->rows, edges);
}

/* With no rules to ask, the edges go to their scattered rows in one tight loop, which is faster. */
static void write_edges(struct graph_builder *builder)
{
    for (size_t i = 0; i < 2; i++) {
        int64_t *ends =
            builder->drawer->input->columns[builder->ends[i]].numbers + builder->first_row;
        for (size_t k = 0; k < builder->count; k++)
            ends[builder->rows[k]] = builder->labels[builder->edges[2 * k + i]];
    }
}

static bool build(struct graph_builder *builder, int64_t first, int64_t last)
{
    builder->count = 0;
    for (int i = 0; i < 2; i++)
        if (builder->ends[i] != NO_VARIABLE)
            memset(builder->drawer->input->columns[builder->ends[i]].has + builder->first_row,
                   !builder->has_rules, builder->wanted);
    choose_labels(builder, first, last);
    if (add_spanning_tree(builder) && !must_be_forest(builder->role) && builder->vertices) {
        add_family_edges(builder);
        add_random_edges(builder);
        if (!builder->has_rules || builder->labelling == LABELS_KEPT ||
            builder->labelling == LABELS_REVERSED)
            add_remaining_edges(builder);
    }
    if (!builder->has_rules)
        write_edges(builder);
    taken_free(&builder->seen);
    for (size_t i = 0; i < builder->role->distincts.count; i++)
        taken_free(&builder->drawer->takens[builder->role->distincts.exprs[i]->memo]);
    return builder->count == builder->wanted;
}

static void find_ends(struct graph_builder *builder, wide first, wide last)
{
    struct drawer *drawer = builder->drawer;
    builder->has_rules = builder->role->distincts.count > 0;
    for (int i = 0; i < 2; i++) {
        int end = builder->ends[i] = last_variable(builder->role->shape->args[2 + i]);
        builder->has_rules |= end == NO_VARIABLE || drawer->survey->roles[end].ahead.count ||
                              drawer->now[end].least > first || drawer->now[end].most < last;
        if (end != NO_VARIABLE)
            drawer->styles[end].is_built = true;
    }
}

static void plan_weights(struct graph_builder *builder)
{
    struct drawer *drawer = builder->drawer;
    int weight = builder->role->weight;
    if (weight == NO_VARIABLE || drawer->now[weight].least < INT64_MIN ||
        drawer->now[weight].most > INT64_MAX ||
        (builder->family != GRAPH_AGAINST_QUEUE && builder->family != GRAPH_AGAINST_STALE))
        return;
    builder->weight = drawer->now[weight];
    builder->weights = drawer->styles[weight].wishes =
        xrealloc(drawer->styles[weight].wishes, builder->wanted, sizeof(int64_t));
}

bool draw_edges(struct drawer *drawer, int scope)
{
    const struct scope_role *role = &drawer->survey->scopes[scope];
    struct graph_builder builder = {.drawer = drawer, .scope = scope, .role = role};
    wide first = exact_floor(estimate(drawer, role->shape->args[0]).range.most);
    wide last = exact_floor(estimate(drawer, role->shape->args[1]).range.least);
    builder.first_row = cursor_extent(&drawer->cursor, scope).first;
    builder.wanted = row_total(drawer, scope);
    drawer->stuck = last_variable(role->shape);
    if (first < INT64_MIN / 2 || last > INT64_MAX / 2)
        return false;
    builder.vertices = (int)clamped(last - first + 1, 0, 4 * (wide)builder.wanted + 16);
    builder.family = has_shape(&builder, EXPR_PATH) ? TREE_PATH
                     : has_shape(&builder, EXPR_STAR)
                         ? TREE_STAR
                         : drawer->blend.of[must_be_forest(role) ? PART_TREES : PART_GRAPHS];
    drawer->vertex_count = (size_t)builder.vertices;
    builder.labels = drawer->vertices =
        xrealloc(drawer->vertices, drawer->vertex_count + 1, sizeof(int64_t));
    AUTO_FREE int *rows = builder.rows = xcalloc(3 * builder.wanted, sizeof(int));
    builder.edges = rows + builder.wanted;
    find_ends(&builder, first, last);
    plan_weights(&builder);
    enum family labellings[] = {drawer->blend.of[PART_LABELS], LABELS_KEPT, LABELS_REVERSED};
    for (size_t i = 0; i < COUNT_OF(labellings); i++) {
        builder.labelling = labellings[i];
        if ((i == 0 || labellings[i] != labellings[0]) &&
            build(&builder, (int64_t)first, (int64_t)last))
            return true;
    }
    return false;
}
