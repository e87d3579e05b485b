/* Lists the mistakes that can be made in a program, and makes one. */
#ifndef JUDGE_STRENGTHEN_MUTATE_H
#define JUDGE_STRENGTHEN_MUTATE_H

#include "judge/build/sources.h"
#include "judge/strengthen/pattern.h"

struct token_change {
    struct span from; /* in the source's text */
    const char *to;
};

struct mutation {
    const char *mistake;
    double weight;
    bool everywhere; /* so it holds each single mistake of its kind */
    bool is_slow;    /* it is likelier to cost time than to change an answer */
    const struct source_file *source;
    const char *file; /* the header or the file of a folder that holds it; NULL for the program */
    int line;
    struct token_change *replacements; /* in the order of the text; `line` is the first one's */
    size_t count;
};

struct mutations {
    struct mutation *items;
    size_t count;
};

/* None in a language whose syntax is unknown. The arena owns them, and they point into `sources`.
 */
struct mutations list_mutations(const struct mutation_rules *rules, const struct sources *sources,
                                struct arena *arena);
/* Appends the changed text of mutation->source. */
void mutation_apply(const struct mutation *mutation, struct buffer *into);
/* The same for a part of that text, which holds the mutation's extent. */
void mutation_apply_within(const struct mutation *mutation, struct span part, struct buffer *into);
/* From the start of the first replacement to the end of the last. */
struct span mutation_extent(const struct mutation *mutation);
/* The whole line of the first replacement, without its indent and before the change. */
struct span mutation_line(const struct mutation *mutation);

#endif
