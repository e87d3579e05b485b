/* What makes a CMS task a communication task. */
#ifndef JUDGE_FORMATS_CMS_READ_MANAGER_H
#define JUDGE_FORMATS_CMS_READ_MANAGER_H

#include "judge/formats/import/import.h"

/* Does nothing to a task without a manager. `root` is task.yaml. */
bool cms_read_manager(struct task *task, const struct node *root, bool is_of_task_maker,
                      struct error *error);

#endif
