#include "judge/stress/outline.h"

#include "judge/stress/cases.h"

/* Looking at the start of a long input is enough, since the rest moves up as it shrinks. */
enum { MOST_HEADINGS = 200, MOST_PLAIN_LINES = 200, WIDEST_HEADING = 6, WIDEST_EDGE = 5 };
enum { MOST_STARTS = 4 + 2 * WIDEST_HEADING };

struct survey {
    const struct table *table;
    struct arena *arena;
    struct outline outline;
    size_t *run_ends; /* for each line, the next one of another width */
    bool *was_heading;
    size_t heading_count;
};

/* A number in a heading line, which may count something in the lines of `body`. */
struct count {
    size_t cell;
    size_t value;
    size_t heading;
    struct stretch body;
};

static void add_sequence(struct survey *survey, struct sequence sequence)
{
    if (sequence.length > 0)
        *ARENA_APPEND(survey->arena, survey->outline.sequences, survey->outline.count) = sequence;
}

static bool read_count(const struct survey *survey, size_t heading, size_t column, size_t end,
                       struct count *count)
{
    const struct table *table = survey->table;
    size_t cell = table->line_starts[heading] + column;
    *count = (struct count){cell, (size_t)table->cells[cell].value, heading, {heading + 1, end}};
    return cell_is_within(&table->cells[cell], table->text.size) && count->value > 0;
}

static size_t add_start(size_t *starts, size_t known, size_t line, struct stretch body)
{
    for (size_t i = 0; i < known; i++)
        if (starts[i] == line)
            return known;
    starts[known] = line;
    return known + stretch_holds(body, line);
}

/* Where the items may begin: soon after the heading, or after what its other numbers count. */
static size_t list_starts(const struct survey *survey, const struct count *count,
                          size_t starts[MOST_STARTS])
{
    size_t known = 0;
    for (size_t skip = 0; skip < 3; skip++)
        known = add_start(starts, known, count->body.first + skip, count->body);
    for (size_t i = 0; i < table_width(survey->table, count->heading); i++) {
        struct count other;
        if (!read_count(survey, count->heading, i, count->body.end, &other) ||
            other.cell == count->cell)
            continue;
        known = add_start(starts, known, count->body.first + other.value, count->body);
        known = add_start(starts, known, count->body.first + other.value + 1, count->body);
    }
    return known;
}

static bool is_word_of(const struct table *table, size_t line, size_t letters)
{
    return letters > 1 && table_width(table, line) == 1 &&
           table_line(table, line)->text.size == letters;
}

/* A sequence over the lines from `start` on that have a column for each item. They may be none. */
static struct sequence rows_from(const struct survey *survey, const struct count *count,
                                 size_t start, size_t end)
{
    const struct table *table = survey->table;
    struct sequence sequence = {
        .length = count->value, .counter = count->cell, .rows = {start, start}};
    sequence.by_letter = is_word_of(table, start, count->value);
    size_t width = table_width(table, start);
    if (sequence.by_letter)
        while (sequence.rows.end < end && is_word_of(table, sequence.rows.end, count->value))
            sequence.rows.end++;
    else if (width > 0 && (width == count->value || width + 1 == count->value))
        sequence.rows.end = survey->run_ends[start] < end ? survey->run_ends[start] : end;
    return sequence;
}

static bool is_small_number_row(const struct table *table, size_t line, size_t columns, size_t most)
{
    for (size_t i = 0; i < columns; i++)
        if (!cell_is_within(&table_line(table, line)[i], most))
            return false;
    return true;
}

static void add_row_sequences(struct survey *survey, const struct count *count, size_t start)
{
    struct sequence sequence = rows_from(survey, count, start, count->body.end);
    /* Lines of this width may belong to two counts that happen to be equal. */
    for (size_t rows = stretch_size(sequence.rows); rows > 0; rows = rows > 2 ? 2 : rows - 1) {
        sequence.rows.end = start + rows;
        add_sequence(survey, sequence);
        struct sequence other = sequence;
        other.renumbers = true;
        if (rows <= 2 && !sequence.by_letter &&
            is_small_number_row(survey->table, start, table_width(survey->table, start),
                                sequence.length))
            add_sequence(survey, other);
        other = sequence;
        other.rule = LINKS_CLAMP;
        other.links = (struct stretch){sequence.rows.end, count->body.end};
        if (rows <= 2 && stretch_size(other.links))
            add_sequence(survey, other);
    }
}

static bool is_loose(const struct survey *survey, struct stretch lines, struct stretch body)
{
    return lines.end != body.end && survey->run_ends[lines.first] != lines.end;
}

static bool is_likely_list(const struct survey *survey, struct stretch lines, struct stretch body)
{
    return stretch_size(lines) > 0 && lines.end <= body.end &&
           (lines.first == body.first || !is_loose(survey, lines, body));
}

static void add_line_sequences(struct survey *survey, const struct count *count,
                               struct stretch lines)
{
    if (!is_likely_list(survey, lines, count->body))
        return;
    struct sequence square = rows_from(survey, count, lines.first, lines.end);
    square.lines = lines;
    if (stretch_size(square.rows) == count->value)
        add_sequence(survey, square);
    add_sequence(survey, (struct sequence){.length = stretch_size(lines),
                                           .counter = count->cell,
                                           .lines = lines,
                                           .is_loose = is_loose(survey, lines, count->body)});
}

static bool are_edges(const struct survey *survey, struct stretch lines, const struct count *count)
{
    if (!is_likely_list(survey, lines, count->body) || survey->run_ends[lines.first] < lines.end)
        return false;
    size_t width = table_width(survey->table, lines.first);
    for (size_t line = lines.first; line < lines.end; line++)
        if (width < 2 || width > WIDEST_EDGE ||
            !is_small_number_row(survey->table, line, 2, count->value))
            return false;
    return true;
}

/* Takes the count for a number of vertices, whose edges begin at `start`. */
static void add_graph_sequences(struct survey *survey, const struct count *count, size_t start)
{
    for (size_t i = 0; i < table_width(survey->table, count->heading); i++) {
        struct count edges;
        if (!read_count(survey, count->heading, i, count->body.end, &edges))
            continue;
        bool is_tree = edges.cell == count->cell;
        struct stretch links = {start, start + edges.value - is_tree};
        if (!are_edges(survey, links, count))
            continue;
        struct sequence sequence = rows_from(survey, count, count->body.first, start);
        sequence.links = links;
        sequence.is_loose = is_loose(survey, links, count->body);
        sequence.link_counter = edges.cell;
        sequence.rule = LINKS_DROP;
        add_sequence(survey, sequence);
        sequence.rule = LINKS_CONTRACT;
        sequence.length = stretch_size(links);
        add_sequence(survey, sequence);
    }
}

static void survey_heading(struct survey *survey, size_t heading, size_t end)
{
    size_t width = table_width(survey->table, heading);
    if (survey->heading_count == MOST_HEADINGS || width > WIDEST_HEADING)
        return;
    survey->heading_count++;
    survey->was_heading[heading] = true;
    for (size_t column = 0; column < width; column++) {
        struct count count;
        size_t starts[MOST_STARTS];
        if (!read_count(survey, heading, column, end, &count))
            continue;
        size_t start_count = list_starts(survey, &count, starts);
        for (size_t i = 0; i < start_count; i++) {
            add_line_sequences(survey, &count,
                               (struct stretch){starts[i], starts[i] + count.value});
            add_row_sequences(survey, &count, starts[i]);
            add_graph_sequences(survey, &count, starts[i]);
            if (starts[i] + count.value - 1 == end)
                add_line_sequences(survey, &count, (struct stretch){starts[i], end});
        }
    }
}

/* A line that stands out from the one before, or that counts exactly the lines that are left. */
static bool looks_like_heading(const struct table *table, size_t line, size_t end)
{
    size_t width = table_width(table, line);
    return width != table_width(table, line - 1) ||
           (width == 1 && table_line(table, line)->value == (long long)(end - line - 1));
}

static void survey_case(struct survey *survey, size_t first, size_t end)
{
    survey_heading(survey, first, end);
    for (size_t line = first + 1; line + 1 < end; line++)
        if (!survey->was_heading[line] && looks_like_heading(survey->table, line, end))
            survey_heading(survey, line, end);
}

static void survey_cases(struct survey *survey)
{
    struct division divisions[MOST_DIVISIONS];
    size_t count = find_divisions(survey->table, survey->arena, divisions);
    for (size_t i = 0; i < count; i++)
        if (divisions[i].count > 1)
            add_sequence(survey, (struct sequence){.length = divisions[i].count,
                                                   .counter = divisions[i].counted ? 0 : NO_CELL,
                                                   .case_starts = divisions[i].starts});
    if (survey->table->line_count > 0)
        survey_heading(survey, 0, survey->table->line_count);
    for (size_t i = 0; i < count; i++) {
        for (size_t k = 0; k < divisions[i].count; k++) {
            size_t first = divisions[i].starts[k];
            size_t end = divisions[i].starts[k + 1];
            if (first > 0 || end < survey->table->line_count)
                survey_case(survey, first, end);
        }
    }
    for (size_t line = 1; line + 1 < survey->table->line_count; line++)
        if (!survey->was_heading[line] &&
            (line == 1 || looks_like_heading(survey->table, line, survey->table->line_count)))
            survey_heading(survey, line, survey->table->line_count);
}

/* Such as "3 10 20 30" or "3 abc". */
static void add_self_counting_sequence(struct survey *survey, size_t line)
{
    const struct cell *cells = table_line(survey->table, line);
    size_t width = table_width(survey->table, line);
    if (width < 2 || !cells[0].is_number)
        return;
    bool by_letter = width == 2 && cells[0].value > 1;
    size_t length = by_letter ? cells[1].text.size : width - 1;
    if (cells[0].value == (long long)length)
        add_sequence(survey, (struct sequence){.length = length,
                                               .counter = survey->table->line_starts[line],
                                               .rows = {line, line + 1},
                                               .skipped = 1,
                                               .by_letter = by_letter});
}

static void add_uncounted_sequences(struct survey *survey, size_t line)
{
    const struct cell *cells = table_line(survey->table, line);
    size_t width = table_width(survey->table, line);
    struct sequence sequence = {.length = width, .counter = NO_CELL, .rows = {line, line + 1}};
    if (width > 1)
        add_sequence(survey, sequence);
    sequence.by_letter = true;
    for (; sequence.skipped < width && sequence.skipped < MOST_PLAIN_LINES; sequence.skipped++) {
        sequence.length = cells[sequence.skipped].text.size;
        if (!cells[sequence.skipped].is_number && sequence.length > 1)
            add_sequence(survey, sequence);
    }
}

struct outline outline_of(const struct table *table, struct arena *arena)
{
    size_t lines = table->line_count;
    AUTO_FREE size_t *run_ends = xcalloc(lines + 1, sizeof *run_ends);
    AUTO_FREE bool *was_heading = xcalloc(lines + 1, sizeof *was_heading);
    struct survey survey = {table, arena, {0}, run_ends, was_heading, 0};
    for (size_t line = lines; line-- > 0;) {
        bool goes_on = line + 1 < lines && table_width(table, line) == table_width(table, line + 1);
        run_ends[line] = goes_on ? run_ends[line + 1] : line + 1;
    }

    survey_cases(&survey);
    for (size_t line = 0; line < lines && line < MOST_PLAIN_LINES; line++)
        add_self_counting_sequence(&survey, line);
    survey.outline.likely_count = survey.outline.count;
    add_sequence(&survey,
                 (struct sequence){.length = lines, .counter = NO_CELL, .lines = {0, lines}});
    for (size_t line = 0; line < lines && line < MOST_PLAIN_LINES; line++)
        add_uncounted_sequences(&survey, line);
    return survey.outline;
}
