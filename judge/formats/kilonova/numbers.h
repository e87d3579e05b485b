#ifndef JUDGE_FORMATS_KILONOVA_NUMBERS_H
#define JUDGE_FORMATS_KILONOVA_NUMBERS_H

#include "judge/task/task.h"

/* The number by which Kilonova's groups and points know each test. The task's arena owns them. */
const long *kilonova_test_numbers(struct task *task);

#endif
