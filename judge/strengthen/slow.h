/* Follows the inputs on which a suspect is slow, and reports accepted solutions that are too slow.
 */
#ifndef JUDGE_STRENGTHEN_SLOW_H
#define JUDGE_STRENGTHEN_SLOW_H

#include "judge/strengthen/state.h"

/* Adds each accepted solution as a suspect for time. */
void add_accepted_suspects(struct strengthening *state);
/* Takes note of a busy suspect's last run, which passed. Its slowest input is the one on which it
 * takes the most time beyond the reference's. */
void note_time(struct worker *worker, struct strengthening *state, struct suspect *suspect,
               struct candidate *candidate);
/* Whether new inputs are still worth making for it. Those of others are tried in any case. */
bool deserves_inputs(const struct strengthening *state, const struct suspect *suspect);

#endif
