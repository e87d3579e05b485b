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
/* Adds those of a generator's arguments that name a file within the package. Its own tools run the
 * generator in the package's folder. */
void recipe_files(const struct task *task, const char *args, struct words *names);
/* The recipe of a generated test of the task, under the task's seed. */
struct recipe recipe_of_test(const struct task *task, const struct test *test);

#endif
