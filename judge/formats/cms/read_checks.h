/* task-maker's comments such as `@check-accepted: small*`, in the programs of sol/. */
#ifndef JUDGE_FORMATS_CMS_READ_CHECKS_H
#define JUDGE_FORMATS_CMS_READ_CHECKS_H

#include "judge/formats/import/import.h"

/* Makes a known submission of each program that has any. The groups must have been read. */
bool cms_read_checks(struct task *task, struct error *error);

#endif
