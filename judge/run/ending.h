/* How a run ended, in words that a pupil understands. */
#ifndef JUDGE_RUN_ENDING_H
#define JUDGE_RUN_ENDING_H

#include "core/buffer.h"
#include "core/words.h"
#include "judge/sandbox/run.h"
#include "judge/task/verdict.h"

struct ending {
    enum verdict verdict; /* AC if it exited with 0 within its limits */
    bool exited;          /* within its limits, with any code */
    char words[160];      /* to follow "the program" */
};

struct ending ending_of(const struct run_result *run, const struct limits *limits);
/* By a SIGKILL that was not ours, as the kernel sends when the machine runs out of memory. */
bool was_killed_by_another(const struct run_result *run);

/* Append the start or the end of what a run printed: printable, in whole lines. */
void add_first_lines(struct buffer *into, const char *path, int lines, size_t bytes);
void add_last_lines(struct buffer *into, const char *path, int lines, size_t bytes);
/* Whether the start or the end of what a run printed holds any of these. */
bool printed_any_of(const char *path, const struct words *signs);
/* The buffer's text without its last newlines, which the caller frees. NULL if there is none. */
char *take_message(struct buffer *text);

#endif
