/* A problem with its programs built, and the three things that they do: make, validate and solve
 * an input. Workers share a workshop, and each call uses only its worker's boxes.
 *
 * A setter's program that crashes, fails or runs past its limits is a false return with
 * STATUS_USAGE, and the error holds its role, its source, how it ended and its stderr. A fault of
 * ours, or Ctrl-C, is STATUS_FAULT. */
#ifndef JUDGE_MAKE_WORKSHOP_H
#define JUDGE_MAKE_WORKSHOP_H

#include "judge/eval/judge.h"
#include "judge/eval/tool.h"

/* A set of roles is an unsigned with these bits. */
#define ROLE_BIT(role) (1U << (role))

struct workshop {
    const struct task *task;
    struct built_program {
        const char *source;
        struct runnable runnable;
    } * programs;
    size_t program_count;
};

#define AUTO_WORKSHOP __attribute__((cleanup(workshop_close)))

/* Builds, with all workers, the programs of those roles that the task has. ROLE_GENERATOR brings
 * the tests' own generators, and ROLE_VALIDATOR brings more_validators. The checker and interactor
 * are jury_open's. */
bool workshop_open(struct workshop *workshop, struct pool *pool, const struct task *task,
                   unsigned roles, struct error *error);
/* Does nothing to a zeroed workshop. */
void workshop_close(struct workshop *workshop);
/* The built program with this source, such as task->programs[ROLE_REDUCER].source. NULL if the
 * source is NULL or was not built. */
const struct runnable *workshop_program(const struct workshop *workshop, const char *source);

/* Judges the solver or oracle, with its arguments, as a contestant. It must have been built. */
bool workshop_judge(struct worker *worker, const struct workshop *workshop, enum role role,
                    const struct jury *jury, const struct test *test, struct test_result *result,
                    struct error *error);

/* What makes one input. */
struct recipe {
    const char *generator; /* a test's own, or NULL for the task's */
    const char *args;      /* may hold {seed} */
    uint32_t seed;         /* what {seed} stands for */
};

/* A value for {seed}, below 2^31, from a pack's seed, the arguments, and how many earlier inputs
 * had the same arguments. */
uint32_t recipe_seed(uint64_t seed, const char *args, uint64_t occurrence);
/* The arguments with {seed} filled in. The caller frees them. */
char *recipe_args(const struct recipe *recipe);
/* The recipe of a generated test of the task, under the task's seed. */
struct recipe recipe_of_test(const struct task *task, const struct test *test);

/* Writes the input to the path `input`. */
bool workshop_generate(struct worker *worker, const struct workshop *workshop,
                       const struct recipe *recipe, const char *input, struct error *error);

struct legality {
    bool legal;
    char message[1024]; /* the validator's words if it is not: printable, never empty */
};

/* Runs every validator on a file, with the constraints of `group` (or NO_GROUP) and of the groups
 * that hold it. `strict` demands the canonical layout. With no validator, every input is legal. */
bool workshop_validate(struct worker *worker, const struct workshop *workshop, const char *input,
                       bool strict, int group, struct legality *legality, struct error *error);

/* Writes the answer of ROLE_SOLVER or ROLE_ORACLE to the path `answer`. The solver gets
 * tool_limits. The oracle gets ten times the time limit, at least 10 s, and at least 1 GiB. For an
 * interactive task the file is made empty, unless a checker needs it: see rehearsal.h. */
bool workshop_solve(struct worker *worker, const struct workshop *workshop, enum role role,
                    const char *input, const char *answer, struct error *error);

#endif
