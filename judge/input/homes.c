#include "judge/input/homes.h"

#include "judge/input/parser.h"

/* Moves *home inwards to `scope`, which must lie on one line of descent with it. */
static bool join_scopes(const struct resolver *resolver, const struct expr *place, int scope,
                        int *home)
{
    if (scope_is_within(resolver->spec, scope, *home))
        *home = scope;
    return scope_is_within(resolver->spec, *home, scope) ||
           fail_on(resolver->error, place,
                   "this is from another list or repeat than the rest; pair the values with an "
                   "index, as in A[i], or use min or max");
}

static int outer_scope(const struct spec *spec, int scope, size_t steps)
{
    while (steps-- > 0)
        scope = spec->scopes[scope].parent;
    return scope;
}

/* What the rows of a condition, or of an aggregate's arguments, have to go by. */
struct row_clues {
    int named;   /* the innermost scope of the bare names */
    int indexed; /* that of the first list which has i or j for an index, or NO_SCOPE */
    bool has_j;
};

static bool has_index(const struct expr *expr)
{
    bool found = expr->kind == EXPR_INDEX;
    for (size_t i = 0; !found && !is_aggregate(expr->kind) && i < expr->arg_count; i++)
        found = has_index(expr->args[i]);
    return found;
}

static bool find_clues(const struct resolver *resolver, const struct expr *expr,
                       struct row_clues *clues)
{
    const struct spec *spec = resolver->spec;
    clues->has_j |= expr->kind == EXPR_INDEX && span_is(expr->word, "j");
    if (expr->kind == EXPR_NAME || is_aggregate(expr->kind))
        return join_scopes(resolver, expr, expr->home, &clues->named);
    if (expr->kind == EXPR_LOOKUP) {
        int own = spec->variables[expr->variable].scope;
        if (!join_scopes(resolver, expr, outer_scope(spec, own, expr->arg_count), &clues->named))
            return false;
        for (size_t i = 0; i < expr->arg_count && clues->indexed == NO_SCOPE; i++)
            if (has_index(expr->args[i]))
                clues->indexed = outer_scope(spec, own, expr->arg_count - 1 - i);
    }
    for (size_t i = 0; i < expr->arg_count; i++)
        if (!find_clues(resolver, expr->args[i], clues))
            return false;
    for (size_t i = 0; i < expr->piece_count; i++)
        if (!find_clues(resolver, expr->pieces[i].least, clues) ||
            !find_clues(resolver, expr->pieces[i].most, clues))
            return false;
    return true;
}

/* With j, the rows are those of the first list that has two indexes. */
static int matrix_scope(const struct spec *spec, const struct expr *expr)
{
    int found = expr->kind == EXPR_LOOKUP && expr->arg_count > 1
                    ? spec->variables[expr->variable].scope
                    : NO_SCOPE;
    for (size_t i = 0; found == NO_SCOPE && !is_aggregate(expr->kind) && i < expr->arg_count; i++)
        found = matrix_scope(spec, expr->args[i]);
    return found;
}

/* Within a repeat, A[i] != A[j] would take the number of the repeat's row for a place in A. */
static bool check_pairing(const struct resolver *resolver, const struct expr *lookup,
                          const struct expr *index)
{
    int own = resolver->spec->variables[lookup->variable].scope;
    return !has_index(index) || index->home == own ||
           resolver->spec->scopes[index->home].depth >= resolver->spec->scopes[own].depth ||
           fail_on(resolver->error, lookup,
                   "beside j, i counts the rows of the repeat, as in A[i][j]; for pairs within a "
                   "list, write distinct(A) or A[i] < A[i + 1]");
}

/* Gives i and j their scopes, and every part its home. */
static bool settle_homes(const struct resolver *resolver, struct expr *expr, int scope, bool has_j)
{
    const struct spec *spec = resolver->spec;
    if (expr->kind == EXPR_NAME || is_aggregate(expr->kind))
        return true;
    if (expr->kind == EXPR_INDEX) {
        if (spec->scopes[scope].depth <= has_j)
            return fail_on(
                resolver->error, expr,
                has_j ? "i and j count the rows and columns of a list under a repeat, and there is "
                        "none here"
                      : "i counts the items of a list or a repeat, and there is none here");
        expr->home = expr->scope = outer_scope(spec, scope, has_j && span_is(expr->word, "i"));
    }
    if (expr->kind == EXPR_LOOKUP)
        expr->home = outer_scope(spec, spec->variables[expr->variable].scope, expr->arg_count);
    for (size_t i = 0; i < expr->arg_count + 2 * expr->piece_count; i++) {
        const struct piece *piece =
            i < expr->arg_count ? NULL : &expr->pieces[(i - expr->arg_count) / 2];
        struct expr *part = !piece                      ? expr->args[i]
                            : (i - expr->arg_count) % 2 ? piece->most
                                                        : piece->least;
        if (!settle_homes(resolver, part, scope, has_j) ||
            !join_scopes(resolver, part, part->home, &expr->home))
            return false;
    }
    return !has_j || expr->kind != EXPR_LOOKUP || expr->arg_count > 1 ||
           check_pairing(resolver, expr, expr->args[0]);
}

bool settle_rows(const struct resolver *resolver, struct expr **exprs, size_t count, int *scope)
{
    struct row_clues clues = {*scope, NO_SCOPE, false};
    for (size_t i = 0; i < count; i++)
        if (!find_clues(resolver, exprs[i], &clues))
            return false;
    for (size_t i = count; clues.has_j && i-- > 0;)
        if (matrix_scope(resolver->spec, exprs[i]) != NO_SCOPE)
            clues.indexed = matrix_scope(resolver->spec, exprs[i]);
    bool goes_by_index =
        clues.indexed != NO_SCOPE && scope_is_within(resolver->spec, clues.indexed, clues.named);
    *scope = goes_by_index ? clues.indexed : clues.named;
    for (size_t i = 0; i < count; i++)
        if (!settle_homes(resolver, exprs[i], *scope, clues.has_j))
            return false;
    return true;
}

/* Whether it goes over a repeat that is still being read in `scope`. */
static bool is_premature(const struct spec *spec, const struct expr *expr, int scope)
{
    bool found = is_aggregate(expr->kind) && expr->scope != ROOT_SCOPE &&
                 scope_is_within(spec, scope, expr->scope);
    for (size_t i = 0; !found && i < expr->arg_count; i++)
        found = is_premature(spec, expr->args[i], scope);
    return found;
}

bool settle_in_layout(const struct resolver *resolver, struct expr *expr, int scope)
{
    struct row_clues clues = {scope, NO_SCOPE, false};
    if (!find_clues(resolver, expr, &clues))
        return false;
    if (clues.named != scope || is_premature(resolver->spec, expr, scope))
        return fail_on(resolver->error, expr,
                       "this has no single value at this point of the input");
    return settle_homes(resolver, expr, scope, clues.has_j);
}
