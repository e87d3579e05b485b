/* What the harness and a helper say to each other, over a SOCK_SEQPACKET socket. */
#ifndef JUDGE_SANDBOX_WIRE_H
#define JUDGE_SANDBOX_WIRE_H

#include "judge/sandbox/run.h"

#include <stdbool.h>

enum { WIRE_SOCKET = 3, WIRE_MOST_WORDS = 1024, WIRE_WORDS_SIZE = 32 * 1024 };

/* Descriptors that travel with a request. The ruleset is absent without Landlock. */
enum wire_fd {
    WIRE_STDIN,
    WIRE_STDOUT,
    WIRE_STDERR,
    WIRE_PROGRAM,
    WIRE_FOLDER,
    WIRE_RULESET,
    WIRE_FDS
};

/* A message of one byte cancels the current run, and is ignored between runs. */
struct wire_request {
    struct limits limits;
    int64_t staged; /* bytes that the harness put in the folder */
    bool piped;     /* stdin and stdout are pipes */
    bool is_compiler;
    bool huge_pages;
    bool confined;
    bool signals_scoped; /* Landlock keeps signals inside the run */
    int argument_count;
    int variable_count;
    int path_count;
    int system_path_count; /* the first of those, which are the same for every run */
    /* The arguments, the environment, and the paths that the run may read. Each ends in NUL. */
    char words[WIRE_WORDS_SIZE];
};

struct wire_reply {
    struct run_result result;
    int fault_errno; /* nonzero if the helper could not set the run up */
    char fault[96];  /* what it was trying to do */
};

#endif
