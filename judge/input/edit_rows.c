/* Edits that drop, add or move the items of an input, and that give a graph other edges. */
#include "judge/input/editor.h"

#include "judge/input/items.h"

enum { MOST_GROWN_ITEMS = 1000 * 1000, UNCOUNTED_GROWTH = 1000 };

/* Each kind of run is drawn as often, however many peers it has. */
static const struct item_run *draw_run(struct input_editor *editor, struct item_runs found)
{
    const struct item_run *run = NULL;
    for (size_t tries = 0; found.count && tries <= 4 * found.count; tries++) {
        run = &found.runs[editor_draw(editor, found.count)];
        if (editor_draw(editor, run->peers < found.count ? run->peers : found.count) == 0)
            break;
    }
    return run;
}

static void drop_some(struct input_editor *editor, const struct item_run *run, bool keeps_few)
{
    size_t length = run->length, kept = 1 + editor_draw(editor, 1 + editor_draw(editor, 12));
    if (keeps_few ? kept >= length : length == 1 && editor_draw(editor, 4))
        return;
    size_t dropped =
        keeps_few ? length - kept : 1 + editor_draw(editor, 1 + editor_draw(editor, length - 1));
    size_t first =
        editor_draw(editor, 2) ? length - dropped : editor_draw(editor, length - dropped + 1);
    enum drop_way way =
        keeps_few || editor_draw(editor, 2) ? DROP_MERGING : editor_draw(editor, DROP_WAYS);
    drop_items(&editor->change, run, (struct stretch){first, first + dropped}, way);
}

/* One run at a time, since a drop moves the rows of the others. */
static bool keep_few(struct input_editor *editor)
{
    for (size_t round = 0; round < editor->model->spec->variable_count + 1 && round < 8; round++) {
        struct item_runs found =
            find_item_runs(editor->model, &editor->change.value, &editor->change.arena);
        const struct item_run *longest = found.runs;
        for (size_t i = 0; i < found.count; i++)
            if (found.runs[i].length / found.runs[i].peers >= longest->length / longest->peers)
                longest = &found.runs[i];
        if (!longest || (round && longest->length <= 12))
            break;
        drop_some(editor, longest, true);
        if (!change_rebuild(&editor->change))
            return false;
    }
    return true;
}

enum tree_style { STYLE_PATH, STYLE_STAR, STYLE_BINARY, STYLE_DEEP, STYLE_RANDOM, TREE_STYLES };

static size_t parent_of(struct input_editor *editor, enum tree_style style, size_t vertex)
{
    return style == STYLE_PATH     ? vertex - 1
           : style == STYLE_STAR   ? 0
           : style == STYLE_BINARY ? (vertex - 1) / 2
           : style == STYLE_DEEP   ? vertex - 1 - editor_draw(editor, vertex < 3 ? vertex : 3)
                                   : editor_draw(editor, vertex);
}

/* Rewrites the edges from this place in their list on. They hang each vertex from `first_new` on
 * below an earlier one, and any that are left join random vertices. */
static void lay_edges(struct input_editor *editor, const struct model_graph *graph,
                      size_t parent_row, size_t place, size_t first_new)
{
    struct input_value *value = &editor->change.value;
    struct extent edges = value->scopes[graph->scope].extents[parent_row];
    size_t count = count_vertices(value, graph, parent_row), vertex = first_new + !first_new;
    enum tree_style style = editor_draw(editor, TREE_STYLES);
    for (size_t row = edges.first + place; row < edges.end; row++, vertex++) {
        size_t child = vertex < count ? vertex : 1 + editor_draw(editor, count - (count > 0));
        size_t ends[] = {parent_of(editor, vertex < count ? style : STYLE_RANDOM, child), child};
        for (int side = 0; side < 2 && graph->ends[side] != NO_VARIABLE; side++)
            value->columns[graph->ends[side]].numbers[row] = graph->first + (int64_t)ends[side];
    }
    if (graph->is_simple && !graph->is_tree && graph->ends[1] != NO_VARIABLE)
        drop_repeated_edges(&editor->change, graph, parent_row);
}

static size_t draw_length(struct input_editor *editor, const struct item_run *run)
{
    const struct input_model *model = editor->model;
    struct value_range range = {1, UNCOUNTED_GROWTH};
    AUTO_CURSOR struct input_cursor cursor;
    size_t most = 0;
    cursor_start(&cursor, &editor->change.value);
    if (run->variable != NO_VARIABLE) {
        const struct expr *form = model->spec->variables[run->variable].form;
        cursor_place(&cursor, run->scope, run->row);
        if (run->kind == RUN_OF_SIZE)
            range = editor_range(editor, &cursor, run->variable);
        else if (form->piece_count == 1 && work_out_count(&cursor, form->pieces[0].most, &most))
            range.most = (int64_t)most;
    }
    int64_t wanted = 0;
    for (int tries = 0; tries < 4 && (wanted <= (int64_t)run->length ||
                                      (model->is_binding && wanted > range.most));
         tries++)
        wanted = draw_bound(editor, range, 2 + editor_draw(editor, BOUND_WAYS - 4));
    wanted = model->is_binding && wanted > range.most ? range.most : wanted;
    /* The true bound may lie beyond all the guesses. */
    if (!model->is_binding && wanted <= (int64_t)run->length)
        return 2 * run->length;
    return wanted < (int64_t)run->length ? run->length : (size_t)wanted;
}

/* Copied rows would repeat edges, so the new ones are laid afresh. A connected graph gets an edge
 * for each new vertex. */
static bool grow_size(struct input_editor *editor, const struct item_run *run, size_t added)
{
    struct input_change *change = &editor->change;
    const struct input_model *model = editor->model;
    const struct model_graph *graph = NULL;
    for (size_t i = 0; i < model->graph_count; i++)
        if (model->spec->scopes[model->graphs[i].scope].parent == run->scope &&
            (model->counts[model->graphs[i].scope].variable == run->variable ||
             (model->graphs[i].last.variable == run->variable && model->graphs[i].is_connected)))
            graph = &model->graphs[i];
    struct extent old =
        graph ? change->value.scopes[graph->scope].extents[run->row] : (struct extent){0};
    size_t vertices = graph ? count_vertices(&change->value, graph, run->row) : 0;
    int edge_count = graph ? model->counts[graph->scope].variable : NO_VARIABLE;
    change->value.columns[run->variable].numbers[run->row] += (int64_t)added;
    if (edge_count != NO_VARIABLE && edge_count != run->variable &&
        model->spec->variables[edge_count].scope == run->scope)
        change->value.columns[edge_count].numbers[run->row] += (int64_t)added;
    if (!change_rebuild(change))
        return false;
    if (graph)
        lay_edges(editor, graph, run->row, old.end - old.first, vertices);
    return true;
}

static bool grow(struct input_editor *editor, const struct item_run *run, size_t added)
{
    struct input_change *change = &editor->change;
    change->filler = editor_draw(editor, 2) ? NO_ROW : editor_draw(editor, run->length);
    if (added > MOST_GROWN_ITEMS)
        added = MOST_GROWN_ITEMS;
    if (run->kind == RUN_OF_SIZE)
        return run->length + added > INT64_MAX || grow_size(editor, run, added);
    if (run->kind == RUN_OF_ROWS)
        change->scopes[run->scope].added = added;
    else if (run->variable != NO_VARIABLE)
        change_word(change, run->variable, run->row, run->length + added);
    return true;
}

/* A list or repeat with at least two rows; or else one with none. */
static struct extent draw_rows(struct input_editor *editor, int *scope)
{
    const struct input_value *value = &editor->change.value;
    for (size_t tries = 0; value->spec->scope_count > 1 && tries < 8; tries++) {
        *scope = 1 + (int)editor_draw(editor, value->spec->scope_count - 1);
        size_t parents = value->scopes[value->spec->scopes[*scope].parent].count;
        if (!parents)
            continue;
        struct extent extent = value->scopes[*scope].extents[editor_draw(editor, parents)];
        if (extent.end - extent.first > 1)
            return extent;
    }
    return (struct extent){0};
}

static void move_rows(struct input_editor *editor, bool copies)
{
    enum { SWAPPED, REVERSED, SHUFFLED, WAYS };
    int scope = 0;
    struct extent extent = draw_rows(editor, &scope);
    size_t count = extent.end - extent.first, way = editor_draw(editor, WAYS + 2) % WAYS;
    size_t *sources = change_sources(&editor->change, scope) + extent.first;
    size_t moves = copies || way == SWAPPED ? count > 0 : way == REVERSED ? count / 2 : count;
    for (size_t i = 0; i < moves; i++) {
        size_t one = copies || way == SWAPPED ? editor_draw(editor, count) : i;
        size_t other = !copies && way == REVERSED ? count - 1 - i : editor_draw(editor, count);
        size_t moved = sources[one];
        sources[one] = sources[other];
        sources[other] = copies ? sources[other] : moved;
    }
}

static void reshape(struct input_editor *editor)
{
    const struct input_model *model = editor->model;
    const struct model_graph *graph = &model->graphs[editor_draw(editor, model->graph_count)];
    size_t parents = editor->change.value.scopes[model->spec->scopes[graph->scope].parent].count;
    if (parents)
        lay_edges(editor, graph, editor_draw(editor, parents), 0, 0);
}

bool edit_rows(struct input_editor *editor, size_t edit)
{
    struct input_change *change = &editor->change;
    if (edit == EDIT_KEEP_FEW)
        return keep_few(editor);
    if (edit == EDIT_RESHAPE && editor->model->graph_count) {
        reshape(editor);
    } else if (edit >= EDIT_MOVE_ROWS && edit <= EDIT_RESHAPE) {
        move_rows(editor, edit == EDIT_COPY_ROW);
    } else {
        const struct item_run *run =
            draw_run(editor, find_item_runs(editor->model, &change->value, &change->arena));
        if (run && edit == EDIT_DROP)
            drop_some(editor, run, false);
        else if (run &&
                 !grow(editor, run,
                       edit == EDIT_GROW ? draw_length(editor, run) - run->length
                                         : 1 + editor_draw(editor, 1 + editor_draw(editor, 6))))
            return false;
    }
    return change_rebuild(change);
}
