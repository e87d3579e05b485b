#ifndef JUDGE_VERIFY_UNLISTED_H
#define JUDGE_VERIFY_UNLISTED_H

#include "judge/task/task.h"

/* Adds each program in a problem's submissions/ that its manifest does not name, by its path within
 * that folder. A pack or a package has none. */
void find_unlisted_submissions(const struct task *task, struct words *unlisted);

#endif
