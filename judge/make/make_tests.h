/* From a problem's recipes to test files. */
#ifndef JUDGE_MAKE_MAKE_TESTS_H
#define JUDGE_MAKE_MAKE_TESTS_H

#include "judge/make/steps.h"

/* Makes a problem's tests NAME.in and NAME.ok in a folder, yet to be made. */
void place_tests(struct task *problem, const char *folder);
/* The roles that make_test needs built. */
unsigned making_roles(const struct task *problem);
/* Makes, validates, solves and hashes a placed test of the toolset's task. An illegal input, or a
 * solver that disagrees with a hand-written answer, is STATUS_FINDING. The error names the test and
 * its recipe. */
bool make_test(struct worker *worker, const struct toolset *toolset, struct test *test,
               struct error *error);

/* Fails, with STATUS_FINDING, if the generator or the solver never wrote anything: a program that
 * does nothing would earn every point. */
bool demand_content(const struct task *problem, struct error *error);
/* Fails, with STATUS_FINDING, unless the test's input is strictly legal in its group. */
bool demand_legal(struct worker *worker, const struct toolset *toolset, const struct test *test,
                  struct error *error);
/* Runs the solver on the test's input, and checks its output against the test's answer. A checker's
 * points are measured against those that it gives the answer, whatever the test is worth. */
bool check_solver(struct worker *worker, const struct toolset *solving,
                  const struct toolset *judging, const struct test *test, enum verdict *verdict,
                  char **message, struct error *error);
/* The name of one of the task's tests, and its recipe or file. The caller frees it. */
char *describe_test(const struct task *task, const struct test *test);

#endif
