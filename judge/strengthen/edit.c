#include "judge/strengthen/edit.h"

#include "core/file.h"

enum { LARGEST_GROWTH = 4 * MIB };

static const struct sequence *draw_sequence(struct editor *editor)
{
    const struct outline *outline = &editor->outline;
    size_t choices = outline->likely_count > 0 && editor_draw(editor, 6) ? outline->likely_count
                                                                         : outline->count;
    /* The likeliest come first. */
    return &outline->sequences[editor_draw(editor, 1 + editor_draw(editor, choices))];
}

static void drop_items(struct editor *editor, const struct sequence *sequence, bool keeps_few)
{
    size_t length = sequence->length;
    size_t kept = 1 + editor_draw(editor, 1 + editor_draw(editor, 12));
    size_t dropped = keeps_few && kept < length
                         ? length - kept
                         : 1 + editor_draw(editor, 1 + editor_draw(editor, length));
    size_t first =
        editor_draw(editor, 2) ? length - dropped : editor_draw(editor, length - dropped + 1);
    sequence_drop(sequence, (struct stretch){first, first + dropped}, &editor->draft);
}

static size_t copies_to_bound(struct editor *editor, const struct sequence *sequence)
{
    const struct table *table = &editor->table;
    struct extremes range = {true, 1, 1000};
    if (sequence->counter != NO_CELL) {
        size_t line = 0;
        while (table->line_starts[line + 1] <= sequence->counter)
            line++;
        range =
            bounds_at(editor->bounds, table, line, sequence->counter - table->line_starts[line]);
    }
    long long wanted = 0;
    for (int tries = 0; tries < 4 && wanted <= (long long)sequence->length; tries++)
        wanted = bounds_draw(editor->bounds, range, editor->random);
    double copies = (double)wanted - (double)sequence->length;
    double bytes = copies * (double)table->text.size / (double)sequence->length;
    /* A square table grows both ways. */
    if (stretch_size(sequence->lines) && stretch_size(sequence->rows))
        bytes *= (double)wanted / (double)sequence->length;
    return copies > 0 && bytes <= LARGEST_GROWTH ? (size_t)copies : 0;
}

static void move_lines(struct editor *editor, bool swaps)
{
    const struct table *table = &editor->table;
    size_t one = editor_draw(editor, table->line_count);
    size_t other = editor_draw(editor, table->line_count);
    size_t width = table_width(table, one);
    for (size_t i = 0; width == table_width(table, other) && i < width; i++) {
        draft_set_text(&editor->draft, table->line_starts[one] + i,
                       table_line(table, other)[i].text);
        if (swaps)
            draft_set_text(&editor->draft, table->line_starts[other] + i,
                           table_line(table, one)[i].text);
    }
}

static void edit_shape(struct editor *editor, size_t edit)
{
    const struct sequence *sequence = draw_sequence(editor);
    if (edit == EDIT_DROP || edit == EDIT_KEEP_FEW)
        drop_items(editor, sequence, edit == EDIT_KEEP_FEW);
    else if (edit == EDIT_REPEAT || edit == EDIT_GROW)
        sequence_repeat(sequence, editor_draw(editor, sequence->length),
                        edit == EDIT_GROW ? copies_to_bound(editor, sequence)
                                          : 1 + editor_draw(editor, 1 + editor_draw(editor, 6)),
                        &editor->draft);
    else
        move_lines(editor, edit == EDIT_SWAP_LINES);
}

void edit_input(struct span input, size_t edit, const struct known_bounds *bounds,
                struct pcg32 *random, struct buffer *into)
{
    struct editor editor = {.bounds = bounds, .random = random};
    table_read(&editor.table, input);
    editor.outline = outline_of(&editor.table, &editor.arena);
    draft_start(&editor.draft, &editor.table);
    if (editor.table.cell_count > 0 && edit < EDIT_DROP)
        edit_values(&editor, edit / VALUE_EDIT_COUNT, edit % VALUE_EDIT_COUNT);
    else if (editor.table.cell_count > 0)
        edit_shape(&editor, edit);
    draft_finish(&editor.draft, into);
    table_free(&editor.table);
    arena_free(&editor.arena);
}
