/* What is worked out from a description before anything is drawn: the part that each name plays,
 * and the rules that its value bears on. */
#ifndef JUDGE_INPUT_DRAW_SURVEY_H
#define JUDGE_INPUT_DRAW_SURVEY_H

#include "judge/input/families.h"
#include "judge/input/spec.h"

/* An unknown is a variable, or after those the number of rounds of a `repeat until`. */
enum { MOST_UNKNOWNS = SPEC_MOST_VARIABLES + SPEC_MOST_SCOPES };

struct unknown_set {
    uint64_t bits[MOST_UNKNOWNS / 64];
};

struct expr_list {
    const struct expr **exprs;
    size_t count;
};

/* A condition that applies, or else that `scope` has a possible number of rows. */
struct draw_rule {
    const struct condition *condition;
    int scope;
    struct unknown_set unknowns;
    struct expr_list lookups; /* those that go by i or j to another row */
    int *optional;            /* its variables that some rows lack */
    size_t optional_count;
};

struct rule_list {
    const struct draw_rule **rules;
    size_t count;
};

struct role {
    enum part part;                    /* PART_COUNT if no family applies */
    bool is_size;                      /* for a word: its length varies by itself */
    int size_rank;                     /* how many sizes come before it */
    int partner;                       /* the other of a pair, or NO_VARIABLE */
    bool is_position;                  /* a size is its upper bound */
    bool is_ordered;                   /* a condition compares it with its partner */
    int counts_edges, counts_vertices; /* the scope of a graph, or NO_SCOPE */
    const struct expr *set;            /* an EXPR_AMONG that it must meet */
    /* From row to row it must rise (1) or fall (-1) by at least `step`; or 0. */
    int direction;
    int64_t step;
    struct rule_list ahead; /* the rules that its value bears on, and that later values pass on */
    bool is_shared;         /* one of those holds a sum or the like */
    struct expr_list distincts; /* that it is the last variable of */
};

struct scope_role {
    bool may_lack, is_cases;
    bool is_free; /* no value in it bears on another */
    bool has_inner;
    int last_variable;        /* within it */
    struct rule_list entry;   /* the rules that name something within it */
    struct expr_list tallies; /* the sums, counts, minima and maxima over it */
    struct expr_list distincts;
    const struct expr *shape; /* the first over it, if its edges can be built */
    unsigned shapes;          /* a bit for the kind of each on the same ends, by shape_bit */
    int weight;               /* the first other number in an edge's row, or NO_VARIABLE */
};

struct survey {
    struct arena arena;
    const struct spec *spec;
    size_t unknown_count;
    struct rule_list all;
    struct role *roles; /* for each unknown */
    struct scope_role *scopes;
    int size_count;
    bool has_part[PART_COUNT];
};

#define AUTO_SURVEY __attribute__((cleanup(survey_free)))
void survey_start(struct survey *survey, const struct spec *spec, const bool *groups);
void survey_free(struct survey *survey);
/* roles.c */
void assign_roles(struct survey *survey);
/* order.c */
void find_orders(struct survey *survey, const bool *groups);

static inline bool set_has(const struct unknown_set *set, int unknown)
{
    return set->bits[unknown / 64] >> unknown % 64 & 1;
}

static inline unsigned shape_bit(enum expr_kind kind)
{
    return 1U << (kind - EXPR_DISTINCT);
}

static inline bool must_be_tree(const struct scope_role *scope)
{
    return scope->shapes & (shape_bit(EXPR_TREE) | shape_bit(EXPR_PATH) | shape_bit(EXPR_STAR));
}

static inline bool must_be_forest(const struct scope_role *scope)
{
    return must_be_tree(scope) || scope->shapes & shape_bit(EXPR_FOREST);
}

static inline int rounds_of(const struct spec *spec, int scope)
{
    return (int)spec->variable_count + scope;
}

/* terms.c */
/* Whether it is a bare name, or one such as A[i] that means the same. */
bool names_own_row(const struct spec *spec, const struct expr *expr);
/* The last variable that has a part in it, or NO_VARIABLE. */
int last_variable(const struct expr *expr);
/* An i or a j in it, or NULL. */
const struct expr *index_within(const struct expr *expr);

#endif
