/* A submission's result for a terminal. */
#ifndef JUDGE_REPORT_RESULT_TABLE_H
#define JUDGE_REPORT_RESULT_TABLE_H

#include "judge/task/score.h"

#include <stdio.h>

/* A line for each test and group, then the verdict and score. */
void print_result_table(FILE *stream, const struct task *task, const char *submission,
                        const struct submission_result *result);

#endif
