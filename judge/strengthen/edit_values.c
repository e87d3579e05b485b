#include "judge/strengthen/edit_values.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

struct cell_set {
    size_t *cells;
    size_t count;
    struct extremes extremes; /* of the place of the cell that it grew from */
};

/* A short line among long ones, such as the first, is drawn as often as they are. */
static size_t draw_line(struct editor *editor)
{
    const struct table *table = &editor->table;
    size_t way = editor_draw(editor, 6);
    size_t line = way == 0   ? 0
                  : way == 1 ? table->line_count - 1
                             : editor_draw(editor, table->line_count);
    while (table_width(table, line) == 0)
        line = (line + 1) % table->line_count;
    return line;
}

static bool *mark_counters(struct editor *editor)
{
    bool *counts = arena_keep(&editor->arena, xcalloc(editor->table.cell_count, sizeof(bool)));
    for (size_t i = 0; i < editor->outline.likely_count; i++)
        if (editor->outline.sequences[i].counter != NO_CELL)
            counts[editor->outline.sequences[i].counter] = true;
    return counts;
}

static struct cell_set select_cells(struct editor *editor, enum edit_scope scope)
{
    const struct table *table = &editor->table;
    const bool *counts = mark_counters(editor);
    size_t line = 0, column = 0;
    /* What looks like a count may be none, so it is drawn now and then. */
    for (int tries = 0; tries == 0 || (tries < 3 && counts[table->line_starts[line] + column]);
         tries++) {
        line = draw_line(editor);
        column = editor_draw(editor, 4) ? editor_draw(editor, table_width(table, line))
                                        : editor_draw(editor, 2) * (table_width(table, line) - 1);
    }
    const struct cell *chosen = table_line(table, line) + column;
    struct cell_set selection = {
        .cells = arena_keep(&editor->arena, xcalloc(table->cell_count, sizeof(size_t))),
        .extremes = bounds_at(editor->bounds, table, line, column)};
    bool skips_counts = editor_draw(editor, 3) > 0;
    bool takes_half = editor_draw(editor, 5) == 0;
    for (size_t row = 0; row < table->line_count; row++) {
        bool is_alike = table_width(table, row) == table_width(table, line) && !row == !line;
        for (size_t at = table->line_starts[row]; at < table->line_starts[row + 1]; at++) {
            const struct cell *cell = &table->cells[at];
            bool is_in =
                scope == SCOPE_LINE     ? row == line
                : scope == SCOPE_COLUMN ? is_alike && at - table->line_starts[row] == column
                : scope == SCOPE_EQUALS
                    ? cell->value == chosen->value
                    : scope == SCOPE_ALL && (!row == !line || editor->outline.likely_count == 0);
            if (cell == chosen || (is_in && cell->is_number == chosen->is_number &&
                                   !(counts[at] && (skips_counts || row == 0)) &&
                                   !(takes_half && editor_draw(editor, 2))))
                selection.cells[selection.count++] = at;
        }
    }
    return selection;
}

/* Uniform, or else uniform in its number of digits. */
static long long draw_between(struct editor *editor, struct extremes range, bool by_digits)
{
    long double share = pcg32_next(editor->random) / 4294967296.0L;
    long double width = (long double)range.most - range.least + 1;
    return range.least + (long long)(by_digits ? powl(width + 1, share) - 1 : width * share);
}

static long long draw_other(struct editor *editor, size_t cell)
{
    const struct table *table = &editor->table;
    size_t way = editor_draw(editor, 8);
    long long one = table->cells[editor_draw(editor, table->cell_count)].value;
    long long other = table->cells[editor_draw(editor, table->cell_count)].value;
    long long before = table->cells[cell ? cell - 1 : table->cell_count - 1].value;
    const long long choices[] = {one,     one,     before,      before,
                                 one + 1, one - 1, one + other, llabs(one - other)};
    return choices[way];
}

static long long nudged(long long value, size_t way)
{
    const long long choices[] = {value + 1, value - 1, value + 1, value - 1, value + 2,
                                 value - 2, value * 2, value / 2, -value};
    return choices[way % COUNT_OF(choices)];
}

static int by_value(const void *left, const void *right)
{
    const struct cell *one = left;
    const struct cell *other = right;
    return (one->value > other->value) - (one->value < other->value);
}

static void reorder(struct editor *editor, const struct cell_set *selection)
{
    enum { RISING, FALLING, REVERSED, SWAPPED, SHUFFLED, WAYS };
    size_t way = editor_draw(editor, WAYS);
    size_t count = selection->count;
    AUTO_FREE struct cell *cells = xcalloc(count, sizeof *cells);
    for (size_t i = 0; i < count; i++)
        cells[i] = editor->table.cells[selection->cells[i]];
    if (way <= FALLING)
        qsort(cells, count, sizeof *cells, by_value);
    for (size_t left = way == SHUFFLED ? count : way == SWAPPED; left > 0; left--) {
        size_t one = way == SWAPPED ? editor_draw(editor, count) : left - 1;
        size_t other = editor_draw(editor, way == SWAPPED ? count : left);
        struct cell moved = cells[one];
        cells[one] = cells[other];
        cells[other] = moved;
    }
    for (size_t i = 0; i < count; i++)
        draft_set_text(&editor->draft, selection->cells[i],
                       cells[way == FALLING || way == REVERSED ? count - 1 - i : i].text);
}

static char draw_letter(struct editor *editor, const struct cell_set *selection)
{
    struct span text =
        editor->table.cells[selection->cells[editor_draw(editor, selection->count)]].text;
    char letter = text.start[editor_draw(editor, text.size)];
    const char *ends = letter >= 'a' && letter <= 'z'   ? "abz"
                       : letter >= 'A' && letter <= 'Z' ? "ABZ"
                       : letter >= '0' && letter <= '9' ? "019"
                                                        : NULL;
    return ends && editor_draw(editor, 3) == 0 ? ends[editor_draw(editor, 3)] : letter;
}

/* Words, grids and real numbers, whose point and sign stay where they are. */
static void change_letters(struct editor *editor, const struct cell_set *selection)
{
    enum { ONE_LETTER, ALL_THE_SAME, TWO_LETTERS, SOME_LETTERS, OTHER_WORD, WAYS };
    size_t way = editor_draw(editor, WAYS + 2) % WAYS;
    const char letters[] = {draw_letter(editor, selection), draw_letter(editor, selection)};
    size_t lone = editor_draw(editor, selection->count);
    struct span word = editor->table.cells[editor_draw(editor, editor->table.cell_count)].text;
    for (size_t i = 0; i < selection->count; i++) {
        struct span old = editor->table.cells[selection->cells[i]].text;
        if (way == ONE_LETTER && i != lone)
            continue;
        char *text = arena_keep(&editor->arena, xstrndup(old.start, old.size));
        size_t size = strlen(text);
        bool is_real = strspn(text, "-.0123456789") == size && strpbrk(text, "0123456789");
        size_t place = editor_draw(editor, old.size);
        for (size_t at = 0; at < size; at++) {
            char letter = letters[way == ALL_THE_SAME ? 0 : editor_draw(editor, 2)];
            bool changes = way == ONE_LETTER ? at == place
                                             : way != SOME_LETTERS || editor_draw(editor, 5) == 0;
            if (changes && !(is_real && (strchr("-.", text[at]) || strchr("-.", letter))))
                text[at] = letter;
        }
        draft_set_text(&editor->draft, selection->cells[i],
                       way == OTHER_WORD ? word : span_of(text));
    }
}

static int by_letter(const void *left, const void *right)
{
    return *(const char *)left - *(const char *)right;
}

static void reword(struct editor *editor, size_t cell)
{
    enum { SWAP_TWO, SHUFFLE, SORT, MIRROR, REPEAT_START, CONSTANT, WAYS };
    struct span old = editor->table.cells[cell].text;
    char *text = memcpy(arena_keep(&editor->arena, xcalloc(old.size, 1)), old.start, old.size);
    size_t way = editor_draw(editor, WAYS);
    size_t first = editor_draw(editor, 2) * editor_draw(editor, old.size);
    size_t size = old.size - first;
    char *part = text + first;
    AUTO_FREE char *constant =
        xformat("%lld", bounds_draw_constant(editor->bounds, editor->random));
    size_t period = 1 + editor_draw(editor, 1 + editor_draw(editor, size));
    if (way == SORT)
        qsort(part, size, 1, by_letter);
    if (way == CONSTANT)
        memcpy(part, constant, strnlen(constant, size));
    for (size_t at = 0; at < size; at++) {
        size_t other = editor_draw(editor, size);
        char letter = part[at];
        if (way == SHUFFLE || (way == SWAP_TWO && at == 0)) {
            part[at] = part[other];
            part[other] = letter;
        } else if (way == MIRROR || way == REPEAT_START) {
            part[at] = part[way == MIRROR ? size - 1 - at : at % period];
        }
    }
    draft_set_text(&editor->draft, cell, (struct span){text, old.size});
}

static struct extremes near_zero(struct extremes range, long long reach)
{
    long long least = range.least > -reach ? range.least : -reach;
    long long most = (least > 0 ? least : 0) + reach;
    return (struct extremes){true, least,
                             range.most > least && range.most < most ? range.most : most};
}

static void change_numbers(struct editor *editor, const struct cell_set *selection,
                           enum value_edit edit)
{
    struct extremes range = selection->extremes;
    long long bound = bounds_draw(editor->bounds, range, editor->random);
    long long second = bounds_draw(editor->bounds, range, editor->random);
    long long inwards = bound > range.least / 2 + range.most / 2 ? -1 : 1;
    long long other = draw_other(editor, selection->cells[0]);
    size_t way = editor_draw(editor, 18);
    for (size_t i = 0; i < selection->count; i++) {
        size_t cell = selection->cells[i];
        long long value = bound;
        if (edit == VALUES_NEAR_BOUND)
            value += inwards * (long long)editor_draw(editor, 2 + way * way / 16);
        else if (edit == VALUES_EXTREMES)
            value = editor_draw(editor, 2) ? bound : second;
        else if (edit == VALUES_RANDOM)
            value = draw_between(editor, range, way % 2);
        else if (edit == VALUES_SMALL)
            value = draw_between(editor, near_zero(range, 3 + (long long)way), false);
        else if (edit == VALUES_NUDGE)
            value = nudged(editor->table.cells[cell].value, way < 9 ? way : editor_draw(editor, 4));
        else if (edit == VALUES_OF_OTHERS)
            value = way % 2 ? other : draw_other(editor, cell);
        else if (edit == VALUES_COUNT_UP)
            value += inwards * (long long)(way % 2 ? i : selection->count - 1 - i);
        draft_set(&editor->draft, cell, value);
    }
}

void edit_values(struct editor *editor, enum edit_scope scope, enum value_edit edit)
{
    struct cell_set selection = select_cells(editor, scope);
    if (edit == VALUES_REORDER && selection.count > 1)
        reorder(editor, &selection);
    else if (edit == VALUES_REWORD || (edit >= VALUES_NUDGE && edit != VALUES_LETTERS &&
                                       !editor->table.cells[selection.cells[0]].is_number))
        for (size_t i = 0; i < selection.count; i++)
            reword(editor, selection.cells[i]);
    else if (edit == VALUES_LETTERS || !editor->table.cells[selection.cells[0]].is_number)
        change_letters(editor, &selection);
    else
        change_numbers(editor, &selection, edit);
}
