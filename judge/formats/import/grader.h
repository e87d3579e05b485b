/* The graders of other systems' packages. */
#ifndef JUDGE_FORMATS_IMPORT_GRADER_H
#define JUDGE_FORMATS_IMPORT_GRADER_H

#include "judge/formats/import/import.h"
#include "judge/task/grader.h"

/* As CMS does: takes STEM.EXT from a folder of the package and, if there is one, the headers. */
bool import_cms_grader(struct task *task, const char *folder, const char *stem,
                       struct error *error);
/* ICPC's include/. */
bool import_included_files(struct task *task, struct error *error);
/* Once the known submissions are read: notes the files, and finds the name by which a grader
 * imports a submission where the format fixes none. */
bool import_finish_grader(struct task *task, struct error *error);

#endif
