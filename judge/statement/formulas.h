/* The parts of a description as a statement prints them. The statement's arena owns the texts. */
#ifndef JUDGE_STATEMENT_FORMULAS_H
#define JUDGE_STATEMENT_FORMULAS_H

#include "judge/input/spec.h"
#include "judge/statement/statement.h"

struct formula_writer {
    const struct statement *statement;
    const struct spec *spec;
    const char *subscripts[SPEC_MOST_SCOPES]; /* NULL where the rows are not numbered */
    const struct expr *resolved;              /* of the item at hand, or NULL for a clause */
    size_t clause;
};

/* Whether the layout shows a scope as its first row, dots and its last row. */
bool has_numbered_rows(const struct spec *spec, int scope);

/* These are TeX, without the dollars. */
const char *formula_of_word(const struct formula_writer *writer, struct span word);
const char *formula_of_name(const struct formula_writer *writer, int variable);
const char *formula_of_count(struct formula_writer writer, const struct item *repeat);

/* These are Markdown. */
const char *sentence_of_branch(struct formula_writer writer, const struct item *branch);
const char *sentence_of_clause(const struct statement *statement, size_t clause);
/* A text of headings.yaml, with its {1}, {2} and so on filled in. */
#define PHRASE(statement, key, ...)                                                                \
    phrase(statement, key, false, (const char *[]){__VA_ARGS__, NULL})
const char *phrase(const struct statement *statement, const char *key, bool in_math,
                   const char *const *parts);

#endif
