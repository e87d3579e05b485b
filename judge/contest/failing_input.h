/* A small input on which a contestant's program fails, as their page shows it. */
#ifndef JUDGE_CONTEST_FAILING_INPUT_H
#define JUDGE_CONTEST_FAILING_INPUT_H

#include "judge/task/verdict.h"

#include <stdbool.h>
#include <stddef.h>

/* In the results folder. */
#define EXPLANATIONS_FOLDER "explanations"

/* A text, or the part of a long one that matters. */
struct passage {
    const char *before, *marked, *after; /* printable, with "…" where they are cut */
    size_t line;                         /* the first one's number, or 0 if lines have none */
    size_t size;                         /* of the whole text */
    const char *path;                    /* of a file that has all of it; or NULL */
};

struct failing_input {
    enum verdict verdict;
    const char *message;
    struct passage input, answer, output;
    bool is_dialogue; /* `output` is that, and there is no answer */
    bool unfinished;  /* time ran out while it was being made smaller */
};

#endif
