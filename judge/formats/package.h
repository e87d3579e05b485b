/* Chooses the reader for another system's package, and finishes the task that it reads. */
#ifndef JUDGE_FORMATS_PACKAGE_H
#define JUDGE_FORMATS_PACKAGE_H

#include "judge/formats/import/import.h"

/* NULL if the folder is no package. */
const struct importer *importer_for(const char *folder);
bool import_package(const struct importer *importer, struct task *task, struct error *error);

#endif
