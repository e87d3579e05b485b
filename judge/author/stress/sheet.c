#include "judge/author/stress/sheet.h"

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
static void split(struct sheet *sheet, struct span text)
{
    struct scanner scanner;
    struct span token;
    struct span rest;
    sheet->cell_count = sheet->line_count = 0;
    scan_start(&scanner, text.start, text.size);
    while (scanner.next < scanner.end) {
        for (; scan_token_in_line(&scanner, &token); sheet->cell_count++)
            if (sheet->cells)
                sheet->cells[sheet->cell_count] = cell_of(token);
        scan_line(&scanner, &rest);
        sheet->line_count++;
        if (sheet->line_starts)
            sheet->line_starts[sheet->line_count] = sheet->cell_count;
    }
}

void sheet_read(struct sheet *sheet, struct span text)
{
    *sheet = (struct sheet){.text = text};
    split(sheet, text);
    sheet->cells = xcalloc(sheet->cell_count + 1, sizeof *sheet->cells);
    sheet->line_starts = xcalloc(sheet->line_count + 1, sizeof *sheet->line_starts);
    split(sheet, text);
}

void sheet_free(struct sheet *sheet)
{
    free(sheet->cells);
    free(sheet->line_starts);
    *sheet = (struct sheet){0};
}

void draft_start(struct draft *draft, const struct sheet *sheet)
{
    draft->sheet = sheet;
    draft->changes = xcalloc(sheet->cell_count + 1, sizeof *draft->changes);
    draft->dropped_lines = xcalloc(sheet->line_count + 1, sizeof *draft->dropped_lines);
}

void draft_set(struct draft *draft, size_t cell, long long value)
{
    draft->changes[cell] = (struct change){.kind = CHANGE_VALUE, .value = value};
}

static void add_blanks_before(const struct sheet *sheet, const struct cell *cell,
                              struct buffer *into)
{
    const char *start = cell->text.start;
    while (start > sheet->text.start && text_is_blank(start[-1]))
        start--;
    buffer_add(into, start, (size_t)(cell->text.start - start));
}

static void add_cell(struct span text, const struct change *change, struct buffer *into)
{
    if (change->kind == CHANGE_VALUE) {
        buffer_format(into, "%lld", change->value);
    } else if (change->kind == CHANGE_CUT) {
        buffer_add(into, text.start, change->cut.first);
        buffer_add(into, text.start + change->cut.end, text.size - change->cut.end);
    } else {
        buffer_add(into, text.start, text.size);
    }
}

static void add_line(const struct draft *draft, size_t line, struct buffer *into)
{
    const struct sheet *sheet = draft->sheet;
    const struct cell *cells = sheet_line(sheet, line);
    const struct change *changes = draft->changes + sheet->line_starts[line];
    size_t width = sheet_width(sheet, line);
    bool any = false;
    for (size_t i = 0; i < width; i++) {
        if (changes[i].kind == CHANGE_DROP)
            continue;
        add_blanks_before(sheet, any ? &cells[i] : cells, into);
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
    for (size_t line = 0; line < draft->sheet->line_count; line++)
        if (!draft->dropped_lines[line])
            add_line(draft, line, into);
    free(draft->changes);
    free(draft->dropped_lines);
}
