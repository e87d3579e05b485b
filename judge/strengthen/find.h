/* Tries the suspects on candidates. The one that has had the least time goes next, so a slow
 * suspect never holds up the fast ones, and a new one catches up on what is there. */
#ifndef JUDGE_STRENGTHEN_FIND_H
#define JUDGE_STRENGTHEN_FIND_H

#include "judge/strengthen/state.h"

/* After so many that came to nothing, a suspect is only slow or erratic. */
enum { MOST_FALSE_LEADS = 4 };

/* A step for the scheduler, whose context is the state. It is the last if a suspect now has a lead,
 * or there is nothing to try. */
enum step find_lead(struct worker *worker, size_t job, size_t step, void *context,
                    struct error *error);
/* Whether a suspect has an input left to try. No worker may be running. */
bool can_find_lead(struct strengthening *state);
/* The time after which a mutant is taken to loop on a new input. 0 for a suspect for time. */
int64_t time_for_candidate(const struct suspect *suspect, const struct candidate *candidate);

#endif
