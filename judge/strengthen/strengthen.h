/* Finds programs that pass every test and are wrong, each with an input that proves it.
 * docs/strengthen.md describes the steps. */
#ifndef JUDGE_STRENGTHEN_STRENGTHEN_H
#define JUDGE_STRENGTHEN_STRENGTHEN_H

#include "judge/strengthen/state.h"

#define AUTO_STRENGTHENING __attribute__((cleanup(strengthening_free)))
/* Opens the tests, and builds the problem's programs and the given ones. */
bool strengthening_open(struct strengthening *state, const struct words *programs,
                        struct error *error);
/* Works until the time is up, nothing is left to try, or Ctrl-C. What was found stays. */
void strengthening_run(struct strengthening *state);
/* Call it before the pool closes. */
void strengthening_free(struct strengthening *state);

#endif
