/* Questions about the form of an expression. */
#include "judge/input/draw/survey.h"

bool names_own_row(const struct spec *spec, const struct expr *expr)
{
    if (expr->kind != EXPR_NAME && expr->kind != EXPR_LOOKUP)
        return false;
    int scope = spec->variables[expr->variable].scope;
    for (size_t i = expr->arg_count; i-- > 0; scope = spec->scopes[scope].parent)
        if (expr->args[i]->kind != EXPR_INDEX || expr->args[i]->scope != scope)
            return false;
    return true;
}

int last_variable(const struct expr *expr)
{
    int last = expr->kind == EXPR_NAME || expr->kind == EXPR_LOOKUP ? expr->variable : NO_VARIABLE;
    for (size_t i = 0; i < expr->arg_count; i++) {
        int inner = last_variable(expr->args[i]);
        last = inner > last ? inner : last;
    }
    return last;
}

const struct expr *index_within(const struct expr *expr)
{
    const struct expr *found = expr->kind == EXPR_INDEX ? expr : NULL;
    for (size_t i = 0; !found && !is_aggregate(expr->kind) && i < expr->arg_count; i++)
        found = index_within(expr->args[i]);
    return found;
}
