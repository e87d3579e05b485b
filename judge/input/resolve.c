/* From an expression as it is written to one that can be worked out: chains and lists come apart,
 * and each part gets its variable, its type and its scope. */
#include "judge/input/homes.h"
#include "judge/input/parser.h"
#include "judge/input/work_out.h"

#include <string.h>

enum { MOST_EXPRS = 200000 };

/* `takes` has a letter for each argument: n for a number, w for a word, a for anything. */
struct function {
    const char *name;
    const char *takes;
    enum expr_kind kind;
    enum value_type gives;
    const char *example;
};

#define SHAPE(name, kind)                                                                          \
    {                                                                                              \
        name, "nnn", kind, TYPE_TRUTH, name "(N, a, b)"                                            \
    }
static const struct function functions[] = {
    {"abs", "n", EXPR_ABS, TYPE_NUMBER, "abs(x)"},
    {"floor", "n", EXPR_FLOOR, TYPE_NUMBER, "floor(N / 2)"},
    {"gcd", "nn", EXPR_GCD, TYPE_NUMBER, "gcd(a, b)"},
    {"min", "nn", EXPR_LESSER, TYPE_NUMBER, "min(a, b)"},
    {"max", "nn", EXPR_LARGER, TYPE_NUMBER, "max(a, b)"},
    {"length", "w", EXPR_LENGTH, TYPE_NUMBER, "length(S)"},
    {"different_letters", "w", EXPR_DIFFERENT_LETTERS, TYPE_NUMBER, "different_letters(S)"},
    {"alphabet", "w", EXPR_ALPHABET, TYPE_NUMBER, "alphabet(S)"},
    {"letter", "wn", EXPR_LETTER, TYPE_WORD, "letter(S, 1)"},
    {"occurs", "ww", EXPR_OCCURS, TYPE_NUMBER, "occurs(S, 'a')"},
    {"decimals", "nn", EXPR_DECIMALS, TYPE_TRUTH, "decimals(x, 2)"},
    {"sum", "n", EXPR_SUM, TYPE_NUMBER, "sum(A)"},
    {"min", "n", EXPR_MIN, TYPE_NUMBER, "min(A) or min(a, b)"},
    {"max", "n", EXPR_MAX, TYPE_NUMBER, "max(A) or max(a, b)"},
    {"count", "a", EXPR_COUNT, TYPE_NUMBER, ""},
    {"count", "aa", EXPR_COUNT, TYPE_NUMBER, "count(A, 0) or count(A > 0)"},
    {"distinct", NULL, EXPR_DISTINCT, TYPE_TRUTH, "distinct(A)"},
    {"permutation", "n", EXPR_PERMUTATION, TYPE_TRUTH, "permutation(P)"},
    SHAPE("graph", EXPR_GRAPH),
    SHAPE("simple", EXPR_SIMPLE),
    SHAPE("connected", EXPR_CONNECTED),
    SHAPE("tree", EXPR_TREE),
    SHAPE("path", EXPR_PATH),
    SHAPE("star", EXPR_STAR),
    SHAPE("forest", EXPR_FOREST),
    SHAPE("acyclic", EXPR_ACYCLIC),
    SHAPE("bipartite", EXPR_BIPARTITE),
};

static bool fail_unknown_name(struct error *error, const struct expr *expr, const char *what,
                              const char *const *names)
{
    AUTO_FREE char *name = xstrndup(expr->word.start, expr->word.size);
    const char *closest = text_closest(name, names);
    for (const char *const *known = names; *known; known++)
        closest = strcasecmp(*known, name) == 0 ? *known : closest;
    if (closest)
        return fail_in(error, expr->line, expr->word.start,
                       "there is no %s '%s'; did you mean '%s'?", what, name, closest);
    AUTO_BUFFER struct buffer list = {};
    for (const char *const *known = names; *known && list.size < 200; known++)
        buffer_format(&list, "%s%s", list.size ? ", " : "", *known);
    return fail_in(error, expr->line, expr->word.start, "there is no %s '%s'; there are %s", what,
                   name, list.size ? list.data : "none");
}

static bool find_name(const struct spec *spec, const struct expr *written, int *variable,
                      struct error *error)
{
    const char *names[SPEC_MOST_VARIABLES + 1] = {};
    *variable = spec_find_variable(spec, written->word);
    for (size_t i = 0, count = 0; *variable == NO_VARIABLE && i < spec->variable_count; i++)
        if (spec->variables[i].name)
            names[count++] = spec->variables[i].name;
    return *variable != NO_VARIABLE || fail_unknown_name(error, written, "name", names);
}

static size_t count_of_list(const struct expr *expr)
{
    return expr->kind == EXPR_LIST ? expr->arg_count : 1;
}

static const struct expr *item_of_list(const struct expr *expr, size_t index)
{
    return expr->kind == EXPR_LIST ? expr->args[index] : expr;
}

static void declare_word(struct variable *variable, const struct expr *form)
{
    variable->type = TYPE_WORD;
    variable->may_be_empty = form->piece_count > 0;
    for (size_t i = 0; i < form->piece_count; i++) {
        const struct expr *least = form->pieces[i].least;
        variable->has_spaces |= form->pieces[i].letters[' '];
        variable->may_be_empty &= least->kind != EXPR_NUMBER || least->number.top == 0;
    }
}

bool declare_types(struct spec *spec, const struct expr *written, struct error *error)
{
    if (written->kind == EXPR_AND)
        return declare_types(spec, written->args[0], error) &&
               declare_types(spec, written->args[1], error);
    bool is_word = written->kind == EXPR_MATCHES ||
                   (written->kind == EXPR_AMONG && written->args[1]->kind == EXPR_WORD);
    bool is_real =
        written->kind == EXPR_CALL && span_is(written->word, "decimals") && written->arg_count == 2;
    for (size_t i = 0; (is_word || is_real) && i < count_of_list(written->args[0]); i++) {
        const struct expr *name = item_of_list(written->args[0], i);
        int index = NO_VARIABLE;
        if (name->kind != EXPR_NAME)
            continue;
        if (!find_name(spec, name, &index, error))
            return false;
        struct variable *variable = &spec->variables[index];
        const struct expr *digits = is_real ? written->args[1] : NULL;
        if (digits && (digits->kind != EXPR_NUMBER || digits->number.bottom != 1 ||
                       digits->number.top > SPEC_MOST_DECIMALS))
            return fail_on(error, digits, "expected a whole number of decimals, up to %d",
                           SPEC_MOST_DECIMALS);
        if (digits && !variable->is_kind)
            variable->decimals = (int)digits->number.top;
        else if (!variable->is_kind && variable->type != TYPE_WORD)
            declare_word(variable, written);
    }
    return true;
}

static bool demand_type(const struct resolver *resolver, const struct expr *expr,
                        enum value_type type)
{
    static const char *const names[] = {"a number", "a word", "a condition"};
    bool is_undeclared = expr->kind == EXPR_NAME && type == TYPE_WORD;
    return expr->type == type ||
           fail_on(resolver->error, expr, "expected %s, but this is %s%s", names[type],
                   names[expr->type],
                   is_undeclared ? "; give its letters under 'where', as in S in [a-z]{1,100}"
                                 : "");
}

static struct expr *resolve(const struct resolver *resolver, const struct expr *written);

static struct expr *copy_of_expr(const struct resolver *resolver, const struct expr *written,
                                 enum expr_kind kind, enum value_type type)
{
    struct expr *expr = expr_new(resolver->spec, kind, written->line, written->text);
    expr->type = type;
    expr->word = written->word;
    expr->number = written->number;
    return expr;
}

static bool add_resolved(const struct resolver *resolver, struct expr *expr,
                         const struct expr *written)
{
    struct expr *arg = resolve(resolver, written);
    if (arg)
        expr_add(resolver->spec, expr, arg);
    return arg != NULL;
}

static bool add_typed(const struct resolver *resolver, struct expr *expr,
                      const struct expr *written, enum value_type type)
{
    return add_resolved(resolver, expr, written) &&
           demand_type(resolver, expr->args[expr->arg_count - 1], type);
}

/* Whether some set or `one of` has this word, so that it needs no quotes. */
static bool is_known_word(const struct spec *spec, const struct item *item, struct span word)
{
    for (size_t i = 0; item == spec->layout && i < spec->clause_count; i++) {
        const struct expr *set = spec->clauses[i].written;
        for (size_t k = 1; set->kind == EXPR_AMONG && k < set->arg_count; k++)
            if (span_equals(set->args[k]->word, word))
                return true;
    }
    for (size_t i = 0; i < item->item_count; i++)
        if (is_known_word(spec, item->items[i], word))
            return true;
    return item->kind == ITEM_LITERAL && span_equals(item->literal, word);
}

/* A condition on a value that never exists would hold for every input. */
static bool check_index(const struct resolver *resolver, const struct expr *index)
{
    bool is_below = index->kind == EXPR_NEGATE ? index->args[0]->kind == EXPR_NUMBER
                                               : index->kind == EXPR_NUMBER && !index->number.top;
    return !is_below || fail_on(resolver->error, index, "items and letters are counted from 1");
}

static bool resolve_name(const struct resolver *resolver, const struct expr *written,
                         struct expr *expr)
{
    const struct spec *spec = resolver->spec;
    if (expr->kind == EXPR_NAME && spec_find_variable(spec, expr->word) == NO_VARIABLE) {
        bool is_index = span_is(expr->word, "i") || span_is(expr->word, "j");
        if (is_index || is_known_word(spec, spec->layout, expr->word)) {
            expr->kind = is_index ? EXPR_INDEX : EXPR_WORD;
            expr->type = is_index ? TYPE_NUMBER : TYPE_WORD;
            return true;
        }
    }
    if (!find_name(spec, written, &expr->variable, resolver->error))
        return false;
    const struct variable *variable = &spec->variables[expr->variable];
    if (expr->variable >= resolver->known)
        return fail_on(resolver->error, expr, "%s has not been read yet at this point",
                       variable->name);
    if ((int)written->arg_count > spec->scopes[variable->scope].depth)
        return fail_on(resolver->error, expr, "%s does not take so many indexes%s", variable->name,
                       variable->type == TYPE_WORD ? "; for a letter, write letter(S, 1)" : "");
    expr->type = variable->type;
    expr->home = variable->scope;
    for (size_t i = 0; i < written->arg_count; i++)
        if (!add_typed(resolver, expr, written->args[i], TYPE_NUMBER) ||
            !check_index(resolver, written->args[i]))
            return false;
    return true;
}

static const struct function *find_function(const struct resolver *resolver,
                                            const struct expr *call)
{
    const char *names[COUNT_OF(functions) + 1] = {};
    const struct function *named = NULL;
    for (size_t i = 0; i < COUNT_OF(functions); i++) {
        names[i] = functions[i].name;
        if (!span_is(call->word, names[i]))
            continue;
        named = &functions[i];
        if (!named->takes || strlen(named->takes) == call->arg_count)
            return named;
    }
    if (named)
        spec_error(resolver->error, call->line, call->text.start, "expected such as %s",
                   named->example);
    else
        fail_unknown_name(resolver->error, call, "function", names);
    return NULL;
}

/* N stands for 1..N. */
static bool add_vertices(const struct resolver *resolver, struct expr *shape,
                         const struct expr *written)
{
    if (written->kind == EXPR_RANGE)
        return add_typed(resolver, shape, written->args[0], TYPE_NUMBER) &&
               add_typed(resolver, shape, written->args[1], TYPE_NUMBER);
    expr_add(resolver->spec, shape, copy_of_expr(resolver, written, EXPR_NUMBER, TYPE_NUMBER));
    shape->args[0]->number = exact_of(1);
    return add_typed(resolver, shape, written, TYPE_NUMBER);
}

static bool settle_aggregate(const struct resolver *resolver, struct expr *expr)
{
    struct spec *spec = resolver->spec;
    size_t ends = is_shape(expr->kind) ? 2 : 0;
    expr->memo = spec->memo_count++;
    if (!settle_rows(resolver, expr->args + ends, expr->arg_count - ends, &expr->scope))
        return false;
    if (expr->scope == ROOT_SCOPE)
        return (expr->kind == EXPR_COUNT && expr->args[0]->type == TYPE_WORD) ||
               fail_on(resolver->error, expr,
                       "this goes over a list or a repeat, but its values are single ones");
    expr->home = spec->scopes[expr->scope].parent;
    int home = expr->home;
    return settle_rows(resolver, expr->args, ends, &home) &&
           (home == expr->home ||
            fail_on(resolver->error, expr->args[1],
                    "the number of vertices must be the same for all the edges"));
}

static bool resolve_call(const struct resolver *resolver, const struct expr *written,
                         struct expr *expr)
{
    const struct function *function = find_function(resolver, written);
    if (!function)
        return false;
    expr->kind = function->kind;
    expr->type = function->gives;
    for (size_t i = 0; i < written->arg_count; i++) {
        char takes = function->takes ? function->takes[i] : 'a';
        if (!(i == 0 && is_shape(expr->kind) ? add_vertices(resolver, expr, written->args[0])
              : takes == 'a'                 ? add_resolved(resolver, expr, written->args[i])
                                             : add_typed(resolver, expr, written->args[i],
                                         takes == 'w' ? TYPE_WORD : TYPE_NUMBER)))
            return false;
    }
    if (expr->kind == EXPR_COUNT && expr->arg_count == 2 &&
        !demand_type(resolver, expr->args[1], expr->args[0]->type))
        return false;
    if (expr->kind == EXPR_LETTER)
        return check_index(resolver, written->args[1]);
    return !is_aggregate(expr->kind) || settle_aggregate(resolver, expr);
}

/* `so_far` may be NULL. */
static struct expr *conjoin(const struct resolver *resolver, const struct expr *written,
                            struct expr *so_far, struct expr *next)
{
    struct expr *both = so_far ? copy_of_expr(resolver, written, EXPR_AND, TYPE_TRUTH) : next;
    if (so_far) {
        expr_add(resolver->spec, both, so_far);
        expr_add(resolver->spec, both, next);
    }
    return both;
}

static bool has_name(const struct expr *written)
{
    bool found = written->kind == EXPR_NAME || written->kind == EXPR_LOOKUP;
    for (size_t i = 0; !found && i < written->arg_count; i++)
        found = has_name(written->args[i]);
    return found;
}

/* The variable of a bare name or a lookup, or NULL. */
static const struct variable *variable_of(const struct spec *spec, const struct expr *written)
{
    int index = written->kind == EXPR_NAME || written->kind == EXPR_LOOKUP
                    ? spec_find_variable(spec, written->word)
                    : NO_VARIABLE;
    return index == NO_VARIABLE ? NULL : &spec->variables[index];
}

/* A comma would make a list in `a <= N, b <= M` and in `N <= 200,000`, which nobody means. */
static bool check_list(const struct resolver *resolver, const struct expr *chain, size_t at)
{
    const struct spec *spec = resolver->spec;
    const struct expr *list = chain->args[at];
    bool is_inner = at > 0 && at + 1 < chain->arg_count;
    const struct variable *before =
        is_inner ? variable_of(spec, item_of_list(chain->args[at - 2], 0)) : NULL;
    for (size_t i = 0; list->kind == EXPR_LIST && i < list->arg_count; i++) {
        const struct variable *member = variable_of(spec, list->args[i]);
        if (!has_name(list->args[i]) ||
            (before && member &&
             spec->scopes[before->scope].depth + (at == 2) > spec->scopes[member->scope].depth))
            return fail_on(resolver->error, list,
                           "a comma lists names that have the same bounds; write numbers without "
                           "one, and put different conditions on lines of their own");
    }
    return true;
}

/* 200.000 may be meant as 200000, or the name as a real number. */
static bool check_point(const struct resolver *resolver, const struct expr *name,
                        const struct expr *limit)
{
    const struct variable *variable = variable_of(resolver->spec, name);
    struct span text = limit->text;
    bool has_point = limit->kind == EXPR_NUMBER && memchr(text.start, '.', text.size) &&
                     !memchr(text.start, 'e', text.size) && !memchr(text.start, 'E', text.size);
    return !has_point || !variable || variable->decimals ||
           fail_on(resolver->error, limit,
                   "%s is a whole number; write this without a point, or add decimals(%s, 2)",
                   variable->name, variable->name);
}

/* Adds to *all a comparison of each member of one operand with each of another. */
static bool add_links(const struct resolver *resolver, const struct expr *chain, size_t from,
                      enum expr_kind comparison, size_t to, struct expr **all)
{
    const struct expr *left = chain->args[from], *right = chain->args[to];
    if (count_of_list(left) * count_of_list(right) > SPEC_MOST_VARIABLES)
        return fail_on(resolver->error, chain, "this makes more than %d comparisons",
                       SPEC_MOST_VARIABLES);
    for (size_t i = 0; i < count_of_list(left) * count_of_list(right); i++) {
        struct expr *link = copy_of_expr(resolver, chain, comparison, TYPE_TRUTH);
        const struct expr *a = item_of_list(left, i / count_of_list(right));
        const struct expr *b = item_of_list(right, i % count_of_list(right));
        if (!add_resolved(resolver, link, a) || !add_resolved(resolver, link, b))
            return false;
        bool blames_left = link->args[1]->kind == EXPR_WORD;
        if (!demand_type(resolver, link->args[!blames_left], link->args[blames_left]->type) ||
            !check_point(resolver, a, b) || !check_point(resolver, b, a))
            return false;
        *all = conjoin(resolver, chain, *all, link);
    }
    return true;
}

/* Whether some operand between two may have no value where the one at `inner` has one. */
static bool has_gap(const struct spec *spec, const struct expr *chain, size_t from, size_t to,
                    size_t inner)
{
    const struct variable *own = variable_of(spec, item_of_list(chain->args[inner], 0));
    for (size_t at = from + 2; own && at < to; at += 2) {
        const struct expr *between = item_of_list(chain->args[at], 0);
        const struct variable *variable = variable_of(spec, between);
        if (variable && (between->kind == EXPR_LOOKUP || variable->may_lack))
            return true;
    }
    return false;
}

/* In 1 <= l <= r <= N, the ends bound l also on a line that has no r. */
static bool bridge_gaps(const struct resolver *resolver, const struct expr *chain,
                        struct expr **all)
{
    size_t last = chain->arg_count - 1;
    bool rises = true, falls = true;
    for (size_t at = 1; at < last; at += 2) {
        rises &= !order_satisfies(1, chain->args[at]->kind);
        falls &= !order_satisfies(-1, chain->args[at]->kind);
    }
    enum expr_kind comparison = rises ? EXPR_AT_MOST : EXPR_AT_LEAST;
    for (size_t at = 2; rises != falls && at < last; at += 2)
        if ((has_gap(resolver->spec, chain, 0, at, at) &&
             !add_links(resolver, chain, 0, comparison, at, all)) ||
            (has_gap(resolver->spec, chain, at, last, at) &&
             !add_links(resolver, chain, at, comparison, last, all)))
            return false;
    return true;
}

static struct expr *resolve_chain(const struct resolver *resolver, const struct expr *chain)
{
    struct expr *all = NULL;
    for (size_t at = 0; at < chain->arg_count; at += 2)
        if (!check_list(resolver, chain, at) ||
            (at && !add_links(resolver, chain, at - 2, chain->args[at - 1]->kind, at, &all)))
            return NULL;
    return bridge_gaps(resolver, chain, &all) ? all : NULL;
}

static bool add_form(const struct resolver *resolver, const struct expr *written, struct expr *expr)
{
    for (size_t i = 1; i < written->arg_count; i++) {
        /* A kind such as 1 among others such as "+" is a word. */
        bool is_word = expr->args[0]->type == TYPE_WORD;
        if (!is_word && written->args[i]->kind == EXPR_WORD)
            return demand_type(resolver, expr->args[0], TYPE_WORD);
        expr_add(resolver->spec, expr,
                 copy_of_expr(resolver, written->args[i], is_word ? EXPR_WORD : EXPR_NUMBER,
                              is_word ? TYPE_WORD : TYPE_NUMBER));
    }
    for (size_t i = 0; i < written->piece_count; i++) {
        struct piece *piece = ARENA_APPEND(&resolver->spec->arena, expr->pieces, expr->piece_count);
        *piece = written->pieces[i];
        bool is_fixed = piece->least == piece->most;
        piece->least = resolve(resolver, piece->least);
        piece->most = is_fixed || !piece->least ? piece->least : resolve(resolver, piece->most);
        if (!piece->most || !demand_type(resolver, piece->least, TYPE_NUMBER) ||
            !demand_type(resolver, piece->most, TYPE_NUMBER))
            return false;
    }
    return expr->kind == EXPR_AMONG || demand_type(resolver, expr->args[0], TYPE_WORD);
}

static struct expr *resolve_membership(const struct resolver *resolver, const struct expr *written)
{
    struct expr *all = NULL;
    for (size_t i = 0; i < count_of_list(written->args[0]); i++) {
        struct expr *one = copy_of_expr(resolver, written, written->kind, TYPE_TRUTH);
        if (!add_resolved(resolver, one, item_of_list(written->args[0], i)) ||
            !add_form(resolver, written, one))
            return NULL;
        all = conjoin(resolver, written, all, one);
    }
    return all;
}

static bool resolve_into(const struct resolver *resolver, const struct expr *written,
                         struct expr *expr)
{
    enum expr_kind kind = written->kind;
    if (resolver->spec->expr_count > MOST_EXPRS)
        return fail_on(resolver->error, written, "the conditions come to more than %d terms",
                       MOST_EXPRS);
    if (kind == EXPR_NAME || kind == EXPR_LOOKUP)
        return resolve_name(resolver, written, expr);
    if (kind == EXPR_CALL)
        return resolve_call(resolver, written, expr);
    if (kind == EXPR_LIST || kind == EXPR_RANGE)
        return fail_on(
            resolver->error, written,
            kind == EXPR_LIST
                ? "a list needs a comparison, as in 1 <= a, b <= N"
                : "a range gives only the vertices of a shape, as in tree(0..N-1, a, b)");
    expr->type = kind == EXPR_WORD                                         ? TYPE_WORD
                 : kind == EXPR_AND || kind == EXPR_OR || kind == EXPR_NOT ? TYPE_TRUTH
                                                                           : TYPE_NUMBER;
    for (size_t i = 0; i < written->arg_count; i++)
        if (!add_typed(resolver, expr, written->args[i], expr->type))
            return false;
    return true;
}

static struct expr *resolve(const struct resolver *resolver, const struct expr *written)
{
    if (written->kind == EXPR_CHAIN)
        return resolve_chain(resolver, written);
    if (written->kind == EXPR_AMONG || written->kind == EXPR_MATCHES)
        return resolve_membership(resolver, written);
    struct expr *expr = copy_of_expr(resolver, written, written->kind, TYPE_NUMBER);
    return resolve_into(resolver, written, expr) ? expr : NULL;
}

static void find_bound(struct condition *condition)
{
    static const enum expr_kind mirrored[] = {EXPR_EQUAL,    EXPR_UNEQUAL, EXPR_GREATER,
                                              EXPR_AT_LEAST, EXPR_LESS,    EXPR_AT_MOST};
    const struct expr *expr = condition->expr;
    condition->variable = NO_VARIABLE;
    for (int side = 0; is_comparison(expr->kind) && side < 2; side++) {
        const struct expr *name = expr->args[side], *limit = expr->args[!side];
        if (name->kind != EXPR_NAME || name->type != TYPE_NUMBER ||
            name->home != condition->scope || name->variable < condition->variable ||
            expr_mentions(limit, name->variable))
            continue;
        condition->variable = name->variable;
        condition->comparison = side ? mirrored[expr->kind - EXPR_EQUAL] : expr->kind;
        condition->limit = limit;
    }
}

/* A legal value that could not be stored would be called illegal. */
static bool check_room(const struct resolver *resolver, const struct condition *condition)
{
    if (condition->variable == NO_VARIABLE || !expr_is_constant(condition->limit))
        return true;
    const struct variable *variable = &resolver->spec->variables[condition->variable];
    struct datum limit = work_out(NULL, condition->limit);
    const wide far = (wide)1 << 126;
    wide least = -far, most = far;
    if (limit.state == DATUM_KNOWN)
        narrow_range(condition->comparison, limit.number, variable->decimals, &least, &most);
    return (limit.state == DATUM_KNOWN && (least == -far || least >= INT64_MIN) &&
            (most == far || most <= INT64_MAX)) ||
           fail_on(resolver->error, condition->limit,
                   "%s, with its decimals, must fit in 64 bits; describe a longer number as a "
                   "word, such as [1-9][0-9]{0,99}",
                   variable->name);
}

static bool add_conditions(const struct resolver *resolver, size_t clause, struct expr *expr)
{
    struct spec *spec = resolver->spec;
    struct condition condition = {};
    if (expr->kind == EXPR_AND)
        return add_conditions(resolver, clause, expr->args[0]) &&
               add_conditions(resolver, clause, expr->args[1]);
    if (spec->condition_count == SPEC_MOST_CONDITIONS)
        return fail_on(resolver->error, expr, "there may be at most %d conditions",
                       SPEC_MOST_CONDITIONS);
    if (!settle_rows(resolver, &expr, 1, &condition.scope))
        return false;
    condition.group = spec->clauses[clause].group;
    condition.clause = clause;
    condition.expr = expr;
    find_bound(&condition);
    if (!check_room(resolver, &condition))
        return false;
    *ARENA_APPEND(&spec->arena, spec->conditions, spec->condition_count) = condition;
    bool is_form = (expr->kind == EXPR_MATCHES || expr->kind == EXPR_AMONG) &&
                   condition.group == EVERY_GROUP && expr->args[0]->kind == EXPR_NAME &&
                   expr->args[0]->type == TYPE_WORD;
    if (is_form && !spec->variables[expr->args[0]->variable].form)
        spec->variables[expr->args[0]->variable].form = expr;
    return true;
}

bool resolve_clause(struct spec *spec, size_t clause, struct error *error)
{
    struct resolver resolver = {spec, (int)spec->variable_count, error};
    struct expr *expr = resolve(&resolver, spec->clauses[clause].written);
    return expr && demand_type(&resolver, expr, TYPE_TRUTH) &&
           add_conditions(&resolver, clause, expr);
}

bool resolve_item(struct spec *spec, struct item *item, int scope, int known, struct error *error)
{
    struct resolver resolver = {spec, known, error};
    item->expr = resolve(&resolver, item->written);
    return item->expr &&
           demand_type(&resolver, item->expr, item->kind == ITEM_IF ? TYPE_TRUTH : TYPE_NUMBER) &&
           settle_in_layout(&resolver, item->expr, scope);
}
