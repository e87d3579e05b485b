#include "judge/stress/reducer.h"

#include <stdlib.h>

/* Finding equal numbers takes quadratic time, and pays only once little is left. */
enum { MOST_CELLS_TO_MATCH = 500 };

enum batch_kind {
    BATCH_DROP,        /* a piece of a sequence goes */
    BATCH_LEVEL,       /* the numbers in a piece of the input become 0, 1 or half */
    BATCH_LOWER,       /* one number gets lower */
    BATCH_LOWER_EQUAL, /* and so do all that equal it */
};

enum { LEVEL_WAYS = 3 };

/* Candidates of one kind, numbered from `first`. */
struct batch {
    size_t first;
    enum batch_kind kind;
    const struct sequence *sequence;
    size_t width; /* of a piece */
    size_t cell;
};

static void add_batch(struct reducer *reducer, struct batch batch, size_t count)
{
    batch.first = reducer->candidate_count;
    *ARENA_APPEND(&reducer->arena, reducer->batches, reducer->batch_count) = batch;
    reducer->candidate_count += count;
}

static size_t divide_up(size_t amount, size_t by)
{
    return (amount + by - 1) / by;
}

/* The first pieces are counted from the end, where dropping disturbs the fewest labels. */
static struct stretch piece_of(size_t length, size_t width, size_t index)
{
    size_t end = length - index * width;
    return (struct stretch){end > width ? end - width : 0, end};
}

/* Each sequence in that many parts, unless fewer parts were single items already. */
static bool add_drops(struct reducer *reducer, const struct sequence *sequences, size_t count,
                      size_t parts)
{
    size_t before = reducer->candidate_count;
    for (const struct sequence *sequence = sequences; sequence < sequences + count; sequence++) {
        size_t width = divide_up(sequence->length, parts);
        if (parts == 2 || sequence->length > parts / 2)
            add_batch(reducer,
                      (struct batch){.kind = BATCH_DROP, .sequence = sequence, .width = width},
                      divide_up(sequence->length, width));
    }
    return reducer->candidate_count > before;
}

static void add_levelling(struct reducer *reducer, size_t parts)
{
    size_t cells = reducer->table.cell_count;
    if (cells > parts)
        add_batch(reducer, (struct batch){.kind = BATCH_LEVEL, .width = divide_up(cells, parts)},
                  LEVEL_WAYS * divide_up(cells, divide_up(cells, parts)));
}

/* Step 0 gives 0 and step 1 gives 1. Later ones take off a half, a quarter and so on down to 1,
 * which finds a threshold as a binary search would. */
static long long lowered(long long value, size_t step)
{
    return step < 2 ? (long long)step : value - value / (1LL << (step - 1));
}

static size_t lowering_steps(const struct cell *cell)
{
    if (!cell->is_number || cell->value == 0 || cell->value == 1)
        return cell->is_number && cell->value == 1;
    return 1 + 64 - (size_t)__builtin_clzll((unsigned long long)llabs(cell->value));
}

static bool holds_data(const struct reducer *reducer, size_t cell)
{
    return reducer->table.cells[cell].is_number && !reducer->is_counter[cell];
}

static bool is_first_of_equals(const struct reducer *reducer, size_t cell)
{
    const struct table *table = &reducer->table;
    for (size_t other = 0; other < table->cell_count; other++)
        if (other != cell && holds_data(reducer, other) &&
            table->cells[other].value == table->cells[cell].value)
            return other > cell;
    return false;
}

static void add_lowering(struct reducer *reducer)
{
    const struct table *table = &reducer->table;
    for (size_t cell = 0; cell < table->cell_count; cell++) {
        size_t steps = lowering_steps(&table->cells[cell]);
        if (steps && table->cell_count <= MOST_CELLS_TO_MATCH && is_first_of_equals(reducer, cell))
            add_batch(reducer, (struct batch){.kind = BATCH_LOWER_EQUAL, .cell = cell}, steps);
        if (steps)
            add_batch(reducer, (struct batch){.kind = BATCH_LOWER, .cell = cell}, steps);
    }
}

static void add_all_drops(struct reducer *reducer, struct outline outline)
{
    const struct sequence *unlikely = outline.sequences + outline.likely_count;
    size_t unlikely_count = outline.count - outline.likely_count;
    for (size_t parts = 2, more = true; more; parts *= 2) {
        more = add_drops(reducer, outline.sequences, outline.likely_count, parts);
        /* These are mostly illegal where there are counts, so only the boldest come early. */
        if (parts == 2 && unlikely_count > 0)
            add_drops(reducer, unlikely, 1, parts);
    }
    for (size_t parts = 2; add_drops(reducer, unlikely, unlikely_count, parts);)
        parts *= 2;
}

void reducer_open(struct reducer *reducer, struct span input)
{
    reducer_open_like(reducer, input, NULL);
}

void reducer_open_like(struct reducer *reducer, struct span input, const struct likeness *likeness)
{
    *reducer = (struct reducer){0};
    table_read(&reducer->table, input);
    size_t cells = reducer->table.cell_count;
    if (likeness)
        reducer->reading = likeness_read(likeness, &reducer->table, &reducer->arena);
    struct outline outline =
        likeness ? reducer->reading.outline : outline_of(&reducer->table, &reducer->arena);
    reducer->is_counter = arena_keep(&reducer->arena, xcalloc(cells + 1, sizeof(bool)));
    for (size_t i = 0; i < outline.count; i++)
        if (outline.sequences[i].counter != NO_CELL)
            reducer->is_counter[outline.sequences[i].counter] = true;
    if (outline.count > 0)
        add_all_drops(reducer, outline);
    for (size_t parts = 1; parts < cells; parts *= 2)
        add_levelling(reducer, parts);
    add_lowering(reducer);
}

void reducer_close(struct reducer *reducer)
{
    table_free(&reducer->table);
    arena_free(&reducer->arena);
    *reducer = (struct reducer){0};
}

static const struct batch *batch_of(const struct reducer *reducer, size_t index)
{
    size_t low = 0;
    for (size_t end = reducer->batch_count; end - low > 1;) {
        size_t middle = (low + end) / 2;
        if (reducer->batches[middle].first <= index)
            low = middle;
        else
            end = middle;
    }
    return &reducer->batches[low];
}

static void level(const struct reducer *reducer, struct stretch cells, size_t step,
                  struct draft *draft)
{
    for (size_t cell = cells.first; cell < cells.end; cell++)
        if (holds_data(reducer, cell) &&
            (!reducer->reading.likeness || reading_is_free(&reducer->reading, cell)) &&
            step < lowering_steps(&reducer->table.cells[cell]))
            draft_set(draft, cell, lowered(reducer->table.cells[cell].value, step));
}

static void lower(const struct reducer *reducer, const struct batch *batch, size_t step,
                  struct draft *draft)
{
    const struct table *table = &reducer->table;
    long long value = table->cells[batch->cell].value;
    draft_set(draft, batch->cell, lowered(value, step));
    for (size_t cell = 0; batch->kind == BATCH_LOWER_EQUAL && cell < table->cell_count; cell++)
        if (holds_data(reducer, cell) && table->cells[cell].value == value)
            draft_set(draft, cell, lowered(value, step));
}

bool reducer_propose(const struct reducer *reducer, size_t index, struct buffer *into)
{
    if (index >= reducer->candidate_count)
        return false;
    const struct batch *batch = batch_of(reducer, index);
    size_t step = index - batch->first;
    struct draft draft;
    draft_start(&draft, &reducer->table);
    const struct input_reading *reading = &reducer->reading;
    struct stretch items = {0};
    if (batch->kind == BATCH_DROP) {
        items = piece_of(batch->sequence->length, batch->width, step);
        sequence_drop(batch->sequence, items, &draft);
    } else if (batch->kind == BATCH_LEVEL) {
        level(reducer, piece_of(reducer->table.cell_count, batch->width, step / LEVEL_WAYS),
              step % LEVEL_WAYS, &draft);
    } else {
        lower(reducer, batch, step, &draft);
    }
    bool is_allowed =
        !reading->likeness ||
        (batch->kind == BATCH_DROP ? reading_allows_drop(reading, batch->sequence, items, &draft)
                                   : reading_allows_values(reading, &draft));
    size_t size = into->size;
    draft_finish(&draft, into);
    if (!is_allowed)
        buffer_resize(into, size);
    return true;
}
