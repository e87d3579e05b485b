/* Gets tests ready to be run on, whatever they came from. */
#ifndef JUDGE_MAKE_OPEN_TESTS_H
#define JUDGE_MAKE_OPEN_TESTS_H

#include "judge/run/pool.h"

/* Makes a problem's tests, which last as long as the pool, or checks a pack's. Only those marked in
 * `wanted` may be used afterwards; NULL means all. Fails as make_test and check_stored_test do.
 * Only with NULL are drawn tests settled as in a pack, which may change the list and the groups. */
bool open_tests(struct pool *pool, struct task *task, const bool *wanted, struct error *error);

#endif
