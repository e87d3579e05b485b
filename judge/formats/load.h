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
/* Tests that are ready to be judged: a pack or a foreign package, as a folder or a zip. Reads no
 * test file. */
bool load_pack(const char *path, struct task *task, struct error *error);

#endif
