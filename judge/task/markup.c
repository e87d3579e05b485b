#include "judge/task/markup.h"

static bool is_special(char byte)
{
    return byte == '<' || byte == '>' || byte == '&' || byte == '"' || byte == '\'';
}

void markup_add_text(struct buffer *into, struct span text)
{
    for (const char *at = text.start, *end = at + text.size; at < end;) {
        const char *start = at;
        bool is_ascii = true;
        for (; at < end && !is_special(*at); at++)
            is_ascii &= *at >= ' ' && *at <= '~';
        if (is_ascii)
            buffer_add(into, start, (size_t)(at - start));
        else
            text_add_printable(into, (struct span){start, (size_t)(at - start)}, true);
        if (at < end)
            buffer_format(into, "&#%d;", *at++);
    }
}
