/* The key `points` of a problem in a contest file. docs/contest.md gives its forms. */
#ifndef JUDGE_FORMATS_OVERRIDE_POINTS_H
#define JUDGE_FORMATS_OVERRIDE_POINTS_H

#include "judge/task/task.h"
#include "judge/task/yaml_tree.h"

/* Call task_complete afterwards. */
bool override_points(struct task *task, const struct node *points, struct error *error);

#endif
