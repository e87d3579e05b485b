/* The time limits that were derived for a results folder, a file for each problem. Every later
 * grading and every shard uses these, on whatever machine. */
#ifndef JUDGE_CONTEST_JOURNAL_TIME_LIMITS_H
#define JUDGE_CONTEST_JOURNAL_TIME_LIMITS_H

#include "judge/make/time_limit.h"

/* If the task has a time rule, gives it the folder's limit, which is derived if there is none yet,
 * and appends where that is from. */
bool settle_contest_time_limit(struct pool *pool, struct task *task, const char *journal,
                               timing_progress *progress, struct buffer *reason,
                               struct error *error);

#endif
