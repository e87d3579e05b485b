/* What the names of a description mean to one who changes an input: which numbers count, which name
 * a vertex or a position, and which lists keep an order. */
#ifndef JUDGE_INPUT_MODEL_H
#define JUDGE_INPUT_MODEL_H

#include "judge/input/work_out.h"

/* factor * variable + offset. The variable is NO_VARIABLE if the expression has another form. */
struct linear {
    int variable;
    int64_t factor, offset;
};

struct meaning {
    bool is_size;         /* it counts rows, letters or vertices */
    bool is_in_layout;    /* the rows or letters that follow depend on it */
    struct linear length; /* of a word */
    bool has_free_length;
    /* A label is a vertex or a position: it runs from `first` to `last`, which has a size in it. */
    struct linear last;
    int64_t first;
    bool is_permutation; /* of the numbers from `first` on */
    int direction;       /* 1 if its list is sorted upwards, -1 if downwards */
    bool is_distinct;
};

/* All that the shapes say of the edges in one scope. */
struct model_graph {
    int scope;
    int64_t first;
    struct linear last;
    int ends[2];          /* the second is NO_VARIABLE in a list of parents, */
    int64_t index_offset; /* where it is i plus this */
    bool is_tree, is_connected, is_simple;
};

enum { MODEL_MOST_GRAPHS = 8 };

struct input_model {
    const struct spec *spec;
    const bool *groups;
    /* Whether every changed input must meet the conditions. If not, they are guesses that only
     * guide the changes, and a validator has the last word. */
    bool is_binding;
    struct meaning meanings[SPEC_MOST_VARIABLES];
    struct linear counts[SPEC_MOST_SCOPES];
    struct model_graph graphs[MODEL_MOST_GRAPHS];
    size_t graph_count;
};

/* The spec and the groups must outlive the model, which owns nothing. */
void model_start(struct input_model *model, const struct spec *spec, const bool *groups,
                 bool is_binding);
/* Reads a text with any spacing. False if it has another layout; free the value in any case. */
bool model_read(const struct input_model *model, struct span text, struct input_value *input);
/* NULL if the scope's rows are not edges. */
const struct model_graph *model_graph_in(const struct input_model *model, int scope);
/* Whether it is a number that can change while the layout stays. */
bool model_is_data(const struct input_model *model, int variable);

/* As the variable is stored. A side with no bound is INT64_MIN or INT64_MAX. */
struct value_range {
    int64_t least, most;
};

/* What the bounds leave a variable in the cursor's row. */
struct value_range model_range(const struct input_model *model, struct input_cursor *cursor,
                               int variable);
/* 149873 gives 200000, and -98 gives -100, as a limit is mostly round. */
int64_t round_limit(int64_t number);

#endif
