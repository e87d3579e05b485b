/* Tells from the layout and the conditions which families fit each name. */
#include "judge/input/draw/survey.h"

static void mark_sizes(struct survey *survey, const struct expr *expr)
{
    if (expr->kind == EXPR_NAME && expr->type == TYPE_NUMBER)
        survey->roles[expr->variable].is_size = true;
    for (size_t i = 0; !is_aggregate(expr->kind) && i < expr->arg_count; i++)
        mark_sizes(survey, expr->args[i]);
}

static void read_pattern(struct survey *survey, const struct expr *pattern)
{
    int word = pattern->args[0]->variable;
    const struct variable *variable = &survey->spec->variables[word];
    const struct piece *first = pattern->pieces;
    for (const struct piece *piece = first; piece < first + pattern->piece_count; piece++) {
        mark_sizes(survey, piece->most);
        survey->roles[word].is_size |= pattern == variable->form && piece->least != piece->most;
    }
    if (pattern == variable->form)
        survey->roles[word].part = pattern->piece_count == 1 && first->least == first->most &&
                                           first->most->kind != EXPR_NUMBER &&
                                           first->most->home != variable->scope
                                       ? PART_GRIDS
                                       : PART_WORDS;
}

static void read_condition(struct survey *survey, const struct expr *expr)
{
    bool is_about_name = expr->arg_count && names_own_row(survey->spec, expr->args[0]);
    if (expr->kind == EXPR_MATCHES && is_about_name)
        read_pattern(survey, expr);
    if (expr->kind == EXPR_AMONG && is_about_name)
        survey->roles[expr->args[0]->variable].set = expr;
    if (is_shape(expr->kind))
        mark_sizes(survey, expr->args[1]);
}

static void read_graph(struct survey *survey, int scope)
{
    const struct spec *spec = survey->spec;
    struct scope_role *graph = &survey->scopes[scope];
    const struct expr *count = spec->scopes[scope].item->expr;
    enum part part = must_be_forest(graph) ? PART_TREES : PART_GRAPHS;
    bool is_fixed = graph->shapes & (shape_bit(EXPR_PATH) | shape_bit(EXPR_STAR));
    survey->has_part[PART_LABELS] = true;
    graph->weight = NO_VARIABLE;
    for (int i = (int)spec->variable_count; i-- > 0;) {
        if (spec->variables[i].scope == scope && expr_mentions(graph->shape, i))
            survey->roles[i].part = is_fixed ? PART_COUNT : part;
        else if (spec->variables[i].scope == scope && survey->roles[i].part == PART_NUMBERS)
            graph->weight = i;
    }
    if (part == PART_GRAPHS && count && count->kind == EXPR_NAME &&
        !expr_mentions(graph->shape->args[1], count->variable)) {
        survey->roles[count->variable].counts_edges = scope;
        if (last_variable(graph->shape->args[1]) != NO_VARIABLE)
            survey->roles[last_variable(graph->shape->args[1])].counts_vertices = scope;
    }
}

/* Cases have sizes of their own, and their number bears on nothing else. */
static void find_cases(struct survey *survey, int scope)
{
    const struct spec *spec = survey->spec;
    const struct expr *count = spec->scopes[scope].item->expr;
    if (count && count->kind != EXPR_NAME)
        return;
    int unknown = count ? count->variable : rounds_of(spec, scope);
    bool is_cases = false;
    for (size_t i = 0; i < spec->variable_count; i++)
        is_cases |= spec->variables[i].scope == scope && survey->roles[i].is_size &&
                    (spec->variables[i].type == TYPE_NUMBER || survey->roles[i].is_shared);
    for (size_t i = 0; i < survey->all.count; i++) {
        const struct draw_rule *rule = survey->all.rules[i];
        const struct expr *expr =
            rule->condition ? rule->condition->expr : spec->scopes[rule->scope].item->expr;
        is_cases &= !expr || expr == count || !expr_mentions(expr, unknown) ||
                    (rule->condition && last_variable(expr) == unknown);
    }
    survey->scopes[scope].is_cases = is_cases;
    if (is_cases || !count)
        survey->roles[unknown].part = is_cases ? PART_CASES : PART_SIZES;
    survey->roles[unknown].is_size = !is_cases;
}

static bool mentions_size(const struct survey *survey, const struct expr *expr)
{
    int last = last_variable(expr);
    return last != NO_VARIABLE && survey->roles[last].is_size;
}

static void find_positions(struct survey *survey)
{
    for (int pass = 0; pass < 2; pass++)
        for (size_t i = 0; i < survey->all.count; i++) {
            const struct condition *bound = survey->all.rules[i]->condition;
            if (!bound || bound->variable == NO_VARIABLE)
                continue;
            struct role *role = &survey->roles[bound->variable];
            if (bound->comparison == EXPR_LESS || bound->comparison == EXPR_AT_MOST)
                role->is_position |= mentions_size(survey, bound->limit);
            else if ((bound->comparison == EXPR_GREATER || bound->comparison == EXPR_AT_LEAST) &&
                     bound->limit->kind == EXPR_NAME)
                survey->roles[bound->limit->variable].is_position |= role->is_position;
        }
}

static bool are_ordered(const struct survey *survey, int low, int high)
{
    for (size_t i = 0; i < survey->all.count; i++) {
        const struct condition *bound = survey->all.rules[i]->condition;
        if (bound && bound->variable == high && bound->limit->kind == EXPR_NAME &&
            bound->limit->variable == low &&
            (bound->comparison == EXPR_GREATER || bound->comparison == EXPR_AT_LEAST))
            return true;
    }
    return false;
}

static bool may_pair(const struct survey *survey, const struct item *item)
{
    return item->kind == ITEM_FIELD && (survey->roles[item->variable].part == PART_NUMBERS ||
                                        survey->roles[item->variable].part == PART_SINGLES);
}

/* A pair is two neighbours on a line: both positions, or in a list and the first the lesser. */
static void find_pairs(struct survey *survey, const struct item *item)
{
    for (size_t i = 0; i < item->item_count; i++) {
        find_pairs(survey, item->items[i]);
        if (i == 0 || !may_pair(survey, item->items[i - 1]) || !may_pair(survey, item->items[i]))
            continue;
        int a = item->items[i - 1]->variable, b = item->items[i]->variable;
        struct role *first = &survey->roles[a], *second = &survey->roles[b];
        bool is_ordered = are_ordered(survey, a, b);
        if (a < b && ((first->is_position && second->is_position) ||
                      (is_ordered && first->part == PART_NUMBERS))) {
            first->part = second->part = PART_PAIRS;
            first->is_ordered = second->is_ordered = is_ordered;
            first->partner = b;
            second->partner = a;
        }
    }
}

void assign_roles(struct survey *survey)
{
    const struct spec *spec = survey->spec;
    for (size_t i = 0; i < survey->unknown_count; i++) {
        struct role *role = &survey->roles[i];
        role->part = PART_COUNT;
        role->partner = NO_VARIABLE;
        role->counts_edges = role->counts_vertices = NO_SCOPE;
    }
    for (size_t i = 0; i < survey->all.count; i++) {
        const struct draw_rule *rule = survey->all.rules[i];
        if (rule->condition)
            read_condition(survey, rule->condition->expr);
        else if (spec->scopes[rule->scope].item->expr)
            mark_sizes(survey, spec->scopes[rule->scope].item->expr);
    }
    for (size_t i = 0; i < spec->variable_count; i++)
        if (spec->variables[i].is_kind || spec->variables[i].type == TYPE_NUMBER)
            survey->roles[i].part = spec->variables[i].is_kind ? PART_CHOICES
                                    : survey->roles[i].is_size ? PART_SIZES
                                                               : PART_NUMBERS;
    for (int scope = ROOT_SCOPE + 1; scope < (int)spec->scope_count; scope++) {
        find_cases(survey, scope);
        if (survey->scopes[scope].shape)
            read_graph(survey, scope);
    }
    for (size_t i = 0; i < spec->variable_count; i++) {
        int scope = spec->variables[i].scope;
        if (survey->roles[i].part == PART_NUMBERS &&
            (scope == ROOT_SCOPE || survey->scopes[scope].is_cases))
            survey->roles[i].part = PART_SINGLES;
    }
    find_positions(survey);
    find_pairs(survey, spec->layout);
    for (size_t i = 0; i < survey->unknown_count; i++) {
        struct role *role = &survey->roles[i];
        role->size_rank = survey->size_count;
        survey->size_count += role->is_size;
        if (role->part != PART_COUNT)
            survey->has_part[role->part] = true;
    }
    survey->has_part[PART_SIZES] = survey->size_count > 0;
}
