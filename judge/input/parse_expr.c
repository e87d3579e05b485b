/* The tokens and expressions of a description, as they are written. */
#include "judge/input/parser.h"

#include <ctype.h>
#include <string.h>

void parser_start(struct spec_parser *parser, const struct spec_line *line)
{
    parser->line = line;
    parser->at = line->text;
    parser_advance(parser, 0);
}

void parser_advance(struct spec_parser *parser, size_t size)
{
    parser->token_end = parser->at + size;
    parser->at = parser->token_end + strspn(parser->token_end, " ");
}

bool parser_is_done(const struct spec_parser *parser)
{
    return !*parser->at || *parser->at == '#';
}

bool take_sign(struct spec_parser *parser, const char *sign)
{
    bool found = text_starts_with(parser->at, sign);
    if (found)
        parser_advance(parser, strlen(sign));
    return found;
}

static size_t name_size(const char *at)
{
    size_t size = 0;
    while (isalpha((unsigned char)at[size]) || at[size] == '_' ||
           (size && isdigit((unsigned char)at[size])))
        size++;
    return size;
}

bool take_keyword(struct spec_parser *parser, const char *keyword)
{
    return name_size(parser->at) == strlen(keyword) && take_sign(parser, keyword);
}

bool take_name(struct spec_parser *parser, struct span *name)
{
    name->start = parser->at;
    name->size = name_size(parser->at);
    if (name->size)
        parser_advance(parser, name->size);
    return name->size > 0;
}

bool demand_sign(struct spec_parser *parser, const char *sign)
{
    return take_sign(parser, sign) || fail_here(parser, "expected '%s'", sign);
}

bool demand_line_end(struct spec_parser *parser)
{
    return parser_is_done(parser) || fail_here(parser, "expected the end of the line");
}

bool parse_quoted(struct spec_parser *parser, struct span *text)
{
    const char *end = strchr(parser->at + 1, *parser->at);
    if (!end)
        return fail_here(parser, "this quote is not closed");
    text->start = parser->at + 1;
    text->size = (size_t)(end - text->start);
    parser_advance(parser, text->size + 2);
    return true;
}

struct expr *expr_new(struct spec *spec, enum expr_kind kind, const struct spec_line *line,
                      struct span text)
{
    struct expr *expr = (struct expr *)arena_keep(&spec->arena, xcalloc(1, sizeof *expr));
    spec->expr_count++;
    expr->kind = kind;
    expr->line = line;
    expr->text = text;
    return expr;
}

void expr_add(struct spec *spec, struct expr *expr, struct expr *arg)
{
    /* NOLINTNEXTLINE(bugprone-sizeof-expression): the arguments are pointers */
    *ARENA_APPEND(&spec->arena, expr->args, expr->arg_count) = arg;
}

static struct expr *open_expr(struct spec_parser *parser, enum expr_kind kind, const char *start)
{
    struct span text = {start, 0};
    return expr_new(parser->spec, kind, parser->line, text);
}

/* Ends its text at the last token. */
static struct expr *close_expr(const struct spec_parser *parser, struct expr *expr)
{
    expr->text.size = (size_t)(parser->token_end - expr->text.start);
    return expr;
}

static bool add_arg(struct spec_parser *parser, struct expr *expr, struct expr *arg)
{
    if (arg)
        expr_add(parser->spec, expr, arg);
    return arg != NULL;
}

static struct expr *pair_of(struct spec_parser *parser, enum expr_kind kind, struct expr *left,
                            struct expr *right)
{
    struct expr *expr = open_expr(parser, kind, left->text.start);
    return add_arg(parser, expr, left) && add_arg(parser, expr, right) ? close_expr(parser, expr)
                                                                       : NULL;
}

static struct expr *unary_of(struct spec_parser *parser, enum expr_kind kind, const char *start,
                             struct expr *arg)
{
    struct expr *expr = open_expr(parser, kind, start);
    return add_arg(parser, expr, arg) ? close_expr(parser, expr) : NULL;
}

/* Such as 12, 0.25 or 2e5. Returns its size, or 0 if it is none or too large. */
static size_t read_constant(const char *start, struct exact *number)
{
    const char *at = start + (*start == '-');
    struct exact ten = exact_of(10), scale;
    int power = 0, exponent = 0;
    *number = exact_of(0);
    if (!isdigit((unsigned char)*at))
        return 0;
    for (bool has_point = false; isdigit((unsigned char)*at); at++) {
        if (!exact_multiply(*number, ten, number) ||
            !exact_add(*number, exact_of(*at - '0'), number))
            return 0;
        power -= has_point;
        if (!has_point && at[1] == '.' && isdigit((unsigned char)at[2])) {
            has_point = true;
            at++;
        }
    }
    bool is_small = (*at == 'e' || *at == 'E') && at[1] == '-';
    if ((*at == 'e' || *at == 'E') && isdigit((unsigned char)at[1 + is_small]))
        for (at += 1 + is_small; isdigit((unsigned char)*at) && exponent < 1000; at++)
            exponent = 10 * exponent + (*at - '0');
    number->top = *start == '-' ? -number->top : number->top;
    bool fits = exact_power(ten, exact_of(power + (is_small ? -exponent : exponent)), &scale) &&
                exact_multiply(*number, scale, number);
    return fits ? (size_t)(at - start) : 0;
}

static struct expr *parse_or(struct spec_parser *parser, bool takes_lists);

/* What stands in brackets. */
static struct expr *parse_inner(struct spec_parser *parser)
{
    if (++parser->depth > SPEC_DEEPEST) {
        spec_error(parser->error, parser->line, parser->at, "brackets may be at most %d deep",
                   SPEC_DEEPEST);
        return NULL;
    }
    struct expr *expr = parse_or(parser, false);
    if (expr && take_sign(parser, ".."))
        expr = pair_of(parser, EXPR_RANGE, expr, parse_sum(parser));
    parser->depth--;
    return expr;
}

static bool parse_after_name(struct spec_parser *parser, struct expr *expr)
{
    if (take_sign(parser, "(")) {
        expr->kind = EXPR_CALL;
        do {
            if (!add_arg(parser, expr, parse_inner(parser)))
                return false;
        } while (take_sign(parser, ","));
        return demand_sign(parser, ")");
    }
    while (take_sign(parser, "[")) {
        expr->kind = EXPR_LOOKUP;
        if (!add_arg(parser, expr, parse_inner(parser)) || !demand_sign(parser, "]"))
            return false;
    }
    return true;
}

static bool parse_leaf(struct spec_parser *parser, struct expr *expr)
{
    if (*parser->at == '"' || *parser->at == '\'') {
        expr->kind = EXPR_WORD;
        return parse_quoted(parser, &expr->word);
    }
    if (take_name(parser, &expr->word))
        return parse_after_name(parser, expr);
    if (!isdigit((unsigned char)*parser->at))
        return fail_here(parser,
                         *parser->at == '|'
                             ? "expected a value; write length(S) or abs(x) in place of bars"
                             : "expected a name or a number");
    size_t size = read_constant(parser->at, &expr->number);
    expr->kind = EXPR_NUMBER;
    if (!size)
        return fail_here(parser, "this number is too large to work with exactly");
    parser_advance(parser, size);
    return true;
}

static struct expr *parse_power(struct spec_parser *parser)
{
    const char *start = parser->at;
    struct expr *base = NULL;
    if (take_sign(parser, "-") || take_sign(parser, "−"))
        return unary_of(parser, EXPR_NEGATE, start, parse_power(parser));
    if (take_sign(parser, "(")) {
        base = parse_inner(parser);
        if (!base || !demand_sign(parser, ")"))
            return NULL;
        base->text.start = start;
    } else {
        base = open_expr(parser, EXPR_NAME, start);
        if (!parse_leaf(parser, base))
            return NULL;
    }
    close_expr(parser, base);
    return take_sign(parser, "^") || take_sign(parser, "**")
               ? pair_of(parser, EXPR_POWER, base, parse_power(parser))
               : base;
}

struct operator_sign {
    const char *sign;
    enum expr_kind kind;
};

/* A longer sign comes before one that it starts with. Some are as statements print them. */
static const struct operator_sign operator_signs[] = {
    {"+", EXPR_ADD},      {"-", EXPR_SUBTRACT},  {"−", EXPR_SUBTRACT}, {"*", EXPR_MULTIPLY},
    {"×", EXPR_MULTIPLY}, {"·", EXPR_MULTIPLY},  {"⋅", EXPR_MULTIPLY}, {"/", EXPR_DIVIDE},
    {"%", EXPR_MODULO},   {"==", EXPR_EQUAL},    {"=", EXPR_EQUAL},    {"!=", EXPR_UNEQUAL},
    {"≠", EXPR_UNEQUAL},  {"<=", EXPR_AT_MOST},  {"≤", EXPR_AT_MOST},  {"⩽", EXPR_AT_MOST},
    {"<", EXPR_LESS},     {">=", EXPR_AT_LEAST}, {"≥", EXPR_AT_LEAST}, {"⩾", EXPR_AT_LEAST},
    {">", EXPR_GREATER},
};

static bool take_operator(struct spec_parser *parser, enum expr_kind first, enum expr_kind last,
                          enum expr_kind *kind)
{
    for (size_t i = 0; i < COUNT_OF(operator_signs); i++) {
        *kind = operator_signs[i].kind;
        if (*kind >= first && *kind <= last && take_sign(parser, operator_signs[i].sign))
            return true;
    }
    return false;
}

static struct expr *parse_product(struct spec_parser *parser)
{
    enum expr_kind kind;
    struct expr *expr = parse_power(parser);
    while (expr && take_operator(parser, EXPR_MULTIPLY, EXPR_MODULO, &kind))
        expr = pair_of(parser, kind, expr, parse_power(parser));
    return expr;
}

struct expr *parse_sum(struct spec_parser *parser)
{
    enum expr_kind kind;
    struct expr *expr = parse_product(parser);
    while (expr && take_operator(parser, EXPR_ADD, EXPR_SUBTRACT, &kind))
        expr = pair_of(parser, kind, expr, parse_product(parser));
    return expr;
}

static struct expr *parse_operand(struct spec_parser *parser, bool takes_lists)
{
    struct expr *first = parse_sum(parser);
    if (!first || !takes_lists || *parser->at != ',')
        return first;
    struct expr *list = unary_of(parser, EXPR_LIST, first->text.start, first);
    while (take_sign(parser, ","))
        if (!add_arg(parser, list, parse_sum(parser)))
            return NULL;
    return close_expr(parser, list);
}

/* {YES, NO} or {1, 2, 5}, after its brace. Its members are numbers only if all of them are. */
static bool parse_set(struct spec_parser *parser, struct expr *expr)
{
    bool are_numbers = true;
    do {
        struct expr *member = open_expr(parser, EXPR_WORD, parser->at);
        bool is_quoted = *parser->at == '"' || *parser->at == '\'';
        member->word.start = parser->at;
        member->word.size = strcspn(parser->at, " ,}");
        if (is_quoted && !parse_quoted(parser, &member->word))
            return false;
        if (!member->word.size)
            return fail_here(parser, "expected a word or a number");
        const char *dots = strstr(member->word.start, "..");
        if (!is_quoted && dots && dots < member->word.start + member->word.size)
            return fail_here(parser, "list every member, or write a range as 1 <= x <= 100");
        if (!is_quoted)
            parser_advance(parser, member->word.size);
        bool is_padded =
            *member->word.start == '0' && isdigit((unsigned char)member->word.start[1]);
        are_numbers &= !is_quoted && !is_padded &&
                       read_constant(member->word.start, &member->number) == member->word.size;
        add_arg(parser, expr, close_expr(parser, member));
    } while (take_sign(parser, ","));
    for (size_t i = 1; are_numbers && i < expr->arg_count; i++)
        expr->args[i]->kind = EXPR_NUMBER;
    return demand_sign(parser, "}");
}

/* Such as [1, N] or [1..9], which as a class of letters nobody means. */
static bool is_interval(const char *start, const char *end)
{
    const char *comma = strchr(start, ','), *dots = strstr(start, "..");
    return end[1] != '{' &&
           ((dots && dots < end) || (comma && comma + 1 + strspn(comma + 1, " ") < end &&
                                     isalnum((unsigned char)comma[-1])));
}

/* [a-z_], at its bracket. A backslash takes the next character as it is. */
static bool parse_class(struct spec_parser *parser, struct piece *piece)
{
    const char *at = parser->at + 1;
    if (*at == '^' || *at == ']')
        return fail_here(parser,
                         "list the letters that are allowed, with \\ before a first ^ or ]");
    while (*at && *at != ']') {
        at += *at == '\\' && at[1];
        unsigned char first = (unsigned char)*at++, last = first;
        if (at[0] == '-' && at[1] && at[1] != ']') {
            at += 1 + (at[1] == '\\' && at[2]);
            last = (unsigned char)*at++;
        }
        if (last < first || first < ' ' || last > '~')
            return fail_in(parser->error, parser->line, at - 1,
                           "expected ASCII letters and signs, or a rising range such as a-z");
        memset(piece->letters + first, true, (size_t)(last - first) + 1);
    }
    if (!*at)
        return fail_here(parser, "this [ is not closed");
    if (is_interval(parser->at, at))
        return fail_here(parser, "brackets list letters, as in [abc]; write a range of numbers as "
                                 "1 <= x <= 100");
    parser_advance(parser, (size_t)(at + 1 - parser->at));
    return true;
}

static bool parse_pattern(struct spec_parser *parser, struct expr *expr)
{
    bool varies = false;
    while (*parser->at == '[') {
        struct piece *piece = ARENA_APPEND(&parser->spec->arena, expr->pieces, expr->piece_count);
        piece->least = piece->most = open_expr(parser, EXPR_NUMBER, parser->at);
        piece->least->number = exact_of(1);
        if (!parse_class(parser, piece))
            return false;
        if (*parser->at == '+' || *parser->at == '*')
            return fail_here(parser, "give the least and the greatest length, as in {1,100}");
        if (!take_sign(parser, "{"))
            continue;
        piece->least = piece->most = parse_sum(parser);
        if (piece->least && *parser->at == ',' && varies)
            return fail_here(parser, "only one part of a pattern may vary in length");
        if (piece->least && take_sign(parser, ",")) {
            varies = true;
            piece->most = parse_sum(parser);
        }
        if (!piece->most || !demand_sign(parser, "}"))
            return false;
    }
    return expr->piece_count || fail_here(parser, "expected such as [a-z]{1,100} or {YES, NO}");
}

static struct expr *parse_chain(struct spec_parser *parser, bool takes_lists)
{
    const char *start = parser->at;
    enum expr_kind kind;
    if (take_keyword(parser, "not"))
        return unary_of(parser, EXPR_NOT, start, parse_chain(parser, takes_lists));
    struct expr *first = parse_operand(parser, takes_lists);
    if (first && (take_keyword(parser, "in") || take_sign(parser, "∈"))) {
        struct expr *expr =
            unary_of(parser, take_sign(parser, "{") ? EXPR_AMONG : EXPR_MATCHES, start, first);
        return (expr->kind == EXPR_AMONG ? parse_set : parse_pattern)(parser, expr)
                   ? close_expr(parser, expr)
                   : NULL;
    }
    struct expr *chain = unary_of(parser, EXPR_CHAIN, start, first);
    for (const char *sign = parser->at;
         chain && take_operator(parser, EXPR_EQUAL, EXPR_AT_LEAST, &kind); sign = parser->at) {
        add_arg(parser, chain, close_expr(parser, open_expr(parser, kind, sign)));
        if (!add_arg(parser, chain, parse_operand(parser, takes_lists)))
            return NULL;
    }
    return chain && chain->arg_count > 1 ? close_expr(parser, chain) : first;
}

static struct expr *parse_and(struct spec_parser *parser, bool takes_lists)
{
    struct expr *expr = parse_chain(parser, takes_lists);
    while (expr && take_keyword(parser, "and"))
        expr = pair_of(parser, EXPR_AND, expr, parse_chain(parser, takes_lists));
    return expr;
}

static struct expr *parse_or(struct spec_parser *parser, bool takes_lists)
{
    struct expr *expr = parse_and(parser, takes_lists);
    while (expr && take_keyword(parser, "or"))
        expr = pair_of(parser, EXPR_OR, expr, parse_and(parser, takes_lists));
    return expr;
}

struct expr *parse_condition(struct spec_parser *parser)
{
    return parse_or(parser, true);
}
