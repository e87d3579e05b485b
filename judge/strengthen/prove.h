/* From a lead to a proven gap. No worker may be running. */
#ifndef JUDGE_STRENGTHEN_PROVE_H
#define JUDGE_STRENGTHEN_PROVE_H

#include "judge/strengthen/state.h"

/* Leaves the suspect proven, caught by a test that it had yet to run, or without its lead. */
void follow_lead(struct strengthening *state, struct suspect *suspect);
/* Tries each suspect that passes the tests on the witnesses that it has yet to see. */
void try_witnesses(struct strengthening *state);
/* Drops each witness whose gaps the others close. */
void drop_spare_witnesses(struct strengthening *state);

#endif
