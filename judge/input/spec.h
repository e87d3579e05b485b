/* A description of an input, as docs/input.md teaches it: a layout, and conditions on its names.
 *
 * Every `repeat` and every list is a scope, and the whole input is scope 0. A scope has a row for
 * each time round, and a variable has a value in each row of its scope. A parsed spec does not
 * change, so threads may share it. */
#ifndef JUDGE_INPUT_SPEC_H
#define JUDGE_INPUT_SPEC_H

#include "core/arena.h"
#include "core/error.h"
#include "core/text.h"
#include "judge/input/exact.h"

enum {
    SPEC_MOST_BYTES = 64 * 1024,
    SPEC_LONGEST_LINE = 1000,
    SPEC_DEEPEST = 16, /* blocks in the layout, or brackets in a condition */
    SPEC_MOST_SCOPES = 64,
    SPEC_MOST_VARIABLES = 256,
    SPEC_MOST_CONDITIONS = 4096,
    SPEC_MOST_DECIMALS = 15,
    ROOT_SCOPE = 0,
    NO_SCOPE = -1,
    NO_VARIABLE = -1,
    EVERY_GROUP = -1, /* of a condition under `where` */
};

enum value_type { TYPE_NUMBER, TYPE_WORD, TYPE_TRUTH };

/* A line of the description, for messages. */
struct spec_line {
    const char *file;
    int number; /* from 1; 0 for a text that is no file, such as that of --where */
    const char *text;
};

enum expr_kind {
    EXPR_NUMBER,
    EXPR_WORD,
    EXPR_NAME,   /* `variable`, in the current row of its scope */
    EXPR_LOOKUP, /* `variable` at the indexes in `args`, which go to its innermost scopes */
    EXPR_INDEX,  /* i or j: the number of the current row of `scope`, from 1 */
    /* Operators on `args`. */
    EXPR_NEGATE,
    EXPR_ADD,
    EXPR_SUBTRACT,
    EXPR_MULTIPLY,
    EXPR_DIVIDE,
    EXPR_MODULO,
    EXPR_POWER,
    EXPR_EQUAL,
    EXPR_UNEQUAL,
    EXPR_LESS,
    EXPR_AT_MOST,
    EXPR_GREATER,
    EXPR_AT_LEAST,
    EXPR_AND,
    EXPR_OR,
    EXPR_NOT,
    EXPR_AMONG,   /* args[0] is one of the others, which are constants */
    EXPR_MATCHES, /* args[0] fits `pieces` */
    /* Functions of `args`. */
    EXPR_ABS,
    EXPR_FLOOR,
    EXPR_GCD,
    EXPR_LESSER,
    EXPR_LARGER,
    EXPR_LENGTH,
    EXPR_DIFFERENT_LETTERS,
    EXPR_ALPHABET,
    EXPR_LETTER,
    EXPR_OCCURS,
    EXPR_DECIMALS,
    /* Of `args` in all the rows of `scope`. */
    EXPR_SUM,
    EXPR_MIN,
    EXPR_MAX,
    EXPR_COUNT,
    EXPR_DISTINCT,
    EXPR_PERMUTATION,
    /* Shapes. `args` are the first vertex, the last, and an edge's ends in each row of `scope`. */
    EXPR_GRAPH,
    EXPR_SIMPLE,
    EXPR_CONNECTED,
    EXPR_TREE,
    EXPR_PATH,
    EXPR_STAR,
    EXPR_FOREST,
    EXPR_ACYCLIC,
    EXPR_BIPARTITE,
    /* Only in a clause as it is written, where `word` holds each name and function. */
    EXPR_CHAIN, /* a < b <= c: operands at even places, and empty comparisons between them */
    EXPR_LIST,  /* a, b */
    EXPR_RANGE, /* a..b */
    EXPR_CALL,
};

static inline bool is_comparison(enum expr_kind kind)
{
    return kind >= EXPR_EQUAL && kind <= EXPR_AT_LEAST;
}

static inline bool is_shape(enum expr_kind kind)
{
    return kind >= EXPR_GRAPH && kind <= EXPR_BIPARTITE;
}

/* Whether it goes over all the rows of a scope. */
static inline bool is_aggregate(enum expr_kind kind)
{
    return kind >= EXPR_SUM && kind <= EXPR_BIPARTITE;
}

/* From `least` to `most` letters of a class. At most one piece of a pattern varies in length. */
struct piece {
    bool letters[256];
    struct expr *least, *most; /* the same expression if its length is fixed */
};

struct expr {
    enum expr_kind kind;
    enum value_type type;
    int home; /* the innermost scope in which its value varies */
    struct expr **args;
    size_t arg_count;
    struct exact number;
    struct span word;
    int variable, scope;
    int memo; /* of an aggregate: its number among them */
    struct piece *pieces;
    size_t piece_count;
    const struct spec_line *line;
    struct span text; /* within the line */
};

struct variable {
    const char *name; /* NULL for the kind of a `one of` that has no name */
    int scope;
    enum value_type type;
    int decimals;  /* a number is stored times 10 to this power */
    bool is_kind;  /* of a `one of`: it holds the literal that opens the alternative taken */
    bool may_lack; /* it is under an `if` or a `one of`, so some rows may have no value */
    /* Of a word, what `where` first says that it is: an EXPR_MATCHES or an EXPR_AMONG. */
    const struct expr *form;
    bool has_spaces;   /* so it takes the rest of its line */
    bool may_be_empty; /* as far as the pattern's text tells */
};

enum item_kind {
    ITEM_BLOCK,   /* `items`, in order */
    ITEM_LINE,    /* `items`, with a space between them and a line break after */
    ITEM_FIELD,   /* `variable` */
    ITEM_LITERAL, /* `literal` */
    ITEM_REPEAT,  /* `items` in each row of `scope`: lines, or the fields of a list within a line */
    ITEM_CHOICE,  /* one of `items`, each a block that opens with a literal, which is `variable` */
    ITEM_IF,      /* `items`, if `expr` holds */
};

struct item {
    enum item_kind kind;
    struct item **items;
    size_t item_count;
    int variable, scope;
    struct span literal;
    /* A repeat goes round `expr` times, else up to a line of the `closing` words, else to the end.
     */
    struct expr *expr;
    struct span *closing;
    size_t closing_count;
    const struct expr *written; /* of `expr` or `closing`, for statements */
    const struct spec_line *line;
};

struct scope {
    int parent; /* an earlier scope, or NO_SCOPE */
    int depth;
    bool is_list;            /* its rows lie within one line */
    const struct item *item; /* its ITEM_REPEAT, or the whole layout */
};

/* A line of conditions, as it is written. */
struct clause {
    int group;
    const struct expr *written;
};

/* A clause comes apart at `and`, at each link of a chain and at each comma. A condition must hold
 * in every row of `scope` where all its values exist. */
struct condition {
    int group;
    size_t clause;
    int scope;
    const struct expr *expr;
    /* If it compares a bare number with something in which that has no part: the number, and the
     * rest of `variable comparison limit`. Otherwise NO_VARIABLE. Of two names, the later one. */
    int variable;
    enum expr_kind comparison;
    const struct expr *limit;
};

struct spec {
    struct arena arena;
    struct item *layout;
    struct scope *scopes;
    size_t scope_count;
    struct variable *variables; /* in the order of the layout */
    size_t variable_count;
    const char **groups; /* their names; NULL for one that spec_add_group made */
    size_t group_count;
    struct clause *clauses;
    size_t clause_count;
    struct condition *conditions;
    size_t condition_count;
    int memo_count;
    size_t expr_count;
};

#define AUTO_SPEC __attribute__((cleanup(spec_free)))
/* `file` is for messages. Free the spec even after a failure. */
bool spec_parse(struct spec *spec, const char *file, struct span text, struct error *error);
bool spec_load(struct spec *spec, const char *path, struct error *error);
/* Adds a last group with no name, and this one clause. `place` is for messages, as in "--where". */
bool spec_add_group(struct spec *spec, const char *place, const char *clause, struct error *error);
void spec_free(struct spec *spec);

/* Its index, or EVERY_GROUP if there is none. */
int spec_find_group(const struct spec *spec, const char *name);
int spec_find_variable(const struct spec *spec, struct span name);
/* Whether a scope is `outer`, or lies inside it. */
bool scope_is_within(const struct spec *spec, int scope, int outer);
/* Whether the variable has a part in the expression. */
bool expr_mentions(const struct expr *expr, int variable);
/* Whether it is the same for every input. work_out needs no cursor for it then. */
bool expr_is_constant(const struct expr *expr);

/* `groups` has a flag for each group whose conditions are added, and is NULL for none. */
static inline bool condition_applies(const struct condition *condition, const bool *groups)
{
    return condition->group == EVERY_GROUP || (groups && groups[condition->group]);
}

/* The literal that opens an alternative of a `one of`. */
static inline struct span literal_of(const struct item *alternative)
{
    return alternative->items[0]->items[0]->literal;
}

/* For `return fail_in(...)`: a usage error that shows the line, with a mark under `at`. */
#define fail_in(error, line, at, ...) (spec_error(error, line, at, __VA_ARGS__), false)
void spec_error(struct error *error, const struct spec_line *line, const char *at,
                const char *format, ...) PRINTF_LIKE(4, 5);
/* "1 <= w <= 10^9 (input.spec:11)". The caller frees it. */
char *condition_text(const struct spec *spec, const struct condition *condition);

#endif
