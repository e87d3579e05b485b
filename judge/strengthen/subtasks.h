/* A suspect that fails a test may still win a subtask, and be wrong there. */
#ifndef JUDGE_STRENGTHEN_SUBTASKS_H
#define JUDGE_STRENGTHEN_SUBTASKS_H

#include "judge/strengthen/state.h"

/* Takes from the program the subtasks in which this test counts, and spares it the tests that no
 * longer matter. Returns whether it has any left. The caller holds the lock. */
bool lose_subtasks(struct strengthening *state, struct suspect *program, const struct test *test);
/* Whether a mutant that got this verdict on this test is worth trying in the other subtasks. */
bool may_win_subtasks(const struct suspect *mutant, const struct test *test, enum verdict verdict);
/* Takes from the mutant the subtasks that have enough gaps. Returns whether it has any left. No
 * worker may be running. */
bool keep_subtasks_worth_a_gap(const struct strengthening *state, struct suspect *mutant);
/* One of the subtasks left to the program that allows the input, or NO_GROUP. */
int subtask_allowing(struct worker *worker, struct strengthening *state,
                     const struct suspect *program, struct candidate *candidate);
/* The subtask that a witness would cost the program, or NO_GROUP. */
int subtask_lost_by(const struct task *task, const struct suspect *program,
                    const struct candidate *witness);
/* A candidate with this input that stays within a subtask left to the program, or NULL. No worker
 * may be running. */
struct candidate *candidate_in_subtask(struct strengthening *state, const struct suspect *program,
                                       struct candidate *candidate);

#endif
