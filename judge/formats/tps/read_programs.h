/* The type of a task of tps, and its checker, grader and manager. */
#ifndef JUDGE_FORMATS_TPS_READ_PROGRAMS_H
#define JUDGE_FORMATS_TPS_READ_PROGRAMS_H

#include "judge/formats/import/import.h"

/* `root` is problem.json. */
bool tps_read_programs(struct task *task, const struct node *root, bool is_export,
                       struct error *error);

#endif
