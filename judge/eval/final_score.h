/* Scoring by a task's score tree, which may have to run the package's ICPC grader. */
#ifndef JUDGE_EVAL_FINAL_SCORE_H
#define JUDGE_EVAL_FINAL_SCORE_H

#include "judge/eval/toolset.h"
#include "judge/run/run.h"
#include "judge/task/score.h"

/* Has the grader say whether the points of a test in this subtask are full marks. */
bool grader_weigh(struct worker *worker, const struct toolset *toolset, int subtask,
                  struct test_result *result, struct error *error);
/* Adds to a run's key all that its say depends on. */
void grader_describe(const struct toolset *toolset, int subtask, struct run *run);

/* Applies the task's score tree, if it has one, to a scored result. A failure of the tree's program
 * is a JE on the first counted test. Call it outside the scheduler. */
bool finish_score(const struct toolset *toolset, struct submission_result *result,
                  struct error *error);

#endif
