/* Writes a counterexample into a folder, as a pack of one test. */
#ifndef JUDGE_STRESS_SAVE_H
#define JUDGE_STRESS_SAVE_H

#include "judge/stress/trial.h"

/* Fails if saving would replace a pack, spoil a problem, or not be possible. Makes nothing. */
bool check_failure_folder(const char *folder, struct error *error);
/* Writes failure.in, failure.ok, failure.out, pack.yaml and any checker or interactor, which goes
 * in failure.jury. Other files of the folder stay. */
bool save_failure(const struct stress *stress, const struct trial *failure, const char *folder,
                  struct error *error);

#endif
