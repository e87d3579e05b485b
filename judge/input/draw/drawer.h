/* What the parts of the drawer share.
 *
 * Values are drawn in the order of the layout. Each unknown has bounds, which the rules narrow as
 * earlier values become known, so that a value leaves room for those after it. A family wishes for
 * a value, and gets the nearest that the rules allow. Bounds cannot see every dead end, so a row,
 * or the whole input, may be drawn again, within a limit on the work. */
#ifndef JUDGE_INPUT_DRAW_DRAWER_H
#define JUDGE_INPUT_DRAW_DRAWER_H

#include "core/pcg32.h"
#include "judge/input/draw.h"
#include "judge/input/draw/range.h"
#include "judge/input/draw/survey.h"
#include "judge/input/draw/taken.h"
#include "judge/input/work_out.h"

/* Of a number as it is stored, or of a word's length. With least > most, it can have no value. */
struct bounds {
    wide least, most;
    bool is_sure; /* its branch of an `if` or a `one of` is taken, or it has none */
};

enum stage { STAGE_AHEAD, STAGE_OPEN, STAGE_DONE };

/* A sum, count, minimum or maximum over a scope that is open. */
struct running_tally {
    struct number_range total; /* of the rows that are done */
    bool has_total;
    struct number_range each; /* what any later row may add */
};

enum { MOST_DEMANDS = 64 };

/* What the rules ask of the word that is about to be drawn. */
struct word_demands {
    int variable;
    const struct expr *patterns[MOST_DEMANDS];
    size_t pattern_count;
    struct pin {
        size_t place;
        unsigned char letter;
        bool is_banned;
    } pins[MOST_DEMANDS];
    size_t pin_count;
    struct quota {
        unsigned char letter;
        wide least, most;
    } quotas[256];
    size_t quota_count;
    struct bounds kinds, reach; /* its different_letters, and its alphabet */
    struct span whole;          /* starts at NULL unless it must be this word */
};

/* How the current list of a variable is drawn. */
struct column_style {
    enum family family;
    uint64_t salt;
    bool is_built;     /* it was filled in before its rows were drawn */
    int64_t *wishes;   /* for each row of the list, if a graph has weights in mind */
    wide paired_wish;  /* for the second of a pair */
    size_t paired_row; /* plus 1 */
};

enum trouble { TROUBLE_DEAD_END, TROUBLE_TOO_LARGE, TROUBLE_NO_LEAST, TROUBLE_NO_GREATEST };

enum knowledge {
    IS_OPEN,    /* within its range */
    IS_FIXED,   /* a word that is drawn */
    IS_MISSING, /* so a condition on it holds */
};

/* Of a truth, the range is within 0 and 1. Of a word, it is that of the length. */
struct estimate {
    enum knowledge state;
    struct number_range range;
};

struct kept_estimate {
    const struct expr *expr;
    uint64_t stamp;
    struct estimate estimate;
};

struct drawer {
    const struct spec *spec;
    const struct survey *survey;
    struct input_value *input;
    struct input_cursor cursor; /* moves to other rows while a rule is applied there */
    struct pcg32 random;
    struct blend blend;
    enum draw_size size;
    uint64_t salt;
    int slack;    /* how far above their least the sizes must be */
    int halvings; /* how often all sizes are halved, after dead ends */
    int thrift;   /* how often the sizes of cases are halved, after an input that was too large */

    struct bounds *now;   /* in the current row, or in every row of a scope that is ahead */
    struct bounds *later; /* in the later rows of a scope that is open */
    struct bounds *saved; /* three sets, for trying a value out */
    enum stage stages[SPEC_MOST_SCOPES];
    size_t rows[SPEC_MOST_SCOPES]; /* those being drawn */
    int scope;                     /* the innermost that is open */
    int retries;                   /* of the current row */
    struct running_tally *tallies; /* by the aggregate's memo */
    struct taken *takens;          /* likewise */
    struct column_style *styles;

    /* While rules are applied. */
    bool has_changed;
    bool is_sharing; /* a row may take only its share of a sum */
    bool wants_even_shares;
    uint64_t luck;     /* rounds the shares */
    int only_within;   /* the scope whose unknowns may be narrowed */
    int only_variable; /* or the one variable, unless NO_VARIABLE */
    struct word_demands *demands;
    /* Narrowing asks for each part of a condition many times, so estimates are kept meanwhile. */
    struct kept_estimate *kept;
    size_t kept_mask;
    uint64_t stamp; /* odd while one condition is applied, and new for each */

    int64_t *vertices; /* of the latest graph, from one end to the other */
    size_t vertex_count;
    struct span latest_word;
    char *spare; /* room for words */
    size_t spare_size;
    int opening_letter; /* the rare letter that goes in a grid's first corner, or 0 */

    uint64_t work, work_limit;
    size_t values, letters;
    enum trouble trouble;
    const struct draw_rule *broken; /* the latest that could not be met */
    int stuck;                      /* the unknown that could not be drawn */
};

/* estimate.c */
struct estimate estimate(struct drawer *drawer, const struct expr *expr);
/* How many rows a scope that is ahead will have. */
struct number_range estimate_count(struct drawer *drawer, int scope);
/* What one row adds to an aggregate. */
struct estimate estimate_term(struct drawer *drawer, const struct expr *aggregate);
/* The same, with 0 among the values if the row may add nothing. */
struct estimate estimate_any_term(struct drawer *drawer, const struct expr *aggregate);
void tally_add(struct running_tally *tally, const struct expr *aggregate, struct estimate term);
/* The bounds to narrow for a name or a lookup, or NULL if it means no value that is next. */
struct bounds *bounds_to_narrow(struct drawer *drawer, const struct expr *name);
/* Whether the cursor is in the row of this scope that is being drawn. */
bool is_at_open_row(const struct drawer *drawer, int scope);
bool counts_letters(struct drawer *drawer, const struct expr *count);

/* narrow.c. Each is false if what it asks cannot be. */
/* `comparison` is not EXPR_EQUAL. A truth counts as 0 or 1. */
bool narrow(struct drawer *drawer, const struct expr *expr, enum expr_kind comparison,
            struct exact limit);
bool narrow_truth(struct drawer *drawer, const struct expr *expr, bool truth);
bool narrow_count(struct drawer *drawer, int scope, enum expr_kind comparison, struct exact limit);

/* demands.c. Each does nothing unless it is about the word that is next. */
/* `expr` is an alphabet, different_letters, occurs or count. False if it cannot be. */
bool demand_letters(struct drawer *drawer, const struct expr *expr, enum expr_kind comparison,
                    struct exact limit);
void demand_pattern(struct drawer *drawer, const struct expr *pattern);
/* For a comparison of a word, or of one letter of it, with another. */
void demand_word(struct drawer *drawer, const struct expr *word, enum expr_kind comparison,
                 const struct expr *other);

/* tally.c. A limit that says nothing is endless. */
struct row_limits {
    enum expr_kind count_comparison;
    struct exact count;
    struct exact term;  /* on what the row adds, with the aggregate's own comparison */
    struct exact share; /* likewise, but never strict */
};
struct row_limits limit_rows(struct drawer *drawer, const struct expr *aggregate,
                             enum expr_kind comparison, struct exact limit);

/* room.c */
/* For a shape, a `distinct` or a `permutation` that must hold. */
bool narrow_structure(struct drawer *drawer, const struct expr *expr);

/* Whether the rare letters of a grid, such as a start and a goal, go in opposite corners. */
static inline bool wants_corners(const struct drawer *drawer)
{
    return !drawer->retries && drawer->blend.of[PART_GRIDS] != PLAIN &&
           drawer->blend.of[PART_GRIDS] != GRID_SPARSE;
}

static inline bool is_upper(enum expr_kind comparison)
{
    return comparison == EXPR_LESS || comparison == EXPR_AT_MOST;
}

/* rules.c */
bool apply_rules(struct drawer *drawer, struct rule_list rules);
/* The bounds that an unknown has if each row takes its share of the sums. Changes no bounds. */
bool find_share(struct drawer *drawer, int unknown, struct bounds *share);
void copy_bounds(const struct drawer *drawer, struct bounds *to, const struct bounds *from);

/* wishes.c */
/* Both ends are included. */
wide random_within(struct drawer *drawer, wide least, wide most);
uint64_t random_bits(struct drawer *drawer);
void start_column(struct drawer *drawer, int variable);
/* Fills a list at once, if its numbers are plainly random. Returns whether it is filled. */
bool fill_column(struct drawer *drawer, int variable);
wide wish_for_number(struct drawer *drawer, int variable, struct bounds bounds);

/* sizes.c */
wide wish_for_size(struct drawer *drawer, int unknown, struct bounds bounds);

/* number.c */
/* Leaves the value in the unknown's bounds, and that of a variable in the input too. */
bool draw_number(struct drawer *drawer, int unknown);
/* Sets the trouble if not. */
bool is_bounded(struct drawer *drawer, int unknown, struct bounds bounds);
/* Whether no `distinct` has seen the row, now that this variable is set. */
bool is_fresh(struct drawer *drawer, int variable);
void note_taken(struct drawer *drawer, const struct expr *distinct);

/* word.c */
bool draw_word(struct drawer *drawer, int variable);

/* letters.c */
struct alphabet {
    unsigned char letters[256];
    size_t count;
};
/* How long words of so many kinds of letter must be for `count` of them to differ. */
size_t letters_to_count(size_t kinds, size_t count);
void wish_for_letters(struct drawer *drawer, int variable, const struct alphabet *alphabet,
                      char *word, size_t length);

/* graph.c */
bool draw_edges(struct drawer *drawer, int scope);

/* walk.c */
bool draw_layout(struct drawer *drawer);

/* The place of the current row in its list, from 0, and the length of that list. */
static inline size_t row_place(const struct drawer *drawer, int scope)
{
    return drawer->rows[scope] - cursor_extent(&drawer->cursor, scope).first;
}

static inline size_t row_total(const struct drawer *drawer, int scope)
{
    struct extent extent = cursor_extent(&drawer->cursor, scope);
    return extent.end - extent.first;
}

static inline bool is_tired(const struct drawer *drawer)
{
    return drawer->work > drawer->work_limit + 500 * (uint64_t)drawer->values + drawer->letters;
}

#endif
