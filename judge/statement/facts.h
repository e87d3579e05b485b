/* What a statement takes from the manifest: limits, subtasks and the description of the input. */
#ifndef JUDGE_STATEMENT_FACTS_H
#define JUDGE_STATEMENT_FACTS_H

#include "judge/statement/statement.h"

struct fact {
    const char *label, *value;
};

enum { MOST_FACTS = 6 };

/* The limits, and where the input and output are. Returns how many there are. */
size_t statement_limits(const struct statement *statement, struct fact facts[MOST_FACTS]);
/* A number, with the language's decimal point. */
const char *statement_number(const struct statement *statement, const char *number);
/* The Markdown that stands for {{subtasks}}, {{input}} or {{constraints}}, which may be "". NULL
 * for any other element. */
const char *statement_filling(const struct statement *statement, const struct element *element);

/* The same, parsed. Leaves *filled NULL for any other element. */
bool parse_filling(const struct statement *statement, const struct element *element,
                   struct element **filled, struct error *error);
/* Gives the subtasks and the samples a place at the end, if the text gives them none. */
void statement_complete(struct statement *statement);
/* The same for the samples alone. */
void statement_place_samples(struct statement *statement);
bool statement_has(const struct statement *statement, enum element_kind kind);

#endif
