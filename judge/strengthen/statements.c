#include "judge/strengthen/statements.h"

#include <string.h>

enum { DEEPEST_NESTING = 200, LONGEST_RETURN_TYPE = 20 };

#define NOWHERE SIZE_MAX

struct statement_reader {
    struct source_tokens all, code; /* with and without the preprocessor's lines */
    size_t *place;                  /* of each token of the code, among all */
    size_t *partner;                /* of each opening bracket; otherwise the token itself */
    bool is_wary;
    int depth;
    struct arena *arena;
    struct statements found;
};

/* `words` has a space before and after each. */
static bool token_is_in(const struct source_tokens *tokens, size_t at, const char *words)
{
    if (at >= tokens->count || tokens->items[at].text.size == 0)
        return false;
    struct span text = tokens->items[at].text;
    for (const char *word = words + 1; *word; word = strchr(word, ' ') + 1)
        if (strncmp(word, text.start, text.size) == 0 && word[text.size] == ' ')
            return true;
    return false;
}

static bool is(const struct statement_reader *reader, size_t at, const char *words)
{
    return token_is_in(&reader->code, at, words);
}

static bool is_name(const struct statement_reader *reader, size_t at)
{
    return at < reader->code.count && reader->code.items[at].kind == TOKEN_NAME;
}

static void pair_brackets(struct statement_reader *reader)
{
    AUTO_FREE size_t *open = xcalloc(reader->code.count + 1, sizeof *open);
    for (size_t at = 0, depth = 0; at < reader->code.count; at++) {
        reader->partner[at] = at;
        if (is(reader, at, " ( [ { "))
            open[depth++] = at;
        else if (depth > 0 && is(reader, at, " ) ] } "))
            reader->partner[open[--depth]] = at;
    }
}

/* A copy must hold whole #if groups, and define nothing. */
static bool directives_allow_copy(const struct statement_reader *reader, size_t first, size_t end)
{
    const struct source_tokens *all = &reader->all;
    int depth = 0;
    for (size_t at = reader->place[first]; at < reader->place[end - 1]; at++) {
        if (!all->items[at].in_directive || !token_is_in(all, at, " # "))
            continue;
        depth += token_is_in(all, at + 1, " if ifdef ifndef ");
        if (depth == 0 ? !token_is_in(all, at + 1, " pragma ")
                       : token_is_in(all, at + 1, " define undef include line "))
            return false;
        depth -= token_is_in(all, at + 1, " endif ");
    }
    return depth == 0;
}

/* A label cannot stand twice, and copies of a static array would add up. */
static bool code_allows_copy(const struct statement_reader *reader, size_t first, size_t end)
{
    size_t switch_end = 0;
    for (size_t at = first; at < end; at++) {
        if (at >= switch_end && is(reader, at, " switch ") && is(reader, at + 1, " ( ") &&
            is(reader, reader->partner[at + 1] + 1, " { "))
            switch_end = reader->partner[reader->partner[at + 1] + 1];
        bool is_label = is_name(reader, at) && is(reader, at + 1, " : ") &&
                        is(reader, at - 1, " ; { } ") &&
                        !is(reader, at, " default public private ");
        if (is_label || (at >= switch_end && is(reader, at, " case default ")) ||
            (is(reader, at, " static ") && !is(reader, at + 1, " const constexpr ")))
            return false;
    }
    return true;
}

static void add_statement(struct statement_reader *reader, size_t first, size_t end)
{
    const char *start = reader->code.items[first].text.start;
    struct span last = reader->code.items[end - 1].text;
    if (directives_allow_copy(reader, first, end) && code_allows_copy(reader, first, end))
        *ARENA_APPEND(reader->arena, reader->found.items, reader->found.count) =
            (struct span){start, (size_t)(last.start + last.size - start)};
}

/* As in `rep(i, n) x += i;`, where only a macro can stand. */
static bool is_macro_loop(const struct statement_reader *reader, size_t at)
{
    if (!is_name(reader, at) || !is(reader, at + 1, " ( ") || is(reader, at, " return decltype "))
        return false;
    size_t next = reader->partner[at + 1] + 1;
    return is(reader, next, " { ") || (is_name(reader, next) && !is(reader, next, " and or xor "));
}

static bool may_declare(const struct statement_reader *reader, size_t at)
{
    while (is_name(reader, at) && is(reader, at + 1, " :: "))
        at += 2;
    if (reader->is_wary || is(reader, at, " auto decltype [ :: "))
        return true;
    return is_name(reader, at) &&
           !is(reader, at,
               " if for while switch do try return break continue goto throw delete ") &&
           !is(reader, at + 1, " ( [ . -> = += -= *= /= %= |= &= ^= <<= >>= ++ -- << >> ");
}

/* Whether this brace follows the parameters of a function or a lambda. */
static bool opens_body(const struct statement_reader *reader, size_t brace)
{
    for (size_t at = brace; at-- > 0 && brace - at < LONGEST_RETURN_TYPE;) {
        if (is(reader, at, " ) "))
            return at + 1 == brace || is(reader, at + 1, " -> const noexcept mutable override ");
        if (!is_name(reader, at) && !is(reader, at, " -> :: < > >> , & * "))
            break;
    }
    return false;
}

static bool read_block(struct statement_reader *reader, size_t brace);

/* In what is no list of statements: the whole file, or an expression. */
static void find_bodies(struct statement_reader *reader, size_t first, size_t end)
{
    bool is_constant = false; /* so the compiler may run the next function */
    for (size_t at = first; at < end; at++) {
        is_constant =
            is(reader, at, " constexpr consteval ") || (is_constant && !is(reader, at, " ; "));
        if (!is(reader, at, " { ") || !opens_body(reader, at))
            continue;
        if (!is_constant)
            read_block(reader, at);
        is_constant = false;
        at = reader->partner[at];
    }
}

static size_t read_statement(struct statement_reader *reader, size_t at, size_t end, bool in_block);

/* Each of these returns where the next statement starts, or NOWHERE. */
static size_t read_simple(struct statement_reader *reader, size_t first, size_t end)
{
    for (size_t at = first; at < end; at = reader->partner[at] + 1)
        if (is(reader, at, " ; ")) {
            find_bodies(reader, first, at);
            return at + 1;
        }
    return NOWHERE;
}

static size_t read_parts(struct statement_reader *reader, size_t at, size_t end)
{
    if (is(reader, at, " { "))
        return read_block(reader, at) ? reader->partner[at] + 1 : NOWHERE;
    if (is(reader, at, " do "))
        return read_simple(reader, read_statement(reader, at + 1, end, false), end);
    size_t next;
    if (is(reader, at, " try ")) {
        next = read_statement(reader, at + 1, end, false);
        while (next < end && is(reader, next, " catch "))
            next = read_statement(reader, reader->partner[next + 1] + 1, end, false);
        return next;
    }
    if (!is(reader, at, " if for while switch ") && !is_macro_loop(reader, at))
        return read_simple(reader, at, end);
    size_t head = at + 1 + is(reader, at + 1, " constexpr ");
    next = head < end ? read_statement(reader, reader->partner[head] + 1, end, false) : NOWHERE;
    return is(reader, at, " if ") && next < end && is(reader, next, " else ")
               ? read_statement(reader, next + 1, end, false)
               : next;
}

static size_t past_labels(const struct statement_reader *reader, size_t at, size_t end)
{
    while (at < end && is_name(reader, at) &&
           (is(reader, at, " case ") || is(reader, at + 1, " : ")))
        while (at < end && !is(reader, at++, " : "))
            continue;
    return at;
}

static size_t read_statement(struct statement_reader *reader, size_t at, size_t end, bool in_block)
{
    at = past_labels(reader, at, end);
    if (at >= end || reader->depth > DEEPEST_NESTING)
        return NOWHERE;
    reader->depth++;
    size_t next = read_parts(reader, at, end);
    reader->depth--;
    if (next <= end && !is(reader, at, " { "))
        add_statement(reader, at, in_block && may_declare(reader, at) ? end : next);
    return next;
}

/* Nothing is kept of a block that is not understood to its end. */
static bool read_block(struct statement_reader *reader, size_t brace)
{
    size_t at = brace + 1, end = reader->partner[brace], before = reader->found.count;
    while (at < end)
        at = read_statement(reader, at, end, true);
    if (at != end)
        reader->found.count = before;
    return at == end;
}

struct statements list_statements(const char *text, bool is_wary, struct arena *arena)
{
    struct source_tokens all = tokenize(text, SYNTAX_C, arena);
    AUTO_FREE struct source_token *code = xcalloc(all.count + 1, sizeof *code);
    AUTO_FREE size_t *place = xcalloc(all.count + 1, sizeof *place);
    AUTO_FREE size_t *partner = xcalloc(all.count + 1, sizeof *partner);
    struct statement_reader reader = {all, {code, 0}, place, partner, is_wary, .arena = arena};
    for (size_t i = 0; i < all.count; i++)
        if (!all.items[i].in_directive) {
            place[reader.code.count] = i;
            code[reader.code.count++] = all.items[i];
        }
    pair_brackets(&reader);
    find_bodies(&reader, 0, reader.code.count);
    return reader.found;
}

const struct span *statement_around(const struct statements *statements, struct span part)
{
    const struct span *best = NULL;
    for (size_t i = 0; i < statements->count; i++) {
        const struct span *one = &statements->items[i];
        if (one->start <= part.start && part.start + part.size <= one->start + one->size &&
            (!best || one->size < best->size))
            best = one;
    }
    return best;
}
