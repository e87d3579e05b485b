/* From a runnable to a request that a box can start. */
#ifndef JUDGE_BUILD_LAUNCH_H
#define JUDGE_BUILD_LAUNCH_H

#include "judge/build/runnable.h"
#include "judge/sandbox/box.h"

struct launch {
    struct words command;
    struct words reads;
    struct words environment;
    struct run_request request;
};

#define AUTO_LAUNCH __attribute__((cleanup(launch_free)))
void launch_free(struct launch *launch);
/* The limits include the allowance that the task, which may be NULL, gives the language. */
void launch_prepare(struct launch *launch, const struct runnable *runnable,
                    const struct limits *limits, const struct task *task);
/* For a setter's program, which may start processes if it is a script. */
void launch_prepare_tool(struct launch *launch, const struct runnable *runnable,
                         const struct limits *limits, const struct task *task);
/* Adds blank-separated arguments, which may be NULL. */
bool launch_add_arguments(struct launch *launch, const char *line, struct error *error);
const struct run_request *launch_request(struct launch *launch);

#endif
