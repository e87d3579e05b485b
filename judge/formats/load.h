/* From what the user typed to a task. On failure the task must still be freed. */
#ifndef JUDGE_FORMATS_LOAD_H
#define JUDGE_FORMATS_LOAD_H

#include "judge/task/task.h"

/* Whether an operand means a problem: a folder with an assize.yaml, or a bundled name that is not
 * also a pack here. */
bool names_a_problem(const char *operand);
/* A problem, by folder or bundled name. `with` names the optional groups to keep, and may be
 * NULL. Tests come expanded, named and with their points. */
bool load_problem(const char *operand, const struct words *with, struct task *task,
                  struct error *error);
/* The same, with every optional group. */
bool load_whole_problem(const char *operand, struct task *task, struct error *error);
/* A pack or a foreign package, as a folder or a zip. Reads no test file. A package of sources comes
 * with `is_unmade` set. */
bool load_pack(const char *path, struct task *task, struct error *error);
/* The same, but takes the tests as a bare folder's, whatever else lies beside them. */
bool load_bare(const char *path, struct task *task, struct error *error);
/* Whether an operand is a zip, or a folder that some other system describes. */
bool names_a_package(const char *operand);

#endif
