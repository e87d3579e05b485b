/* Derives the time limit of a package that states none, from its own solutions. */
#ifndef JUDGE_MAKE_TIME_LIMIT_H
#define JUDGE_MAKE_TIME_LIMIT_H

#include "judge/run/pool.h"

/* Told of each solution before it is timed, and given NULL after the last. */
typedef void timing_progress(const struct task *task, const char *solution);

/* Applies the task's time rule, or takes what that gave before from the cache. The assumed limit
 * stays if no solution can be timed. Appends where the limit is from, as in "5 times the ...". */
bool derive_time_limit(struct pool *pool, struct task *task, timing_progress *progress,
                       struct buffer *reason, struct error *error);

#endif
