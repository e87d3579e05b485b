/* What a statement takes from the description of the input, as Markdown. */
#ifndef JUDGE_STATEMENT_INPUT_FACTS_H
#define JUDGE_STATEMENT_INPUT_FACTS_H

#include "judge/statement/statement.h"

/* The task must have a description. */
const char *statement_layout(const struct statement *statement);
const char *statement_constraints(const struct statement *statement);
/* On one line, with those of the groups that hold it. "" if there are none. */
const char *statement_group_conditions(const struct statement *statement,
                                       const struct group *group);

#endif
