/* What was measured of one run. Shared by the harness and its helper. */
#ifndef JUDGE_SANDBOX_RUN_H
#define JUDGE_SANDBOX_RUN_H

#include "core/run_limits.h"

enum { RUN_MOST_THREADS = 256, RUN_MOST_FILES = 4096, RUN_MOST_FOLDERS = 16 };

/* Which system calls a run may make. Each profile adds to the one before. */
enum run_profile {
    PROFILE_PLAIN,
    PROFILE_SOCKET_PAIRS, /* the JVM makes a pair before it opens any file channel */
    PROFILE_FORKING,      /* for compilers and setters' scripts */
    PROFILE_COUNT,
};

/* Why the helper killed a run. */
enum run_stop {
    STOP_NONE,
    STOP_TIME,
    STOP_WALL,
    STOP_MEMORY,
    STOP_OUTPUT,
    STOP_THREADS,
    STOP_CANCELLED,
};

struct run_result {
    enum run_stop stop;
    int exec_errno; /* nonzero if the kernel would not start the program */
    int exit_code;
    int signal; /* nonzero if one ended the run */
    int64_t cpu;
    int64_t wall;
    int64_t memory;
    int64_t written;
    char refused[96]; /* empty, or words that follow "the sandbox refused ", such as "fork" */
};

#endif
