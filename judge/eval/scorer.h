/* Scores with the task's scorer: the package's own program for the marks of groups. */
#ifndef JUDGE_EVAL_SCORER_H
#define JUDGE_EVAL_SCORER_H

#include "judge/eval/toolset.h"
#include "judge/run/run.h"
#include "judge/task/score.h"

/* Sets *score, as score_of does. If the scorer fails, the first counted test becomes a JE. Call it
 * outside the scheduler. */
bool score_results(const struct toolset *toolset, struct test_result *results, const bool *counted,
                   struct score *score, struct error *error);

/* The subtask that holds a test, if the scorer has a say in its mark. Only the scorer then knows
 * whether a checker's points are full marks. Otherwise NO_GROUP. */
int scorer_subtask(const struct task *task, const struct test *test);
/* Sets the result's measure: its points are full marks if, given to every test of the subtask, they
 * would earn all of that. */
bool scorer_measure(struct worker *worker, const struct toolset *toolset, int subtask,
                    struct test_result *result, struct error *error);
/* Adds to a run's key all that scorer_measure depends on. */
void scorer_describe(const struct toolset *toolset, int subtask, struct run *run);

#endif
