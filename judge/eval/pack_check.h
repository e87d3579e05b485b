/* Makes sure that a pack's files are whole, private and tidy before anyone is judged on them. */
#ifndef JUDGE_EVAL_PACK_CHECK_H
#define JUDGE_EVAL_PACK_CHECK_H

#include "judge/run/pool.h"

/* check_test_files, and a refusal if runs could read the test. A test that an editor left untidy is
 * pointed at a tidy copy, which lasts as the pool does. Tests may be checked in parallel. */
bool check_stored_test(struct worker *worker, size_t index, void *task, struct error *error);
/* The same, for a test that no submission will run on. Tidied copies last as long as the pool. */
bool check_and_tidy_test(const struct pool *pool, struct task *task, struct test *test,
                         struct error *error);

#endif
