/* A task's description of its input. A task that has one and no generator has DESCRIPTION_PROGRAM
 * for its generator. */
#ifndef JUDGE_TASK_DESCRIPTION_H
#define JUDGE_TASK_DESCRIPTION_H

#include "judge/input/spec.h"
#include "judge/task/task.h"

/* Reads and parses the file, and marks the task's groups that have conditions in it. */
bool task_describe(struct task *task, const char *path, struct error *error);
/* A task of nothing but a description, with its groups and no tests. */
bool task_of_description(struct task *task, const char *path, struct error *error);
/* Whether an operand is such a file. */
bool names_a_description(const char *operand);

/* A flag for each of the spec's groups, and a spare one for spec_add_group: whether the test must
 * meet its conditions. The caller frees them. */
bool *spec_groups_of_test(const struct task *task, const struct test *test);
/* Appends the same as arguments of DESCRIPTION_PROGRAM. */
void add_group_arguments(struct buffer *args, const struct task *task, const struct test *test);
/* Appends an option with its value, in the quotes that words_split takes off, and a space. */
void add_quoted_option(struct buffer *args, const char *option, const char *value);

/* Whether this source, which may be NULL, is DESCRIPTION_PROGRAM. */
bool is_description_program(const char *source);
/* Whether it has tests that are yet to be drawn. */
bool task_draws(const struct task *task);

#endif
