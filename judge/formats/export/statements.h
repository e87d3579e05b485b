/* A package's statements and their pictures. */
#ifndef JUDGE_FORMATS_EXPORT_STATEMENTS_H
#define JUDGE_FORMATS_EXPORT_STATEMENTS_H

#include "judge/formats/export/plan.h"
#include "judge/statement/rewrite.h"

/* Fills in the plan's statements, and notes one that is missing. Refuses one that would be wrong.
 */
bool plan_read_statements(struct export_plan *plan, struct error *error);
/* On one line. */
const char *plan_statement_title(struct export_plan *plan, const struct statement *statement);
/* Its language, as YAML 1.1 needs it: a bare `no` would be false. */
const char *plan_language_key(const struct statement *statement);
/* Adds them to a folder. Call it before the text is written, since it may rename them. */
void plan_add_pictures(struct export_plan *plan, const struct statement *statement,
                       const char *folder);
/* Adds it, if there is one, as `stem` and the extension of its kind. */
bool plan_add_statement(struct export_plan *plan, const struct statement *statement,
                        const char *stem, enum picture_style style, struct error *error);
/* Prints a Markdown statement into the package. The error says why it cannot be. */
bool plan_print_statement(struct export_plan *plan, const struct statement *statement,
                          const char *name, struct error *error);
/* The input or answer that contestants may download, or NULL. */
const char *sample_to_hand_out(const struct task *task, const struct test *sample, bool is_answer);
/* For a format that holds only the first. */
void plan_note_translations(struct export_plan *plan);

#endif
