/* `grade --explain`: a small failing input for each program of a graded contest. */
#ifndef JUDGE_FEEDBACK_FEEDBACK_H
#define JUDGE_FEEDBACK_FEEDBACK_H

#include "judge/contest/contest.h"

struct feedback {
    const char *results; /* the folder */
    int64_t allowance;   /* for all searches together */
    void (*progress)(void *context, size_t done, size_t total);
    void *context;

    /* Set by contest_explain. They count distinct programs. */
    size_t wanted, shown, searched, left;
    struct words troubles; /* why a problem or a program has none; the caller's to free */
};

/* Gives judgements their `failing_input`, and changes nothing else of the contest. Fails only on
 * Ctrl-C, or if the results folder cannot be written. */
bool contest_explain(struct contest *contest, struct pool *pool, struct feedback *feedback,
                     struct error *error);

#endif
