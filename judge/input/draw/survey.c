/* Makes the rules, and finds which of them each value bears on. */
#include "judge/input/draw/survey.h"

#include <string.h>

static void set_add(struct unknown_set *set, int unknown)
{
    set->bits[unknown / 64] |= UINT64_C(1) << unknown % 64;
}

static bool sets_meet(const struct unknown_set *a, const struct unknown_set *b)
{
    uint64_t common = 0;
    for (size_t i = 0; i < COUNT_OF(a->bits); i++)
        common |= a->bits[i] & b->bits[i];
    return common != 0;
}

static void add_expr(struct survey *survey, struct expr_list *list, const struct expr *expr)
{
    /* NOLINTNEXTLINE(bugprone-sizeof-expression): the elements are pointers. */
    *ARENA_APPEND(&survey->arena, list->exprs, list->count) = expr;
}

static void add_rule(struct survey *survey, struct rule_list *list, const struct draw_rule *rule)
{
    /* NOLINTNEXTLINE(bugprone-sizeof-expression): the elements are pointers. */
    *ARENA_APPEND(&survey->arena, list->rules, list->count) = rule;
}

static void add_names(struct unknown_set *set, const struct expr *expr)
{
    for (int i = last_variable(expr); i >= 0; i--)
        if (expr_mentions(expr, i))
            set_add(set, i);
}

static void add_count(const struct spec *spec, struct unknown_set *set, int scope)
{
    if (scope != ROOT_SCOPE && spec->scopes[scope].item->expr)
        add_names(set, spec->scopes[scope].item->expr);
    else if (scope != ROOT_SCOPE)
        set_add(set, rounds_of(spec, scope));
}

static void survey_expr(struct survey *survey, struct draw_rule *rule, const struct expr *expr,
                        bool is_aggregated)
{
    const struct spec *spec = survey->spec;
    if (expr->kind == EXPR_NAME || expr->kind == EXPR_LOOKUP) {
        if (spec->variables[expr->variable].may_lack && !is_aggregated)
            *ARENA_APPEND(&survey->arena, rule->optional, rule->optional_count) = expr->variable;
        if (!is_aggregated && index_within(expr) && !names_own_row(spec, expr))
            add_expr(survey, &rule->lookups, expr);
        set_add(&rule->unknowns, expr->variable);
    }
    if (is_aggregate(expr->kind)) {
        add_count(spec, &rule->unknowns, expr->scope);
        if (expr->type == TYPE_NUMBER)
            add_expr(survey, &survey->scopes[expr->scope].tallies, expr);
    }
    for (size_t i = 0; i < expr->arg_count; i++)
        survey_expr(survey, rule, expr->args[i], is_aggregated || is_aggregate(expr->kind));
    for (size_t i = 0; i < expr->piece_count; i++) {
        add_names(&rule->unknowns, expr->pieces[i].least);
        add_names(&rule->unknowns, expr->pieces[i].most);
    }
}

static bool are_same_ends(const struct expr *a, const struct expr *b)
{
    return span_equals(a->text, b->text) ||
           (a->kind == EXPR_NAME && b->kind == EXPR_NAME && a->variable == b->variable);
}

static bool joins_ends(const struct expr *shape, struct expr *const *ends)
{
    return (are_same_ends(shape->args[2], ends[0]) && are_same_ends(shape->args[3], ends[1])) ||
           (are_same_ends(shape->args[2], ends[1]) && are_same_ends(shape->args[3], ends[0]));
}

/* Each end is a name in every row, or goes by i alone, as in tree(N, P, i + 1). */
static bool can_build(const struct spec *spec, const struct expr *shape)
{
    for (size_t i = 2; i < 4; i++) {
        const struct expr *end = shape->args[i];
        bool is_column = names_own_row(spec, end) && end->home == shape->scope &&
                         !spec->variables[end->variable].may_lack &&
                         !spec->variables[end->variable].decimals;
        if (!is_column && last_variable(end) != NO_VARIABLE)
            return false;
    }
    return true;
}

static void note_shape(struct survey *survey, const struct expr *shape)
{
    struct scope_role *scope = &survey->scopes[shape->scope];
    if (!scope->shape && can_build(survey->spec, shape))
        scope->shape = shape;
    if (scope->shape && joins_ends(scope->shape, shape->args + 2)) {
        scope->shapes |= shape_bit(shape->kind);
        /* Only this one minds which end is which. */
        scope->shape = shape->kind == EXPR_ACYCLIC ? shape : scope->shape;
    }
}

static void note_distinct(struct survey *survey, const struct expr *distinct)
{
    struct scope_role *scope = &survey->scopes[distinct->scope];
    if (scope->shape && distinct->arg_count == 2 && joins_ends(scope->shape, distinct->args)) {
        scope->shapes |= shape_bit(EXPR_DISTINCT);
    } else if (last_variable(distinct) != NO_VARIABLE) {
        add_expr(survey, &scope->distincts, distinct);
        add_expr(survey, &survey->roles[last_variable(distinct)].distincts, distinct);
    }
}

static void note_branches(struct survey *survey, const struct item *item, bool is_in_branch)
{
    if (item->kind == ITEM_REPEAT) {
        survey->scopes[item->scope].may_lack = is_in_branch;
        survey->scopes[survey->spec->scopes[item->scope].parent].has_inner = true;
    }
    for (size_t i = 0; i < item->item_count; i++)
        note_branches(survey, item->items[i],
                      item->kind == ITEM_IF || item->kind == ITEM_CHOICE ||
                          (is_in_branch && item->kind != ITEM_REPEAT));
}

static struct draw_rule *new_rule(struct survey *survey, const struct condition *condition,
                                  int scope)
{
    struct draw_rule *rule = arena_keep(&survey->arena, xcalloc(1, sizeof *rule));
    rule->condition = condition;
    rule->scope = scope;
    add_count(survey->spec, &rule->unknowns, scope);
    add_rule(survey, &survey->all, rule);
    return rule;
}

static void make_rules(struct survey *survey, const bool *groups)
{
    const struct spec *spec = survey->spec;
    for (size_t i = 0; i < spec->condition_count; i++) {
        const struct condition *condition = &spec->conditions[i];
        if (!condition_applies(condition, groups))
            continue;
        survey_expr(survey, new_rule(survey, condition, condition->scope), condition->expr, false);
        if (is_shape(condition->expr->kind))
            note_shape(survey, condition->expr);
    }
    for (size_t i = 0; i < survey->all.count; i++) {
        const struct expr *expr = survey->all.rules[i]->condition->expr;
        if (expr->kind == EXPR_DISTINCT || expr->kind == EXPR_PERMUTATION)
            note_distinct(survey, expr);
    }
    for (int scope = ROOT_SCOPE + 1; scope < (int)spec->scope_count; scope++) {
        struct draw_rule *rule = new_rule(survey, NULL, scope);
        for (int i = 0; i < (int)spec->variable_count; i++)
            if (spec->variables[i].scope == scope && survey->roles[i].step)
                set_add(&rule->unknowns, i);
    }
}

/* Whether a rule has done all that it can by the time that a row of the scope begins. */
static bool is_settled(const struct spec *spec, const struct draw_rule *rule, int scope,
                       int variable)
{
    const struct condition *condition = rule->condition;
    if (!condition)
        return rule->scope == scope;
    if (is_aggregate(condition->expr->kind))
        return condition->expr->scope == scope;
    if (condition->variable == NO_VARIABLE || condition->comparison == EXPR_UNEQUAL ||
        index_within(condition->limit))
        return false;
    int last = last_variable(condition->limit);
    if (last == NO_VARIABLE)
        return true;
    return last < variable && !scope_is_within(spec, spec->variables[last].scope, scope) &&
           !scope_is_within(spec, condition->limit->home, scope);
}

static bool has_tally(const struct expr *expr, int scope)
{
    bool found = is_aggregate(expr->kind) && expr->type == TYPE_NUMBER && expr->scope == scope;
    for (size_t i = 0; !found && i < expr->arg_count; i++)
        found = has_tally(expr->args[i], scope);
    return found;
}

static void find_ahead(struct survey *survey, int variable)
{
    const struct spec *spec = survey->spec;
    struct role *role = &survey->roles[variable];
    int scope = spec->variables[variable].scope;
    struct unknown_set reached = {{0}}, later = {{0}};
    AUTO_FREE bool *is_seen = xcalloc(survey->all.count, sizeof *is_seen);
    set_add(&reached, variable);
    for (int i = variable; i < (int)survey->unknown_count; i++)
        if (i < (int)spec->variable_count || i != rounds_of(spec, scope))
            set_add(&later, i);
    for (bool has_grown = true; has_grown;) {
        has_grown = false;
        for (size_t i = 0; i < survey->all.count; i++) {
            const struct draw_rule *rule = survey->all.rules[i];
            if (is_seen[i] || !sets_meet(&rule->unknowns, &reached))
                continue;
            is_seen[i] = true;
            if (is_settled(spec, rule, scope, variable))
                continue;
            has_grown = true;
            add_rule(survey, &role->ahead, rule);
            role->is_shared |= rule->condition && has_tally(rule->condition->expr, scope);
            for (size_t k = 0; k < COUNT_OF(reached.bits); k++)
                reached.bits[k] |= rule->unknowns.bits[k] & later.bits[k];
        }
    }
}

static void find_entry(struct survey *survey, int scope)
{
    const struct spec *spec = survey->spec;
    struct scope_role *role = &survey->scopes[scope];
    struct unknown_set within = {{0}};
    role->is_free = !role->has_inner && !role->tallies.count && !role->distincts.count &&
                    !spec->scopes[scope].item->closing_count;
    set_add(&within, rounds_of(spec, scope));
    for (int i = 0; i < (int)spec->variable_count; i++) {
        if (!scope_is_within(spec, spec->variables[i].scope, scope))
            continue;
        set_add(&within, i);
        role->last_variable = i;
        role->is_free &= !survey->roles[i].ahead.count && !spec->variables[i].may_lack;
    }
    for (size_t i = 0; i < survey->all.count; i++)
        if (sets_meet(&survey->all.rules[i]->unknowns, &within))
            add_rule(survey, &role->entry, survey->all.rules[i]);
}

void survey_start(struct survey *survey, const struct spec *spec, const bool *groups)
{
    memset(survey, 0, sizeof *survey);
    survey->spec = spec;
    survey->unknown_count = spec->variable_count + spec->scope_count;
    survey->roles = arena_keep(&survey->arena, xcalloc(survey->unknown_count, sizeof(struct role)));
    survey->scopes =
        arena_keep(&survey->arena, xcalloc(spec->scope_count, sizeof(struct scope_role)));
    note_branches(survey, spec->layout, false);
    find_orders(survey, groups);
    make_rules(survey, groups);
    for (int i = 0; i < (int)spec->variable_count; i++)
        find_ahead(survey, i);
    for (int scope = ROOT_SCOPE; scope < (int)spec->scope_count; scope++) {
        find_entry(survey, scope);
        survey->roles[rounds_of(spec, scope)].ahead = survey->scopes[scope].entry;
    }
    assign_roles(survey);
}

void survey_free(struct survey *survey)
{
    arena_free(&survey->arena);
}
