/* An olympiad's checker, such as verif.cpp or infoarena's grader_eval.cpp. */
#ifndef JUDGE_FORMATS_BARE_LOOSE_CHECKER_H
#define JUDGE_FORMATS_BARE_LOOSE_CHECKER_H

#include "judge/task/task.h"

/* Makes the file the checker, if it is named as a verif checker is and opens some NAME.out. */
bool take_if_verif(struct task *task, const char *path);
/* Takes a verif checker from the files that lie beside loose tests. Failing that, sets
 * origin.unused_checker if one of them seems to be a checker. Returns that file, or NULL. */
const char *take_loose_checker(struct task *task, const struct words *others);

#endif
