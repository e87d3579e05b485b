/* What each search came to, kept in the results folder in a file named by its key. */
#ifndef JUDGE_FEEDBACK_STORE_H
#define JUDGE_FEEDBACK_STORE_H

#include "judge/contest/failing_input.h"
#include "judge/feedback/smallest.h"

struct explanation {
    struct failing_input failure; /* its verdict is VERDICT_NONE if none was found */
    int64_t allowance;            /* of the grading that searched */
};

/* The arena owns the texts, here and below. */
struct explanation explanation_of(const struct task *task, const struct smallest *smallest,
                                  int64_t allowance, struct arena *arena);
/* False if the file is not there, or is damaged. */
bool explanation_read(const char *path, struct arena *arena, struct explanation *explanation);
bool explanation_write(const char *path, const struct explanation *explanation,
                       struct error *error);

#endif
