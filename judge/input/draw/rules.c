/* Applies rules, in the rows where they bear on what is drawn next, until no bounds change. */
#include "judge/input/draw/drawer.h"

#include <string.h>

/* Conditions such as a < b and b < a would go on narrowing by one each time. */
enum { MOST_ROUNDS = 24 };

void copy_bounds(const struct drawer *drawer, struct bounds *to, const struct bounds *from)
{
    memcpy(to, from, drawer->survey->unknown_count * sizeof *to);
}

/* The innermost scope, from this one outwards, that is ahead and may get no rows; or ROOT_SCOPE. */
static int doubtful_scope(struct drawer *drawer, int scope)
{
    for (; drawer->stages[scope] == STAGE_AHEAD; scope = drawer->spec->scopes[scope].parent)
        if (!drawer->now[rounds_of(drawer->spec, scope)].is_sure ||
            estimate_count(drawer, scope).least.top <= 0)
            return scope;
    return ROOT_SCOPE;
}

static bool apply_count(struct drawer *drawer, int scope)
{
    struct number_range count = estimate_count(drawer, scope);
    if ((range_is_point(count) && !exact_is_whole(count.least)) ||
        !narrow_count(drawer, scope, EXPR_AT_LEAST, exact_of(0)))
        return false;
    for (size_t i = 0; i < drawer->spec->variable_count; i++) {
        const struct bounds *bounds = &drawer->now[i];
        int64_t step = drawer->survey->roles[i].step;
        if (step && drawer->spec->variables[i].scope == scope && bounds->least <= bounds->most &&
            !narrow_count(drawer, scope, EXPR_AT_MOST,
                          exact_of((bounds->most - bounds->least) / step + 1)))
            return false;
    }
    return true;
}

static bool apply_condition(struct drawer *drawer, const struct expr *expr)
{
    if (is_aggregate(expr->kind) && drawer->stages[expr->scope] != STAGE_DONE)
        return narrow_structure(drawer, expr);
    drawer->stamp++;
    bool holds = narrow_truth(drawer, expr, true);
    drawer->stamp++;
    return holds;
}

/* A condition on values that may never exist narrows only those, and if it cannot hold then they
 * must not exist. */
static bool apply_here(struct drawer *drawer, const struct draw_rule *rule)
{
    const struct spec *spec = drawer->spec;
    int optional = NO_VARIABLE;
    for (size_t i = 0; i < rule->optional_count; i++) {
        int variable = rule->optional[i], scope = spec->variables[variable].scope;
        if (!drawer->now[variable].is_sure && variable > optional &&
            drawer->stages[scope] != STAGE_DONE)
            optional = variable;
    }
    int doubtful =
        doubtful_scope(drawer, rule->condition ? rule->scope : spec->scopes[rule->scope].parent);
    drawer->only_within = doubtful;
    drawer->only_variable = optional;
    bool holds = rule->condition ? apply_condition(drawer, rule->condition->expr)
                                 : apply_count(drawer, rule->scope);
    drawer->only_within = ROOT_SCOPE;
    drawer->only_variable = NO_VARIABLE;
    if (holds || (optional == NO_VARIABLE && doubtful == ROOT_SCOPE))
        return holds;
    if (optional != NO_VARIABLE) {
        drawer->now[optional] = (struct bounds){1, 0, false};
        return true;
    }
    if (!drawer->now[rounds_of(spec, doubtful)].is_sure)
        return true;
    int outer = drawer->only_within = doubtful_scope(drawer, spec->scopes[doubtful].parent);
    holds = narrow_count(drawer, doubtful, EXPR_AT_MOST, exact_of(0));
    drawer->only_within = ROOT_SCOPE;
    return holds || outer != ROOT_SCOPE;
}

/* The value of i or j, from 0, for which an index is `wanted`, if it is linear in that. */
static bool solve_index(struct drawer *drawer, const struct expr *index, int scope, wide wanted,
                        size_t *place)
{
    size_t *row = &drawer->cursor.rows[scope], current = *row;
    wide values[2];
    for (size_t i = 0; i < 2; i++) {
        *row = cursor_extent(&drawer->cursor, scope).first + i;
        struct number_range range = *row < drawer->input->scopes[scope].count
                                        ? estimate(drawer, index).range
                                        : range_of(0, 1);
        values[i] = range_is_point(range) ? exact_floor(range.least) : ENDLESS;
    }
    *row = current;
    wide slope = values[1] == ENDLESS ? 1 : values[1] - values[0], distance = wanted - values[0];
    if (values[0] == ENDLESS || !slope || (slope != 1 && distance % slope))
        return false;
    distance = slope == 1 ? distance : distance / slope;
    *place = (size_t)distance;
    return distance >= 0 && distance <= INPUT_MOST_ROWS;
}

/* Moves the cursor to where the lookup means the row that is being drawn. */
static bool move_to_lookup(struct drawer *drawer, const struct expr *lookup)
{
    const struct spec *spec = drawer->spec;
    struct {
        int scope;
        size_t place;
    } moves[2] = {{NO_SCOPE, 0}, {NO_SCOPE, 0}};
    int scope = drawer->scope;
    size_t count = 0;
    for (size_t i = lookup->arg_count; i-- > 0 && count < 2; scope = spec->scopes[scope].parent) {
        const struct expr *index = index_within(lookup->args[i]);
        if (!index)
            continue;
        moves[count].scope = index->scope;
        if (drawer->stages[index->scope] == STAGE_AHEAD ||
            !solve_index(drawer, lookup->args[i], index->scope, (wide)row_place(drawer, scope) + 1,
                         &moves[count++].place))
            return false;
    }
    for (size_t i = 0; i < count; i++) {
        size_t which = count == 2 && moves[0].scope > moves[1].scope ? 1 - i : i;
        struct extent extent = cursor_extent(&drawer->cursor, moves[which].scope);
        if (moves[which].place >= extent.end - extent.first)
            return false;
        drawer->cursor.rows[moves[which].scope] = extent.first + moves[which].place;
    }
    return true;
}

static bool is_in_extent(const struct drawer *drawer, int scope)
{
    struct extent extent = cursor_extent(&drawer->cursor, scope);
    return drawer->cursor.rows[scope] >= extent.first && drawer->cursor.rows[scope] < extent.end;
}

static void put_cursor_back(struct drawer *drawer)
{
    memcpy(drawer->cursor.rows, drawer->rows, drawer->spec->scope_count * sizeof *drawer->rows);
}

/* For a condition on a list that is done, and on a value that follows it. */
static bool apply_in_each_row(struct drawer *drawer, const struct draw_rule *rule)
{
    struct extent extent = cursor_extent(&drawer->cursor, rule->scope);
    bool holds = true;
    for (size_t row = extent.first; holds && row < extent.end; row++) {
        drawer->cursor.rows[rule->scope] = row;
        holds = apply_here(drawer, rule);
    }
    put_cursor_back(drawer);
    return holds;
}

static bool apply_rule(struct drawer *drawer, const struct draw_rule *rule)
{
    enum stage stage = drawer->stages[rule->scope];
    if (!rule->condition)
        return stage != STAGE_AHEAD || !drawer->now[rounds_of(drawer->spec, rule->scope)].is_sure ||
               apply_here(drawer, rule);
    for (size_t i = 0; i < rule->lookups.count; i++) {
        if (drawer->spec->variables[rule->lookups.exprs[i]->variable].scope != drawer->scope)
            continue;
        bool holds = stage == STAGE_AHEAD || !move_to_lookup(drawer, rule->lookups.exprs[i]) ||
                     !is_in_extent(drawer, rule->scope) || apply_here(drawer, rule);
        put_cursor_back(drawer);
        if (!holds)
            return false;
    }
    if (stage == STAGE_DONE)
        return drawer->spec->scopes[rule->scope].parent != drawer->scope ||
               last_variable(rule->condition->expr) <=
                   drawer->survey->scopes[rule->scope].last_variable ||
               apply_in_each_row(drawer, rule);
    return (stage == STAGE_AHEAD && rule->lookups.count) || apply_here(drawer, rule);
}

bool apply_rules(struct drawer *drawer, struct rule_list rules)
{
    size_t at = 0, unchanged = 0;
    for (size_t turns = MOST_ROUNDS * rules.count; turns > 0 && unchanged < rules.count; turns--) {
        drawer->has_changed = false;
        if (!apply_rule(drawer, rules.rules[at])) {
            drawer->broken = rules.rules[at];
            return false;
        }
        unchanged = drawer->has_changed ? 0 : unchanged + 1;
        at = at + 1 < rules.count ? at + 1 : 0;
    }
    return true;
}

bool find_share(struct drawer *drawer, int unknown, struct bounds *share)
{
    struct bounds *saved = drawer->saved + 2 * drawer->survey->unknown_count;
    copy_bounds(drawer, saved, drawer->now);
    drawer->luck = random_bits(drawer);
    drawer->is_sharing = true;
    bool is_possible = apply_rules(drawer, drawer->survey->roles[unknown].ahead);
    drawer->is_sharing = false;
    *share = is_possible ? drawer->now[unknown] : saved[unknown];
    copy_bounds(drawer, drawer->now, saved);
    return is_possible;
}
