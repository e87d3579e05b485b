/* Adds a counterexample to the user's own problem as a lasting test. */
#ifndef JUDGE_STRESS_KEEP_H
#define JUDGE_STRESS_KEEP_H

#include "judge/stress/trial.h"

/* Fails for a bundled problem, and for one that cannot be written. */
bool check_can_keep(const struct task *task, struct error *error);

/* Writes the input into the problem's folder and lists it as a test that carries points, unless
 * there is one like it. *report, the caller's to free, is a sentence that says which. On failure
 * the problem is as it was. */
bool keep_failure(const struct stress *stress, const struct buffer *input, char **report,
                  struct error *error);

#endif
