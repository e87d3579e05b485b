/* The attachments/ folder of a Kilonova archive. */
#ifndef JUDGE_FORMATS_KILONOVA_ATTACHMENTS_H
#define JUDGE_FORMATS_KILONOVA_ATTACHMENTS_H

#include "judge/formats/import/import.h"

/* Takes the checker and the statement, and refuses what would change how submissions are run. */
bool kilonova_read_attachments(struct task *task, const struct node *properties,
                               struct error *error);

#endif
