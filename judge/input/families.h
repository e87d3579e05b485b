/* The families that inputs are drawn from, and the blends that combine them. */
#ifndef JUDGE_INPUT_FAMILIES_H
#define JUDGE_INPUT_FAMILIES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* What a family applies to. */
enum part {
    PART_SIZES,
    PART_CASES,
    PART_TREES,
    PART_GRAPHS,
    PART_LABELS,
    PART_GRIDS,
    PART_WORDS,
    PART_NUMBERS, /* in lists */
    PART_SINGLES, /* numbers outside lists, which have some of the same families */
    PART_PAIRS,
    PART_CHOICES,
    PART_COUNT,
};

enum family {
    PLAIN, /* random, for any part */
    SIZE_LEAST,
    SIZE_TINY,
    SIZE_SMALL,
    SIZE_MIDDLE,
    SIZE_GREATEST,
    SIZE_NEAR_GREATEST,
    SIZE_FIRST_LEAST,
    SIZE_FIRST_GREATEST,
    SIZE_REST_HALF,
    SIZE_REST_TINY,
    CASES_ONE,
    CASES_FEW,
    CASES_MOST,
    TREE_PATH,
    TREE_STAR,
    TREE_CATERPILLAR,
    TREE_BROOM,
    TREE_BINARY,
    TREE_DEEP,
    GRAPH_TREE,
    GRAPH_PATH,
    GRAPH_CYCLE,
    GRAPH_GRID,
    GRAPH_DENSE,
    GRAPH_HUB,
    GRAPH_PIECES,
    GRAPH_AGAINST_QUEUE,
    GRAPH_AGAINST_STALE,
    LABELS_KEPT,
    LABELS_REVERSED,
    LABELS_FROM_END,
    LABELS_FROM_MIDDLE,
    GRID_EMPTY,
    GRID_FULL,
    GRID_SPARSE,
    GRID_WINDING_ROWS,
    GRID_WINDING_COLUMNS,
    WORD_ONE_LETTER,
    WORD_TWO_LETTERS,
    WORD_THREE_LETTERS,
    WORD_ODD_END,
    WORD_PERIODIC,
    WORD_PALINDROME,
    WORD_FIBONACCI,
    WORD_THUE_MORSE,
    WORD_WITHIN,
    NUMBER_LEAST,
    NUMBER_GREATEST,
    NUMBER_NEAR_BOUND,
    NUMBER_MIDDLE,
    NUMBER_SMALL,
    NUMBER_POWERS,
    NUMBER_PRIMES,
    NUMBER_FEW, /* the first that takes a list */
    NUMBER_RISING,
    NUMBER_FALLING,
    NUMBER_NEARLY_RISING,
    NUMBER_OUTLIER,
    NUMBER_COLLIDING,
    NUMBER_ROUND,
    NUMBER_MIXED,
    PAIR_EQUAL,
    PAIR_ADJACENT,
    PAIR_WHOLE,
    PAIR_NESTED,
    PAIR_FAR,
    CHOICE_MOSTLY_FIRST,
    CHOICE_MOSTLY_LATER,
    FAMILY_COUNT,
};

struct family_entry {
    enum part part;
    const char *name;
    const char *words; /* @ stands for the part's names, < for the first and > for the rest */
};

/* A family for each part. */
struct blend {
    enum family of[PART_COUNT];
};

extern const struct family_entry family_table[FAMILY_COUNT];

bool family_fits(enum family family, enum part part);
/* One of a part's families, or PLAIN, as a random number has it. */
enum family family_by_luck(enum part part, uint64_t luck);
/* The blends that `cover` takes in turn. They have no end. */
struct blend blend_number(size_t index);
/* Spreads the bits of two numbers over one. */
uint64_t scramble(uint64_t a, uint64_t b);

#endif
