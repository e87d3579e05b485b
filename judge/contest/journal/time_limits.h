/* The time limits that were derived for a results folder, a file for each problem. Every later
 * grading and every shard uses these, on whatever machine. */
#ifndef JUDGE_CONTEST_JOURNAL_TIME_LIMITS_H
#define JUDGE_CONTEST_JOURNAL_TIME_LIMITS_H

#include "judge/make/time_limit.h"

/* The folder's limit for a task with a time rule, which is derived if there is none yet. Appends
 * where it is from. */
bool contest_time_limit(struct pool *pool, const struct task *task, const char *journal,
                        timing_progress *progress, int64_t *limit, struct buffer *reason,
                        struct error *error);

#endif
