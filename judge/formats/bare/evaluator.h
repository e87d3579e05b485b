/* An olympiad's evaluator, such as verif.cpp or infoarena's grader_eval.cpp. */
#ifndef JUDGE_FORMATS_BARE_EVALUATOR_H
#define JUDGE_FORMATS_BARE_EVALUATOR_H

#include "judge/task/task.h"

/* Makes the file the checker, if it is named as an evaluator is and opens some NAME.out. */
bool take_if_evaluator(struct task *task, const char *path);
/* Takes an evaluator from the files that lie beside loose tests. Failing that, sets
 * origin.unused_checker if one of them seems to be a checker. Returns that file, or NULL. */
const char *take_loose_checker(struct task *task, const struct words *others);

#endif
