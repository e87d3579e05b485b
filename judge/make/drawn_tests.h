/* What can be decided about drawn tests only when all tests have been made. */
#ifndef JUDGE_MAKE_DRAWN_TESTS_H
#define JUDGE_MAKE_DRAWN_TESTS_H

#include "judge/eval/toolset.h"

/* Draws a test again if it repeats another, or if its cover has only one answer. Drops the tests
 * that a cover with few legal inputs has too many. Then each drawn test joins the groups whose
 * conditions it meets, if they need every test. The task is the toolset's. */
bool settle_drawn_tests(const struct toolset *toolset, struct task *task, struct error *error);

/* What a covered test is, in words. The caller frees them. */
char *plan_of_test(const struct test *test);

#endif
