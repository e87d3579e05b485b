#include "judge/input/shapes.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define note_flaw(flaw, at, ...)                                                                   \
    ((flaw)->row = (at), snprintf((flaw)->why, sizeof(flaw)->why, __VA_ARGS__), false)

static uint64_t stirred(uint64_t hash, uint64_t value)
{
    hash = (hash ^ value) * UINT64_C(0x9E3779B97F4A7C15);
    hash ^= hash >> 29;
    hash *= UINT64_C(0xD6E8FEB86659FD93);
    return hash ^ hash >> 32;
}

static uint64_t hash_of_row(const struct shape_rows *rows, const int64_t *row)
{
    uint64_t hash = 1;
    for (size_t k = 0; k < rows->width; k++) {
        if (!rows->is_word || !rows->is_word[k]) {
            hash = stirred(hash, (uint64_t)row[k]);
            continue;
        }
        struct span word = rows->words[row[k]];
        for (size_t i = 0; i < word.size; i++)
            hash = stirred(hash, (unsigned char)word.start[i]);
    }
    return hash;
}

static bool are_same_rows(const struct shape_rows *rows, const int64_t *a, const int64_t *b)
{
    for (size_t k = 0; k < rows->width; k++)
        if (rows->is_word && rows->is_word[k] ? !span_equals(rows->words[a[k]], rows->words[b[k]])
                                              : a[k] != b[k])
            return false;
    return true;
}

/* For each row, the first that is the same. The caller frees them. */
static uint32_t *first_of_each(const struct shape_rows *rows)
{
    size_t size = 4;
    while (size < 2 * rows->count)
        size *= 2;
    AUTO_FREE uint32_t *slots = (uint32_t *)xcalloc(size, sizeof *slots);
    uint32_t *firsts = (uint32_t *)xcalloc(rows->count, sizeof *firsts);
    for (size_t i = 0; i < rows->count; i++) {
        const int64_t *row = rows->cells + i * rows->width;
        size_t slot = hash_of_row(rows, row) & (size - 1);
        while (slots[slot] &&
               !are_same_rows(rows, row, rows->cells + (slots[slot] - 1) * rows->width))
            slot = (slot + 1) & (size - 1);
        slots[slot] = slots[slot] ? slots[slot] : (uint32_t)i + 1;
        firsts[i] = slots[slot] - 1;
    }
    return firsts;
}

static bool has_no_repeat(const struct shape_rows *rows, const char *what, struct shape_flaw *flaw)
{
    AUTO_FREE uint32_t *firsts = first_of_each(rows);
    for (size_t i = 0; i < rows->count; i++)
        if (firsts[i] != i)
            return note_flaw(flaw, i, "%s number %zu repeats number %u", what, i + 1,
                             firsts[i] + 1);
    return true;
}

static bool is_in_range(const struct shape_rows *rows, const char *what, struct shape_flaw *flaw)
{
    for (size_t i = 0; i < rows->count * rows->width; i++)
        if (rows->cells[i] < rows->first || rows->cells[i] > rows->last)
            return note_flaw(flaw, i / rows->width, "the %s %lld is not from %lld to %lld", what,
                             (long long)rows->cells[i], (long long)rows->first,
                             (long long)rows->last);
    return true;
}

static bool is_simple_graph(struct shape_rows *rows, struct shape_flaw *flaw)
{
    for (size_t i = 0; i < rows->count; i++) {
        int64_t a = rows->cells[2 * i], b = rows->cells[2 * i + 1];
        if (a == b)
            return note_flaw(flaw, i, "the edge %lld %lld is a loop", (long long)a, (long long)b);
        rows->cells[2 * i] = a < b ? a : b;
        rows->cells[2 * i + 1] = a < b ? b : a;
    }
    return has_no_repeat(rows, "edge", flaw);
}

/* The edges, on vertices from 0. */
struct edge_list {
    const struct shape_rows *rows;
    uint32_t *ends;
    size_t vertices;
};

#define note_edge(flaw, edges, at, what)                                                           \
    note_flaw(flaw, at, "the edge %lld %lld " what, (long long)(edges)->rows->cells[2 * (at)],     \
              (long long)(edges)->rows->cells[2 * (at) + 1])

/* Where there are far more vertices than edges, only those on an edge get numbers. */
static void number_vertices(struct edge_list *edges)
{
    struct shape_rows ends = *edges->rows;
    ends.count *= 2;
    ends.width = 1;
    bool is_sparse = (wide)ends.last - ends.first > (wide)ends.count;
    edges->vertices = is_sparse                ? ends.count
                      : ends.last < ends.first ? 0
                                               : (size_t)(ends.last - ends.first) + 1;
    edges->ends =
        is_sparse ? first_of_each(&ends) : (uint32_t *)xcalloc(ends.count, sizeof(uint32_t));
    for (size_t i = 0; !is_sparse && i < ends.count; i++)
        edges->ends[i] = (uint32_t)(ends.cells[i] - ends.first);
}

/* A root holds its set's size, negated. */
static uint32_t root_of(int32_t *links, uint32_t vertex)
{
    while (links[vertex] >= 0) {
        if (links[links[vertex]] >= 0)
            links[vertex] = links[links[vertex]];
        vertex = (uint32_t)links[vertex];
    }
    return vertex;
}

static bool unite(int32_t *links, uint32_t a, uint32_t b)
{
    a = root_of(links, a);
    b = root_of(links, b);
    uint32_t larger = links[a] < links[b] ? a : b, smaller = a ^ b ^ larger;
    if (a != b) {
        links[larger] += links[smaller];
        links[smaller] = (int32_t)larger;
    }
    return a != b;
}

static int32_t *lone_sets(size_t count)
{
    return (int32_t *)memset(xcalloc(count, sizeof(int32_t)), -1, count * sizeof(int32_t));
}

static bool has_right_pieces(const struct edge_list *edges, bool may_cycle, bool may_part,
                             struct shape_flaw *flaw)
{
    const struct shape_rows *rows = edges->rows;
    AUTO_FREE int32_t *links = lone_sets(edges->vertices);
    wide pieces = (wide)rows->last - rows->first + 1;
    for (size_t i = 0; i < rows->count; i++) {
        bool joins = unite(links, edges->ends[2 * i], edges->ends[2 * i + 1]);
        pieces -= joins;
        if (!joins && !may_cycle)
            return note_edge(flaw, edges, i, "closes a cycle");
    }
    return may_part || pieces <= 1 ||
           note_flaw(flaw, rows->count - 1, "the graph is in %llu pieces",
                     (unsigned long long)pieces);
}

/* A tree is a path if no vertex has three edges, and a star if no two vertices have several. */
static bool has_right_degrees(const struct edge_list *edges, bool is_path, struct shape_flaw *flaw)
{
    AUTO_FREE uint32_t *degrees = (uint32_t *)xcalloc(edges->vertices, sizeof *degrees);
    size_t inner = 0;
    for (size_t i = 0; i < 2 * edges->rows->count; i++) {
        uint32_t degree = ++degrees[edges->ends[i]];
        inner += degree == 2;
        if (is_path ? degree > 2 : inner > 1)
            return note_flaw(flaw, i / 2,
                             is_path ? "the vertex %lld has a third edge"
                                     : "the vertex %lld is a second centre",
                             (long long)edges->rows->cells[i]);
    }
    return true;
}

/* Each vertex has a twin, which stands for the other side. */
static bool has_two_sides(const struct edge_list *edges, struct shape_flaw *flaw)
{
    AUTO_FREE int32_t *links = lone_sets(2 * edges->vertices);
    for (size_t i = 0; i < edges->rows->count; i++) {
        uint32_t a = 2 * edges->ends[2 * i], b = 2 * edges->ends[2 * i + 1];
        if (root_of(links, a) == root_of(links, b))
            return note_edge(flaw, edges, i, "closes a cycle of odd length");
        unite(links, a, b + 1);
        unite(links, a + 1, b);
    }
    return true;
}

/* Takes away the vertices that no edge enters. An edge that is left lies on a cycle or after one.
 */
static bool has_no_directed_cycle(const struct edge_list *edges, struct shape_flaw *flaw)
{
    size_t count = edges->rows->count, ready = 0;
    AUTO_FREE uint32_t *entering = (uint32_t *)xcalloc(edges->vertices, sizeof(uint32_t));
    AUTO_FREE uint32_t *latest = (uint32_t *)xcalloc(edges->vertices, sizeof(uint32_t));
    AUTO_FREE uint32_t *stack = (uint32_t *)xcalloc(edges->vertices, sizeof(uint32_t));
    AUTO_FREE uint32_t *earlier = (uint32_t *)xcalloc(count + 1, sizeof(uint32_t));
    for (size_t i = 0; i < count; i++) {
        entering[edges->ends[2 * i + 1]]++;
        earlier[i + 1] = latest[edges->ends[2 * i]];
        latest[edges->ends[2 * i]] = (uint32_t)i + 1;
    }
    for (uint32_t vertex = 0; vertex < edges->vertices; vertex++)
        if (!entering[vertex])
            stack[ready++] = vertex;
    while (ready > 0)
        for (size_t edge = latest[stack[--ready]]; edge; edge = earlier[edge])
            if (--entering[edges->ends[2 * edge - 1]] == 0)
                stack[ready++] = edges->ends[2 * edge - 1];
    for (size_t i = 0; i < count; i++)
        if (entering[edges->ends[2 * i]])
            return note_edge(flaw, edges, i, "lies on a cycle, or is reached from one");
    return true;
}

static bool has_shape(const struct edge_list *edges, struct shape_flaw *flaw)
{
    enum expr_kind kind = edges->rows->kind;
    if (kind == EXPR_ACYCLIC || kind == EXPR_BIPARTITE)
        return (kind == EXPR_ACYCLIC ? has_no_directed_cycle : has_two_sides)(edges, flaw);
    return has_right_pieces(edges, kind == EXPR_CONNECTED, kind == EXPR_FOREST, flaw) &&
           ((kind != EXPR_PATH && kind != EXPR_STAR) ||
            has_right_degrees(edges, kind == EXPR_PATH, flaw));
}

void judge_shape(struct shape_rows *rows, struct shape_flaw *flaw)
{
    if (rows->kind == EXPR_PERMUTATION) {
        rows->first = 1;
        rows->last = (int64_t)rows->count;
    }
    if (rows->kind != EXPR_DISTINCT &&
        !is_in_range(rows, is_shape(rows->kind) ? "vertex" : "value", flaw))
        return;
    if (!is_shape(rows->kind)) {
        has_no_repeat(rows, "item", flaw);
    } else if (rows->kind == EXPR_SIMPLE) {
        is_simple_graph(rows, flaw);
    } else if (rows->kind != EXPR_GRAPH) {
        struct edge_list edges = {rows, NULL, 0};
        number_vertices(&edges);
        has_shape(&edges, flaw);
        free(edges.ends);
    }
}
