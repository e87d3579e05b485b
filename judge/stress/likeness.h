/* Stands in for a validator. From a generator's inputs it learns which numbers count what, and
 * which values each place holds, and then allows only edits that agree with them. */
#ifndef JUDGE_STRESS_LIKENESS_H
#define JUDGE_STRESS_LIKENESS_H

#include "judge/stress/counts.h"

/* A place is one of the first rows under a count, or a column of the other lines of one width. */
enum { ROW_PLACES = 3, WIDEST_COLUMNS = 7 };
enum { PLACE_COUNT = ROW_PLACES + 2 * WIDEST_COLUMNS * WIDEST_COLUMNS };

struct likeness {
    struct counts counts;
    struct seen_values {
        bool seen;
        long long least, most;
        bool exceeds_count;
        bool rises, falls, repeats; /* from one cell of a row to the next */
    } places[PLACE_COUNT];
    bool has_unknown_count; /* inputs differ in length for a reason that was not found */
};

#define AUTO_LIKENESS __attribute__((cleanup(likeness_free)))
/* Each sample must end with a NUL. */
void likeness_learn(struct likeness *likeness, const struct span *samples, size_t count);
void likeness_free(struct likeness *likeness);

/* One input as a likeness reads it. */
struct input_reading {
    const struct likeness *likeness;
    struct outline outline; /* the sequences that may lose items */
    struct cell_use {
        size_t place;
        size_t count; /* the cell of the count above it, or NO_CELL */
        bool is_counter, is_in_list, is_explained;
    } * uses;
};

/* The arena owns the reading. */
struct input_reading likeness_read(const struct likeness *likeness, const struct table *table,
                                   struct arena *arena);
/* Whether a cell is in a list whose values come in any order. */
bool reading_is_free(const struct input_reading *reading, size_t cell);
bool reading_allows_drop(const struct input_reading *reading, const struct sequence *sequence,
                         struct stretch items, const struct draft *draft);
bool reading_allows_values(const struct input_reading *reading, const struct draft *draft);

#endif
