#include "judge/input/model.h"

#include "judge/input/read.h"

#include <string.h>

enum { INDEX_VARIABLE = -2, LARGEST_TERM = 1000 * 1000, LONGEST_CHAIN = 3 };

static const struct linear not_linear = {NO_VARIABLE, 0, 0};

static bool is_small_number(const struct expr *expr, int64_t *number)
{
    if (expr->kind != EXPR_NUMBER || expr->number.bottom != 1 || expr->number.top > LARGEST_TERM ||
        expr->number.top < -LARGEST_TERM)
        return false;
    *number = (int64_t)expr->number.top;
    return true;
}

/* An index counts as the variable INDEX_VARIABLE. */
static struct linear term_of(const struct spec *spec, const struct expr *expr)
{
    int64_t number = 0;
    if (expr->kind == EXPR_INDEX)
        return (struct linear){INDEX_VARIABLE, 1, 0};
    if (expr->kind == EXPR_NAME)
        return expr->type == TYPE_NUMBER && !spec->variables[expr->variable].decimals
                   ? (struct linear){expr->variable, 1, 0}
                   : not_linear;
    if (expr->kind != EXPR_ADD && expr->kind != EXPR_SUBTRACT && expr->kind != EXPR_MULTIPLY)
        return not_linear;
    bool is_right = is_small_number(expr->args[1], &number);
    if (!is_right && (expr->kind == EXPR_SUBTRACT || !is_small_number(expr->args[0], &number)))
        return not_linear;
    struct linear term = term_of(spec, expr->args[!is_right]);
    if (expr->kind != EXPR_MULTIPLY)
        term.offset += expr->kind == EXPR_ADD ? number : -number;
    else if (term.factor == 1 && number > 0 && term.offset > -LARGEST_TERM &&
             term.offset < LARGEST_TERM)
        term = (struct linear){term.variable, number, term.offset * number};
    else
        term = not_linear;
    return term;
}

static struct linear linear_of(const struct spec *spec, const struct expr *expr)
{
    struct linear term = expr ? term_of(spec, expr) : not_linear;
    return term.variable < 0 ? not_linear : term;
}

/* The variable of x or of x[i], or NO_VARIABLE. */
static int variable_of(const struct expr *expr)
{
    return expr->kind == EXPR_NAME || expr->kind == EXPR_LOOKUP ? expr->variable : NO_VARIABLE;
}

static void mark_layout(struct input_model *model, const struct expr *expr, bool counts)
{
    if (variable_of(expr) != NO_VARIABLE && expr->type == TYPE_NUMBER) {
        const struct variable *variable = &model->spec->variables[expr->variable];
        model->meanings[expr->variable].is_in_layout = true;
        model->meanings[expr->variable].is_size |=
            counts && expr->kind == EXPR_NAME && !variable->decimals && !variable->is_kind;
    }
    for (size_t i = 0; i < expr->arg_count; i++)
        mark_layout(model, expr->args[i], counts && !is_aggregate(expr->kind));
}

static void learn_layout(struct input_model *model, const struct item *item)
{
    if (item->kind == ITEM_REPEAT)
        model->counts[item->scope] = linear_of(model->spec, item->expr);
    if (item->expr)
        mark_layout(model, item->expr, item->kind == ITEM_REPEAT);
    for (size_t i = 0; i < item->item_count; i++)
        learn_layout(model, item->items[i]);
}

static void learn_word(struct input_model *model, int variable)
{
    const struct expr *form = model->spec->variables[variable].form;
    struct meaning *meaning = &model->meanings[variable];
    for (size_t i = 0; form && i < form->piece_count; i++) {
        const struct piece *piece = &form->pieces[i];
        meaning->has_free_length |= piece->least != piece->most;
        if (piece->least != piece->most)
            continue;
        mark_layout(model, piece->most, true);
        if (form->piece_count == 1)
            meaning->length = linear_of(model->spec, piece->most);
    }
}

const struct model_graph *model_graph_in(const struct input_model *model, int scope)
{
    for (size_t i = 0; i < model->graph_count; i++)
        if (model->graphs[i].scope == scope)
            return &model->graphs[i];
    return NULL;
}

static bool is_plain_end(const struct spec *spec, struct linear end, int scope)
{
    return end.variable >= 0 && end.factor == 1 && end.offset == 0 &&
           spec->variables[end.variable].scope == scope;
}

static void learn_shape(struct input_model *model, const struct expr *shape)
{
    const struct spec *spec = model->spec;
    struct linear one = term_of(spec, shape->args[2]), other = term_of(spec, shape->args[3]);
    struct linear own = one.variable == INDEX_VARIABLE ? other : one;
    other = one.variable == INDEX_VARIABLE ? one : other;
    bool has_index = other.variable == INDEX_VARIABLE && other.factor == 1;
    struct model_graph found = {.scope = shape->scope,
                                .last = linear_of(spec, shape->args[1]),
                                .ends = {own.variable, has_index ? NO_VARIABLE : other.variable},
                                .index_offset = other.offset};
    if (!is_small_number(shape->args[0], &found.first) || found.last.factor != 1 ||
        found.last.variable == NO_VARIABLE || !is_plain_end(spec, own, shape->scope) ||
        (!has_index && !is_plain_end(spec, other, shape->scope)) ||
        !scope_is_within(spec, spec->scopes[shape->scope].parent,
                         spec->variables[found.last.variable].scope))
        return;
    const struct model_graph *known = model_graph_in(model, shape->scope);
    if (!known && model->graph_count == MODEL_MOST_GRAPHS)
        return;
    struct model_graph *graph =
        &model->graphs[known ? (size_t)(known - model->graphs) : model->graph_count++];
    if (!known)
        *graph = found;
    graph->is_tree |= shape->kind >= EXPR_TREE && shape->kind <= EXPR_STAR;
    graph->is_connected |= graph->is_tree || shape->kind == EXPR_CONNECTED;
    graph->is_simple |= shape->kind == EXPR_SIMPLE;
    model->meanings[found.last.variable].is_size = true;
    for (int i = 0; i < 2 && found.ends[i] != NO_VARIABLE; i++) {
        model->meanings[found.ends[i]].last = found.last;
        model->meanings[found.ends[i]].first = found.first;
    }
}

/* As in A[i] < A[i + 1]. */
static void learn_order(struct input_model *model, const struct expr *expr)
{
    const struct expr *left = expr->args[0], *right = expr->args[1];
    if (left->kind != EXPR_LOOKUP || right->kind != EXPR_LOOKUP || left->type != TYPE_NUMBER ||
        left->variable != right->variable || left->arg_count != 1 || right->arg_count != 1)
        return;
    struct linear one = term_of(model->spec, left->args[0]);
    struct linear other = term_of(model->spec, right->args[0]);
    int64_t step = other.offset - one.offset;
    if (one.variable != INDEX_VARIABLE || other.variable != INDEX_VARIABLE ||
        (step != 1 && step != -1))
        return;
    struct meaning *meaning = &model->meanings[left->variable];
    meaning->direction = (int)(expr->kind <= EXPR_AT_MOST ? step : -step);
    meaning->is_distinct |= expr->kind == EXPR_LESS || expr->kind == EXPR_GREATER;
}

static void learn_condition(struct input_model *model, const struct expr *expr)
{
    if (is_shape(expr->kind)) {
        learn_shape(model, expr);
    } else if (expr->kind >= EXPR_LESS && expr->kind <= EXPR_AT_LEAST) {
        learn_order(model, expr);
    } else if ((expr->kind == EXPR_PERMUTATION || expr->kind == EXPR_DISTINCT) &&
               expr->arg_count == 1) {
        struct linear item = linear_of(model->spec, expr->args[0]);
        if (item.variable == NO_VARIABLE || item.factor != 1)
            return;
        struct meaning *meaning = &model->meanings[item.variable];
        meaning->is_distinct = true;
        meaning->is_permutation |= expr->kind == EXPR_PERMUTATION;
        meaning->first = expr->kind == EXPR_PERMUTATION ? 1 - item.offset : meaning->first;
    }
}

/* From x <= N, or from x <= y where y is a label. */
static void learn_label(struct input_model *model, const struct expr *expr)
{
    const struct spec *spec = model->spec;
    if (expr->kind < EXPR_LESS || expr->kind > EXPR_AT_LEAST)
        return;
    bool is_turned = expr->kind >= EXPR_GREATER;
    struct linear label = linear_of(spec, expr->args[is_turned]);
    struct linear limit = linear_of(spec, expr->args[!is_turned]);
    if (label.variable == NO_VARIABLE || limit.variable == NO_VARIABLE || label.factor != 1 ||
        limit.factor != 1)
        return;
    struct meaning *meaning = &model->meanings[label.variable];
    const struct meaning *above = &model->meanings[limit.variable];
    limit.offset -= label.offset + (expr->kind == EXPR_LESS || expr->kind == EXPR_GREATER);
    struct linear last = above->is_size ? limit : above->last;
    if (last.variable == NO_VARIABLE || meaning->last.variable != NO_VARIABLE ||
        meaning->is_in_layout || meaning->is_size || meaning->is_permutation ||
        !scope_is_within(spec, spec->variables[label.variable].scope,
                         spec->variables[last.variable].scope))
        return;
    meaning->last = last;
    meaning->first = above->is_size ? last.offset >= 0 : above->first;
}

void model_start(struct input_model *model, const struct spec *spec, const bool *groups,
                 bool is_binding)
{
    memset(model, 0, sizeof *model);
    model->spec = spec;
    model->groups = groups;
    model->is_binding = is_binding;
    model->counts[ROOT_SCOPE] = not_linear;
    for (size_t i = 0; i < spec->variable_count; i++)
        model->meanings[i].length = model->meanings[i].last = not_linear;
    learn_layout(model, spec->layout);
    for (int i = 0; i < (int)spec->variable_count; i++)
        learn_word(model, i);
    for (int pass = 0; pass <= LONGEST_CHAIN; pass++)
        for (size_t i = 0; i < spec->condition_count; i++)
            if (condition_applies(&spec->conditions[i], groups))
                (pass ? learn_label : learn_condition)(model, spec->conditions[i].expr);
}

/* Strictly first, which keeps the spaces and the empty lines of a text. */
bool model_read(const struct input_model *model, struct span text, struct input_value *input)
{
    struct error ignored;
    if (input_read(input, model->spec, text, true, &ignored))
        return true;
    input_free(input);
    return input_read(input, model->spec, text, false, &ignored);
}

bool model_is_data(const struct input_model *model, int variable)
{
    const struct meaning *meaning = &model->meanings[variable];
    return model->spec->variables[variable].type == TYPE_NUMBER &&
           !model->spec->variables[variable].is_kind &&
           !(meaning->is_size && meaning->is_in_layout);
}

/* Of l <= r, the condition is on r. So l gets its greatest value from those of r. */
static void narrow(const struct input_model *model, struct input_cursor *cursor, int variable,
                   int asker, int depth, wide *least, wide *most)
{
    const struct spec *spec = model->spec;
    const struct variable *own = &spec->variables[variable];
    for (const struct condition *condition = spec->conditions;
         condition < spec->conditions + spec->condition_count; condition++) {
        if (condition->variable == NO_VARIABLE || !condition_applies(condition, model->groups))
            continue;
        if (condition->variable == variable && condition->scope == own->scope &&
            (asker == NO_VARIABLE || !expr_mentions(condition->limit, asker))) {
            struct datum limit = work_out(cursor, condition->limit);
            if (limit.state == DATUM_KNOWN)
                narrow_range(condition->comparison, limit.number, own->decimals, least, most);
        }
        const struct variable *later = &spec->variables[condition->variable];
        if (depth < LONGEST_CHAIN && condition->limit->kind == EXPR_NAME &&
            condition->limit->variable == variable && condition->comparison >= EXPR_LESS &&
            later->scope == own->scope && later->decimals == own->decimals &&
            cursor->input->columns[condition->variable].has[cursor->rows[own->scope]]) {
            wide low = INT64_MIN, high = INT64_MAX;
            narrow(model, cursor, condition->variable, variable, depth + 1, &low, &high);
            if (condition->comparison >= EXPR_GREATER && high < *most)
                *most = high - (condition->comparison == EXPR_GREATER);
            if (condition->comparison <= EXPR_AT_MOST && low > *least)
                *least = low + (condition->comparison == EXPR_LESS);
        }
    }
}

struct value_range model_range(const struct input_model *model, struct input_cursor *cursor,
                               int variable)
{
    const struct meaning *meaning = &model->meanings[variable];
    wide least = INT64_MIN, most = INT64_MAX;
    if (meaning->last.variable != NO_VARIABLE) {
        int size = meaning->last.variable;
        size_t row = cursor->rows[model->spec->variables[size].scope];
        most = (wide)cursor->input->columns[size].numbers[row] + meaning->last.offset;
    }
    narrow(model, cursor, variable, NO_VARIABLE, 0, &least, &most);
    if (least == INT64_MIN && (meaning->last.variable != NO_VARIABLE || meaning->is_permutation))
        least = meaning->first;
    least = least > INT64_MAX ? INT64_MAX : least;
    most = most > INT64_MAX ? INT64_MAX : most < least ? least : most;
    return (struct value_range){(int64_t)least, (int64_t)most};
}

int64_t round_limit(int64_t number)
{
    wide size = number < 0 ? -(wide)number : number, unit = 1;
    while (size / unit >= 10)
        unit *= 10;
    size = (size + unit - 1) / unit * unit;
    return size > INT64_MAX ? number : (int64_t)(number < 0 ? -size : size);
}
