#include "judge/stress/likeness.h"

static size_t place_in_line(size_t line, size_t width, size_t column)
{
    size_t shape = width < WIDEST_COLUMNS ? width * WIDEST_COLUMNS + column : 0;
    return ROW_PLACES + 2 * shape + (line > 0);
}

static void explain(struct cell_use *uses, const struct table *table, struct stretch lines)
{
    for (size_t cell = table->line_starts[lines.first]; cell < table->line_starts[lines.end];
         cell++)
        uses[cell].is_explained = true;
}

static void mark_rows(struct cell_use *uses, const struct table *table,
                      const struct sequence *sequence)
{
    for (size_t line = sequence->rows.first; line < sequence->rows.end; line++) {
        size_t row = line - sequence->rows.first;
        for (size_t cell = table->line_starts[line] + sequence->skipped;
             cell < table->line_starts[line + 1]; cell++) {
            uses[cell].place = row < ROW_PLACES ? row : ROW_PLACES - 1;
            /* A square table may have to be symmetric. */
            uses[cell].is_in_list = !stretch_holds(sequence->lines, line);
        }
    }
}

static void mark_lines(struct cell_use *uses, const struct table *table)
{
    size_t count = NO_CELL;
    for (size_t line = 0; line < table->line_count; line++) {
        size_t first = table->line_starts[line];
        size_t width = table_width(table, line);
        for (size_t column = width; column-- > 0;)
            count = uses[first + column].is_counter ? first + column : count;
        for (size_t column = 0; column < width; column++) {
            uses[first + column].place = place_in_line(line, width, column);
            uses[first + column].count = count;
            uses[first + column].is_explained |= count != NO_CELL && count >= first;
        }
    }
}

struct input_reading likeness_read(const struct likeness *likeness, const struct table *table,
                                   struct arena *arena)
{
    struct outline confirmed = counts_confirmed(&likeness->counts, table, arena);
    struct input_reading reading = {
        likeness, counts_fullest(confirmed, arena),
        arena_keep(arena, xcalloc(table->cell_count + 1, sizeof *reading.uses))};
    for (size_t i = 0; i < confirmed.count; i++) {
        const struct sequence *sequence = &confirmed.sequences[i];
        if (sequence->counter != NO_CELL)
            reading.uses[sequence->counter].is_counter = true;
        explain(reading.uses, table, sequence->lines);
        explain(reading.uses, table, sequence->rows);
    }
    mark_lines(reading.uses, table);
    for (size_t i = 0; i < reading.outline.count; i++)
        mark_rows(reading.uses, table, &reading.outline.sequences[i]);
    /* A lone word has no count to keep in step. */
    if (table->cell_count == 1 && table_width(table, 0) == 1 && !table->cells[0].is_number &&
        table->cells[0].text.size > 1) {
        *ARENA_APPEND(arena, reading.outline.sequences, reading.outline.count) =
            (struct sequence){.length = table->cells[0].text.size,
                              .counter = NO_CELL,
                              .rows = {0, 1},
                              .by_letter = true};
        reading.outline.likely_count++;
    }
    return reading;
}

static void learn_value(struct likeness *likeness, const struct table *table,
                        const struct cell_use *uses, size_t cell, bool opens_line)
{
    struct seen_values *place = &likeness->places[uses[cell].place];
    long long value = table->cells[cell].value;
    place->least = place->seen && place->least < value ? place->least : value;
    place->most = place->seen && place->most > value ? place->most : value;
    place->seen = true;
    place->exceeds_count |=
        uses[cell].count != NO_CELL && value > table->cells[uses[cell].count].value;
    if (opens_line || !uses[cell - 1].is_in_list)
        return;
    long long before = table->cells[cell - 1].value;
    place->rises |= value > before;
    place->falls |= value < before;
    place->repeats |= value == before;
}

/* Returns how many cells no count explains. */
static size_t learn_values(struct likeness *likeness, const struct table *table)
{
    struct arena arena = {0};
    const struct cell_use *uses = likeness_read(likeness, table, &arena).uses;
    size_t unexplained = 0;
    for (size_t line = 0; line < table->line_count; line++)
        for (size_t cell = table->line_starts[line]; cell < table->line_starts[line + 1]; cell++) {
            unexplained += !uses[cell].is_explained;
            if (table->cells[cell].is_number && !uses[cell].is_counter)
                learn_value(likeness, table, uses, cell, cell == table->line_starts[line]);
        }
    arena_free(&arena);
    return unexplained;
}

void likeness_learn(struct likeness *likeness, const struct span *samples, size_t count)
{
    AUTO_FREE struct table *tables = xcalloc(count + 1, sizeof *tables);
    size_t usual = 0;
    *likeness = (struct likeness){0};
    for (size_t i = 0; i < count; i++)
        table_read(&tables[i], samples[i]);
    counts_learn(&likeness->counts, tables, count);
    for (size_t i = 0; i < count; i++) {
        size_t unexplained = learn_values(likeness, &tables[i]);
        likeness->has_unknown_count |= i > 0 && unexplained != usual;
        usual = unexplained;
        table_free(&tables[i]);
    }
}

void likeness_free(struct likeness *likeness)
{
    arena_free(&likeness->counts.arena);
}

bool reading_is_free(const struct input_reading *reading, size_t cell)
{
    const struct cell_use *use = &reading->uses[cell];
    const struct seen_values *place = &reading->likeness->places[use->place];
    return use->is_in_list && !use->is_counter && place->rises && place->falls && place->repeats;
}

static long long drafted(const struct draft *draft, size_t cell)
{
    return draft->changes[cell].kind == CHANGE_VALUE ? draft->changes[cell].value
                                                     : draft->table->cells[cell].value;
}

static bool is_as_seen(const struct input_reading *reading, const struct draft *draft, size_t cell)
{
    const struct cell_use *use = &reading->uses[cell];
    const struct seen_values *place = &reading->likeness->places[use->place];
    const struct cell *cells = draft->table->cells;
    long long value = drafted(draft, cell);
    bool is_changed = value != cells[cell].value;
    if (use->is_counter)
        return !is_changed || value > 0;
    if (is_changed && (!place->seen || value < place->least || value > place->most))
        return false;
    return place->exceeds_count || use->count == NO_CELL || value <= drafted(draft, use->count) ||
           cells[cell].value > cells[use->count].value;
}

static bool are_all_as_seen(const struct input_reading *reading, const struct draft *draft)
{
    const struct table *table = draft->table;
    for (size_t line = 0; line < table->line_count; line++)
        for (size_t cell = table->line_starts[line];
             !draft->dropped_lines[line] && cell < table->line_starts[line + 1]; cell++)
            if (table->cells[cell].is_number && draft->changes[cell].kind != CHANGE_DROP &&
                !is_as_seen(reading, draft, cell))
                return false;
    return true;
}

bool reading_allows_drop(const struct input_reading *reading, const struct sequence *sequence,
                         struct stretch items, const struct draft *draft)
{
    /* A row that is one short is mostly of parents, each of which must come before its child. */
    bool is_short = stretch_size(sequence->rows) && !stretch_size(sequence->lines) &&
                    !sequence->by_letter && sequence->rule < LINKS_DROP &&
                    table_width(draft->table, sequence->rows.first) < sequence->length;
    return stretch_size(items) < sequence->length && (!is_short || items.end == sequence->length) &&
           are_all_as_seen(reading, draft);
}

static bool is_ordered(const struct input_reading *reading, const struct table *table, size_t cell)
{
    return table->cells[cell].is_number && !reading->uses[cell].is_counter &&
           !reading_is_free(reading, cell);
}

/* Outside free lists, a value may neither meet nor pass another. So what was sorted, distinct, a
 * range or a tree still is. */
bool reading_allows_values(const struct input_reading *reading, const struct draft *draft)
{
    const struct table *table = draft->table;
    size_t moved = NO_CELL;
    for (size_t cell = 0; cell < table->cell_count; cell++) {
        if (drafted(draft, cell) == table->cells[cell].value || reading_is_free(reading, cell))
            continue;
        if (reading->uses[cell].is_counter || reading->likeness->has_unknown_count)
            return false;
        moved = cell;
    }
    for (size_t cell = 0; moved != NO_CELL && cell < table->cell_count; cell++) {
        long long old = table->cells[cell].value - table->cells[moved].value;
        long long now = drafted(draft, cell) - drafted(draft, moved);
        if (is_ordered(reading, table, cell) && ((old < 0) != (now < 0) || (old > 0) != (now > 0)))
            return false;
    }
    return are_all_as_seen(reading, draft);
}
