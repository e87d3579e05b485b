/* The setter's own files: hand-written tests, and folders of them. */
#ifndef JUDGE_MAKE_FILES_H
#define JUDGE_MAKE_FILES_H

#include "core/file.h"
#include "judge/task/task.h"

#define LARGEST_TEST_FILE GIB

/* Undoes what editors add, and ends the last line. */
void tidy_test_text(struct buffer *text);
/* A package's test is published, so it gets no last newline. */
bool copy_tidied(const struct task *task, const char *from, const char *to, struct error *error);

/* Adds the inputs in task->making.invalid, if it is set, as paths relative to it. */
bool list_invalid_inputs(const struct task *task, struct words *names, struct error *error);
/* The group after which the folder of such a path is named, or NO_GROUP. */
int group_of_invalid_input(const struct task *task, const char *name);

#endif
