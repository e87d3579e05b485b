/* Grows a sketch step by step, as long as every sample fits, and keeps the cheapest that explains
 * them to their ends. Of two that cost the same, the one found first stays. */
#include "judge/input/sketch.h"

#include <ctype.h>

/* The search goes by the smallest samples, and only a whole sketch is held against all. */
enum { SEARCHED_LINES = 5000, MOST_SEARCHED = 60 };
/* Work is counted in lines that are held against a sketch. */
enum { MOST_WORK = 20 * 1000 * 1000, WORK_PER_SKETCH = 2000 };
enum { MOST_SIZES = 12, MOST_COUNTS = 6 * MOST_SIZES, WIDEST_LEAD = 3, DEEPEST = 3 };

/* What is rarer in real formats costs more. A token of a line costs 1. */
enum {
    COST_LINE = 2,
    COST_LIST = 1,
    COST_REPEAT = 1,
    COST_CLOSING = 3,
    COST_RARE_COUNT = 7,
    COST_CHOICE = 12,
    COST_TEXT = 18,
    COST_UNTIL_END = 24,
    COST_LIMIT = 120,
};

struct sketch_searcher {
    const struct split_input *samples;
    size_t count, searched;
    struct sketch sketch;
    struct sketch best, furthest; /* the latter explains only the start of the samples */
    int best_cost, furthest_cost;
    size_t furthest_lines;
    size_t work;
};

/* What lies ahead of the sketch, in the first sample that gets that far. */
struct outlook {
    struct sketch_match match;
    size_t present, ended, lines;
};

static bool look_ahead(struct sketch_searcher *searcher, size_t count, struct outlook *outlook)
{
    *outlook = (struct outlook){0};
    searcher->work += WORK_PER_SKETCH;
    for (int i = 0; i < searcher->sketch.count; i++)
        searcher->sketch.steps[i].kind_count = 0;
    for (size_t i = 0; i < count; i++) {
        struct sketch_match match = {.sketch = &searcher->sketch, .sample = &searcher->samples[i]};
        bool fits = sketch_matches(&match);
        searcher->work += match.at;
        if (!fits)
            return false;
        if (match.is_absent)
            continue;
        outlook->present++;
        outlook->lines += match.at;
        outlook->ended += match.at == match.sample->count;
        if (!outlook->match.sample && match.at < match.sample->count)
            outlook->match = match;
    }
    return outlook->present > 0;
}

/* Returns how many blocks are open, and gives the innermost. */
static int open_blocks(const struct sketch *sketch, int *innermost)
{
    int depth = 0;
    *innermost = NO_STEP;
    for (int i = 0; i < sketch->count; i++)
        if (opens_block(&sketch->steps[i]) && sketch->steps[i].close == NO_STEP) {
            depth++;
            *innermost = i;
        }
    return depth;
}

static bool is_used(const struct sketch *sketch, struct sketch_field field)
{
    for (const struct sketch_step *step = sketch->steps; step < sketch->steps + sketch->count;
         step++)
        if ((step->kind == STEP_REPEAT || step->tuple) && step->count.size.step == field.step &&
            step->count.size.column == field.column)
            return true;
    return false;
}

/* The fields that a count may name: first those that count nothing yet, then the rest. */
static size_t list_sizes(const struct sketch *sketch, const struct sketch_match *match,
                         struct sketch_field *sizes)
{
    size_t count = 0;
    for (int used = 0; used < 2; used++)
        for (int i = 0; i < sketch->count; i++) {
            const struct sketch_step *step = &sketch->steps[i];
            if (opens_block(step) && step->close != NO_STEP)
                i = step->close;
            for (int column = 0; step->kind == STEP_FIELDS && column < (int)step->width; column++) {
                struct sketch_field field = {i, column};
                if (count < MOST_SIZES && is_used(sketch, field) == used &&
                    field_value(match, field) >= 0)
                    sizes[count++] = field;
            }
        }
    return count;
}

struct priced_count {
    struct sketch_count count;
    int cost;
};

static size_t list_counts(const struct sketch_field *sizes, size_t size_count,
                          struct priced_count *counts)
{
    /* N - 1 comes first: N - 1 edges and Q queries are as many lines as N and Q - 1. */
    static const struct {
        int factor, offset, cost;
    } forms[] = {{1, -1, 1}, {1, 0, 0}, {1, 1, COST_RARE_COUNT}, {2, 0, COST_RARE_COUNT}};
    const struct sketch_field none = {NO_STEP, 0};
    size_t count = 0;
    for (size_t i = 0; i < size_count; i++)
        for (size_t form = 0; form < COUNT_OF(forms); form++)
            counts[count++] = (struct priced_count){
                {sizes[i], none, forms[form].factor, forms[form].offset}, forms[form].cost};
    for (size_t i = 0; i + 1 < size_count; i++)
        counts[count++] = (struct priced_count){{sizes[i], sizes[i + 1], 1, 0}, COST_RARE_COUNT};
    return count;
}

static void search(struct sketch_searcher *searcher, int cost);

static void try_step(struct sketch_searcher *searcher, struct sketch_step step, int cost)
{
    struct sketch *sketch = &searcher->sketch;
    if (cost >= searcher->best_cost || searcher->work > MOST_WORK ||
        sketch->count == SKETCH_MOST_STEPS)
        return;
    step.close = NO_STEP;
    sketch->steps[sketch->count++] = step;
    search(searcher, cost);
    sketch->count--;
}

static void try_closing(struct sketch_searcher *searcher, int block, int cost)
{
    searcher->sketch.steps[block].close = searcher->sketch.count;
    try_step(searcher, (struct sketch_step){.kind = STEP_CLOSE}, cost);
    searcher->sketch.steps[block].close = NO_STEP;
}

static void try_lists(struct sketch_searcher *searcher, struct sketch_match match, int cost)
{
    size_t width = match.sample->lines[match.at].width;
    struct sketch_field sizes[MOST_SIZES + WIDEST_LEAD];
    struct priced_count counts[MOST_COUNTS + 5 * WIDEST_LEAD];
    size_t size_count = list_sizes(&searcher->sketch, &match, sizes);
    int own = searcher->sketch.count;
    match.lines[own] = match.at;
    for (size_t lead = 0; lead <= WIDEST_LEAD && lead <= width; lead++) {
        /* After other fields, the count is one of them. */
        for (size_t i = 0; i < lead; i++)
            sizes[i] = (struct sketch_field){own, (int)(lead - 1 - i)};
        size_t count = list_counts(sizes, lead ? lead : size_count, counts);
        for (size_t tuple = 1; tuple <= 3; tuple++)
            for (size_t i = 0; i < count; i++) {
                int64_t value = count_value(&match, &counts[i].count);
                if (value >= 0 && (lead + tuple * (size_t)value == width || (!value && !lead)))
                    try_step(
                        searcher,
                        (struct sketch_step){STEP_FIELDS, lead, tuple, .count = counts[i].count},
                        cost + COST_LINE + COST_LIST +
                            is_used(&searcher->sketch, counts[i].count.size) + 2 * (int)lead +
                            counts[i].cost + (tuple > 1) * (COST_RARE_COUNT + (int)tuple));
            }
    }
}

static void try_lines(struct sketch_searcher *searcher, const struct sketch_match *match, int cost)
{
    size_t width = match->sample->lines[match->at].width;
    struct sketch_count fixed = {{NO_STEP, 0}, {NO_STEP, 0}, 0, (int64_t)width};
    if (width <= SKETCH_WIDEST)
        try_step(searcher, (struct sketch_step){.kind = STEP_FIELDS, .width = width},
                 cost + COST_LINE + (int)width);
    else
        try_step(searcher, (struct sketch_step){STEP_FIELDS, 0, 1, .count = fixed},
                 cost + COST_LINE + SKETCH_WIDEST);
    try_lists(searcher, *match, cost);
}

static void try_repeats(struct sketch_searcher *searcher, const struct sketch_match *match,
                        int cost)
{
    struct sketch_field sizes[MOST_SIZES];
    struct priced_count counts[MOST_COUNTS];
    size_t count = list_counts(sizes, list_sizes(&searcher->sketch, match, sizes), counts);
    for (size_t i = 0; i < count; i++)
        try_step(searcher, (struct sketch_step){.kind = STEP_REPEAT, .count = counts[i].count},
                 cost + COST_REPEAT + counts[i].cost);
}

static void note_top_level(struct sketch_searcher *searcher, const struct outlook *outlook,
                           int cost)
{
    struct outlook all;
    bool is_whole = outlook->ended == outlook->present && searcher->sketch.count > 0;
    bool is_further =
        outlook->lines > searcher->furthest_lines ||
        (outlook->lines == searcher->furthest_lines && cost < searcher->furthest_cost);
    for (int i = 0; i < searcher->sketch.count; i++)
        is_further &= searcher->sketch.steps[i].kind <= STEP_CHOICE ||
                      searcher->sketch.steps[i].kind == STEP_REPEAT ||
                      searcher->sketch.steps[i].kind == STEP_CLOSE;
    is_further &= searcher->sketch.count + 3 <= SKETCH_MOST_STEPS;
    if ((!is_whole && !is_further) || !look_ahead(searcher, searcher->count, &all))
        return;
    if (is_whole && all.ended == all.present) {
        searcher->best = searcher->sketch;
        searcher->best_cost = cost;
    } else if (is_further) {
        searcher->furthest = searcher->sketch;
        searcher->furthest_lines = outlook->lines;
        searcher->furthest_cost = cost;
    }
}

/* Only a block of cases, which comes at once and runs to the end, may hold more than a little. */
static bool holds_cases(const struct sketch *sketch, int block)
{
    const struct sketch_step *step = &sketch->steps[block];
    return block <= 1 &&
           (step->kind != STEP_REPEAT || (step->count.offset == 0 && step->count.factor == 1 &&
                                          step->count.other.step == NO_STEP));
}

/* The language names a closing line by the first fields of its block. */
static bool can_close(const struct sketch *sketch, int block)
{
    const struct sketch_step *first = &sketch->steps[block + 1];
    size_t width = 0;
    for (struct span rest = sketch->closing; take_token(&rest).size;)
        width++;
    return sketch->count > block + 1 && (sketch->steps[block].kind != STEP_UNTIL_CLOSING ||
                                         (first->kind == STEP_FIELDS && first->width >= width));
}

static void search(struct sketch_searcher *searcher, int cost)
{
    const struct sketch *sketch = &searcher->sketch;
    struct outlook outlook;
    int block = NO_STEP, depth = open_blocks(sketch, &block);
    if (!look_ahead(searcher, searcher->searched, &outlook))
        return;
    if (depth == 0)
        note_top_level(searcher, &outlook, cost);
    else if (can_close(sketch, block))
        try_closing(searcher, block, cost);
    int held = sketch->count - block - 1;
    bool is_roomy = depth == 0 || holds_cases(sketch, block);
    if (!outlook.match.sample || sketch->count == SKETCH_MOST_STEPS || (!is_roomy && held >= 3) ||
        (depth && held && sketch->steps[sketch->count - 1].kind == STEP_CHOICE))
        return;
    bool is_counted = depth == 0 || sketch->steps[block].kind == STEP_REPEAT;
    try_lines(searcher, &outlook.match, cost);
    if (depth < DEEPEST && (is_roomy || held == 1) && (depth == 0 || held > 0))
        try_repeats(searcher, &outlook.match, cost);
    if (depth == 0 && sketch->count <= 1 && sketch->closing.size)
        try_step(searcher, (struct sketch_step){.kind = STEP_UNTIL_CLOSING}, cost + COST_CLOSING);
    if (depth && held == 0 && (is_counted || searcher->samples[searcher->count - 1].count > 30))
        try_step(searcher, (struct sketch_step){.kind = STEP_CHOICE}, cost + COST_CHOICE);
    if (is_counted)
        try_step(searcher, (struct sketch_step){.kind = STEP_TEXT}, cost + COST_TEXT);
    if (depth == 0 && sketch->count <= 2)
        try_step(searcher, (struct sketch_step){.kind = STEP_UNTIL_END}, cost + COST_UNTIL_END);
}

/* The last line of every sample, if it is such as 0, -1 -1 or END. */
static struct span closing_of(const struct split_input *samples, size_t count)
{
    struct span closing = {0};
    for (size_t i = 0; i < count; i++) {
        if (samples[i].count == 0 ||
            (i && !span_equals(closing, samples[i].lines[samples[i].count - 1].text)))
            return (struct span){0};
        closing = samples[i].lines[samples[i].count - 1].text;
    }
    struct span rest = closing;
    for (struct span token; (token = take_token(&rest)).size;) {
        bool is_word = count > 1 && token.size <= SKETCH_WIDEST;
        for (size_t i = 0; i < token.size; i++)
            is_word &= isalpha((unsigned char)token.start[i]) || token.start[i] == '#';
        if (!is_word && !span_is(token, "0") && !span_is(token, "-1"))
            return (struct span){0};
    }
    return closing;
}

/* A low limit comes first, so that the work is not spent on far-fetched sketches. */
static void search_ever_wider(struct sketch_searcher *searcher)
{
    for (int limit = 8; limit <= COST_LIMIT && !searcher->best.count; limit += limit / 3) {
        searcher->best_cost = limit;
        search(searcher, 0);
    }
}

bool sketch_search(struct sketch *found, const struct split_input *samples, size_t count)
{
    AUTO_FREE struct sketch_searcher *searcher = xcalloc(1, sizeof *searcher);
    searcher->samples = samples;
    searcher->count = count;
    searcher->sketch.closing = closing_of(samples, count);
    for (size_t lines = 0; searcher->searched < count && searcher->searched < MOST_SEARCHED &&
                           (!lines || lines + samples[searcher->searched].count < SEARCHED_LINES);)
        lines += samples[searcher->searched++].count;
    search_ever_wider(searcher);
    /* A part of the format may show only in the larger samples. */
    if (!searcher->best.count && searcher->searched < count) {
        searcher->searched = count;
        searcher->work = searcher->furthest_lines = 0;
        search_ever_wider(searcher);
    }
    *found = searcher->best.count ? searcher->best : searcher->furthest;
    if (searcher->best.count)
        return true;
    found->steps[found->count] =
        (struct sketch_step){.kind = STEP_UNTIL_END, .close = found->count + 2};
    found->steps[found->count + 1] = (struct sketch_step){.kind = STEP_TEXT};
    found->steps[found->count + 2] = (struct sketch_step){.kind = STEP_CLOSE};
    found->count += 3;
    return false;
}
