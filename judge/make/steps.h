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

/* Writes the input to the path `input`. */
bool generate_input(struct worker *worker, const struct toolset *toolset,
                    const struct recipe *recipe, const char *input, struct error *error);

struct legality {
    bool legal;
    char message[1024]; /* the validator's words if it is not: printable, never empty */
};

/* Runs every validator on a file, with the constraints of `group` (or NO_GROUP) and of the groups
 * that hold it. `strict` demands the canonical layout. With no validator, every input is legal. */
bool validate_input(struct worker *worker, const struct toolset *toolset, const char *input,
                    bool strict, int group, struct legality *legality, struct error *error);

/* Whether solve_input needs JUDGING_ROLES built. */
bool solving_needs_judging(const struct task *task);
/* Writes the answer of ROLE_SOLVER or ROLE_ORACLE to the path `answer`. The solver gets
 * tool_limits. The oracle gets ten times the time limit, at least 10 s, and at least 1 GiB. Where
 * the type of task has no outputs the file is empty, unless a checker needs it. */
bool solve_input(struct worker *worker, const struct toolset *toolset, enum role role,
                 const char *input, const char *answer, struct error *error);

#endif
