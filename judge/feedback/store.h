/* What each search came to, kept in the results folder: STEM.json has what a page shows, STEM.in
 * the whole input, and STEM.ok the right answer or STEM.txt the dialogue. */
#ifndef JUDGE_FEEDBACK_STORE_H
#define JUDGE_FEEDBACK_STORE_H

#include "judge/contest/failing_input.h"
#include "judge/feedback/smallest.h"

struct explanation {
    struct failing_input failure; /* its verdict is VERDICT_NONE if none was found */
    int64_t allowance;            /* of the grading that searched */
};

/* False if a file is not there, or is damaged. The arena owns the texts. */
bool explanation_read(const char *stem, struct arena *arena, struct explanation *explanation);
bool explanation_write(const char *stem, const struct task *task, const struct smallest *smallest,
                       int64_t allowance, struct error *error);

#endif
