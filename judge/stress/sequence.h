/* A sequence is a guess that an input holds a sequence of items, and says where each item shows: as
 * a line, as a column, as a label on an edge. Dropping items changes all those places together. */
#ifndef JUDGE_STRESS_SEQUENCE_H
#define JUDGE_STRESS_SEQUENCE_H

#include "judge/stress/table.h"

/* What the lines in `links` do when items go. */
enum link_rule {
    LINKS_NONE,
    LINKS_CLAMP,    /* queries: a position moves to the nearest one that is left */
    LINKS_DROP,     /* edges: those that touch a dropped vertex go too */
    LINKS_CONTRACT, /* the items are the edges themselves, and each one's two ends become one */
};

/* Empty stretches do not apply. */
struct sequence {
    size_t length;
    size_t counter;            /* the cell that counts the items (or vertices), or NO_CELL */
    const size_t *case_starts; /* each item is the lines from its start to the next; or NULL */
    struct stretch lines;      /* a line for each item */
    struct stretch rows;       /* lines with a cell, or a letter, for each item */
    size_t skipped;            /* cells of a row before its first item */
    bool by_letter;
    bool renumbers; /* a row that is a permutation stays one */
    bool is_loose;  /* nothing but the count says where its lines or edges end */
    enum link_rule rule;
    struct stretch links;
    size_t link_counter; /* the cell that counts the links; `counter` for a tree */
};

void sequence_drop(const struct sequence *sequence, struct stretch items, struct draft *draft);
/* Adds copies of an item beside it. Leaves alone a sequence of edges to contract. */
void sequence_repeat(const struct sequence *sequence, size_t item, size_t copies,
                     struct draft *draft);

#endif
