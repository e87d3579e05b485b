/* `grade --explain`: its options, its progress and its summary. */
#ifndef JUDGE_CLI_GRADE_EXPLAIN_H
#define JUDGE_CLI_GRADE_EXPLAIN_H

#include "judge/contest/contest.h"

struct explain_options {
    bool wanted;
    const char *time;
    int64_t allowance;
};

/* Call it once the flags are read. */
bool explain_options_settle(struct explain_options *options, struct error *error);
/* Does nothing unless it is wanted. */
bool explain_failures(const struct explain_options *options, struct contest *contest,
                      struct pool *pool, const char *results, struct error *error);

#endif
