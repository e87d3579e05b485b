#include "judge/source/flatten_lines.h"

#include <ctype.h>
#include <string.h>

static bool is_word_byte(char byte)
{
    return isalnum((unsigned char)byte) || byte == '_';
}

static const char *after_word(const char *at)
{
    while (is_word_byte(*at))
        at++;
    return at;
}

static const char *after_text(const char *at, const char *closing)
{
    const char *found = strstr(at, closing);
    return found ? found + strlen(closing) : at + strlen(at);
}

/* Stops after `closing`, or before a newline that no backslash hides. */
static const char *after_quoted(const char *at, char closing)
{
    for (; *at && *at != '\n'; at++) {
        if (*at == closing)
            return at + 1;
        if (*at == '\\' && (closing ? at[1] != '\0' : at[1] == '\n'))
            at++;
    }
    return at;
}

static const char *after_space(const char *at)
{
    for (;;) {
        if (text_is_blank(*at))
            at++;
        else if (at[0] == '\\' && at[1] == '\n')
            at += 2;
        else if (at[0] == '/' && at[1] == '*')
            at = after_text(at + 2, "*/");
        else if (at[0] == '/' && at[1] == '/')
            at = after_quoted(at, '\0');
        else
            return at;
    }
}

static const char *after_raw_string(const char *quote)
{
    enum { LONGEST_DELIMITER = 16 };
    size_t size = strcspn(quote + 1, "( \n\"");
    if (size > LONGEST_DELIMITER || quote[1 + size] != '(')
        return after_quoted(quote + 1, '"');
    AUTO_FREE char *closing = xformat(")%.*s\"", (int)size, quote + 1);
    return after_text(quote + size + 2, closing);
}

static bool is_raw_prefix(struct span word)
{
    return span_is(word, "R") || span_is(word, "LR") || span_is(word, "uR") ||
           span_is(word, "UR") || span_is(word, "u8R");
}

static const char *after_token(const char *at)
{
    if (*at == '"' || *at == '\'')
        return after_quoted(at + 1, *at);
    const char *end = after_word(at);
    if (end == at)
        return at + 1;
    if (*end == '"' && is_raw_prefix((struct span){at, end - at}))
        return after_raw_string(end);
    /* The marks in 1'000'000 open no character constant. */
    while (isdigit((unsigned char)*at) && *end == '\'' && is_word_byte(end[1]))
        end = after_word(end + 1);
    return end;
}

static const char *read_directive(const char *hash, struct source_line *line)
{
    const char *name = after_space(hash + 1);
    line->directive = (struct span){name, after_word(name) - name};
    const char *operand = after_space(name + line->directive.size);
    if (span_is(line->directive, "include") && (*operand == '"' || *operand == '<')) {
        size_t size = 1 + strcspn(operand + 1, *operand == '"' ? "\"\n" : ">\n");
        if (operand[size] == '\n' || !operand[size])
            return operand;
        line->operand = (struct span){operand, size};
        return operand + size + 1;
    }
    line->operand = (struct span){operand, after_word(operand) - operand};
    return operand;
}

bool source_line_next(const char **rest, struct source_line *line)
{
    const char *start = *rest;
    if (!*start)
        return false;
    const char *at = after_space(start);
    *line = (struct source_line){.is_blank = *at == '\n' || !*at};
    if (*at == '#')
        at = after_space(read_directive(at, line));
    /* Most lines have no string, comment or continuation, and so need no splitting into tokens. */
    const char *special = at + strcspn(at, "\n\"'/\\");
    if (*special == '\n')
        at = special;
    while (*at && *at != '\n')
        at = after_space(after_token(at));
    *rest = *at ? at + 1 : at;
    line->text = (struct span){start, *rest - start};
    for (at = start; (at = memchr(at, '\n', (size_t)(*rest - at))); at++)
        line->height++;
    return true;
}
