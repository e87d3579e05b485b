#include "judge/source/flatten_lines.h"

#include "judge/source/tokens.h"

#include <string.h>

/* The name that comes next, or else an empty span there. */
static struct span next_name(const char *at)
{
    struct source_token token;
    token_next(&at, SYNTAX_C, &token);
    return (struct span){token.text.start, token.kind == TOKEN_NAME ? token.text.size : 0};
}

static const char *read_directive(const char *hash, struct source_line *line)
{
    line->directive = next_name(hash + 1);
    line->operand = next_name(line->directive.start + line->directive.size);
    const char *operand = line->operand.start;
    if (text_starts_with(line->directive.start, "include") &&
        (*operand == '"' || *operand == '<')) {
        size_t size = 1 + strcspn(operand + 1, *operand == '"' ? "\"\n" : ">\n");
        if (operand[size] == '\n' || !operand[size])
            return operand;
        line->operand = (struct span){operand, size};
        return operand + size + 1;
    }
    return operand;
}

bool source_line_next(const char **rest, struct source_line *line)
{
    const char *start = *rest;
    if (!*start)
        return false;
    const char *at = past_space(start, SYNTAX_C);
    *line = (struct source_line){.is_blank = *at == '\n' || !*at};
    if (*at == '#')
        at = read_directive(at, line);
    /* Most lines have no string, comment or continuation, and so need no splitting into tokens. */
    const char *special = at + strcspn(at, "\n\"'/\\");
    if (*special == '\n')
        at = special;
    for (struct source_token token; token_next(&at, SYNTAX_C, &token) && token.kind != TOKEN_END;)
        continue;
    *rest = at;
    line->text = (struct span){start, *rest - start};
    for (at = start; (at = memchr(at, '\n', (size_t)(*rest - at))); at++)
        line->height++;
    return true;
}

bool next_filled_line(const char **rest, struct source_line *line)
{
    while (source_line_next(rest, line))
        if (!line->is_blank)
            return true;
    return false;
}

int nesting_change(const struct source_line *line)
{
    if (span_is(line->directive, "endif"))
        return -1;
    return span_is(line->directive, "if") || span_is(line->directive, "ifdef") ||
           span_is(line->directive, "ifndef");
}

const char *past_macro_guard(const char *text)
{
    struct source_line test, line;
    if (!next_filled_line(&text, &test) || !span_is(test.directive, "ifndef") ||
        !next_filled_line(&text, &line) || !span_is(line.directive, "define") ||
        !span_equals(line.operand, test.operand))
        return NULL;
    for (int open = 1; open > 0 && next_filled_line(&text, &line);)
        open += nesting_change(&line);
    return text;
}
