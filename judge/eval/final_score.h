/* The last step of scoring, which may have to run a program of the package. */
#ifndef JUDGE_EVAL_FINAL_SCORE_H
#define JUDGE_EVAL_FINAL_SCORE_H

#include "judge/eval/toolset.h"
#include "judge/task/score.h"

/* Applies the task's score tree, if it has one, to a scored result. A failure of the tree's program
 * is a JE on the first counted test. Call it outside the scheduler. */
bool finish_score(const struct toolset *toolset, struct submission_result *result,
                  struct error *error);

#endif
