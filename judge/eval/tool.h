/* Runs a setter's program, confined, from file to file. */
#ifndef JUDGE_EVAL_TOOL_H
#define JUDGE_EVAL_TOOL_H

#include "judge/build/runnable.h"
#include "judge/run/pool.h"

struct tool_call {
    const struct runnable *tool;
    const char *args;                         /* blank-separated, or NULL */
    const char *input;                        /* a path, or NULL for none */
    const struct file_version *input_version; /* if it is known; may be NULL */
    const char *output;               /* a path to create, or NULL if its digest is enough */
    const struct task *as_contestant; /* if set, input and output go by this task's file names */
    const struct limits *limits;      /* NULL for tool_limits */
    const char *folder;
    struct words files; /* paths within that folder; the tool finds copies by the same paths */
    bool may_crash;     /* that is an answer too, so it is kept like any other */
    /* For a second run, to see if it gives this output again: it is kept apart from the first, and
     * starts in a later second of the calendar clock than `made_by`. */
    const struct digest *repeats;
    int64_t made_by;
};

struct tool_outcome {
    struct run_result run;
    struct file_version output;
    bool exited;      /* by itself and within its limits, with any exit code */
    bool succeeded;   /* and with code 0 */
    bool asserted;    /* it ended at a failed assertion */
    char ending[160]; /* "exited with code 1", "was killed by ...", "ran past the time limit of ..."
                       */
    char messages[1024]; /* its stderr, printable, without the last newline */
};

/* A minute, 2 GiB of memory and 1 GiB of output. */
extern const struct limits tool_limits;

/* Takes the outcome from the cache, if the pool reuses those. False only for a fault of ours. */
bool tool_run(struct worker *worker, const struct tool_call *call, struct tool_outcome *outcome,
              struct error *error);

#endif
