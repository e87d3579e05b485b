#ifndef JUDGE_MAKE_COPY_PROBLEM_H
#define JUDGE_MAKE_COPY_PROBLEM_H

#include "judge/task/task.h"

/* Fills an empty folder with a problem's files, and with each library program that it names, as
 * one source file. The copy takes the new name, unless its submissions depend on the old one. */
bool copy_problem(const struct task *task, const char *folder, const char *name,
                  struct error *error);

#endif
