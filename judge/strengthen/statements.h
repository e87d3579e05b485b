/* Finds the parts of a C or C++ source's functions that an `if` can choose among copies of. It
 * reads tokens and expands no macro, so the compiler has the last word. */
#ifndef JUDGE_STRENGTHEN_STATEMENTS_H
#define JUDGE_STRENGTHEN_STATEMENTS_H

#include "judge/source/tokens.h"

/* Each is one statement or, if that may declare a name, all from there to the end of its block. Any
 * two lie apart, or one within the other. */
struct statements {
    struct span *items;
    size_t count;
};

/* If `is_wary`, any statement may declare a name. The arena owns the list. */
struct statements list_statements(const char *text, bool is_wary, struct arena *arena);
/* The smallest that holds this part of the text, or NULL. */
const struct span *statement_around(const struct statements *statements, struct span part);

#endif
