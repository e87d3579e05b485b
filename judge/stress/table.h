/* An input of unknown format as lines of cells, and a draft of changes to it. */
#ifndef JUDGE_STRESS_TABLE_H
#define JUDGE_STRESS_TABLE_H

#include "core/text.h"

#define NO_CELL SIZE_MAX

struct cell {
    struct span text;
    bool is_number; /* a whole one, of at most 18 digits, with no leading zero */
    long long value;
};

struct table {
    struct span text;
    struct cell *cells;
    size_t cell_count;
    size_t *line_starts; /* each line's first cell, and then cell_count */
    size_t line_count;
};

/* The text must end with a NUL, and outlive the table. */
void table_read(struct table *table, struct span text);
void table_free(struct table *table);

static inline size_t table_width(const struct table *table, size_t line)
{
    return table->line_starts[line + 1] - table->line_starts[line];
}

static inline const struct cell *table_line(const struct table *table, size_t line)
{
    return table->cells + table->line_starts[line];
}

/* Whether a cell is a number from 0 to `most`. */
static inline bool cell_is_within(const struct cell *cell, size_t most)
{
    return cell->is_number && cell->value >= 0 && (size_t)cell->value <= most;
}

/* From `first` up to but not including `end`. */
struct stretch {
    size_t first, end;
};

static inline size_t stretch_size(struct stretch stretch)
{
    return stretch.end - stretch.first;
}

static inline bool stretch_holds(struct stretch stretch, size_t index)
{
    return index >= stretch.first && index < stretch.end;
}

struct cell_change {
    enum { CHANGE_NONE, CHANGE_DROP, CHANGE_VALUE, CHANGE_TEXT, CHANGE_CUT, CHANGE_REPEAT } kind;
    union {
        long long value;
        struct span text;
        struct stretch cut; /* of the cell's letters */
        struct {
            size_t copies; /* more than there were */
            size_t letter; /* or NO_CELL for the whole cell */
        };
    };
};

struct draft {
    const struct table *table;
    struct cell_change *changes; /* one for each cell */
    bool *dropped_lines;
    struct stretch repeated; /* lines that so many copies follow */
    size_t copies;
};

void draft_start(struct draft *draft, const struct table *table);
void draft_set(struct draft *draft, size_t cell, long long value);
void draft_set_text(struct draft *draft, size_t cell, struct span text);
/* Appends the changed text, with its blanks as they were, and frees the draft. */
void draft_finish(struct draft *draft, struct buffer *into);

#endif
