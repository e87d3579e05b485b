/* The items that a size counts, wherever they show: as rows, as letters, or as the vertices and
 * positions that other values name. Dropping items changes all those places together. */
#ifndef JUDGE_INPUT_ITEMS_H
#define JUDGE_INPUT_ITEMS_H

#include "judge/input/change.h"

/* Items of one kind, in one place of an input. */
struct item_run {
    enum { RUN_OF_SIZE, RUN_OF_ROWS, RUN_OF_LETTERS } kind;
    int variable; /* the size; or the word, which is NO_VARIABLE for all words of free length */
    int scope;    /* of the variable, or of the rows that no size counts */
    size_t row;   /* of the variable, or around the rows */
    size_t length;
    size_t peers; /* how many such runs the input has, as in its other cases */
    bool has_labels;
};

struct item_runs {
    struct item_run *runs;
    size_t count;
};

/* Where there are very many of a kind, it takes a few hundred. The arena owns them. */
struct item_runs find_item_runs(const struct input_model *model, const struct input_value *input,
                                struct arena *arena);

/* What becomes of the values that name a dropped item. */
enum drop_way {
    DROP_MERGING,  /* they name a neighbour of it, so a graph's edges are contracted */
    DROP_REMOVING, /* their rows go too */
    DROP_PLAINLY,  /* no value is renumbered */
    DROP_WAYS,
};

void drop_items(struct input_change *change, const struct item_run *run, struct stretch items,
                enum drop_way way);
/* Of the graph in one row of its parent scope. */
size_t count_vertices(const struct input_value *input, const struct model_graph *graph,
                      size_t parent_row);
/* Marks the loops and the repeated edges among those in one row of the graph's parent scope, and
 * lowers their count. */
void drop_repeated_edges(struct input_change *change, const struct model_graph *graph,
                         size_t parent_row);

#endif
