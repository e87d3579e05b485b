/* Derives the time limit of a package that states none, from its own solutions. */
#ifndef JUDGE_MAKE_TIME_LIMIT_H
#define JUDGE_MAKE_TIME_LIMIT_H

#include "judge/run/pool.h"

/* Told of each solution before it is timed, and given NULL after the last. */
typedef void timing_progress(const struct task *task, const char *solution);

/* What the task's time rule gives, or gave before if the cache has that. It is the assumed limit if
 * every solution fails by itself. The tests must be open. Appends where the limit is from, as in
 * "derived as 5 times the ...". Nothing is kept after an error. */
bool derive_time_limit(struct pool *pool, const struct task *task, timing_progress *progress,
                       int64_t *limit, struct buffer *reason, struct error *error);

#endif
