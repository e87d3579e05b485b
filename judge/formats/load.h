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
/* Tests that are ready to be judged: a pack or a foreign package, as a folder or a zip. Reads no
 * test file. */
bool load_pack(const char *path, struct task *task, struct error *error);

/* Fails, with STATUS_USAGE, unless the test's files are there and match any recorded digests.
 * Fills in the digests. Tests may be checked in parallel. */
bool check_test_files(struct test *test, struct error *error);

/* Writes folder/pack.yaml. Every path of the task must lie in the folder. */
bool save_pack_manifest(const struct task *task, const char *folder, struct error *error);

#endif
