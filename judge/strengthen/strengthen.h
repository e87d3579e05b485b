/* Finds programs that pass every test and are wrong, each with an input that proves it.
 * docs/strengthen.md describes the steps. */
#ifndef JUDGE_STRENGTHEN_STRENGTHEN_H
#define JUDGE_STRENGTHEN_STRENGTHEN_H

#include "judge/strengthen/state.h"

#define AUTO_STRENGTHENING __attribute__((cleanup(strengthening_free)))
/* Refuses what it can before anything but a validator is built, and lists the suspects that are
 * whole programs. Each path is a program or a results folder. The time limit need not be known. */
bool strengthening_prepare(struct strengthening *state, const struct words *paths,
                           struct error *error);
/* Builds the problem's programs and the named ones, and runs them on the tests. */
bool strengthening_open(struct strengthening *state, struct error *error);
/* Works until the time is up, nothing is left to try, or Ctrl-C. What was found stays. */
void strengthening_run(struct strengthening *state);
/* Call it before the pool closes. */
void strengthening_free(struct strengthening *state);

#endif
