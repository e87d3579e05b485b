/* The words of statements and pages: headings.yaml, under the user's file of that name. */
#ifndef JUDGE_STATEMENT_HEADINGS_H
#define JUDGE_STATEMENT_HEADINGS_H

#include "judge/task/yaml_tree.h"

struct headings {
    struct node tables[2]; /* the user's, and ours */
};

bool headings_load(struct headings *headings, struct arena *arena, struct error *error);
bool headings_know(const struct headings *headings, const char *language);
/* In English if the language lacks it. */
const char *heading(const struct headings *headings, const char *language, const char *key);
/* The English entries as assize has them, without the user's changes. */
const struct node *headings_english(const struct headings *headings);
/* A copy with the NULL-ended parts in place of {1}, {2} and so on. The text between them goes into
 * `command`, a LaTeX command, unless that is NULL. The caller frees it. */
char *heading_fill(const char *form, const char *const *parts, const char *command);
/* The language with a sign that the text holds, or NULL. */
const char *headings_language_of(const struct headings *headings, const char *text);

#endif
