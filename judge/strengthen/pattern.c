#include "judge/strengthen/pattern.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

long double literal_value(struct span text)
{
    AUTO_BUFFER struct buffer digits = {0};
    for (const char *at = text.start; at < text.start + text.size; at++)
        if (*at == '$')
            buffer_add_text(&digits, "0x");
        else if (*at != '\'' && *at != '_')
            buffer_add_char(&digits, *at);
    return strtold(buffer_text(&digits), NULL);
}

static bool is_spelled(const struct matcher *matcher, size_t token, struct span word)
{
    struct span text = matcher->tokens.items[token].text;
    return text.size == word.size && (matcher->syntax == SYNTAX_PASCAL ? strncasecmp : strncmp)(
                                         text.start, word.start, word.size) == 0;
}

bool token_is_among(const struct matcher *matcher, size_t token, const struct words *words)
{
    for (size_t i = 0; i < words->count; i++)
        if (is_spelled(matcher, token, span_of(words->items[i])))
            return true;
    return false;
}

static bool is_one_of(const struct source_token *token, const char *symbols)
{
    return token->kind == TOKEN_SYMBOL && token->text.size == 1 &&
           strchr(symbols, *token->text.start);
}

/* Whether a statement may follow the token. */
static bool precedes_statement(const struct matcher *matcher, size_t index)
{
    static const char *const marks[] = {[SYNTAX_UNKNOWN] = "",
                                        [SYNTAX_C] = ";{})",
                                        [SYNTAX_JAVA] = ";{})",
                                        [SYNTAX_PASCAL] = ";",
                                        [SYNTAX_PYTHON] = ";:"};
    char *words[] = {"else", "do", "then", "begin", "repeat", NULL};
    const struct source_token *token = &matcher->tokens.items[index];
    return token->kind == TOKEN_END || is_one_of(token, marks[matcher->syntax]) ||
           (matcher->syntax != SYNTAX_PYTHON &&
            token_is_among(matcher, index, &(struct words){words, COUNT_OF(words) - 1}));
}

static bool fits_choice(const struct matcher *matcher, size_t index, struct span choice)
{
    const struct source_token *token = &matcher->tokens.items[index];
    bool is_name = span_is(choice, "NAME");
    if (is_name || span_is(choice, "OPERAND"))
        return token->kind == TOKEN_NAME
                   ? !token_is_among(matcher, index, &matcher->rules->keywords)
                   : !is_name && (token->kind == TOKEN_NUMBER || token->kind == TOKEN_STRING ||
                                  is_one_of(token, ")]"));
    return span_is(choice, "WORD")     ? token->kind == TOKEN_NAME
           : span_is(choice, "NUMBER") ? token->kind == TOKEN_NUMBER
           : span_is(choice, "STRING") ? token->kind == TOKEN_STRING
           : span_is(choice, "END")    ? token->kind == TOKEN_END
           : span_is(choice, "START")  ? precedes_statement(matcher, index)
                                       : is_spelled(matcher, index, choice);
}

/* A word lists its choices between commas. */
static bool fits_word(const struct matcher *matcher, size_t token, const char *word)
{
    while (token < matcher->tokens.count && *word) {
        size_t size = 1 + strcspn(word + 1, ",");
        if (fits_choice(matcher, token, (struct span){word, size}))
            return true;
        word += size + (word[size] == ',');
    }
    return false;
}

static struct span text_between(const struct matcher *matcher, size_t first, size_t end)
{
    const char *start = matcher->tokens.items[first].text.start;
    struct span last = matcher->tokens.items[end - 1].text;
    return (struct span){start, (size_t)(last.start + last.size - start)};
}

/* Moves past the fewest tokens, with their brackets closed, that the next word follows. */
static bool pass_any(const struct matcher *matcher, const char *next, size_t *at)
{
    int line = *at < matcher->tokens.count ? matcher->tokens.items[*at].line : 0;
    for (int depth = 0; *at < matcher->tokens.count;) {
        const struct source_token *token = &matcher->tokens.items[(*at)++];
        depth += is_one_of(token, "([{") - is_one_of(token, ")]}");
        if (depth < 0 || token->line != line || token->kind == TOKEN_END || is_one_of(token, ";"))
            return false;
        if (depth == 0 && fits_word(matcher, *at, next + (*next == '?')))
            return true;
    }
    return false;
}

static bool is_captured(const char *word)
{
    static const char *const classes[] = {"ANY", "NAME", "WORD", "NUMBER"};
    for (size_t i = 0; i < COUNT_OF(classes); i++)
        if (strcmp(word, classes[i]) == 0)
            return true;
    return false;
}

/* Moves past the tokens that the pattern matches. */
static bool pass_pattern(const struct matcher *matcher, const struct words *pattern, size_t *at,
                         struct pattern_match *match)
{
    for (size_t i = 0; i < pattern->count; i++) {
        char *const *word = &pattern->items[i];
        size_t first = *at;
        if (**word == '?') {
            if (!fits_word(matcher, *at, *word + 1))
                return false;
        } else if (strcmp(*word, "ANY") == 0 ? !word[1] || !pass_any(matcher, word[1], at)
                                             : !fits_word(matcher, (*at)++, *word)) {
            return false;
        } else if (is_captured(*word) && match->capture_count < MOST_CAPTURES) {
            match->captures[match->capture_count++] = text_between(matcher, first, *at);
        }
    }
    return true;
}

/* The brace or the new line that opens a block may come between. */
static bool is_followed(const struct matcher *matcher, const struct mutation_rule *rule, size_t end)
{
    end += fits_word(matcher, end, "{,END,begin");
    for (size_t i = 0; i < rule->before_count; i++)
        if (pass_pattern(matcher, &rule->before[i], &(size_t){end}, &(struct pattern_match){0}))
            return true;
    return rule->before_count == 0;
}

bool pattern_matches(const struct matcher *matcher, const struct mutation_rule *rule, size_t token,
                     struct pattern_match *match)
{
    size_t at = token;
    match->capture_count = 0;
    if (!pass_pattern(matcher, &rule->from, &at, match) || at == token ||
        (rule->after && (token == 0 || !fits_word(matcher, token - 1, rule->after))) ||
        !is_followed(matcher, rule, at))
        return false;
    match->text = text_between(matcher, token, at);
    long double value =
        matcher->tokens.items[token].kind == TOKEN_NUMBER ? literal_value(match->text) : 0;
    return value >= rule->least && value <= rule->most &&
           !memchr(match->text.start, '\n', match->text.size);
}

/* A whole number keeps its suffix, and a real one stays real, so that no type changes. */
static void add_number(struct buffer *into, struct span literal, char operation, long double by)
{
    long double value = literal_value(literal);
    AUTO_FREE char *text = xstrndup(literal.start, literal.size);
    bool is_real = !strpbrk(text, "xX$") && strpbrk(text, ".eE");
    value = operation == '*' ? value * by : operation == '+' ? value + by : value - by;
    size_t digits = literal.size;
    while (digits > 0 && strchr("uUlL", text[digits - 1]))
        digits--;
    if (is_real)
        buffer_format(into, value == floorl(value) && value < 1e12 ? "%.1Lf" : "%.12Lg", value);
    else
        buffer_format(into, "%.0Lf%s", value, text + digits);
}

char *pattern_fill(const char *to, const struct pattern_match *match)
{
    struct buffer text = {0};
    while (*to) {
        size_t capture = (size_t)(to[1] - '1');
        const char *end = strchr(to, '}');
        if (*to != '{' || capture >= match->capture_count || !end) {
            buffer_add_char(&text, *to++);
            continue;
        }
        struct span given = match->captures[capture];
        if (to[2] == '}')
            buffer_add(&text, given.start, given.size);
        else
            add_number(&text, given, to[2], strtold(to + 3, NULL));
        to = end + 1;
    }
    return buffer_take(&text);
}
