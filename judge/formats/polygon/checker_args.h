#ifndef JUDGE_FORMATS_POLYGON_CHECKER_ARGS_H
#define JUDGE_FORMATS_POLYGON_CHECKER_ARGS_H

#include "judge/task/task.h"

/* Tells the checker each test's set and group, if it asks testlib for them. */
bool polygon_add_checker_args(struct task *task, const char *testset, struct error *error);

#endif
