#include "judge/input/change.h"

#include <stdlib.h>
#include <string.h>

/* How far an input may grow, in rows, and in letters counted four to a row. */
enum { MOST_ADDED_VALUES = 1100 * 1000, LETTERS_PER_VALUE = 4 };

static void *copy_of(const void *items, size_t count, size_t size)
{
    void *copy = xcalloc(count + 1, size);
    return count ? memcpy(copy, items, count * size) : copy;
}

void change_start(struct input_change *change, const struct input_model *model,
                  const struct input_value *input)
{
    const struct spec *spec = input->spec;
    *change = (struct input_change){
        .model = model,
        .value = {.spec = spec,
                  .scopes = copy_of(input->scopes, spec->scope_count, sizeof *input->scopes),
                  .columns = xcalloc(spec->variable_count + 1, sizeof *input->columns),
                  .row_count = input->row_count},
        .filler = NO_ROW,
        .most_values = input->row_count + MOST_ADDED_VALUES};
    for (size_t i = 0; i < spec->scope_count; i++) {
        struct scope_rows *rows = &change->value.scopes[i];
        rows->capacity = rows->count;
        rows->extents = copy_of(rows->extents, i ? input->scopes[spec->scopes[i].parent].count : 1,
                                sizeof *rows->extents);
    }
    for (size_t i = 0; i < spec->variable_count; i++) {
        const struct column *from = &input->columns[i];
        struct column *to = &change->value.columns[i];
        size_t count = input->scopes[spec->variables[i].scope].count;
        to->has = copy_of(from->has, count, sizeof *to->has);
        if (spec->variables[i].type == TYPE_WORD)
            to->words = copy_of(from->words, count, sizeof *to->words);
        else
            to->numbers = copy_of(from->numbers, count, sizeof *to->numbers);
        for (size_t row = 0; to->words && row < count; row++)
            change->most_values += to->has[row] ? to->words[row].size / LETTERS_PER_VALUE : 0;
    }
}

static void forget_marks(struct input_change *change)
{
    for (size_t i = 0; i < SPEC_MOST_SCOPES; i++)
        free(change->scopes[i].sources);
    memset(change->scopes, 0, sizeof change->scopes);
    change->filler = NO_ROW;
}

void change_free(struct input_change *change)
{
    forget_marks(change);
    input_free(&change->value);
    arena_free(&change->arena);
}

size_t *change_sources(struct input_change *change, int scope)
{
    struct scope_change *marks = &change->scopes[scope];
    size_t count = change->value.scopes[scope].count;
    if (!marks->sources) {
        marks->sources = xcalloc(count + 1, sizeof *marks->sources);
        for (size_t row = 0; row < count; row++)
            marks->sources[row] = row;
    }
    return marks->sources;
}

/* Which of `known` things stands at a place among `count`. */
static size_t fill_place(size_t filler, size_t place, size_t known, size_t count)
{
    if (filler >= known || count <= known)
        return place % known;
    return place <= filler                   ? place
           : place - filler <= count - known ? filler
                                             : place - (count - known);
}

static char *resized(struct input_change *change, struct span word, size_t size)
{
    char *letters = arena_keep(&change->arena, xcalloc(size + 1, 1));
    for (size_t i = 0; i < size; i++)
        letters[i] =
            (char)(word.size ? word.start[fill_place(change->filler, i, word.size, size)] : 'a');
    return letters;
}

char *change_word(struct input_change *change, int variable, size_t row, size_t size)
{
    struct span *word = &change->value.columns[variable].words[row];
    char *letters = resized(change, *word, size);
    *word = (struct span){letters, size};
    return letters;
}

void change_letters(struct input_change *change, int variable, size_t row, struct stretch letters,
                    struct span text)
{
    struct span *word = &change->value.columns[variable].words[row];
    struct buffer joined = {0};
    size_t end = letters.end < word->size ? letters.end : word->size;
    if (letters.first > end || word->size == 0)
        return;
    buffer_add(&joined, word->start, letters.first);
    buffer_add(&joined, text.start, text.size);
    buffer_add(&joined, word->start + end, word->size - end);
    *word = (struct span){arena_keep(&change->arena, joined.data), joined.size};
}

struct stretch rows_under(const struct input_value *input, int scope, int outer, size_t row)
{
    if (scope == outer)
        return (struct stretch){row, row + 1};
    struct stretch parents = rows_under(input, input->spec->scopes[scope].parent, outer, row);
    const struct extent *extents = input->scopes[scope].extents;
    while (parents.first < parents.end && !extents[parents.first].exists)
        parents.first++;
    while (parents.first < parents.end && !extents[parents.end - 1].exists)
        parents.end--;
    return parents.first < parents.end
               ? (struct stretch){extents[parents.first].first, extents[parents.end - 1].end}
               : (struct stretch){0, 0};
}

void cursor_place(struct input_cursor *cursor, int scope, size_t row)
{
    const struct input_value *input = cursor->input;
    int parent = input->spec->scopes[scope].parent;
    size_t around = 0;
    cursor->rows[scope] = row;
    if (parent == NO_SCOPE)
        return;
    while (row >= input->scopes[scope].extents[around].end)
        around++;
    cursor_place(cursor, parent, around);
}

/* Walks the layout through a new value, and takes each of its values from a row of the old. */
struct rebuilder {
    struct input_change *change;
    struct input_value built;
    struct input_cursor cursor;
    size_t old_rows[SPEC_MOST_SCOPES]; /* NO_ROW where the old value has none to give */
    size_t letters;
};

static bool has_room(const struct rebuilder *rebuilder, size_t values)
{
    return rebuilder->built.row_count + rebuilder->letters / LETTERS_PER_VALUE + values <=
           rebuilder->change->most_values;
}

static struct span first_word(struct input_change *change, const struct expr *form)
{
    char letter = 'a';
    if (!form || form->kind == EXPR_AMONG)
        return form ? form->args[1]->word : span_of("a");
    for (char other = '~'; !form->pieces[0].letters['a'] && other > ' '; other--)
        if (form->pieces[0].letters[(int)other])
            letter = other;
    return span_of(arena_format(&change->arena, "%c", letter));
}

static bool fit_word(struct rebuilder *rebuilder, const struct expr *form, struct span *word)
{
    struct input_change *change = rebuilder->change;
    size_t least = 0, most = 0;
    if (form && form->piece_count == 1 &&
        (change->model->is_binding || form->pieces[0].least == form->pieces[0].most)) {
        if (!work_out_count(&rebuilder->cursor, form->pieces[0].least, &least) ||
            !has_room(rebuilder, least / LETTERS_PER_VALUE))
            return false;
        if (word->size < least)
            *word = (struct span){
                resized(change, word->size ? *word : first_word(change, form), least), least};
        if (work_out_count(&rebuilder->cursor, form->pieces[0].most, &most) && word->size > most)
            word->size = most;
    }
    rebuilder->letters += word->size;
    return has_room(rebuilder, 0);
}

static bool rebuild_field(struct rebuilder *rebuilder, int index)
{
    const struct variable *variable = &rebuilder->built.spec->variables[index];
    const struct column *old = &rebuilder->change->value.columns[index];
    size_t from = rebuilder->old_rows[variable->scope],
           to = rebuilder->cursor.rows[variable->scope];
    bool has = from != NO_ROW && old->has[from];
    if (variable->type != TYPE_WORD) {
        input_set_number(&rebuilder->built, index, to, has ? old->numbers[from] : 1);
        return true;
    }
    struct span word = has ? old->words[from] : first_word(rebuilder->change, variable->form);
    if (!fit_word(rebuilder, variable->form, &word))
        return false;
    input_set_word(&rebuilder->built, index, to, word);
    return true;
}

static bool rebuild_item(struct rebuilder *rebuilder, const struct item *item);

static bool rebuild_items(struct rebuilder *rebuilder, const struct item *outer)
{
    for (size_t i = 0; i < outer->item_count; i++)
        if (!rebuild_item(rebuilder, outer->items[i]))
            return false;
    return true;
}

static bool rebuild_repeat(struct rebuilder *rebuilder, const struct item *item)
{
    const struct scope_change *marks = &rebuilder->change->scopes[item->scope];
    int parent = rebuilder->built.spec->scopes[item->scope].parent;
    struct extent old = {0};
    if (rebuilder->old_rows[parent] != NO_ROW)
        old = rebuilder->change->value.scopes[item->scope].extents[rebuilder->old_rows[parent]];
    AUTO_FREE size_t *kept = xcalloc(old.end - old.first + 1, sizeof *kept);
    size_t kept_count = 0;
    for (size_t row = old.first; row < old.end; row++)
        if ((kept[kept_count] = marks->sources ? marks->sources[row] : row) != NO_ROW)
            kept_count++;
    size_t count = kept_count + marks->added;
    if ((item->expr && !work_out_count(&rebuilder->cursor, item->expr, &count)) ||
        !has_room(rebuilder, count))
        return false;
    /* New edges come last, where the editor lays them afresh. */
    size_t filler =
        model_graph_in(rebuilder->change->model, item->scope) ? NO_ROW : rebuilder->change->filler;
    input_open(&rebuilder->built, item->scope, rebuilder->cursor.rows[parent]);
    size_t first =
        input_add_rows(&rebuilder->built, item->scope, rebuilder->cursor.rows[parent], count);
    for (size_t i = 0; i < count; i++) {
        rebuilder->cursor.rows[item->scope] = first + i;
        rebuilder->old_rows[item->scope] =
            kept_count ? kept[fill_place(filler, i, kept_count, count)] : NO_ROW;
        if (!rebuild_items(rebuilder, item))
            return false;
    }
    return true;
}

static bool rebuild_choice(struct rebuilder *rebuilder, const struct item *item)
{
    const struct input_value *old = &rebuilder->change->value;
    int scope = old->spec->variables[item->variable].scope;
    size_t from = rebuilder->old_rows[scope];
    size_t taken = from != NO_ROW && old->columns[item->variable].has[from]
                       ? input_choice(old, item, from)
                       : 0;
    input_choose(&rebuilder->built, item, rebuilder->cursor.rows[scope], taken);
    return rebuild_items(rebuilder, item->items[taken]);
}

static bool rebuild_item(struct rebuilder *rebuilder, const struct item *item)
{
    switch (item->kind) {
    case ITEM_FIELD:
        return rebuild_field(rebuilder, item->variable);
    case ITEM_REPEAT:
        return rebuild_repeat(rebuilder, item);
    case ITEM_CHOICE:
        return rebuild_choice(rebuilder, item);
    case ITEM_IF:
        return !datum_holds(work_out(&rebuilder->cursor, item->expr)) ||
               rebuild_items(rebuilder, item);
    default:
        return rebuild_items(rebuilder, item);
    }
}

bool change_rebuild(struct input_change *change)
{
    struct rebuilder rebuilder = {.change = change};
    input_start(&rebuilder.built, change->value.spec);
    cursor_start(&rebuilder.cursor, &rebuilder.built);
    bool is_built = rebuild_items(&rebuilder, change->value.spec->layout);
    cursor_free(&rebuilder.cursor);
    forget_marks(change);
    input_free(&change->value);
    change->value = rebuilder.built;
    return is_built;
}
