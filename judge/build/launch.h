/* From a runnable to a request that a box can start. */
#ifndef JUDGE_BUILD_LAUNCH_H
#define JUDGE_BUILD_LAUNCH_H

#include "judge/build/build.h"

struct launch {
    struct words command;
    struct words reads;
    struct run_request request;
};

#define AUTO_LAUNCH __attribute__((cleanup(launch_free)))
void launch_free(struct launch *launch);

/* `extra_memory` is the part of the memory limit that is the language's allowance. */
void launch_prepare(struct launch *launch, const struct runnable *runnable,
                    const struct limits *limits, int64_t extra_memory);
/* Adds a file's full path as an argument, and lets the run read it. NULL is an empty file. One
 * that only root's powers open is copied into the box. */
bool launch_add_file(struct launch *launch, struct box *box, const char *path, struct error *error);
/* Adds blank-separated arguments, which may be NULL. */
bool launch_add_arguments(struct launch *launch, const char *line, struct error *error);
const struct run_request *launch_request(struct launch *launch);

/* Whether a task's contestants read, or write, a named file. */
bool reads_named_file(const struct task *task);
bool writes_named_file(const struct task *task);
/* The path of the answer that a run left in its box, which the caller frees: the task's output
 * file or stdout, as `io` asks. NULL if the file is due and is not an ordinary one. */
char *find_answer(const struct box *box, const struct task *task, enum io_mode io);

#endif
