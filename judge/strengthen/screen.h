/* Runs suspects on the task's tests, up to the first that they fail. */
#ifndef JUDGE_STRENGTHEN_SCREEN_H
#define JUDGE_STRENGTHEN_SCREEN_H

#include "judge/strengthen/state.h"

/* Runs at least one test, and then more until `until`, by clock_now. It may close the suspect. */
void screen_suspect(struct worker *worker, struct strengthening *state, struct suspect *suspect,
                    int64_t until);

/* These are steps for the scheduler, whose context is the state. Each is the last if there is
 * nothing for it to do. */

/* Builds a mutant if those are due, or else a program, and runs it on the tests that are likeliest
 * to catch it soon. The search may start on it before it has passed the dear ones, which most right
 * mutants then never need. */
enum step screen_new_suspect(struct worker *worker, size_t job, size_t step, void *context,
                             struct error *error);
/* Goes on with a suspect that has tests left, or else starts on a program that waits. */
enum step screen_further(struct worker *worker, size_t job, size_t step, void *context,
                         struct error *error);

#endif
