/* Test results in the cache, for the commands that reuse them. */
#ifndef JUDGE_EVAL_REUSE_H
#define JUDGE_EVAL_REUSE_H

#include "judge/run/pool.h"
#include "judge/task/result.h"

/* Also writes the run's output, unless that path is NULL. */
bool result_recall(struct pool *pool, const struct digest *key, const char *output,
                   struct test_result *result);
/* A result of NULL, or a JE, only removes what was kept. */
void result_keep(struct pool *pool, const struct digest *key, const char *output,
                 const struct test_result *result);

#endif
