/* The lines of a description: its layout, then `where` and the groups. */
#include "core/file.h"
#include "core/scan.h"
#include "judge/input/parser.h"

#include <string.h>

/* A repeat or an `if`, whose expression waits until the types of all names are known. */
struct waiting_item {
    struct item *item;
    int scope, known;
};

struct layout_parser {
    struct spec_parser tokens;
    struct spec_line *lines; /* those that are not blank */
    size_t line_count, next;
    int scope, depth;
    int guards;    /* how many `if` and `one of` lie around this line, within its scope */
    int shareable; /* the variables from this one on belong to earlier alternatives; or NO_VARIABLE
                    */
    int fresh;     /* the first variable of the current alternative */
    bool is_taken[SPEC_MOST_VARIABLES]; /* by the current alternative */
    struct waiting_item *waiting;
    size_t waiting_count;
};

static size_t indent_of(const struct spec_line *line)
{
    return strspn(line->text, " ");
}

/* Tabs and no-break spaces become spaces, so that the parser knows one kind. */
static const char *with_plain_spaces(struct arena *arena, struct span text)
{
    struct buffer plain = {};
    for (size_t i = 0; i < text.size; i++) {
        bool is_no_break = i + 1 < text.size && memcmp(text.start + i, "\xC2\xA0", 2) == 0;
        if (text.start[i] == '\t')
            buffer_format(&plain, "%*s", (int)(4 - plain.size % 4), "");
        else
            buffer_add_char(&plain, is_no_break ? ' ' : text.start[i]);
        i += is_no_break;
    }
    return plain.data ? (const char *)arena_keep(arena, plain.data) : "";
}

static bool split_lines(struct layout_parser *parser, const char *file, struct span text)
{
    struct arena *arena = &parser->tokens.spec->arena;
    struct scanner scanner;
    struct span found;
    scan_start(&scanner, text.start, text.size);
    for (int number = 1; scan_line(&scanner, &found); number++) {
        if (found.size > SPEC_LONGEST_LINE || memchr(found.start, '\0', found.size))
            return fail(parser->tokens.error, STATUS_USAGE,
                        "%s:%d: a line must be text, of at most %d bytes", file, number,
                        SPEC_LONGEST_LINE);
        struct spec_line line = {file, number, with_plain_spaces(arena, found)};
        if (!strchr("#", line.text[indent_of(&line)]))
            *ARENA_APPEND(arena, parser->lines, parser->line_count) = line;
    }
    return true;
}

static struct item *add_item(struct layout_parser *parser, struct item *outer, enum item_kind kind)
{
    struct arena *arena = &parser->tokens.spec->arena;
    struct item *item = (struct item *)arena_keep(arena, xcalloc(1, sizeof *item));
    item->kind = kind;
    item->line = parser->tokens.line;
    if (outer) /* NOLINTNEXTLINE(bugprone-sizeof-expression): the items are pointers */
        *ARENA_APPEND(arena, outer->items, outer->item_count) = item;
    return item;
}

static void await_types(struct layout_parser *parser, struct item *item)
{
    struct spec *spec = parser->tokens.spec;
    struct waiting_item waiting = {item, parser->scope, (int)spec->variable_count};
    *ARENA_APPEND(&spec->arena, parser->waiting, parser->waiting_count) = waiting;
}

static bool add_scope(struct layout_parser *parser, struct item *item, bool is_list)
{
    struct spec *spec = parser->tokens.spec;
    struct scope scope = {parser->scope, spec->scopes[parser->scope].depth + 1, is_list, item};
    if (spec->scope_count == SPEC_MOST_SCOPES)
        return fail_here(&parser->tokens, "there may be at most %d lists and repeats",
                         SPEC_MOST_SCOPES - 1);
    item->scope = (int)spec->scope_count;
    *ARENA_APPEND(&spec->arena, spec->scopes, spec->scope_count) = scope;
    return true;
}

/* Alternatives of one `one of` may use the same name. An empty name is not recorded. */
static bool declare(struct layout_parser *parser, struct span name, int scope, int *index)
{
    static const char *const reserved[] = {"i",   "j",     "and",    "or",    "not", "in",
                                           "end", "until", "repeat", "where", "if",  NULL};
    struct spec_parser *tokens = &parser->tokens;
    struct spec *spec = tokens->spec;
    for (const char *const *word = reserved; *word; word++)
        if (span_is(name, *word))
            return fail_in(tokens->error, tokens->line, name.start,
                           "'%s' has a meaning of its own; choose another name", *word);
    *index = name.size ? spec_find_variable(spec, name) : NO_VARIABLE;
    if (*index != NO_VARIABLE) {
        bool is_shared = parser->shareable != NO_VARIABLE && *index >= parser->shareable &&
                         *index < parser->fresh && spec->variables[*index].scope == scope &&
                         !parser->is_taken[*index];
        parser->is_taken[*index] = true;
        return is_shared ||
               fail_in(tokens->error, tokens->line, name.start,
                       "'%s' is already the name of another value; rename one", excerpt(name).text);
    }
    if (spec->variable_count == SPEC_MOST_VARIABLES)
        return fail_here(tokens, "there may be at most %d names", SPEC_MOST_VARIABLES);
    *index = (int)spec->variable_count;
    struct variable *variable = ARENA_APPEND(&spec->arena, spec->variables, spec->variable_count);
    variable->name =
        name.size ? (const char *)arena_keep(&spec->arena, xstrndup(name.start, name.size)) : NULL;
    variable->scope = scope;
    variable->may_lack = parser->guards > 0 && scope == parser->scope;
    return true;
}

/* A[N] or (x y)[N], at its bracket. */
static bool parse_list(struct layout_parser *parser, struct item *line, const struct span *names,
                       size_t count)
{
    struct spec_parser *tokens = &parser->tokens;
    struct item *list = add_item(parser, line, ITEM_REPEAT);
    await_types(parser, list);
    if (!demand_sign(tokens, "[") || !add_scope(parser, list, true))
        return false;
    list->written = parse_sum(tokens);
    if (!list->written || !demand_sign(tokens, "]"))
        return false;
    for (size_t i = 0; i < count; i++)
        if (!declare(parser, names[i], list->scope, &add_item(parser, list, ITEM_FIELD)->variable))
            return false;
    return *tokens->token_end != '[' ||
           fail_here(tokens, "a list lies on one line; for a matrix, put it under a 'repeat'");
}

static bool parse_field(struct layout_parser *parser, struct item *line)
{
    struct spec_parser *tokens = &parser->tokens;
    struct span names[SPEC_DEEPEST];
    size_t count = 0;
    if (take_sign(tokens, "(")) {
        while (count < COUNT_OF(names) && take_name(tokens, &names[count]))
            count++;
        return (count || fail_here(tokens, "expected such as (x y)[N]")) &&
               demand_sign(tokens, ")") && parse_list(parser, line, names, count);
    }
    if (take_name(tokens, names)) {
        if (*tokens->at == '[')
            return parse_list(parser, line, names, 1);
        if (tokens->at == tokens->token_end && !parser_is_done(tokens))
            return fail_here(
                tokens,
                "expected a space between the names of a line; conditions go under 'where:'");
        return declare(parser, names[0], parser->scope,
                       &add_item(parser, line, ITEM_FIELD)->variable);
    }
    struct item *item = add_item(parser, line, ITEM_LITERAL);
    if (*tokens->at == '"' || *tokens->at == '\'')
        return parse_quoted(tokens, &item->literal) &&
               (!memchr(item->literal.start, ' ', item->literal.size) ||
                fail_in(tokens->error, tokens->line, item->literal.start,
                        "put each word in quotes of its own"));
    item->literal.start = tokens->at;
    item->literal.size = strcspn(tokens->at, " ");
    if (span_is(item->literal, "<=") || span_is(item->literal, "≤") ||
        span_is(item->literal, "..."))
        return fail_here(tokens, "the layout has only names, lists such as A[N], and repeats; "
                                 "conditions go under 'where:'");
    parser_advance(tokens, item->literal.size);
    return true;
}

static bool parse_fields(struct layout_parser *parser, struct item *outer)
{
    struct item *line = add_item(parser, outer, ITEM_LINE);
    while (!parser_is_done(&parser->tokens))
        if (!parse_field(parser, line))
            return false;
    return true;
}

static bool parse_block(struct layout_parser *parser, struct item *block,
                        bool (*parse_line)(struct layout_parser *, struct item *));
static bool parse_item(struct layout_parser *parser, struct item *block);

static bool has_block(const struct layout_parser *parser)
{
    return parser->next < parser->line_count &&
           indent_of(&parser->lines[parser->next]) > indent_of(parser->tokens.line);
}

/* At the colon that opens it. */
static bool parse_body(struct layout_parser *parser, struct item *item,
                       bool (*parse_line)(struct layout_parser *, struct item *))
{
    struct spec_parser *tokens = &parser->tokens;
    return demand_sign(tokens, ":") && demand_line_end(tokens) &&
           (has_block(parser) || fail_here(tokens, "expected indented lines after this one")) &&
           parse_block(parser, item, parse_line);
}

/* The constant that `until` gives a name, or NULL. Counts the names that it gives one. */
static const struct expr *closing_value(const struct expr *until, const char *name, size_t *count)
{
    if (until->kind == EXPR_AND) {
        const struct expr *left = closing_value(until->args[0], name, count);
        const struct expr *right = closing_value(until->args[1], name, count);
        return left ? left : right;
    }
    bool is_plain =
        until->kind == EXPR_CHAIN && until->arg_count == 3 && until->args[1]->kind == EXPR_EQUAL;
    const struct expr *names = is_plain ? until->args[0] : until, *value = NULL;
    for (size_t i = 0; i < (names->kind == EXPR_LIST ? names->arg_count : 1); i++, ++*count) {
        const struct expr *one = names->kind == EXPR_LIST ? names->args[i] : names;
        if (is_plain && one->kind == EXPR_NAME && span_is(one->word, name))
            value = until->args[2];
    }
    const struct expr *bare = value && value->kind == EXPR_NEGATE ? value->args[0] : value;
    return bare && (bare->kind == EXPR_NUMBER || bare->kind == EXPR_WORD) ? value : NULL;
}

static bool find_closing(struct spec *spec, struct item *repeat, struct error *error)
{
    const struct item *first = repeat->items[0];
    size_t named = 0;
    for (size_t i = 0;
         first->kind == ITEM_LINE && i < first->item_count && first->items[i]->kind == ITEM_FIELD;
         i++) {
        named = 0;
        const struct expr *value =
            closing_value(repeat->written, spec->variables[first->items[i]->variable].name, &named);
        if (!value)
            break;
        *ARENA_APPEND(&spec->arena, repeat->closing, repeat->closing_count) =
            value->kind == EXPR_WORD ? value->word : value->text;
    }
    return (named && named == repeat->closing_count) ||
           fail_on(error, repeat->written,
                   "expected 'end', or the values that the first names below have on the closing "
                   "line, as in N == 0");
}

static bool parse_repeat(struct layout_parser *parser, struct item *block)
{
    struct spec_parser *tokens = &parser->tokens;
    struct item *item = add_item(parser, block, ITEM_REPEAT);
    bool is_counted = !take_keyword(tokens, "until");
    if (is_counted || !take_keyword(tokens, "end")) {
        item->written = is_counted ? parse_sum(tokens) : parse_condition(tokens);
        if (!item->written)
            return false;
    } else if (parser->scope != ROOT_SCOPE) {
        return fail_here(tokens, "'repeat until end' cannot be inside another repeat");
    }
    if (is_counted)
        await_types(parser, item);
    int scope = parser->scope, guards = parser->guards;
    if (!add_scope(parser, item, false))
        return false;
    parser->scope = item->scope;
    parser->guards = 0;
    bool parsed = parse_body(parser, item, parse_item);
    parser->scope = scope;
    parser->guards = guards;
    return parsed &&
           (is_counted || !item->written || find_closing(tokens->spec, item, tokens->error));
}

/* A line that opens with a literal. Any further lines of it are indented below. */
static bool parse_alternative(struct layout_parser *parser, struct item *choice)
{
    struct spec_parser *tokens = &parser->tokens;
    struct item *block = add_item(parser, choice, ITEM_BLOCK);
    const char *start = tokens->at;
    parser->fresh = (int)tokens->spec->variable_count;
    memset(parser->is_taken, 0, sizeof parser->is_taken);
    if (!parse_fields(parser, block))
        return false;
    bool is_new = block->items[0]->items[0]->kind == ITEM_LITERAL && literal_of(block).size;
    for (size_t i = 0; is_new && i + 1 < choice->item_count; i++)
        is_new = !span_equals(literal_of(choice->items[i]), literal_of(block));
    if (!is_new)
        return fail_in(tokens->error, tokens->line, start,
                       "each alternative starts with a literal of its own, such as 1 or \"ADD\"");
    return !has_block(parser) || parse_block(parser, block, parse_item);
}

static bool parse_choice(struct layout_parser *parser, struct item *block)
{
    struct spec *spec = parser->tokens.spec;
    struct item *item = add_item(parser, block, ITEM_CHOICE);
    struct span name;
    long long number = 0;
    if (parser->shareable != NO_VARIABLE)
        return fail_here(&parser->tokens, "a 'one of' cannot be inside another");
    take_name(&parser->tokens, &name);
    if (!declare(parser, name, parser->scope, &item->variable))
        return false;
    parser->shareable = (int)spec->variable_count;
    parser->guards++;
    if (!parse_body(parser, item, parse_alternative))
        return false;
    parser->guards--;
    parser->shareable = NO_VARIABLE;
    struct variable *kind = &spec->variables[item->variable];
    kind->is_kind = true;
    for (size_t i = 0; i < item->item_count; i++) {
        struct span literal = literal_of(item->items[i]);
        AUTO_FREE char *plain = span_to_integer(literal, &number) ? xformat("%lld", number) : NULL;
        if (!plain || !span_is(literal, plain))
            kind->type = TYPE_WORD;
    }
    return true;
}

static bool parse_item(struct layout_parser *parser, struct item *block)
{
    struct spec_parser *tokens = &parser->tokens;
    if (take_keyword(tokens, "repeat"))
        return parse_repeat(parser, block);
    if (take_sign(tokens, "one of"))
        return parse_choice(parser, block);
    if (!take_keyword(tokens, "if"))
        return parse_fields(parser, block);
    struct item *item = add_item(parser, block, ITEM_IF);
    await_types(parser, item);
    item->written = parse_condition(tokens);
    parser->guards++;
    bool parsed = item->written && parse_body(parser, item, parse_item);
    parser->guards--;
    return parsed;
}

static bool opens_section(const struct spec_line *line)
{
    const char *text = line->text + indent_of(line);
    return (text_starts_with(text, "where") && strchr(" :", text[5])) ||
           (text_starts_with(text, "group ") && memchr(text, ':', strcspn(text, "#")));
}

/* Takes the lines that are indented as the next one is. */
static bool parse_block(struct layout_parser *parser, struct item *block,
                        bool (*parse_line)(struct layout_parser *, struct item *))
{
    struct spec_parser *tokens = &parser->tokens;
    size_t indent = indent_of(&parser->lines[parser->next]);
    if (++parser->depth > SPEC_DEEPEST)
        return fail_here(tokens, "blocks may be at most %d deep", SPEC_DEEPEST);
    while (parser->next < parser->line_count && indent_of(&parser->lines[parser->next]) >= indent &&
           !opens_section(&parser->lines[parser->next])) {
        parser_start(tokens, &parser->lines[parser->next++]);
        if (indent_of(tokens->line) > indent)
            return fail_here(
                tokens, "this line is indented, but no line that ends with ':' opens its block");
        if (!parse_line(parser, block))
            return false;
    }
    parser->depth--;
    return !block || block->item_count ||
           fail_here(tokens,
                     "expected the lines of the input, such as 'N M', before the conditions");
}

static bool add_clause(struct spec_parser *tokens, int group)
{
    struct clause clause = {group, parse_condition(tokens)};
    if (!clause.written || !demand_line_end(tokens))
        return false;
    *ARENA_APPEND(&tokens->spec->arena, tokens->spec->clauses, tokens->spec->clause_count) = clause;
    return group != EVERY_GROUP || declare_types(tokens->spec, clause.written, tokens->error);
}

static bool parse_section(struct layout_parser *parser)
{
    struct spec_parser *tokens = &parser->tokens;
    struct spec *spec = tokens->spec;
    int group = EVERY_GROUP;
    parser_start(tokens, &parser->lines[parser->next++]);
    size_t indent = indent_of(tokens->line);
    if (take_keyword(tokens, "group")) {
        size_t size = strcspn(tokens->at, ":");
        while (size && tokens->at[size - 1] == ' ')
            size--;
        const char *name = (const char *)arena_keep(&spec->arena, xstrndup(tokens->at, size));
        if (!size || spec_find_group(spec, name) != EVERY_GROUP)
            return fail_here(tokens, "each group needs a name of its own");
        group = (int)spec->group_count;
        *ARENA_APPEND(&spec->arena, spec->groups, spec->group_count) = name;
        parser_advance(tokens, size);
    } else if (!take_keyword(tokens, "where")) {
        return fail_here(tokens,
                         "expected 'where:' or 'group NAME:'; the lines under those are indented");
    }
    if (!demand_sign(tokens, ":") || (!parser_is_done(tokens) && !add_clause(tokens, group)))
        return false;
    while (parser->next < parser->line_count && indent_of(&parser->lines[parser->next]) > indent) {
        parser_start(tokens, &parser->lines[parser->next++]);
        if (!add_clause(tokens, group))
            return false;
    }
    return true;
}

bool spec_parse(struct spec *spec, const char *file, struct span text, struct error *error)
{
    struct layout_parser parser = {};
    AUTO_BUFFER struct buffer tidy = {};
    memset(spec, 0, sizeof *spec);
    parser.tokens.spec = spec;
    parser.tokens.error = error;
    parser.shareable = NO_VARIABLE;
    if (text.size > SPEC_MOST_BYTES)
        return fail(error, STATUS_USAGE, "%s: a description may have at most %d bytes", file,
                    SPEC_MOST_BYTES);
    buffer_add(&tidy, text.start, text.size);
    text_tidy(&tidy);
    struct span whole = {buffer_text(&tidy), tidy.size};
    if (!split_lines(&parser, arena_copy(&spec->arena, file), whole))
        return false;
    if (parser.line_count == 0)
        return fail(error, STATUS_USAGE, "%s is empty; list the lines of the input, such as 'N M'",
                    file);
    parser_start(&parser.tokens, parser.lines);
    spec->layout = add_item(&parser, NULL, ITEM_BLOCK);
    struct scope root = {NO_SCOPE, 0, false, spec->layout};
    *ARENA_APPEND(&spec->arena, spec->scopes, spec->scope_count) = root;
    bool parsed = parse_block(&parser, spec->layout, parse_item);
    while (parsed && parser.next < parser.line_count)
        parsed = parse_section(&parser);
    for (size_t i = 0; parsed && i < parser.waiting_count; i++)
        parsed = resolve_item(spec, parser.waiting[i].item, parser.waiting[i].scope,
                              parser.waiting[i].known, error);
    for (size_t i = 0; parsed && i < spec->clause_count; i++)
        parsed = resolve_clause(spec, i, error);
    return parsed;
}

bool spec_load(struct spec *spec, const char *path, struct error *error)
{
    AUTO_BUFFER struct buffer text = {};
    memset(spec, 0, sizeof *spec);
    if (!file_read(path, SPEC_MOST_BYTES, &text, error))
        return false;
    struct span whole = {buffer_text(&text), text.size};
    return spec_parse(spec, path, whole, error);
}

bool spec_add_group(struct spec *spec, const char *place, const char *clause, struct error *error)
{
    struct spec_parser tokens = {};
    struct spec_line *line = (struct spec_line *)arena_keep(&spec->arena, xcalloc(1, sizeof *line));
    if (strlen(clause) > SPEC_LONGEST_LINE)
        return fail(error, STATUS_USAGE, "%s: a condition may have at most %d bytes", place,
                    SPEC_LONGEST_LINE);
    line->file = arena_copy(&spec->arena, place);
    line->text = with_plain_spaces(&spec->arena, span_of(clause));
    tokens.spec = spec;
    tokens.error = error;
    parser_start(&tokens, line);
    *ARENA_APPEND(&spec->arena, spec->groups, spec->group_count) = NULL;
    return add_clause(&tokens, (int)spec->group_count - 1) &&
           resolve_clause(spec, spec->clause_count - 1, error);
}
