/* The table of mistakes, read from mutations.yaml. */
#ifndef JUDGE_STRENGTHEN_RULES_H
#define JUDGE_STRENGTHEN_RULES_H

#include "core/arena.h"
#include "core/error.h"
#include "core/words.h"

struct mutation_rule {
    const char *mistake;
    double weight;
    struct words from; /* a pattern: a word for each token */
    struct words to;   /* each is a mutant */
    struct words languages;
    const char *after;    /* the token before, as a word of a pattern; or NULL */
    struct words *before; /* patterns, one of which must follow the match */
    size_t before_count;
    double least, most;
    bool everywhere, is_slow;
};

struct mutation_rules {
    struct arena arena;
    struct mutation_rule *items;
    size_t count;
    struct words keywords, ignored, late;
};

#define AUTO_MUTATION_RULES __attribute__((cleanup(mutation_rules_free)))
bool mutation_rules_load(struct mutation_rules *rules, struct error *error);
void mutation_rules_free(struct mutation_rules *rules);

#endif
