/* A case is one or two sections. A section is a heading line and then as many lines as some of the
 * heading's numbers add up to, give or take a constant: "n m" and m edges, or "n" and one array.
 * Every such form is tried, and those that tile the input exactly are kept. */
#include "judge/stress/cases.h"

#include <string.h>

enum {
    SUMMED_CELLS = 3,
    MASKS = 1 << SUMMED_CELLS,
    CONSTANTS = 5,
    SECTION_FORMS = MASKS * CONSTANTS,
    NO_SECTION = -1,
};

struct form {
    int sections[2]; /* each below SECTION_FORMS; the second may be NO_SECTION */
    bool counted;
    struct stretch lines; /* to be tiled */
};

static int mask_of(int section)
{
    return section / CONSTANTS;
}

/* Moves *line past a section whose heading must have *width cells, unless that is not known yet. */
static bool pass_section(const struct table *table, int section, size_t end, size_t *width,
                         size_t *line)
{
    static const int constants[CONSTANTS] = {0, 1, 2, -1, 3};
    if (*line >= end || (*width != NO_CELL && *width != table_width(table, *line)))
        return false;
    *width = table_width(table, *line);
    const struct cell *heading = table_line(table, *line);
    long long body = constants[section % CONSTANTS];
    for (size_t i = 0; i < SUMMED_CELLS; i++) {
        if (!(mask_of(section) >> i & 1))
            continue;
        if (i >= *width || !cell_is_within(&heading[i], end))
            return false;
        body += heading[i].value;
    }
    *line += 1 + (size_t)body;
    return body >= 0 && *line <= end;
}

/* The number of cases, or 0 if the form does not fit. */
static size_t tile(const struct table *table, const struct form *form, size_t *starts)
{
    size_t widths[2] = {NO_CELL, NO_CELL};
    size_t most = form->counted ? (size_t)table->cells[0].value : table->line_count;
    size_t count = 0;
    size_t line = form->lines.first;
    while (line < form->lines.end && count < most) {
        starts[count++] = line;
        for (size_t i = 0; i < 2 && form->sections[i] != NO_SECTION; i++)
            if (!pass_section(table, form->sections[i], form->lines.end, &widths[i], &line))
                return 0;
    }
    starts[count] = line;
    return line == form->lines.end && (!form->counted || count == most) ? count : 0;
}

/* Without a count to confirm them, cases of a fixed length would fit almost any table. */
static bool is_telling(const struct table *table, const struct form *form)
{
    if (form->counted)
        return true;
    if (form->sections[1] != NO_SECTION)
        return mask_of(form->sections[1]) != 0;
    return mask_of(form->sections[0]) != 0 ||
           (table_width(table, 0) != table_width(table, 1) && form->sections[0] > 0);
}

/* Such as "0 0", "-1" or "END". */
static bool could_end_input(const struct table *table, size_t line)
{
    for (size_t i = 0; i < table_width(table, line); i++)
        if (table_line(table, line)[i].is_number && table_line(table, line)[i].value > 0)
            return false;
    return true;
}

struct finder {
    const struct table *table;
    struct arena *arena;
    size_t *starts;
    struct division *found;
    size_t count;
};

static void try_form(struct finder *finder, const struct form *form)
{
    size_t count = is_telling(finder->table, form) ? tile(finder->table, form, finder->starts) : 0;
    size_t size = (count + 1) * sizeof(size_t);
    if (count == 0 || finder->count == MOST_DIVISIONS)
        return;
    for (size_t i = 0; i < finder->count; i++)
        if (finder->found[i].count == count &&
            !memcmp(finder->found[i].starts, finder->starts, size))
            return;
    size_t *starts = memcpy(arena_keep(finder->arena, xcalloc(1, size)), finder->starts, size);
    finder->found[finder->count++] = (struct division){starts, count, form->counted};
}

size_t find_divisions(const struct table *table, struct arena *arena,
                      struct division found[MOST_DIVISIONS])
{
    size_t lines = table->line_count;
    if (lines < 2)
        return 0;
    AUTO_FREE size_t *starts = xcalloc(lines + 1, sizeof *starts);
    struct finder finder = {table, arena, starts, found, 0};
    bool may_be_counted = table_width(table, 0) == 1 && cell_is_within(table->cells, lines);
    bool may_be_ended = could_end_input(table, lines - 1);
    for (int second = NO_SECTION; second < SECTION_FORMS; second++) {
        for (int first = 0; first < SECTION_FORMS && may_be_counted; first++)
            try_form(&finder, &(struct form){{first, second}, true, {1, lines}});
        for (int first = 0; first < SECTION_FORMS; first++) {
            if (may_be_ended)
                try_form(&finder, &(struct form){{first, second}, false, {0, lines - 1}});
            try_form(&finder, &(struct form){{first, second}, false, {0, lines}});
        }
    }
    return finder.count;
}
