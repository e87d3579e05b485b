/* Matches a rule against tokens, and writes what replaces them. */
#ifndef JUDGE_STRENGTHEN_PATTERN_H
#define JUDGE_STRENGTHEN_PATTERN_H

#include "judge/source/tokens.h"
#include "judge/strengthen/rules.h"

enum { MOST_CAPTURES = 4 };

struct matcher {
    const struct mutation_rules *rules;
    struct source_tokens tokens;
    enum syntax syntax;
};

struct pattern_match {
    struct span text; /* within one line */
    struct span captures[MOST_CAPTURES];
    size_t capture_count;
};

/* Whether a token is among the words, in any letter case for Pascal. */
bool token_is_among(const struct matcher *matcher, size_t token, const struct words *words);
bool pattern_matches(const struct matcher *matcher, const struct mutation_rule *rule, size_t token,
                     struct pattern_match *match);
/* One of the rule's `to`, with its {1} or {1+1} filled in. The caller frees it. */
char *pattern_fill(const char *to, const struct pattern_match *match);
/* The value of a number in a source, such as 0x3f, 1e9 or 1'000LL. */
long double literal_value(struct span text);

#endif
