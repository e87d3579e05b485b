/* The parts of a package that judge nothing: known submissions and plain programs. */
#ifndef JUDGE_FORMATS_EXPORT_EXTRAS_H
#define JUDGE_FORMATS_EXPORT_EXTRAS_H

#include "judge/formats/export/plan.h"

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
