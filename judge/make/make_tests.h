/* From a problem's recipes to test files. */
#ifndef JUDGE_MAKE_MAKE_TESTS_H
#define JUDGE_MAKE_MAKE_TESTS_H

#include "judge/eval/judge.h"
#include "judge/make/workshop.h"

#define MAKING_ROLES (ROLE_BIT(ROLE_GENERATOR) | ROLE_BIT(ROLE_VALIDATOR) | ROLE_BIT(ROLE_SOLVER))

/* A copy of a problem whose tests are NAME.in and NAME.ok in a folder, yet to be made. It borrows
 * from the problem, which must outlive it. Free it with task_free. */
struct task task_placed_in(const struct task *problem, const char *folder);

/* Whether make_test will ask the jury: some answer is hand-written, and there is a solver. */
bool making_needs_jury(const struct task *problem);

/* Makes, validates, solves and hashes one of the workshop's tests, into the files that `made`
 * names. An illegal input, or a solver that disagrees with a hand-written answer, is
 * STATUS_FINDING. The error names the test and its recipe. */
bool make_test(struct worker *worker, const struct workshop *workshop, const struct jury *jury,
               size_t index, struct test *made, struct error *error);

/* Fails, with STATUS_FINDING, if the generator or the solver never wrote anything for `pack`:
 * a program that does nothing would earn every point. */
bool demand_content(const struct task *problem, const struct task *pack, struct error *error);

/* Fails, with STATUS_FINDING, unless the test's input is strictly legal in its group. */
bool demand_legal(struct worker *worker, const struct workshop *workshop, const struct test *made,
                  struct error *error);

/* The name of one of the task's tests, and its recipe or file. The caller frees it. */
char *describe_test(const struct task *task, const struct test *test);
/* As judge_output, for a test that may carry no points: where the checker gives points, AC means as
 * many as it gives the answer itself. */
bool judge_against_answer(struct worker *worker, const struct jury *jury, const struct test *test,
                          const char *output, struct test_result *result, struct error *error);

#endif
