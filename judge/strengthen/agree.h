/* Whether the problem's own programs agree on an input, without which it proves nothing. */
#ifndef JUDGE_STRENGTHEN_AGREE_H
#define JUDGE_STRENGTHEN_AGREE_H

#include "judge/strengthen/state.h"

/* Asks the accepted solutions, the oracle and the sanitizers, once for each candidate. A
 * disagreement is recorded as a fault. No worker may be running. */
bool all_agree_on(struct strengthening *state, struct candidate *candidate);
/* Shrinks an input on which this program gets the verdict, and marks it if time ran out. */
struct candidate *shrink_candidate(struct strengthening *state, const struct judging *judging,
                                   struct candidate *candidate, enum verdict verdict);
/* Records a fault, unless the program has one. */
void add_fault(struct strengthening *state, const char *program, struct candidate *input,
               const char *format, ...) PRINTF_LIKE(4, 5);

#endif
