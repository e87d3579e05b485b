/* The reference and the other accepted solutions. Each is built, and run on a test, only when that
 * is first needed. */
#ifndef JUDGE_STRENGTHEN_ACCEPTED_H
#define JUDGE_STRENGTHEN_ACCEPTED_H

#include "judge/strengthen/state.h"

/* The path of one of the task's programs, without the task's folder. */
const char *shown_name(const struct task *task, const char *source);
/* Reads them, and lists their mutations. */
bool list_accepted(struct strengthening *state, struct error *error);
/* Makes sure that the reference passes every test, since its answers are worth nothing otherwise.
 * If a package's does not, the first that does takes its place. Call it before stress_open. */
bool choose_reference(struct strengthening *state, struct error *error);
void accepted_free(struct accepted *accepted);

/* How the program, or a mutant of it at this path, is built. */
struct build_request accepted_request(const struct strengthening *state,
                                      const struct accepted *accepted, const char *path);
/* Whether it is ready to run. If not, it is left out, with a note. */
bool accepted_build(struct worker *worker, struct strengthening *state, struct accepted *accepted);
/* Its CPU time on one of the task's tests. 0 if it fails, and is then left out with a note. */
int64_t accepted_time(struct worker *worker, struct strengthening *state, struct accepted *accepted,
                      size_t test);
/* Runs it on all of them, with all workers. */
bool accepted_passes_tests(struct strengthening *state, struct accepted *accepted);
/* Whether no program that was built before is the same. */
bool is_new_build(struct strengthening *state, const struct runnable *runnable);

#endif
