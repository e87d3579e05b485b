#include "core/scan.h"

#include <limits.h>
#include <string.h>

void scan_start(struct scanner *scanner, const char *text, size_t size)
{
    scanner->next = text + text_bom_size(text, size);
    scanner->end = text + size;
    scanner->line = 1;
}

bool scan_token_in_line(struct scanner *scanner, struct span *token)
{
    const char *at = scanner->next;
    while (at < scanner->end && text_is_blank(*at))
        at++;
    token->start = at;
    while (at < scanner->end && *at != '\n' && !text_is_blank(*at))
        at++;
    token->size = (size_t)(at - token->start);
    scanner->next = at;
    return token->size > 0;
}

bool scan_token(struct scanner *scanner, struct span *token)
{
    while (!scan_token_in_line(scanner, token)) {
        if (scanner->next == scanner->end)
            return false;
        scanner->next++;
        scanner->line++;
    }
    return true;
}

bool scan_line(struct scanner *scanner, struct span *line)
{
    size_t left = (size_t)(scanner->end - scanner->next);
    if (left == 0)
        return false;
    const char *newline = (const char *)memchr(scanner->next, '\n', left);
    line->start = scanner->next;
    line->size = newline ? (size_t)(newline - line->start) : left;
    if (line->size > 0 && line->start[line->size - 1] == '\r')
        line->size--;
    scanner->next = newline ? newline + 1 : scanner->end;
    scanner->line++;
    return true;
}

bool span_to_integer(struct span token, long long *value)
{
    size_t first = token.size > 0 && token.start[0] == '-';
    long long size = 0;
    for (size_t i = first; i < token.size; i++) {
        int digit = token.start[i] - '0';
        if (digit < 0 || digit > 9)
            return false;
        size = size > (LLONG_MAX - digit) / 10 ? LLONG_MAX : size * 10 + digit;
    }
    *value = first ? -size : size;
    return token.size > first;
}
