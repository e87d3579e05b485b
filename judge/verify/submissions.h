/* Which submissions a review judges. */
#ifndef JUDGE_VERIFY_SUBMISSIONS_H
#define JUDGE_VERIFY_SUBMISSIONS_H

#include "judge/task/task.h"

/* Keeps only the known submissions that these files are, and adds each other file with nothing
 * declared. A known one may also be named as the grid names it. No files at all changes nothing. */
bool choose_submissions(struct task *task, const struct words *files, struct error *error);

#endif
