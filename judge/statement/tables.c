#include "judge/statement/tables.h"

#include "judge/statement/faults.h"

#include <ctype.h>
#include <string.h>

static size_t run_size(const char *at)
{
    return strspn(at, (char[]){*at, 0});
}

/* The end of the code or formula that starts here and ends on this line, or NULL. As in pandoc, a
 * formula has no blank just inside its dollars and no digit after them, so prices are none. */
static const char *span_end(const char *start, const char *end)
{
    size_t run = run_size(start);
    const char *at = start + run;
    while (at < end && (*at != *start || run_size(at) != run))
        at += *at == *start ? run_size(at) : *at == '\\' && *start == '$' ? 2 : 1;
    bool is_price = *start == '$' && run == 1 && at < end &&
                    (start[1] == ' ' || at[-1] == ' ' || isdigit((unsigned char)at[1]));
    return at < end && !is_price ? at + run : NULL;
}

/* Returns whether it has a bar. */
static bool add_formula(struct buffer *text, const char *at, const char *end)
{
    bool has_bar = false;
    for (; at < end; at++) {
        at += text_starts_with(at, "\\|");
        has_bar |= *at == '|';
        if (*at == '|')
            buffer_add_text(text, isalpha((unsigned char)at[1]) ? "\\vert " : "\\vert");
        else if (*at == '\\')
            buffer_add(text, at++, 2);
        else
            buffer_add_char(text, *at);
    }
    return has_bar;
}

static bool add_row(const struct statement *statement, const char *line, size_t columns,
                    struct buffer *text, struct error *error)
{
    enum { LONGEST_ROW = 10000 };
    const char *end = strchrnul(line, '\n'), *first = line + strspn(line, " \t>");
    size_t cells = 1;
    bool is_mended = false;
    if (end - line > LONGEST_ROW)
        return fail_in_statement(statement, line, error, "this row is over %d bytes", LONGEST_ROW);
    for (const char *at = line, *next = NULL; at < end; at = next) {
        bool opens = *at == '$' || *at == '`';
        const char *closed = opens ? span_end(at, end) : NULL;
        next = closed ?: at + (opens ? run_size(at) : *at == '\\' && at + 1 < end ? 2 : 1);
        cells += *at == '|' && at != first && next + strspn(next, " \t") < end;
        if (closed && *at == '$')
            is_mended |= add_formula(text, at, next);
        else
            buffer_add(text, at, (size_t)(next - at));
    }
    return cells == columns || (cells < columns && !is_mended) ||
           fail_in_statement(statement, line, error,
                             "this row has %zu cells, and its table has %zu columns; write a bar "
                             "as \\|, and a dollar sign as \\$",
                             cells, columns);
}

static const char *line_start(const struct statement *statement, const char *at)
{
    while (at > statement->text && at[-1] != '\n')
        at--;
    return at;
}

/* The line of a table's head, or NULL if the table holds no text. Each row is one line, and the
 * line of dashes comes after the first. */
static const char *find_head(const struct statement *statement, const struct element *table)
{
    size_t rows = 0;
    for (const struct element *at = table; at; at = element_after(at, table)) {
        rows += at->kind == ELEMENT_ROW;
        if (!is_in_text(statement, at->text.start) || at->kind != ELEMENT_TEXT)
            continue;
        const char *line = line_start(statement, at->text.start);
        for (size_t above = rows > 1 ? rows : 0; above > 0 && line > statement->text; above--)
            line = line_start(statement, line - 1);
        return line;
    }
    return NULL;
}

bool mend_tables(const struct statement *statement, struct buffer *text, struct error *error)
{
    const char *done = statement->text, *line = NULL;
    for (const struct element *at = statement->body; at; at = element_after(at, statement->body)) {
        if (at->kind == ELEMENT_TABLE)
            line = find_head(statement, at);
        if (at->kind != ELEMENT_ROW || !at->first || !line || line < done)
            continue;
        size_t columns = 0;
        for (const struct element *cell = at->first; cell; cell = cell->next)
            columns++;
        buffer_add(text, done, (size_t)(line - done));
        if (!add_row(statement, line, columns, text, error))
            return false;
        done = strchrnul(line, '\n');
        line = text_next_line(at->first->kind == ELEMENT_HEAD_CELL ? text_next_line(line) : line);
    }
    buffer_add_text(text, done);
    return true;
}
