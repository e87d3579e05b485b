/* Fills in the results that the journal already holds. */
#ifndef JUDGE_CONTEST_JOURNAL_RECALL_H
#define JUDGE_CONTEST_JOURNAL_RECALL_H

#include "judge/contest/plan.h"

/* The first record of a run stands. Also finds the tests that are the same run, and sets
 * grading->recalled and grading->damaged. */
bool recall_results(struct grading_plan *plan, struct grading *grading, struct error *error);

#endif
