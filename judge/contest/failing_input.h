/* A small input on which a contestant's program fails, as their page shows it. */
#ifndef JUDGE_CONTEST_FAILING_INPUT_H
#define JUDGE_CONTEST_FAILING_INPUT_H

#include "judge/task/verdict.h"

#include <stdbool.h>

/* Each text is printable, and a long one is cut with a line that gives its size. */
struct failing_input {
    enum verdict verdict;
    const char *message, *input, *answer, *output;
    bool is_dialogue; /* `output` is that, and there is no answer */
    bool unfinished;  /* time ran out while it was being made smaller */
};

#endif
