#include "judge/stress/sequence.h"

static void drop_lines(struct draft *draft, size_t first, size_t end)
{
    for (size_t line = first; line < end; line++)
        draft->dropped_lines[line] = true;
}

static void subtract(struct draft *draft, size_t counter, size_t amount)
{
    if (counter != NO_CELL)
        draft_set(draft, counter, draft->table->cells[counter].value - (long long)amount);
}

/* A row that held each of 0..n-1 or 1..n once still does after losing cells. */
static void keep_permutation(struct draft *draft, size_t start, size_t count)
{
    const struct cell *cells = draft->table->cells + start;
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

static void drop_from_row(const struct sequence *sequence, size_t line, struct stretch items,
                          struct draft *draft)
{
    size_t start = draft->table->line_starts[line] + sequence->skipped;
    size_t count = table_width(draft->table, line) - sequence->skipped;
    if (sequence->by_letter) {
        draft->changes[start] = (struct cell_change){.kind = CHANGE_CUT, .cut = items};
        return;
    }
    /* A row that is one short leaves out the diagonal of a table, or the first item of a list. */
    size_t absent = stretch_holds(sequence->lines, line) ? line - sequence->lines.first : 0;
    for (size_t i = 0; i < count; i++)
        if (stretch_holds(items, i + (count < sequence->length && i >= absent)))
            draft->changes[start + i].kind = CHANGE_DROP;
    if (sequence->renumbers)
        keep_permutation(draft, start, count);
}

/* The label of the first item: 0 if any edge uses it, and otherwise 1. */
static size_t lowest_label(const struct sequence *sequence, const struct table *table)
{
    for (size_t line = sequence->links.first; line < sequence->links.end; line++)
        if (table_line(table, line)[0].value == 0 || table_line(table, line)[1].value == 0)
            return 0;
    return 1;
}

static void clamp_links(const struct sequence *sequence, struct stretch items, struct draft *draft)
{
    const struct table *table = draft->table;
    for (size_t line = sequence->links.first; line < sequence->links.end; line++) {
        if (table_width(table, line) < 2)
            continue;
        for (size_t at = table->line_starts[line]; at < table->line_starts[line + 1]; at++) {
            size_t label = (size_t)table->cells[at].value;
            if (!cell_is_within(&table->cells[at], sequence->length) || label <= items.first)
                continue;
            label = label > items.end ? label - stretch_size(items) : items.first;
            draft_set(draft, at, label ? (long long)label : 1);
        }
    }
}

static void drop_links(const struct sequence *sequence, struct stretch items, struct draft *draft)
{
    const struct table *table = draft->table;
    size_t base = lowest_label(sequence, table);
    size_t dropped = 0;
    for (size_t line = sequence->links.first; line < sequence->links.end; line++) {
        for (size_t at = table->line_starts[line]; at < table->line_starts[line] + 2; at++) {
            size_t item = (size_t)table->cells[at].value - base;
            draft->dropped_lines[line] |= stretch_holds(items, item);
            if (item >= items.end)
                draft_set(draft, at, table->cells[at].value - (long long)stretch_size(items));
        }
        dropped += draft->dropped_lines[line];
    }
    if (sequence->link_counter != sequence->counter)
        subtract(draft, sequence->link_counter, dropped);
}

static size_t leader_of(size_t *leaders, size_t label)
{
    while (leaders[label] != label)
        label = leaders[label] = leaders[leaders[label]];
    return label;
}

static void contract_links(const struct sequence *sequence, struct stretch items,
                           struct draft *draft)
{
    const struct table *table = draft->table;
    size_t vertices = (size_t)table->cells[sequence->counter].value;
    size_t base = lowest_label(sequence, table);
    AUTO_FREE size_t *leaders = xcalloc(vertices + 1, sizeof *leaders);
    AUTO_FREE size_t *labels = xcalloc(vertices + 1, sizeof *labels);
    for (size_t label = 0; label <= vertices; label++)
        leaders[label] = label;
    for (size_t item = items.first; item < items.end; item++) {
        const struct cell *ends = table_line(table, sequence->links.first + item);
        size_t one = leader_of(leaders, (size_t)ends[0].value);
        size_t other = leader_of(leaders, (size_t)ends[1].value);
        leaders[one > other ? one : other] = one > other ? other : one;
    }

    size_t merged = 0;
    for (size_t label = base; label <= vertices; label++) {
        labels[label] = label - merged;
        merged += leaders[label] != label;
        for (size_t row = sequence->rows.first; row < sequence->rows.end; row++)
            if (leaders[label] != label && label - base < table_width(table, row))
                draft->changes[table->line_starts[row] + label - base].kind = CHANGE_DROP;
    }
    for (size_t line = sequence->links.first; line < sequence->links.end; line++)
        for (size_t at = table->line_starts[line]; at < table->line_starts[line] + 2; at++)
            draft_set(draft, at,
                      (long long)labels[leader_of(leaders, (size_t)table->cells[at].value)]);
    drop_lines(draft, sequence->links.first + items.first, sequence->links.first + items.end);
    subtract(draft, sequence->link_counter, stretch_size(items));
    subtract(draft, sequence->counter, merged);
}

void sequence_drop(const struct sequence *sequence, struct stretch items, struct draft *draft)
{
    if (sequence->rule == LINKS_CONTRACT) {
        contract_links(sequence, items, draft);
        return;
    }
    subtract(draft, sequence->counter, stretch_size(items));
    if (sequence->case_starts)
        drop_lines(draft, sequence->case_starts[items.first], sequence->case_starts[items.end]);
    if (stretch_size(sequence->lines))
        drop_lines(draft, sequence->lines.first + items.first, sequence->lines.first + items.end);
    for (size_t line = sequence->rows.first; line < sequence->rows.end; line++)
        drop_from_row(sequence, line, items, draft);
    if (sequence->rule == LINKS_CLAMP)
        clamp_links(sequence, items, draft);
    if (sequence->rule == LINKS_DROP)
        drop_links(sequence, items, draft);
}

void sequence_repeat(const struct sequence *sequence, size_t item, size_t copies,
                     struct draft *draft)
{
    const struct table *table = draft->table;
    if (sequence->rule == LINKS_CONTRACT)
        return;
    if (sequence->counter != NO_CELL)
        draft_set(draft, sequence->counter,
                  table->cells[sequence->counter].value + (long long)copies);
    draft->copies = copies;
    if (sequence->case_starts)
        draft->repeated =
            (struct stretch){sequence->case_starts[item], sequence->case_starts[item + 1]};
    else if (stretch_size(sequence->lines))
        draft->repeated =
            (struct stretch){sequence->lines.first + item, sequence->lines.first + item + 1};
    for (size_t line = sequence->rows.first; line < sequence->rows.end; line++) {
        size_t cell =
            table->line_starts[line] + sequence->skipped + (sequence->by_letter ? 0 : item);
        /* A row may be one short. */
        cell -= cell == table->line_starts[line + 1];
        draft->changes[cell] = (struct cell_change){.kind = CHANGE_REPEAT,
                                                    .copies = copies,
                                                    .letter = sequence->by_letter ? item : NO_CELL};
    }
}
