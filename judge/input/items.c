#include "judge/input/items.h"

#include <stdlib.h>

enum { MOST_PEERS = 256, MOST_MERGED_VERTICES = 20 * 1000 * 1000 };

struct run_finder {
    const struct input_value *input;
    struct arena *arena;
    struct item_runs found;
};

static size_t length_of_run(const struct input_value *input, const struct item_run *run)
{
    if (run->kind == RUN_OF_ROWS)
        return input->scopes[run->scope].extents[run->row].end -
               input->scopes[run->scope].extents[run->row].first;
    const struct column *column = &input->columns[run->variable];
    if (!column->has[run->row])
        return 0;
    return column->words                   ? column->words[run->row].size
           : column->numbers[run->row] > 0 ? (size_t)column->numbers[run->row]
                                           : 0;
}

/* Adds the run in each of its rows, and returns the greatest length. */
static size_t add_runs(struct run_finder *finder, struct item_run run)
{
    size_t longest = 0;
    for (run.row = 0; run.row < run.peers; run.row++) {
        run.length = length_of_run(finder->input, &run);
        if (run.length > longest || (run.length && run.row % (1 + run.peers / MOST_PEERS) == 0))
            *ARENA_APPEND(finder->arena, finder->found.runs, finder->found.count) = run;
        longest = run.length > longest ? run.length : longest;
    }
    return longest;
}

static bool has_labels(const struct input_model *model, int size)
{
    for (size_t i = 0; i < model->spec->variable_count; i++)
        if (model->meanings[i].last.variable == size ||
            (model->meanings[i].is_permutation && !model->is_binding))
            return true;
    return false;
}

struct item_runs find_item_runs(const struct input_model *model, const struct input_value *input,
                                struct arena *arena)
{
    const struct spec *spec = model->spec;
    struct run_finder finder = {input, arena, {0}};
    struct item_run all_words = {.kind = RUN_OF_LETTERS, .variable = NO_VARIABLE};
    for (int scope = 1; scope < (int)spec->scope_count; scope++)
        if (!spec->scopes[scope].item->expr)
            add_runs(&finder,
                     (struct item_run){RUN_OF_ROWS, NO_VARIABLE, scope,
                                       .peers = input->scopes[spec->scopes[scope].parent].count});
    for (int i = 0; i < (int)spec->variable_count; i++) {
        int scope = spec->variables[i].scope;
        struct item_run run = {RUN_OF_SIZE, i, scope, .peers = input->scopes[scope].count,
                               .has_labels = has_labels(model, i)};
        if (model->meanings[i].is_size)
            add_runs(&finder, run);
        if (!model->meanings[i].has_free_length)
            continue;
        run = (struct item_run){RUN_OF_LETTERS, i, scope, .peers = run.peers};
        run.length = add_runs(&finder, run);
        all_words.length = run.length > all_words.length ? run.length : all_words.length;
        all_words.peers += run.peers;
    }
    /* Words that must stay as long as each other lose their letters together. */
    if (all_words.peers > 1 && all_words.length) {
        all_words.peers = 1;
        *ARENA_APPEND(arena, finder.found.runs, finder.found.count) = all_words;
    }
    return finder.found;
}

/* The items of one size that go. */
struct dropping {
    struct input_change *change;
    const struct item_run *run;
    struct stretch items;
    enum drop_way way;
};

/* Where the items lie among `factor * size + offset` things. Of N - 1 things, the first belongs to
 * the second item, as in a list of parents. */
static struct stretch places_of(struct stretch items, int64_t factor, int64_t offset)
{
    wide first = (wide)items.first * factor + offset;
    wide end = (first > 0 ? first : 0) + (wide)(items.end - items.first) * factor;
    return end > INT64_MAX ? (struct stretch){0, 0}
                           : (struct stretch){first > 0 ? (size_t)first : 0, (size_t)end};
}

static bool holds(struct stretch stretch, size_t index)
{
    return index >= stretch.first && index < stretch.end;
}

static struct stretch rows_of(const struct dropping *dropping, int scope)
{
    return rows_under(&dropping->change->value, scope, dropping->run->scope, dropping->run->row);
}

/* Marks a row, and lowers the size that counts it, unless that is `except`. */
static void drop_row(struct input_change *change, int scope, size_t parent_row, size_t row,
                     int except)
{
    const struct spec *spec = change->model->spec;
    struct linear count = change->model->counts[scope];
    size_t *sources = change_sources(change, scope);
    if (sources[row] != NO_ROW && count.variable != NO_VARIABLE && count.variable != except &&
        count.factor == 1 && spec->variables[count.variable].scope == spec->scopes[scope].parent)
        change->value.columns[count.variable].numbers[parent_row]--;
    sources[row] = NO_ROW;
}

/* The vertices of one graph, numbered from 0, in sets that have been joined. */
struct joining {
    const struct model_graph *graph;
    struct input_value *value;
    struct extent edges;
    size_t count;
    size_t *leaders;
};

static size_t end_of(const struct joining *joining, size_t row, int side)
{
    const struct model_graph *graph = joining->graph;
    int end = graph->ends[side];
    int64_t vertex = end == NO_VARIABLE
                         ? (int64_t)(row - joining->edges.first) + 1 + graph->index_offset
                         : joining->value->columns[end].numbers[row];
    return (size_t)vertex - (size_t)graph->first;
}

/* An input that a guessed model has read may have any numbers there. */
static bool is_edge(const struct joining *joining, size_t row)
{
    const struct model_graph *graph = joining->graph;
    return joining->value->columns[graph->ends[0]].has[row] &&
           end_of(joining, row, 0) < joining->count && end_of(joining, row, 1) < joining->count;
}

size_t count_vertices(const struct input_value *input, const struct model_graph *graph,
                      size_t parent_row)
{
    AUTO_CURSOR struct input_cursor cursor;
    cursor_start(&cursor, input);
    cursor_place(&cursor, input->spec->scopes[graph->scope].parent, parent_row);
    int size = graph->last.variable;
    wide last = input->columns[size].numbers[cursor.rows[input->spec->variables[size].scope]];
    wide count = last + graph->last.offset - graph->first + 1;
    return count > 0 && count < INT64_MAX ? (size_t)count : 0;
}

static struct joining joining_of(struct input_change *change, const struct model_graph *graph,
                                 size_t parent_row)
{
    struct input_value *value = &change->value;
    return (struct joining){graph, value, value->scopes[graph->scope].extents[parent_row],
                            count_vertices(value, graph, parent_row), NULL};
}

static bool start_sets(struct joining *joining, struct arena *arena)
{
    if (joining->count > MOST_MERGED_VERTICES)
        return false;
    joining->leaders = arena_keep(arena, xcalloc(joining->count + 1, sizeof(size_t)));
    for (size_t i = 0; i < joining->count; i++)
        joining->leaders[i] = i;
    return true;
}

static size_t leader_of(const struct joining *joining, size_t vertex)
{
    size_t *leaders = joining->leaders;
    while (leaders[vertex] != vertex)
        vertex = leaders[vertex] = leaders[leaders[vertex]];
    return vertex;
}

/* Takes back the marked edges without which the graph would fall apart. */
static void spare_bridges(struct dropping *dropping, const struct model_graph *graph,
                          size_t parent_row)
{
    struct input_change *change = dropping->change;
    struct joining joining = joining_of(change, graph, parent_row);
    size_t *sources = change_sources(change, graph->scope);
    if (!start_sets(&joining, &change->arena))
        return;
    for (int is_marked = 0; is_marked < 2; is_marked++)
        for (size_t row = joining.edges.first; row < joining.edges.end; row++) {
            if ((sources[row] == NO_ROW) != is_marked || !is_edge(&joining, row))
                continue;
            size_t one = leader_of(&joining, end_of(&joining, row, 0));
            size_t other = leader_of(&joining, end_of(&joining, row, 1));
            joining.leaders[one] = other;
            if (one != other && is_marked) {
                sources[row] = row;
                change->value.columns[dropping->run->variable].numbers[dropping->run->row]++;
            }
        }
}

/* Joins each dropped vertex to a kept one along the edges, and to its parent where it has one. */
static void contract(const struct joining *joining, struct stretch gone)
{
    for (int pass = 0; pass < 2; pass++)
        for (size_t row = joining->edges.first; row < joining->edges.end; row++) {
            if (!is_edge(joining, row) || (pass == 0 && !holds(gone, end_of(joining, row, 1))))
                continue;
            size_t one = leader_of(joining, end_of(joining, row, 0));
            size_t other = leader_of(joining, end_of(joining, row, 1));
            if (holds(gone, other))
                joining->leaders[other] = one;
            else if (holds(gone, one))
                joining->leaders[one] = other;
        }
}

static struct stretch gone_labels(const struct dropping *dropping, const struct meaning *meaning)
{
    return places_of(dropping->items, 1, meaning->last.offset - meaning->first + 1);
}

/* `joining` may be NULL: a dropped label then goes to the one before it. */
static void renumber(const struct dropping *dropping, int variable, size_t parent_row,
                     struct stretch rows, const struct joining *joining)
{
    struct input_change *change = dropping->change;
    const struct meaning *meaning = &change->model->meanings[variable];
    int scope = change->model->spec->variables[variable].scope, size = dropping->run->variable;
    struct column *column = &change->value.columns[variable];
    struct stretch gone = gone_labels(dropping, meaning);
    bool removes = dropping->way == DROP_REMOVING && scope != dropping->run->scope &&
                   change->model->counts[scope].variable != size;
    for (size_t row = rows.first; row < rows.end; row++) {
        if (!column->has[row] || column->numbers[row] < meaning->first)
            continue;
        size_t item = (size_t)column->numbers[row] - (size_t)meaning->first;
        if (removes && holds(gone, item))
            drop_row(change, scope, parent_row, row, size);
        if (joining && joining->leaders && item < joining->count)
            item = leader_of(joining, item);
        item = item >= gone.end    ? item - (gone.end - gone.first)
               : holds(gone, item) ? gone.first - (gone.first > 0)
                                   : item;
        column->numbers[row] = (int64_t)(item + (size_t)meaning->first);
    }
}

struct sorted_edge {
    size_t low, high, row;
};

static int by_ends(const void *left, const void *right)
{
    const struct sorted_edge *one = left, *other = right;
    if (one->low != other->low)
        return one->low < other->low ? -1 : 1;
    if (one->high != other->high)
        return one->high < other->high ? -1 : 1;
    return (one->row > other->row) - (one->row < other->row);
}

void drop_repeated_edges(struct input_change *change, const struct model_graph *graph,
                         size_t parent_row)
{
    struct joining joining = joining_of(change, graph, parent_row);
    const size_t *sources = change_sources(change, graph->scope);
    AUTO_FREE struct sorted_edge *edges =
        xcalloc(joining.edges.end - joining.edges.first + 1, sizeof *edges);
    size_t count = 0;
    for (size_t row = joining.edges.first; row < joining.edges.end; row++) {
        size_t one = end_of(&joining, row, 0), other = end_of(&joining, row, 1);
        if (sources[row] != NO_ROW && is_edge(&joining, row))
            edges[count++] =
                (struct sorted_edge){one < other ? one : other, one < other ? other : one, row};
    }
    qsort(edges, count, sizeof *edges, by_ends);
    for (size_t i = 0; i < count; i++)
        if (edges[i].low == edges[i].high ||
            (i && edges[i].low == edges[i - 1].low && edges[i].high == edges[i - 1].high))
            drop_row(change, graph->scope, parent_row, edges[i].row, graph->last.variable);
}

static struct joining drop_vertices(const struct dropping *dropping,
                                    const struct model_graph *graph, size_t parent_row)
{
    struct input_change *change = dropping->change;
    struct joining joining = joining_of(change, graph, parent_row);
    struct stretch gone = gone_labels(dropping, &change->model->meanings[graph->ends[0]]);
    struct stretch rows = {joining.edges.first, joining.edges.end};
    bool has_ends = graph->ends[1] != NO_VARIABLE;
    struct dropping own = *dropping;
    if (graph->is_tree)
        own.way = DROP_MERGING;
    if (start_sets(&joining, &change->arena))
        contract(&joining, gone);
    for (size_t row = rows.first; has_ends && joining.leaders && row < rows.end; row++) {
        size_t one = end_of(&joining, row, 0), other = end_of(&joining, row, 1);
        if (is_edge(&joining, row) && one != other &&
            leader_of(&joining, one) == leader_of(&joining, other))
            drop_row(change, graph->scope, parent_row, row, dropping->run->variable);
    }
    for (int side = 0; side <= has_ends; side++)
        renumber(&own, graph->ends[side], parent_row, rows, &joining);
    if (has_ends && graph->is_simple && !graph->is_tree)
        drop_repeated_edges(change, graph, parent_row);
    return joining;
}

static bool is_graph_of(const struct dropping *dropping, const struct model_graph *graph)
{
    return graph && graph->last.variable == dropping->run->variable &&
           dropping->way != DROP_PLAINLY;
}

/* Every other label follows the vertices of the first graph. */
static void drop_labels(const struct dropping *dropping)
{
    const struct input_model *model = dropping->change->model;
    const struct spec *spec = model->spec;
    struct joining first = {0};
    for (size_t i = 0; i < model->graph_count; i++) {
        const struct model_graph *graph = &model->graphs[i];
        if (!is_graph_of(dropping, graph))
            continue;
        struct stretch parents = rows_of(dropping, spec->scopes[graph->scope].parent);
        for (size_t parent = parents.first; parent < parents.end; parent++) {
            struct joining joining = drop_vertices(dropping, graph, parent);
            first = first.graph ? first : joining;
        }
    }
    for (int i = 0; i < (int)spec->variable_count; i++) {
        const struct meaning *meaning = &model->meanings[i];
        int scope = spec->variables[i].scope;
        const struct model_graph *graph = model_graph_in(model, scope);
        if (meaning->last.variable != dropping->run->variable || meaning->is_permutation ||
            (is_graph_of(dropping, graph) && (graph->ends[0] == i || graph->ends[1] == i)))
            continue;
        const struct joining *joining =
            first.graph && first.graph->first == meaning->first ? &first : NULL;
        if (scope == dropping->run->scope) {
            renumber(dropping, i, 0, rows_of(dropping, scope), joining);
            continue;
        }
        struct stretch parents = rows_of(dropping, spec->scopes[scope].parent);
        for (size_t parent = parents.first; parent < parents.end; parent++) {
            struct extent extent = dropping->change->value.scopes[scope].extents[parent];
            renumber(dropping, i, parent, (struct stretch){extent.first, extent.end}, joining);
        }
    }
}

static void mark_rows(struct input_change *change, int scope, size_t parent_row,
                      struct stretch places)
{
    struct extent extent = change->value.scopes[scope].extents[parent_row];
    size_t *sources = change_sources(change, scope);
    for (size_t i = places.first; i < places.end && i < extent.end - extent.first; i++)
        sources[extent.first + i] = NO_ROW;
}

static void drop_counted_rows(struct dropping *dropping, int scope)
{
    const struct input_model *model = dropping->change->model;
    const struct model_graph *graph = model_graph_in(model, scope);
    struct linear count = model->counts[scope];
    if (is_graph_of(dropping, graph) && graph->ends[1] != NO_VARIABLE)
        return;
    struct stretch parents = rows_of(dropping, model->spec->scopes[scope].parent);
    bool is_table = model->counts[model->spec->scopes[scope].parent].variable == count.variable;
    for (size_t parent = parents.first; parent < parents.end; parent++) {
        /* A row that is one short leaves out the diagonal of its table. */
        bool is_before_diagonal =
            is_table && count.offset == -1 && dropping->items.first < parent - parents.first;
        mark_rows(dropping->change, scope, parent,
                  places_of(dropping->items, count.factor, is_before_diagonal ? 0 : count.offset));
        if (graph && graph->is_connected && graph->last.variable != count.variable &&
            dropping->way == DROP_MERGING && parents.end - parents.first == 1)
            spare_bridges(dropping, graph, parent);
    }
}

static void cut_words(struct input_change *change, int variable, struct stretch rows,
                      struct stretch letters)
{
    for (size_t row = rows.first; row < rows.end; row++)
        if (change->value.columns[variable].has[row])
            change_letters(change, variable, row, letters, span_of(""));
}

static void drop_counted(struct dropping *dropping)
{
    struct input_change *change = dropping->change;
    const struct input_model *model = change->model;
    int size = dropping->run->variable;
    for (int scope = 1; scope < (int)model->spec->scope_count; scope++)
        if (model->counts[scope].variable == size)
            drop_counted_rows(dropping, scope);
    for (int i = 0; i < (int)model->spec->variable_count; i++) {
        struct linear length = model->meanings[i].length;
        int scope = model->spec->variables[i].scope;
        if (length.variable == size && scope_is_within(model->spec, scope, dropping->run->scope))
            cut_words(change, i, rows_of(dropping, scope),
                      places_of(dropping->items, length.factor, length.offset));
    }
    if (dropping->way != DROP_PLAINLY)
        drop_labels(dropping);
    change->value.columns[size].numbers[dropping->run->row] -=
        (int64_t)(dropping->items.end - dropping->items.first);
}

void drop_items(struct input_change *change, const struct item_run *run, struct stretch items,
                enum drop_way way)
{
    const struct spec *spec = change->model->spec;
    if (run->kind == RUN_OF_SIZE) {
        drop_counted(&(struct dropping){change, run, items, way});
    } else if (run->kind == RUN_OF_ROWS) {
        mark_rows(change, run->scope, run->row, items);
    } else if (run->variable != NO_VARIABLE) {
        cut_words(change, run->variable, (struct stretch){run->row, run->row + 1}, items);
    } else {
        for (int i = 0; i < (int)spec->variable_count; i++)
            if (change->model->meanings[i].has_free_length)
                cut_words(change, i, rows_under(&change->value, spec->variables[i].scope, 0, 0),
                          items);
    }
}
