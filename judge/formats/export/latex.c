#include "judge/formats/export/latex.h"

#include "core/text.h"

#include <ctype.h>
#include <string.h>

static const struct {
    const char *text, *latex;
} symbols[] = {
    {"\\", "\\textbackslash{}"},
    {"~", "\\textasciitilde{}"},
    {"^", "\\textasciicircum{}"},
    {"<", "\\textless{}"},
    {">", "\\textgreater{}"},
    {"|", "\\textbar{}"},
    {"[", "{[}"},
    {"≤", "$\\le$"},
    {"≥", "$\\ge$"},
    {"≠", "$\\ne$"},
    {"×", "$\\times$"},
    {"·", "$\\cdot$"},
    {"−", "$-$"},
    {"→", "$\\to$"},
    {"∞", "$\\infty$"},
    {"⁰", "$^0$"},
    {"⁴", "$^4$"},
    {"⁵", "$^5$"},
    {"⁶", "$^6$"},
    {"⁷", "$^7$"},
    {"⁸", "$^8$"},
    {"⁹", "$^9$"},
    {"⁻", "$^-$"},
};

/* Returns how many bytes it took. */
static size_t add_character(struct buffer *latex, const char *at)
{
    for (size_t i = 0; i < COUNT_OF(symbols); i++) {
        if (text_starts_with(at, symbols[i].text)) {
            /* Two dollars in a row would open a display. */
            if (latex->size > 0 && latex->data[latex->size - 1] == '$')
                buffer_add_text(latex, "{}");
            buffer_add_text(latex, symbols[i].latex);
            return strlen(symbols[i].text);
        }
    }
    buffer_format(latex, "%s%c", strchr("#$%&_{}", *at) ? "\\" : "", *at);
    return 1;
}

static void add_plain(struct buffer *latex, const char *at, const char *end)
{
    while (at < end)
        at += add_character(latex, at);
}

/* Where the span that `mark` opens at `at` closes, or NULL if it opens none. */
static const char *find_closing(const char *at, const char *end, const char *mark)
{
    size_t size = strlen(mark);
    if (at + size >= end || !text_starts_with(at, mark) || (at[size] == ' ' && *mark != '`'))
        return NULL;
    const char *closing = memmem(at + size + 1, end - at - size - 1, mark, size);
    return closing && (closing[-1] != ' ' || *mark == '`') ? closing : NULL;
}

static void add_inline(struct buffer *latex, const char *at, const char *end)
{
    static const struct {
        const char *mark, *opening, *closing;
    } spans[] = {{"`", "\\texttt{", "}"},
                 {"**", "\\textbf{", "}"},
                 {"*", "\\emph{", "}"},
                 {"$$", "\\[", "\\]"},
                 {"$", "$", "$"}};
    while (at < end) {
        const char *closing = NULL;
        size_t kind = 0;
        while (kind < COUNT_OF(spans) && !(closing = find_closing(at, end, spans[kind].mark)))
            kind++;
        if (!closing) {
            at += *at == '\\' && at + 1 < end && ispunct((unsigned char)at[1]);
            at += add_character(latex, at);
            continue;
        }
        size_t size = strlen(spans[kind].mark);
        buffer_add_text(latex, spans[kind].opening);
        if (*at == '$')
            buffer_add(latex, at + size, closing - at - size);
        else
            (*at == '`' ? add_plain : add_inline)(latex, at + size, closing);
        buffer_add_text(latex, spans[kind].closing);
        at = closing + size;
    }
}

/* The size of "- " or "12. " at the start of a line, or 0. */
static size_t bullet_size(const char *line)
{
    size_t digits = strspn(line, "0123456789");
    if (digits > 0)
        return text_starts_with(line + digits, ". ") ? digits + 2 : 0;
    return *line && strchr("-*+", *line) && line[1] == ' ' ? 2 : 0;
}

static const char *paragraph_end(const char *at)
{
    do
        at = text_next_line(at);
    while (*at && !strchr("\n#|", *at) && !text_starts_with(at, "```") && !bullet_size(at));
    return at;
}

static const char *add_verbatim(struct buffer *latex, const char *at)
{
    bool fenced = *at == '`';
    const char *start = fenced ? text_next_line(at) : at, *end = start;
    while (*end && (fenced ? !text_starts_with(end, "```") : *end == '|'))
        end = text_next_line(end);
    AUTO_FREE char *block = xstrndup(start, end - start);
    AUTO_FREE char *safe = text_replace(block, "\\end{verbatim}", "\\end {verbatim}");
    buffer_format(latex, "\\begin{verbatim}\n%s\\end{verbatim}\n", safe);
    return fenced ? text_next_line(end) : end;
}

static const char *add_list(struct buffer *latex, const char *at)
{
    const char *kind = isdigit((unsigned char)*at) ? "enumerate" : "itemize";
    buffer_format(latex, "\\begin{%s}\n", kind);
    while (bullet_size(at)) {
        const char *end = paragraph_end(at);
        buffer_add_text(latex, "\\item ");
        add_inline(latex, at + bullet_size(at), end);
        at = bullet_size(end + strspn(end, "\n")) ? end + strspn(end, "\n") : end;
    }
    buffer_format(latex, "\\end{%s}\n", kind);
    return at;
}

static const char *add_block(struct buffer *latex, const char *at)
{
    size_t level = strspn(at, "#");
    if (text_starts_with(at, "```") || *at == '|')
        return add_verbatim(latex, at);
    if (bullet_size(at))
        return add_list(latex, at);
    if (level > 0 && at[level] == ' ') {
        buffer_format(latex, "\\%ssection*{", level > 2 ? "sub" : "");
        add_inline(latex, at + level + 1, at + strcspn(at, "\n"));
        buffer_add_text(latex, "}\n");
        return text_next_line(at);
    }
    const char *end = *at == '\n' ? at + 1 : paragraph_end(at);
    add_inline(latex, at, end);
    return end;
}

/* The judge prints the title itself. */
static const char *markdown_without_title(const char *text)
{
    text += strspn(text, "\n");
    if (text_starts_with(text, "# "))
        text = text_next_line(text);
    return text + strspn(text, "\n");
}

static void add_markdown(struct buffer *latex, const char *markdown)
{
    AUTO_BUFFER struct buffer trimmed = {0};
    for (const char *at = markdown; *at; at = text_next_line(at)) {
        size_t size = strcspn(at, "\n");
        while (size > 0 && text_is_blank(at[size - 1]))
            size--;
        buffer_format(&trimmed, "%.*s\n", (int)size, at);
    }
    for (const char *at = markdown_without_title(buffer_text(&trimmed)); *at;)
        at = add_block(latex, at);
}

char *latex_statement(const char *title, const char *remark, const char *body, bool from_markdown)
{
    struct buffer latex = {0};
    const char *own_name = from_markdown ? NULL : strstr(body, "\\problemname");
    if (own_name) {
        buffer_add(&latex, body, text_next_line(own_name) - body);
        body = text_next_line(own_name);
    } else {
        buffer_add_text(&latex, "\\problemname{");
        add_plain(&latex, title, title + strlen(title));
        buffer_format(&latex, "}\n%%%% plainproblemname: %s\n\n", title);
    }
    if (remark)
        buffer_format(&latex, "\\textbf{%s}\n\n", remark);
    (from_markdown ? add_markdown : buffer_add_text)(&latex, body);
    return buffer_take(&latex);
}
