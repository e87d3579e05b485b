/* The three things that a problem's programs do: make, validate and solve an input.
 *
 * A setter's program that crashes, fails or runs past its limits is a false return with
 * STATUS_USAGE, and the error holds its role, its source, how it ended and its stderr. A fault of
 * ours, or Ctrl-C, is STATUS_FAULT. */
#ifndef JUDGE_MAKE_STEPS_H
#define JUDGE_MAKE_STEPS_H

#include "judge/eval/toolset.h"
#include "judge/make/recipe.h"

#define MAKING_ROLES (ROLE_BIT(ROLE_GENERATOR) | ROLE_BIT(ROLE_VALIDATOR) | ROLE_BIT(ROLE_SOLVER))

/* A test of no pack, for the functions below. */
#define LONE_TEST(input_path, answer_path)                                                         \
    ((struct test){                                                                                \
        .name = "input", .input = (input_path), .answer = (answer_path), .group = NO_GROUP})

/* Writes the test's input, and sets its version. A draw from the description is made again until
 * the validators accept it for the test's groups, and the test's `redraws` is set. */
bool generate_input(struct worker *worker, const struct toolset *toolset,
                    const struct recipe *recipe, struct test *test, struct error *error);
/* The same for arguments that the generator may not expect, so it gets little time and room. */
bool try_generator(struct worker *worker, const struct toolset *toolset,
                   const struct recipe *recipe, struct test *test);
/* Whether the test's recipe gives its input again, in a later second than `made_by`. */
bool generate_again(struct worker *worker, const struct toolset *toolset, const struct test *test,
                    int64_t made_by, bool *same, struct error *error);

struct legality {
    bool legal;
    int group;          /* if it is not: the one whose constraints it breaks, or NO_GROUP */
    char message[1024]; /* the validator's words if it is not: printable, never empty */
};

/* Runs the description and every validator on a test's input, with the constraints of every group
 * that holds or includes it. `strict` demands the canonical layout. With no validator, every input
 * is legal. */
bool validate_input(struct worker *worker, const struct toolset *toolset, const struct test *test,
                    bool strict, struct legality *legality, struct error *error);

/* Sets a flag for each of the task's groups: whether a legal test meets the conditions that the
 * description gives the group itself, if any. */
bool find_conditions_met(struct worker *worker, const struct toolset *toolset,
                         const struct test *test, bool *met, struct error *error);
/* Whether the validators accept a legal test with the group's own `validate`, if it has any. */
bool meets_arguments(struct worker *worker, const struct toolset *toolset, const struct test *test,
                     int group, bool *meets, struct error *error);

/* Whether solve_input needs JUDGING_ROLES built. */
bool solving_needs_judging(const struct task *task);
/* Writes the test's answer by ROLE_SOLVER or ROLE_ORACLE, and sets its version. The solver gets
 * tool_limits. The oracle gets ten times the time limit, at least 10 s, and at least 1 GiB. Where
 * the type of task has no outputs the file is empty, unless a checker needs it. */
bool solve_input(struct worker *worker, const struct toolset *toolset, enum role role,
                 struct test *test, struct error *error);
/* The same, but with no more CPU time than this, unless it is 0. */
bool solve_input_within(struct worker *worker, const struct toolset *toolset, enum role role,
                        int64_t most_time, struct test *test, struct error *error);

#endif
