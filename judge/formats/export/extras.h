/* The parts of a package that judge nothing: statement and known submissions. */
#ifndef JUDGE_FORMATS_EXPORT_EXTRAS_H
#define JUDGE_FORMATS_EXPORT_EXTRAS_H

#include "judge/formats/export/plan.h"

enum statement_kind { STATEMENT_NONE, STATEMENT_MARKDOWN, STATEMENT_LATEX, STATEMENT_PDF };

struct statement {
    enum statement_kind kind;
    const char *text; /* "" for STATEMENT_NONE and STATEMENT_PDF */
};

/* Notes a statement that is missing, or whose pictures are. */
bool statement_load(struct export_plan *plan, struct statement *statement, struct error *error);
/* Adds it, if there is one, as `stem` and the extension of its kind. */
void statement_add(struct export_plan *plan, const struct statement *statement, const char *stem);

struct known_list {
    struct known_submission *items;
    size_t count;
};

/* Each known submission once, with what is due of it on these tests. */
struct known_list known_submissions(struct export_plan *plan);
/* A free place in a folder for a file of this name. */
const char *free_name(struct export_plan *plan, const char *folder, const char *name);
/* Adds the validator as `stem` and its extension, and the solver and the known submissions in
 * `folder`, all unchanged. */
bool add_plain_programs(struct export_plan *plan, const char *stem, const char *folder,
                        struct error *error);

#endif
