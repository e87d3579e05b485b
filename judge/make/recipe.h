/* What makes one input: a generator, its arguments and a seed. */
#ifndef JUDGE_MAKE_RECIPE_H
#define JUDGE_MAKE_RECIPE_H

#include "judge/task/task.h"

struct recipe {
    const char *generator; /* a test's own, or NULL for the task's */
    const char *args;      /* may hold {seed} */
    uint32_t seed;         /* what {seed} stands for */
    size_t redraws;        /* of the description: how many draws to pass over */
};

/* A value for {seed}, below 2^31, from a pack's seed, the arguments, and how many earlier inputs
 * had the same arguments. */
uint32_t recipe_seed(uint64_t seed, const char *args, uint64_t occurrence);
/* The arguments with {seed} filled in. The caller frees them. */
char *recipe_args(const struct recipe *recipe);
/* Where a pack keeps the files that its package's generators read. */
#define GENERATOR_FILES "programs/files"
/* A package's own tools run its generators in its folder. This adds the paths of the files that one
 * may read there, and returns the folder that holds them, or NULL. The caller frees it. */
char *recipe_files(const struct task *task, const char *args, struct words *names);
/* The recipe of a generated test of the task, under the task's seed. */
struct recipe recipe_of_test(const struct task *task, const struct test *test);

#endif
