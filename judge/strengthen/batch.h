/* Builds many mutants of an accepted solution at once, and makes a program of any one of them. */
#ifndef JUDGE_STRENGTHEN_BATCH_H
#define JUDGE_STRENGTHEN_BATCH_H

#include "judge/strengthen/state.h"

/* Finds the statement of each mutation that can share a build. */
void plan_batches(struct strengthening *state, struct accepted *origin);
/* Fills a batch with this mutation, which is PLAN_SHARE, and the most urgent others of its source.
 * The caller holds the lock. */
struct batch *gather_batch(struct strengthening *state, struct accepted *origin, size_t mutation);
/* Gives each of its mutations its next stage. */
void build_batch(struct worker *worker, struct strengthening *state, struct batch *batch);
/* A copy of the batch's program in which this mutant is chosen. */
bool take_from_batch(struct strengthening *state, const struct mutant_plan *plan,
                     struct runnable *runnable, struct error *error);
/* The batch's CPU time on a test, with no mutant chosen. 0 if it fails, say for its deeper stack.
 */
int64_t batch_time(struct worker *worker, struct strengthening *state, struct batch *batch,
                   size_t test);
/* Says that one of its mutants needs it no more. */
void leave_batch(struct batch *batch);

#endif
