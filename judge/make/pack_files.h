#ifndef JUDGE_MAKE_PACK_FILES_H
#define JUDGE_MAKE_PACK_FILES_H

#include "judge/task/task.h"

/* Copies all that a pack carries besides its tests into pack->folder, and points the task at the
 * copies: programs/, the statement, invalid/ and submissions/. `pack` comes from task_placed_in.
 * Of its tests, only the generators are touched, so they can be made meanwhile. */
bool copy_belongings(const struct task *problem, struct task *pack, struct error *error);

#endif
