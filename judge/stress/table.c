#include "judge/stress/table.h"

#include "core/scan.h"

#include <stdlib.h>

enum { MOST_DIGITS = 18 };

static struct cell cell_of(struct span text)
{
    struct cell cell = {.text = text};
    size_t sign = text.start[0] == '-';
    cell.is_number = text.size - sign <= MOST_DIGITS && span_to_integer(text, &cell.value) &&
                     (text.start[sign] != '0' || text.size == 1);
    return cell;
}

/* Only counts, unless the arrays are there. */
static void split(struct table *table, struct span text)
{
    struct scanner scanner;
    struct span token;
    struct span rest;
    table->cell_count = table->line_count = 0;
    scan_start(&scanner, text.start, text.size);
    while (scanner.next < scanner.end) {
        for (; scan_token_in_line(&scanner, &token); table->cell_count++)
            if (table->cells)
                table->cells[table->cell_count] = cell_of(token);
        scan_line(&scanner, &rest);
        table->line_count++;
        if (table->line_starts)
            table->line_starts[table->line_count] = table->cell_count;
    }
}

void table_read(struct table *table, struct span text)
{
    *table = (struct table){.text = text};
    split(table, text);
    table->cells = xcalloc(table->cell_count + 1, sizeof *table->cells);
    table->line_starts = xcalloc(table->line_count + 1, sizeof *table->line_starts);
    split(table, text);
}

void table_free(struct table *table)
{
    free(table->cells);
    free(table->line_starts);
    *table = (struct table){0};
}

void draft_start(struct draft *draft, const struct table *table)
{
    *draft = (struct draft){.table = table};
    draft->changes = xcalloc(table->cell_count + 1, sizeof *draft->changes);
    draft->dropped_lines = xcalloc(table->line_count + 1, sizeof *draft->dropped_lines);
}

void draft_set(struct draft *draft, size_t cell, long long value)
{
    draft->changes[cell] = (struct cell_change){.kind = CHANGE_VALUE, .value = value};
}

void draft_set_text(struct draft *draft, size_t cell, struct span text)
{
    draft->changes[cell] = (struct cell_change){.kind = CHANGE_TEXT, .text = text};
}

static void add_blanks_before(const struct table *table, const struct cell *cell,
                              struct buffer *into)
{
    const char *start = cell->text.start;
    while (start > table->text.start && text_is_blank(start[-1]))
        start--;
    buffer_add(into, start, (size_t)(cell->text.start - start));
}

static void add_repeated(struct span text, const struct cell_change *change, struct buffer *into)
{
    size_t before = change->letter == NO_CELL ? 0 : change->letter;
    buffer_add(into, text.start, before);
    for (size_t i = 0; i < change->copies; i++) {
        buffer_add(into, text.start + before, change->letter == NO_CELL ? text.size : 1);
        if (change->letter == NO_CELL)
            buffer_add_char(into, ' ');
    }
    buffer_add(into, text.start + before, text.size - before);
}

static void add_cell(struct span text, const struct cell_change *change, struct buffer *into)
{
    if (change->kind == CHANGE_VALUE) {
        buffer_format(into, "%lld", change->value);
    } else if (change->kind == CHANGE_TEXT) {
        buffer_add(into, change->text.start, change->text.size);
    } else if (change->kind == CHANGE_REPEAT) {
        add_repeated(text, change, into);
    } else if (change->kind == CHANGE_CUT) {
        buffer_add(into, text.start, change->cut.first);
        buffer_add(into, text.start + change->cut.end, text.size - change->cut.end);
    } else {
        buffer_add(into, text.start, text.size);
    }
}

static void add_line(const struct draft *draft, size_t line, struct buffer *into)
{
    const struct table *table = draft->table;
    const struct cell *cells = table_line(table, line);
    const struct cell_change *changes = draft->changes + table->line_starts[line];
    size_t width = table_width(table, line);
    bool any = false;
    for (size_t i = 0; i < width; i++) {
        if (changes[i].kind == CHANGE_DROP)
            continue;
        add_blanks_before(table, any ? &cells[i] : cells, into);
        add_cell(cells[i].text, &changes[i], into);
        any = true;
    }
    if (any)
        for (const char *after = cells[width - 1].text.start + cells[width - 1].text.size;
             text_is_blank(*after); after++)
            buffer_add_char(into, *after);
    buffer_add_char(into, '\n');
}

void draft_finish(struct draft *draft, struct buffer *into)
{
    for (size_t line = 0; line < draft->table->line_count; line++) {
        if (!draft->dropped_lines[line])
            add_line(draft, line, into);
        for (size_t i = 0; line + 1 == draft->repeated.end && i < draft->copies; i++)
            for (size_t copy = draft->repeated.first; copy <= line; copy++)
                add_line(draft, copy, into);
    }
    free(draft->changes);
    free(draft->dropped_lines);
}
