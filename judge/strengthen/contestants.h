/* The programs that won points in a contest, from the stored files of its results folder. */
#ifndef JUDGE_STRENGTHEN_CONTESTANTS_H
#define JUDGE_STRENGTHEN_CONTESTANTS_H

#include "judge/strengthen/state.h"

bool holds_results(const char *path);
/* Adds a waiting suspect for each that won points in this task, from the highest score down. Their
 * sources are copied as they were graded, and the folder is not changed. */
bool add_graded_programs(struct strengthening *state, const char *results, struct error *error);

#endif
