/* A problem and one submission, both built, and the trial of the submission on one input. */
#ifndef JUDGE_STRESS_LAB_H
#define JUDGE_STRESS_LAB_H

#include "judge/eval/judge.h"
#include "judge/make/workshop.h"

/* How far a search has come. `best_size` is that of the counterexample, or 0 before there is one.
 * Any worker may call `show`. */
struct progress {
    void (*show)(void *context, size_t tried, size_t best_size);
    void *context;
};

struct lab {
    struct pool *pool;
    const struct task *task;
    struct workshop workshop;
    struct jury jury;
    struct entrant entrant;
    struct progress progress;
};

#define AUTO_LAB __attribute__((cleanup(lab_close)))

/* A submission that does not compile is no error: see lab->entrant.runnable. */
bool lab_open(struct lab *lab, struct pool *pool, const struct task *task, const char *submission,
              struct progress progress, struct error *error);
/* Does nothing to a zeroed lab. */
void lab_close(struct lab *lab);

/* The task with this test alone, worth what its first scored test is, and with no programs but
 * the checker or interactor. It borrows from both, so it must not be freed. */
struct task task_of_one_test(const struct task *task, struct test *test);

/* The files are filled in only if the verdict is not AC. */
struct trial {
    struct test_result result;
    struct buffer input, answer, output;
};

#define AUTO_TRIAL __attribute__((cleanup(trial_free)))
void trial_free(struct trial *trial);
/* Frees `to`, and leaves `from` zeroed. */
void trial_move(struct trial *to, struct trial *from);

/* Where the worker's next input goes. The caller frees it. */
char *trial_input_path(const struct worker *worker);
/* Solves the worker's input, and judges the submission on it. Whatever is not the submission's
 * fault is an error: a failing solver, a JE, or a jury that rejects the solver too. */
bool trial_run(struct worker *worker, struct lab *lab, const struct jury *jury, struct trial *trial,
               struct error *error);

#endif
