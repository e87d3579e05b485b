/* Whole submissions on a whole task. */
#ifndef JUDGE_EVAL_JUDGE_H
#define JUDGE_EVAL_JUDGE_H

#include "judge/eval/toolset.h"
#include "judge/task/score.h"

/* Builds, judges and scores the files, with all workers. The results are the caller's to free, even
 * after a failure. */
bool judge_submissions(const struct toolset *toolset, const struct words *paths,
                       struct submission_result *results, struct error *error);

#endif
