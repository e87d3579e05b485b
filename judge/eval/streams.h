/* How a program gets a test's input and where it leaves its answer: on the standard streams, or
 * in the task's named files. */
#ifndef JUDGE_EVAL_STREAMS_H
#define JUDGE_EVAL_STREAMS_H

#include "judge/sandbox/box.h"
#include "judge/task/test_files.h"

/* Empties the box, and gives it copies of an input: for stdin, and under the task's name for it, if
 * any. `task` may be NULL. *stdin_fd is the caller's to close. */
bool stage_input(struct box *box, const struct task *task, const char *path,
                 const struct file_version *version, int *stdin_fd, struct error *error);
/* The path of the answer that a run left in its box, which the caller frees: the task's output
 * file or stdout, as `io` asks. NULL if the file is due and is not an ordinary one. */
char *find_answer(const struct box *box, const struct task *task, enum io_mode io);
/* Whether the input and output may be spelled in any letter case. */
bool names_ignore_case(const struct task *task);

#endif
