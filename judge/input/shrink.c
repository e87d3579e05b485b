#include "judge/input/shrink.h"

#include "core/scan.h"
#include "judge/input/mend.h"
#include "judge/input/print.h"

#include <stdlib.h>

/* Single values are lowered only once little is left, and finding equal ones is quadratic. */
enum { MOST_ROWS_TO_LOWER = 5000, MOST_ROWS_TO_MATCH = 300, MOST_PARTS = 1 << 16 };
enum { LEVEL_WAYS = 3, LONG_RUN = 256, KEPT_SHARE = 32 };

enum batch_kind {
    BATCH_DROP,        /* a piece of a run goes */
    BATCH_LEVEL,       /* the numbers in a piece of a column become 0, 1 or half */
    BATCH_LOWER,       /* one number gets lower */
    BATCH_LOWER_EQUAL, /* and so do all that equal it */
    BATCH_LOWER_TEXT,  /* a number within a line of text gets lower */
};

/* Candidates of one kind, numbered from `first`. */
struct shrink_batch {
    enum batch_kind kind;
    size_t first, count;
    size_t parts; /* about how many such pieces the whole input has */
    size_t width; /* of a piece */
    const struct item_run *run;
    enum drop_way way;
    int variable;
    size_t row;
    struct stretch digits;
};

static void add_batch(struct shrink_plan *plan, struct shrink_batch batch)
{
    batch.first = plan->batch_count;
    if (batch.count)
        *ARENA_APPEND(&plan->arena, plan->batches, plan->batch_count) = batch;
}

static size_t divide_up(size_t amount, size_t by)
{
    return amount / by + (amount % by > 0);
}

/* Pieces are counted from the end, where dropping disturbs the fewest labels. */
static struct stretch piece_of(size_t length, size_t width, size_t index)
{
    size_t end = length - index * width;
    return (struct stretch){end > width ? end - width : 0, end};
}

static bool counts_connected_edges(const struct input_model *model, const struct item_run *run)
{
    for (size_t i = 0; run->kind == RUN_OF_SIZE && i < model->graph_count; i++)
        if (model->graphs[i].is_connected &&
            model->counts[model->graphs[i].scope].variable == run->variable)
            return true;
    return false;
}

static void add_drops(struct shrink_plan *plan, const struct item_run *run)
{
    bool may_guess_wrong = !plan->model->is_binding && counts_connected_edges(plan->model, run);
    /* A candidate that keeps little is quick to try, and saves five halvings of a large input. */
    if (run->length >= LONG_RUN)
        add_batch(plan, (struct shrink_batch){.kind = BATCH_DROP,
                                              .count = 1,
                                              .parts = run->peers,
                                              .width = run->length - run->length / KEPT_SHARE,
                                              .run = run});
    for (size_t parts = 2; parts <= MOST_PARTS && (parts == 2 || run->length > parts / 2);
         parts *= 2) {
        size_t width = divide_up(run->length, parts);
        for (enum drop_way way = 0; way < DROP_WAYS; way++)
            if (way == DROP_MERGING || run->has_labels || (way == DROP_PLAINLY && may_guess_wrong))
                add_batch(plan, (struct shrink_batch){.kind = BATCH_DROP,
                                                      .count = divide_up(run->length, width),
                                                      .parts = (parts * run->peers) << way,
                                                      .width = width,
                                                      .run = run,
                                                      .way = way});
    }
}

static void add_levelling(struct shrink_plan *plan, int variable)
{
    size_t rows = plan->input.scopes[plan->model->spec->variables[variable].scope].count;
    for (size_t parts = 1; parts < rows && parts <= MOST_PARTS; parts *= 2) {
        size_t width = divide_up(rows, parts);
        add_batch(plan, (struct shrink_batch){.kind = BATCH_LEVEL,
                                              .count = LEVEL_WAYS * divide_up(rows, width),
                                              .parts = parts,
                                              .width = width,
                                              .variable = variable});
    }
}

static int by_boldness(const void *left, const void *right)
{
    const struct shrink_batch *one = left, *other = right;
    if (one->kind != other->kind)
        return one->kind < other->kind ? -1 : 1;
    if (one->parts != other->parts)
        return one->parts < other->parts ? -1 : 1;
    return (one->first > other->first) - (one->first < other->first);
}

static uint64_t magnitude_of(int64_t number)
{
    return number < 0 ? -(uint64_t)number : (uint64_t)number;
}

/* Step 0 gives 0 and step 1 gives 1. Later ones take off a half, a quarter and so on down to 1,
 * which finds a threshold as a binary search would. A real number first loses its decimals, from
 * all of them to one. */
static int64_t lowered(int64_t number, int decimals, size_t step)
{
    int64_t one = power_of_ten(decimals);
    if (step < 2)
        return step && magnitude_of(number) > (uint64_t)one ? one : 0;
    if (step - 2 < (size_t)decimals)
        return number - number % power_of_ten(decimals - (int)(step - 2));
    return number - (int64_t)(number / ((wide)1 << (step - 1 - (size_t)decimals)));
}

static size_t lowering_steps(int64_t number, int decimals)
{
    if (number == 0 || number == 1)
        return (size_t)number;
    return 1 + 64 - (size_t)__builtin_clzll(magnitude_of(number)) + (size_t)decimals;
}

static bool is_equal_data(const struct shrink_plan *plan, const struct shrink_batch *batch,
                          int variable, size_t row)
{
    const struct variable *variables = plan->model->spec->variables;
    const struct column *columns = plan->input.columns;
    return model_is_data(plan->model, variable) && columns[variable].has[row] &&
           variables[variable].decimals == variables[batch->variable].decimals &&
           columns[variable].numbers[row] == columns[batch->variable].numbers[batch->row];
}

static size_t rows_of(const struct shrink_plan *plan, int variable)
{
    return plan->input.scopes[plan->model->spec->variables[variable].scope].count;
}

static bool is_first_of_equals(const struct shrink_plan *plan, const struct shrink_batch *batch)
{
    for (int i = 0; i < (int)plan->model->spec->variable_count; i++)
        for (size_t row = 0; row < rows_of(plan, i); row++)
            if ((i != batch->variable || row != batch->row) && is_equal_data(plan, batch, i, row))
                return i != batch->variable ? i > batch->variable : row > batch->row;
    return false;
}

static int64_t number_in_text(const struct shrink_plan *plan, const struct shrink_batch *batch)
{
    struct span word = plan->input.columns[batch->variable].words[batch->row];
    long long number = 0;
    return span_to_integer((struct span){word.start + batch->digits.first,
                                         batch->digits.end - batch->digits.first},
                           &number)
               ? number
               : 0;
}

static void add_text_lowering(struct shrink_plan *plan, struct shrink_batch batch)
{
    struct span line = plan->input.columns[batch.variable].words[batch.row];
    batch.kind = BATCH_LOWER_TEXT;
    for (size_t at = 0; at <= line.size && at < MOST_ROWS_TO_LOWER; at++) {
        if (at < line.size && line.start[at] != ' ')
            continue;
        batch.digits.end = at;
        batch.count = lowering_steps(number_in_text(plan, &batch), 0);
        add_batch(plan, batch);
        batch.digits.first = at + 1;
    }
}

static void add_lowering(struct shrink_plan *plan, int index)
{
    const struct variable *variable = &plan->model->spec->variables[index];
    const struct column *column = &plan->input.columns[index];
    size_t rows = rows_of(plan, index);
    for (size_t row = 0; rows <= MOST_ROWS_TO_LOWER && row < rows; row++) {
        struct shrink_batch batch = {.kind = BATCH_LOWER_EQUAL, .variable = index, .row = row};
        if (column->has[row] && variable->has_spaces)
            add_text_lowering(plan, batch);
        if (!column->has[row] || !model_is_data(plan->model, index))
            continue;
        batch.count = lowering_steps(column->numbers[row], variable->decimals);
        if (plan->input.row_count <= MOST_ROWS_TO_MATCH && is_first_of_equals(plan, &batch))
            add_batch(plan, batch);
        batch.kind = BATCH_LOWER;
        add_batch(plan, batch);
    }
}

/* Real numbers are printed with all their decimals, which may lengthen the text. */
static size_t longest_candidate(const struct input_value *input, struct span text)
{
    AUTO_BUFFER struct buffer printed = {0};
    for (size_t i = 0; i < input->spec->variable_count && !printed.size; i++)
        if (input->spec->variables[i].decimals)
            input_print(input, &printed);
    return printed.size > text.size ? printed.size : text.size;
}

bool shrink_plan_make(struct shrink_plan *plan, const struct input_model *model, struct span text)
{
    *plan = (struct shrink_plan){.model = model};
    if (!model_read(model, text, &plan->input))
        return false;
    plan->longest = longest_candidate(&plan->input, text);
    struct item_runs runs = find_item_runs(model, &plan->input, &plan->arena);
    for (size_t i = 0; i < runs.count; i++)
        add_drops(plan, &runs.runs[i]);
    for (int i = 0; i < (int)model->spec->variable_count; i++)
        if (model_is_data(model, i))
            add_levelling(plan, i);
    if (plan->batch_count)
        qsort(plan->batches, plan->batch_count, sizeof *plan->batches, by_boldness);
    for (int i = 0; i < (int)model->spec->variable_count; i++)
        add_lowering(plan, i);
    for (size_t i = 0; i < plan->batch_count; i++) {
        plan->batches[i].first = plan->count;
        plan->count += plan->batches[i].count;
    }
    return true;
}

void shrink_plan_free(struct shrink_plan *plan)
{
    input_free(&plan->input);
    arena_free(&plan->arena);
    *plan = (struct shrink_plan){0};
}

static const struct shrink_batch *batch_of(const struct shrink_plan *plan, size_t index)
{
    size_t low = 0;
    for (size_t end = plan->batch_count; end - low > 1;) {
        size_t middle = (low + end) / 2;
        if (plan->batches[middle].first <= index)
            low = middle;
        else
            end = middle;
    }
    return &plan->batches[low];
}

static void lower(struct input_change *change, int variable, size_t row, size_t step)
{
    int decimals = change->model->spec->variables[variable].decimals;
    int64_t *number = &change->value.columns[variable].numbers[row];
    if (step < lowering_steps(*number, decimals))
        *number = lowered(*number, decimals, step);
}

static void apply(const struct shrink_plan *plan, const struct shrink_batch *batch, size_t step,
                  struct input_change *change)
{
    if (batch->kind == BATCH_DROP) {
        drop_items(change, batch->run, piece_of(batch->run->length, batch->width, step),
                   batch->way);
    } else if (batch->kind == BATCH_LEVEL) {
        struct stretch rows =
            piece_of(rows_of(plan, batch->variable), batch->width, step / LEVEL_WAYS);
        for (size_t row = rows.first; row < rows.end; row++)
            lower(change, batch->variable, row, step % LEVEL_WAYS);
    } else if (batch->kind == BATCH_LOWER) {
        lower(change, batch->variable, batch->row, step);
    } else if (batch->kind == BATCH_LOWER_TEXT) {
        long long number = lowered(number_in_text(plan, batch), 0, step);
        change_letters(change, batch->variable, batch->row, batch->digits,
                       span_of(arena_format(&change->arena, "%lld", number)));
    } else {
        for (int i = 0; i < (int)plan->model->spec->variable_count; i++)
            for (size_t row = 0; row < rows_of(plan, i); row++)
                if (is_equal_data(plan, batch, i, row))
                    lower(change, i, row, step);
    }
}

/* Mending may lift a lowered value back, or lift another for it, and then nothing is gained. */
static bool is_lower(const struct input_value *changed, const struct input_value *old)
{
    const struct spec *spec = old->spec;
    wide gain = 0;
    for (size_t i = 0; i < spec->variable_count; i++) {
        const struct input_value *values[] = {old, changed};
        for (int side = 0; side < 2; side++) {
            const struct column *column = &values[side]->columns[i];
            for (size_t row = 0; row < values[side]->scopes[spec->variables[i].scope].count; row++)
                if (column->has[row] && column->numbers)
                    gain += (side ? -1 : 1) * (wide)magnitude_of(column->numbers[row]);
        }
    }
    return gain > 0;
}

bool shrink_propose(const struct shrink_plan *plan, size_t index, struct buffer *into)
{
    const struct shrink_batch *batch = batch_of(plan, index);
    AUTO_CHANGE struct input_change change;
    AUTO_BUFFER struct buffer text = {0};
    bool drops = batch->kind == BATCH_DROP;
    change_start(&change, plan->model, &plan->input);
    apply(plan, batch, index - batch->first, &change);
    if (!change_finish(&change, drops && batch->way != DROP_PLAINLY, &text) ||
        (!drops && batch->kind != BATCH_LOWER_TEXT && !is_lower(&change.value, &plan->input)) ||
        text.size > plan->longest)
        return false;
    buffer_add(into, buffer_text(&text), text.size);
    return true;
}
