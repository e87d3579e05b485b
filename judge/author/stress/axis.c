#include "judge/author/stress/axis.h"

static void drop_lines(struct draft *draft, size_t first, size_t end)
{
    for (size_t line = first; line < end; line++)
        draft->dropped_lines[line] = true;
}

static void subtract(struct draft *draft, size_t counter, size_t amount)
{
    if (counter != NO_CELL)
        draft_set(draft, counter, draft->sheet->cells[counter].value - (long long)amount);
}

/* A row that held each of 0..n-1 or 1..n once still does after losing cells. */
static void keep_permutation(struct draft *draft, size_t start, size_t count)
{
    const struct cell *cells = draft->sheet->cells + start;
    enum { ABSENT, KEPT, DROPPED };
    AUTO_FREE size_t *fates = xcalloc(count + 1, sizeof *fates);
    for (size_t i = 0; i < count; i++) {
        if (!cell_is_within(&cells[i], count) || fates[cells[i].value] != ABSENT)
            return;
        fates[cells[i].value] = draft->changes[start + i].kind == CHANGE_DROP ? DROPPED : KEPT;
    }
    if (fates[0] != ABSENT && fates[count] != ABSENT)
        return;
    AUTO_FREE size_t *ranks = xcalloc(count + 1, sizeof *ranks);
    for (size_t value = 1; value <= count; value++)
        ranks[value] = ranks[value - 1] + (fates[value - 1] != DROPPED);
    for (size_t i = 0; i < count; i++)
        if (draft->changes[start + i].kind != CHANGE_DROP)
            draft_set(draft, start + i, (long long)ranks[cells[i].value]);
}

static void drop_from_row(const struct axis *axis, size_t line, struct stretch items,
                          struct draft *draft)
{
    size_t start = draft->sheet->line_starts[line] + axis->skipped;
    size_t count = sheet_width(draft->sheet, line) - axis->skipped;
    if (axis->by_letter) {
        draft->changes[start] = (struct change){.kind = CHANGE_CUT, .cut = items};
        return;
    }
    /* A row that is one short leaves out the diagonal of a table, or the first item of a list. */
    size_t absent = stretch_holds(axis->lines, line) ? line - axis->lines.first : 0;
    for (size_t i = 0; i < count; i++)
        if (stretch_holds(items, i + (count < axis->length && i >= absent)))
            draft->changes[start + i].kind = CHANGE_DROP;
    if (axis->renumbers)
        keep_permutation(draft, start, count);
}

/* The label of the first item: 0 if any edge uses it, and otherwise 1. */
static size_t lowest_label(const struct axis *axis, const struct sheet *sheet)
{
    for (size_t line = axis->links.first; line < axis->links.end; line++)
        if (sheet_line(sheet, line)[0].value == 0 || sheet_line(sheet, line)[1].value == 0)
            return 0;
    return 1;
}

static void clamp_links(const struct axis *axis, struct stretch items, struct draft *draft)
{
    const struct sheet *sheet = draft->sheet;
    for (size_t line = axis->links.first; line < axis->links.end; line++) {
        if (sheet_width(sheet, line) < 2)
            continue;
        for (size_t at = sheet->line_starts[line]; at < sheet->line_starts[line + 1]; at++) {
            size_t label = (size_t)sheet->cells[at].value;
            if (!cell_is_within(&sheet->cells[at], axis->length) || label <= items.first)
                continue;
            label = label > items.end ? label - stretch_size(items) : items.first;
            draft_set(draft, at, label ? (long long)label : 1);
        }
    }
}

static void drop_links(const struct axis *axis, struct stretch items, struct draft *draft)
{
    const struct sheet *sheet = draft->sheet;
    size_t base = lowest_label(axis, sheet);
    size_t dropped = 0;
    for (size_t line = axis->links.first; line < axis->links.end; line++) {
        for (size_t at = sheet->line_starts[line]; at < sheet->line_starts[line] + 2; at++) {
            size_t item = (size_t)sheet->cells[at].value - base;
            draft->dropped_lines[line] |= stretch_holds(items, item);
            if (item >= items.end)
                draft_set(draft, at, sheet->cells[at].value - (long long)stretch_size(items));
        }
        dropped += draft->dropped_lines[line];
    }
    if (axis->link_counter != axis->counter)
        subtract(draft, axis->link_counter, dropped);
}

static size_t leader_of(size_t *leaders, size_t label)
{
    while (leaders[label] != label)
        label = leaders[label] = leaders[leaders[label]];
    return label;
}

static void contract_links(const struct axis *axis, struct stretch items, struct draft *draft)
{
    const struct sheet *sheet = draft->sheet;
    size_t vertices = (size_t)sheet->cells[axis->counter].value;
    size_t base = lowest_label(axis, sheet);
    AUTO_FREE size_t *leaders = xcalloc(vertices + 1, sizeof *leaders);
    AUTO_FREE size_t *labels = xcalloc(vertices + 1, sizeof *labels);
    for (size_t label = 0; label <= vertices; label++)
        leaders[label] = label;
    for (size_t item = items.first; item < items.end; item++) {
        const struct cell *ends = sheet_line(sheet, axis->links.first + item);
        size_t one = leader_of(leaders, (size_t)ends[0].value);
        size_t other = leader_of(leaders, (size_t)ends[1].value);
        leaders[one > other ? one : other] = one > other ? other : one;
    }

    size_t merged = 0;
    for (size_t label = base; label <= vertices; label++) {
        labels[label] = label - merged;
        merged += leaders[label] != label;
        for (size_t row = axis->rows.first; row < axis->rows.end; row++)
            if (leaders[label] != label && label - base < sheet_width(sheet, row))
                draft->changes[sheet->line_starts[row] + label - base].kind = CHANGE_DROP;
    }
    for (size_t line = axis->links.first; line < axis->links.end; line++)
        for (size_t at = sheet->line_starts[line]; at < sheet->line_starts[line] + 2; at++)
            draft_set(draft, at,
                      (long long)labels[leader_of(leaders, (size_t)sheet->cells[at].value)]);
    drop_lines(draft, axis->links.first + items.first, axis->links.first + items.end);
    subtract(draft, axis->link_counter, stretch_size(items));
    subtract(draft, axis->counter, merged);
}

void axis_drop(const struct axis *axis, struct stretch items, struct draft *draft)
{
    if (axis->rule == LINKS_CONTRACT) {
        contract_links(axis, items, draft);
        return;
    }
    subtract(draft, axis->counter, stretch_size(items));
    if (axis->case_starts)
        drop_lines(draft, axis->case_starts[items.first], axis->case_starts[items.end]);
    if (stretch_size(axis->lines))
        drop_lines(draft, axis->lines.first + items.first, axis->lines.first + items.end);
    for (size_t line = axis->rows.first; line < axis->rows.end; line++)
        drop_from_row(axis, line, items, draft);
    if (axis->rule == LINKS_CLAMP)
        clamp_links(axis, items, draft);
    if (axis->rule == LINKS_DROP)
        drop_links(axis, items, draft);
}
