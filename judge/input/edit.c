#include "judge/input/editor.h"

#include "judge/input/infer.h"
#include "judge/input/mend.h"

static bool can_edit(const struct input_editor *editor, int variable)
{
    const struct variable *own = &editor->model->spec->variables[variable];
    return editor->change.value.scopes[own->scope].count > 0 && !own->is_kind &&
           (own->type == TYPE_WORD || model_is_data(editor->model, variable));
}

/* Each name is drawn as often, however many values it has. The ends of a tree's edges are drawn
 * less, since few changes to them leave a tree. */
static bool draw_place(struct input_editor *editor, struct value_place *place)
{
    const struct spec *spec = editor->model->spec;
    for (size_t tries = 0; spec->variable_count && tries < 8 * spec->variable_count; tries++) {
        int variable = (int)editor_draw(editor, spec->variable_count);
        int scope = spec->variables[variable].scope;
        const struct model_graph *graph = model_graph_in(editor->model, scope);
        size_t rows = editor->change.value.scopes[scope].count, way = editor_draw(editor, 8);
        bool is_end =
            graph && graph->is_tree && (graph->ends[0] == variable || graph->ends[1] == variable);
        if (!can_edit(editor, variable) || (is_end && editor_draw(editor, 4)))
            continue;
        *place = (struct value_place){variable, way == 0   ? 0
                                                : way == 1 ? rows - 1
                                                           : editor_draw(editor, rows)};
        if (editor->change.value.columns[variable].has[place->row])
            return true;
    }
    return false;
}

static struct stretch reach_rows(struct input_editor *editor, struct value_place chosen,
                                 enum edit_reach reach)
{
    const struct input_value *value = &editor->change.value;
    int scope = value->spec->variables[chosen.variable].scope;
    AUTO_CURSOR struct input_cursor cursor;
    cursor_start(&cursor, value);
    cursor_place(&cursor, scope, chosen.row);
    struct extent list = cursor_extent(&cursor, scope);
    if (reach == REACH_ROW && value->spec->scopes[scope].is_list)
        return (struct stretch){chosen.row,
                                chosen.row + 1 + editor_draw(editor, list.end - chosen.row)};
    return reach <= REACH_ROW    ? (struct stretch){chosen.row, chosen.row + 1}
           : reach == REACH_LIST ? (struct stretch){list.first, list.end}
                                 : (struct stretch){0, value->scopes[scope].count};
}

static bool is_reached(const struct input_editor *editor, struct value_place chosen, int variable,
                       enum edit_reach reach)
{
    const struct variable *own = &editor->model->spec->variables[chosen.variable];
    const struct variable *other = &editor->model->spec->variables[variable];
    const struct meaning *meanings = editor->model->meanings;
    return variable == chosen.variable ||
           (reach != REACH_VALUE && reach != REACH_LIST && can_edit(editor, variable) &&
            other->type == own->type && other->decimals == own->decimals &&
            meanings[variable].last.variable == meanings[chosen.variable].last.variable &&
            (other->scope == own->scope || reach == REACH_EQUALS));
}

static bool are_equal(const struct input_value *value, struct value_place one,
                      struct value_place other)
{
    const struct column *left = &value->columns[one.variable];
    const struct column *right = &value->columns[other.variable];
    return left->words ? span_equals(left->words[one.row], right->words[other.row])
                       : left->numbers[one.row] == right->numbers[other.row];
}

static void edit_values(struct input_editor *editor, enum edit_reach reach, enum value_edit edit)
{
    const struct input_value *value = &editor->change.value;
    const struct spec *spec = value->spec;
    struct arena arena = {0};
    struct value_set set = {0};
    struct value_place chosen;
    if (!draw_place(editor, &chosen))
        return;
    struct stretch rows = reach_rows(editor, chosen, reach);
    bool takes_half = editor_draw(editor, 5) == 0;
    for (int i = 0; i < (int)spec->variable_count; i++) {
        if (!is_reached(editor, chosen, i, reach))
            continue;
        if (reach == REACH_EQUALS)
            rows = (struct stretch){0, value->scopes[spec->variables[i].scope].count};
        for (struct value_place place = {i, rows.first}; place.row < rows.end; place.row++)
            if ((i == chosen.variable && place.row == chosen.row) ||
                (value->columns[i].has[place.row] && !(takes_half && editor_draw(editor, 2)) &&
                 (reach != REACH_EQUALS || are_equal(value, chosen, place))))
                *ARENA_APPEND(&arena, set.places, set.count) = place;
    }
    if (spec->variables[chosen.variable].type == TYPE_WORD)
        edit_words(editor, &set, edit);
    else
        edit_numbers(editor, &set, edit);
    arena_free(&arena);
}

static bool edit_value(const struct input_model *model, const struct input_value *input,
                       const struct edit_request *request, struct buffer *into)
{
    static const struct edit_constants no_constants;
    struct input_editor editor = {.model = model,
                                  .constants =
                                      request->constants ? request->constants : &no_constants,
                                  .random = request->random};
    bool is_made = true;
    change_start(&editor.change, model, input);
    for (const size_t *edit = request->edits; is_made && edit < request->edits + request->count;
         edit++) {
        if (*edit < EDIT_DROP)
            edit_values(&editor, *edit / VALUE_EDIT_COUNT, *edit % VALUE_EDIT_COUNT);
        else
            is_made = edit_rows(&editor, *edit);
    }
    /* What all the tests happen to share may be just what they lack, so guesses are often broken.
     */
    is_made = is_made && change_finish(&editor.change, editor_draw(&editor, 2), into);
    change_free(&editor.change);
    return is_made;
}

bool input_edit(const struct input_model *model, struct span text,
                const struct edit_request *request, struct buffer *into)
{
    AUTO_INFERENCE struct inference own = {0};
    AUTO_INPUT struct input_value input = {0};
    if (model_read(model, text, &input))
        return edit_value(model, &input, request, into);
    if (model->is_binding)
        return false;
    input_free(&input);
    input_infer(&own, &text, 1, INFER_GUIDE);
    return model_read(&own.model, text, &input) && edit_value(&own.model, &input, request, into);
}
