/* Exports can say only sum, all, min and depends. */
#ifndef JUDGE_FORMATS_EXPORT_PLAIN_RULES_H
#define JUDGE_FORMATS_EXPORT_PLAIN_RULES_H

#include "judge/task/task.h"

/* Makes a copy of the task that has only those rules and gives the same scores, but for rounding.
 * Refuses a task that has no such copy. The copy borrows from the task and the arena. */
bool with_plain_rules(const struct task *task, struct arena *arena, struct task *plain,
                      struct error *error);

#endif
