#include "judge/stress/counts.h"

/* Rows under a count are a fixed number, or as many as another number of its line says. */
enum { ROWS_FIXED, ROWS_COUNTED, ROW_READINGS };
enum { NO_PATTERN, CLOSED_CASES, WIDEST = 7, HEADINGS = 128 };

static size_t at_most(size_t value, size_t most)
{
    return value < most ? value : most;
}

static size_t line_of(const struct table *table, size_t cell)
{
    size_t low = 0;
    for (size_t end = table->line_count; end - low > 1;) {
        size_t middle = (low + end) / 2;
        *(table->line_starts[middle] <= cell ? &low : &end) = middle;
    }
    return low;
}

/* Below HEADINGS. */
static unsigned heading_of(const struct table *table, size_t line, size_t column)
{
    return (unsigned)((line > 0) << 6 | at_most(table_width(table, line), WIDEST) << 3 |
                      at_most(column, WIDEST));
}

static bool rows_are_counted(const struct table *table, const struct sequence *sequence,
                             size_t line)
{
    for (size_t cell = table->line_starts[line]; cell < table->line_starts[line + 1]; cell++)
        if (cell != sequence->counter && table->cells[cell].is_number &&
            table->cells[cell].value == (long long)stretch_size(sequence->rows))
            return stretch_size(sequence->rows) > 0;
    return false;
}

static unsigned pattern_of(const struct table *table, const struct sequence *sequence, int reading)
{
    /* Cases with neither a count nor a closing line can be read into almost any table. */
    if (sequence->counter == NO_CELL)
        return sequence->case_starts && sequence->case_starts[sequence->length] < table->line_count
                   ? CLOSED_CASES
                   : NO_PATTERN;
    size_t line = line_of(table, sequence->counter);
    size_t lines = stretch_size(sequence->lines);
    size_t rows = stretch_size(sequence->rows);
    if (sequence->is_loose || (reading == ROWS_COUNTED && !rows_are_counted(table, sequence, line)))
        return NO_PATTERN;
    size_t items = rows && !sequence->by_letter ? table_width(table, sequence->rows.first) : lines;
    bool is_short = items > 0 && (long long)items < table->cells[sequence->counter].value;
    const size_t digits[] = {sequence->case_starts != NULL,
                             sequence->rule,
                             sequence->rule >= LINKS_DROP &&
                                 sequence->link_counter == sequence->counter,
                             sequence->by_letter + 2 * sequence->renumbers + 4 * is_short,
                             lines ? at_most(sequence->lines.first - line, 2) : 0,
                             rows ? 1 + at_most(sequence->rows.first - line, 2) : 0,
                             lines || reading == ROWS_COUNTED ? WIDEST : at_most(rows, WIDEST - 1)};
    unsigned pattern = 1;
    for (size_t i = 0; i < COUNT_OF(digits); i++)
        pattern = pattern << 3 | (unsigned)digits[i];
    /* A line that counts its own cells has no one width. */
    return pattern * HEADINGS +
           (sequence->skipped
                ? 0
                : heading_of(table, line, sequence->counter - table->line_starts[line]));
}

static bool holds(const struct counts *counts, unsigned pattern)
{
    for (size_t i = 0; i < counts->pattern_count; i++)
        if (counts->patterns[i] == pattern)
            return true;
    return false;
}

static void add_pattern(struct counts *counts, unsigned pattern)
{
    if (pattern != NO_PATTERN && !holds(counts, pattern))
        *ARENA_APPEND(&counts->arena, counts->patterns, counts->pattern_count) = pattern;
}

struct evidence {
    struct counts found;
    bool is_trivial[HEADINGS]; /* a count of 0 or 1 there shows no pattern, nor the lack of one */
};

static void gather(struct evidence *evidence, const struct table *table)
{
    struct outline outline = outline_of(table, &evidence->found.arena);
    for (size_t i = 0; i < outline.likely_count; i++)
        for (int reading = 0; reading < ROW_READINGS; reading++)
            add_pattern(&evidence->found, pattern_of(table, &outline.sequences[i], reading));
    for (size_t line = 0; line < table->line_count; line++)
        for (size_t column = 0; column < at_most(table_width(table, line), WIDEST); column++)
            if (cell_is_within(&table_line(table, line)[column], 1))
                evidence->is_trivial[heading_of(table, line, column)] = true;
}

static bool is_confirmed(unsigned pattern, const struct evidence *all, size_t count)
{
    size_t support = 0;
    for (size_t i = 0; i < count; i++) {
        if (holds(&all[i].found, pattern))
            support++;
        else if (pattern != CLOSED_CASES && !all[i].is_trivial[pattern % HEADINGS])
            return false;
    }
    return (pattern == CLOSED_CASES ? 2 : 3) * support > count;
}

void counts_learn(struct counts *counts, const struct table *samples, size_t sample_count)
{
    AUTO_FREE struct evidence *all = xcalloc(sample_count + 1, sizeof *all);
    for (size_t i = 0; i < sample_count; i++)
        gather(&all[i], &samples[i]);
    for (size_t i = 0; i < sample_count; i++)
        for (size_t k = 0; k < all[i].found.pattern_count; k++)
            if (is_confirmed(all[i].found.patterns[k], all, sample_count))
                add_pattern(counts, all[i].found.patterns[k]);
    for (size_t i = 0; i < sample_count; i++)
        arena_free(&all[i].found.arena);
}

/* Whether it would change a case other than that of its count. */
static bool leaves_its_case(const struct table *table, const struct sequence *sequence,
                            const struct sequence *cases)
{
    if (!cases || sequence->case_starts)
        return false;
    size_t line = line_of(table, sequence->counter);
    size_t next = 0;
    while (next < cases->length && cases->case_starts[next] <= line)
        next++;
    size_t end = cases->case_starts[next];
    return next > 0 &&
           (sequence->lines.end > end || sequence->rows.end > end || sequence->links.end > end);
}

struct outline counts_confirmed(const struct counts *counts, const struct table *table,
                                struct arena *arena)
{
    struct outline all = outline_of(table, arena);
    struct outline kept = {0};
    const struct sequence *cases = NULL;
    for (size_t i = 0; i < all.likely_count; i++) {
        const struct sequence *sequence = &all.sequences[i];
        if ((!holds(counts, pattern_of(table, sequence, ROWS_FIXED)) &&
             !holds(counts, pattern_of(table, sequence, ROWS_COUNTED))) ||
            (cases && sequence->case_starts) || leaves_its_case(table, sequence, cases))
            continue;
        cases = sequence->case_starts ? sequence : cases;
        *ARENA_APPEND(arena, kept.sequences, kept.count) = *sequence;
    }
    kept.likely_count = kept.count;
    return kept;
}

/* A tree stays one only by contraction, which would give any other graph loops. */
static size_t fullness(const struct sequence *sequence)
{
    bool is_tree = sequence->link_counter == sequence->counter;
    if (sequence->case_starts)
        return SIZE_MAX;
    if (sequence->rule >= LINKS_DROP)
        return is_tree == (sequence->rule == LINKS_CONTRACT) ? SIZE_MAX - 1 : 0;
    return 8 * stretch_size(sequence->rows) + 4 * (stretch_size(sequence->lines) > 0) +
           2 * (sequence->rule == LINKS_CLAMP) + sequence->renumbers;
}

static bool is_same(struct stretch one, struct stretch other)
{
    return stretch_size(one) > 0 && one.first == other.first && one.end == other.end;
}

/* Two counts that are always equal cannot be told apart. */
static bool has_rival(const struct sequence *sequence, struct outline outline)
{
    for (const struct sequence *other = outline.sequences;
         other < outline.sequences + outline.count; other++)
        if (other->counter != sequence->counter &&
            (is_same(other->lines, sequence->lines) || is_same(other->rows, sequence->rows)))
            return true;
    return false;
}

struct outline counts_fullest(struct outline confirmed, struct arena *arena)
{
    struct outline kept = {0};
    const struct sequence *end = confirmed.sequences + confirmed.count;
    for (const struct sequence *one = confirmed.sequences; one < end; one++) {
        struct sequence whole = *one;
        bool is_fullest = true;
        for (const struct sequence *other = confirmed.sequences; other < end; other++) {
            if (other->counter != one->counter)
                continue;
            is_fullest &=
                other < one ? fullness(other) < fullness(one) : fullness(other) <= fullness(one);
            /* One count for a row and for the lines after it. */
            if (one->rule < LINKS_DROP && stretch_size(one->rows) && !stretch_size(whole.lines) &&
                other->lines.first >= one->rows.end && other->length == one->length)
                whole.lines = other->lines;
        }
        if (is_fullest && !has_rival(&whole, confirmed))
            *ARENA_APPEND(arena, kept.sequences, kept.count) = whole;
    }
    kept.likely_count = kept.count;
    return kept;
}
