#include "judge/source/tokens.h"

#include <ctype.h>
#include <string.h>

enum { LONGEST_RAW_MARK = 16 };

enum syntax syntax_of(const char *language)
{
    static const struct {
        const char *name;
        enum syntax syntax;
    } known[] = {{"c", SYNTAX_C},           {"cpp", SYNTAX_C},       {"java", SYNTAX_JAVA},
                 {"pascal", SYNTAX_PASCAL}, {"pypy", SYNTAX_PYTHON}, {"python", SYNTAX_PYTHON},
                 {"python2", SYNTAX_PYTHON}};
    for (size_t i = 0; i < COUNT_OF(known); i++)
        if (strcmp(known[i].name, language) == 0)
            return known[i].syntax;
    return SYNTAX_UNKNOWN;
}

static bool is_name_byte(char byte)
{
    return isalnum((unsigned char)byte) || byte == '_' || byte == '$' || (byte & 0x80);
}

static const char *past_mark(const char *at, const char *mark)
{
    const char *found = strstr(at, mark);
    return found ? found + strlen(mark) : at + strlen(at);
}

/* Skips each backslash that joins two lines. GCC allows blanks between it and the newline. */
static const char *past_joins(const char *at)
{
    while (*at == '\\') {
        const char *end = at + 1 + strspn(at + 1, " \t\r\v\f");
        if (*end != '\n')
            break;
        at = end + 1;
    }
    return at;
}

/* Returns `at` if no comment starts there. A line comment ends before its newline. */
static const char *past_comment(const char *at, enum syntax syntax)
{
    if (syntax == SYNTAX_PYTHON ? *at == '#' : at[0] == '/' && at[1] == '/') {
        const char *stops = syntax == SYNTAX_C ? "\\\n" : "\n";
        while (*(at += strcspn(at, stops)) == '\\')
            at = past_joins(at) > at ? past_joins(at) : at + 1;
        return at;
    }
    if (syntax == SYNTAX_PASCAL)
        return *at == '{'                   ? past_mark(at, "}")
               : text_starts_with(at, "(*") ? past_mark(at + 2, "*)")
                                            : at;
    if (syntax == SYNTAX_PYTHON || at[0] != '/' || at[1] != '*')
        return at;
    for (at += 2; *at;) {
        at = past_mark(at, "*");
        at = syntax == SYNTAX_C ? past_joins(at) : at;
        if (*at == '/')
            return at + 1;
    }
    return at;
}

const char *past_space(const char *at, enum syntax syntax)
{
    for (;;) {
        while (text_is_blank(*at))
            at++;
        const char *end = past_comment(past_joins(at), syntax);
        if (end == at)
            return at;
        at = end;
    }
}

/* A string that is left open ends with its line, so a stray quote spoils little. */
static const char *past_string(const char *at, enum syntax syntax)
{
    bool is_long =
        (syntax == SYNTAX_PYTHON || syntax == SYNTAX_JAVA) && at[1] == *at && at[2] == *at;
    const char mark[] = {*at, is_long ? *at : '\0', *at, '\0'};
    for (at += strlen(mark); *at && (is_long || *at != '\n'); at++) {
        if (*at == *mark && text_starts_with(at, mark))
            return at + strlen(mark);
        at += *at == '\\' && at[1] && syntax != SYNTAX_PASCAL;
    }
    return at;
}

/* R"mark( ... )mark", from its first quote. */
static const char *past_raw_string(const char *at)
{
    size_t size = strcspn(at + 1, "( \n\"");
    if (size > LONGEST_RAW_MARK || at[1 + size] != '(')
        return past_string(at, SYNTAX_C);
    AUTO_FREE char *end = xformat(")%.*s\"", (int)size, at + 1);
    return past_mark(at + 1, end);
}

static bool is_raw_prefix(struct span word)
{
    return span_is(word, "R") || span_is(word, "LR") || span_is(word, "uR") ||
           span_is(word, "UR") || span_is(word, "u8R");
}

static const char *past_number(const char *at, enum syntax syntax)
{
    bool is_hex = *at == '$' || (at[0] == '0' && tolower((unsigned char)at[1]) == 'x');
    for (at++;; at++) {
        bool is_sign = (*at == '+' || *at == '-') && strchr(is_hex ? "pP" : "eE", at[-1]);
        bool is_separator = *at == '\'' && syntax == SYNTAX_C && isalnum((unsigned char)at[1]);
        if (!is_name_byte(*at) && !is_sign && !is_separator && (*at != '.' || at[1] == '.'))
            return at;
    }
}

static const char *past_symbol(const char *at, enum syntax syntax)
{
    static const char *const symbols[] = {
        [SYNTAX_UNKNOWN] = "",
        [SYNTAX_C] = "<<= >>= <=> ... << >> <= >= == != && || ++ -- += -= *= /= %= &= |= ^= -> :: ",
        [SYNTAX_JAVA] =
            ">>>= >>> <<= >>= ... << >> <= >= == != && || ++ -- += -= *= /= %= &= |= ^= -> :: ",
        [SYNTAX_PASCAL] = ":= <= >= <> .. += -= *= /= << >> ",
        [SYNTAX_PYTHON] = "<<= >>= //= **= << >> <= >= == != // ** += -= *= /= %= &= |= ^= -> := ",
    };
    for (const char *symbol = symbols[syntax]; ispunct((unsigned char)at[1]) && *symbol;) {
        size_t size = strcspn(symbol, " ");
        if (strncmp(at, symbol, size) == 0)
            return at + size;
        symbol += size + 1;
    }
    return at + 1;
}

static const char *past_token(const char *at, enum syntax syntax, enum token_kind *kind)
{
    *kind = TOKEN_NUMBER;
    if (isdigit((unsigned char)at[*at == '.']) || (*at == '$' && syntax == SYNTAX_PASCAL))
        return past_number(at, syntax);
    *kind = TOKEN_STRING;
    if (*at == '\'' || *at == '"')
        return past_string(at, syntax);
    const char *end = at;
    while (is_name_byte(*end))
        end++;
    if (syntax == SYNTAX_C && *end == '"' && is_raw_prefix((struct span){at, end - at}))
        return past_raw_string(end);
    *kind = end > at ? TOKEN_NAME : TOKEN_SYMBOL;
    return end > at ? end : past_symbol(at, syntax);
}

bool token_next(const char **rest, enum syntax syntax, struct source_token *token)
{
    const char *at = past_space(*rest, syntax);
    *token = (struct source_token){.kind = TOKEN_END};
    *rest = !*at ? at : *at == '\n' ? at + 1 : past_token(at, syntax, &token->kind);
    token->text = (struct span){at, (size_t)(*rest - at)};
    return *at != '\0';
}

struct lexer {
    enum syntax syntax;
    struct arena *arena;
    struct source_tokens tokens;
    int line, depth;
    bool in_directive, line_has_token;
};

static void add_token(struct lexer *lexer, enum token_kind kind, const char *at, const char *end)
{
    *ARENA_APPEND(lexer->arena, lexer->tokens.items, lexer->tokens.count) =
        (struct source_token){kind, {at, (size_t)(end - at)}, lexer->line, lexer->in_directive};
}

static void end_line(struct lexer *lexer, const char *at)
{
    if (lexer->syntax == SYNTAX_PYTHON && lexer->depth > 0)
        return;
    if (lexer->line_has_token && (lexer->in_directive || lexer->syntax == SYNTAX_PYTHON))
        add_token(lexer, TOKEN_END, at, at);
    lexer->in_directive = lexer->line_has_token = false;
}

static void take_token(struct lexer *lexer, const struct source_token *token)
{
    const char *at = token->text.start;
    lexer->in_directive |= lexer->syntax == SYNTAX_C && *at == '#' && !lexer->line_has_token;
    lexer->line_has_token = true;
    lexer->depth += (strchr("([{", *at) != NULL) - (lexer->depth > 0 && strchr(")]}", *at));
    add_token(lexer, token->kind, at, at + token->text.size);
}

struct source_tokens tokenize(const char *text, enum syntax syntax, struct arena *arena)
{
    struct lexer lexer = {.syntax = syntax, .arena = arena, .line = 1};
    const char *rest = text;
    for (bool more = true; more;) {
        struct source_token token;
        more = token_next(&rest, syntax, &token);
        for (; text < token.text.start; text++)
            lexer.line += *text == '\n';
        if (token.kind == TOKEN_END)
            end_line(&lexer, text);
        else
            take_token(&lexer, &token);
    }
    return lexer.tokens;
}
