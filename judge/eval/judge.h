/* Judges submissions on tests. docs/verdicts.md has the rules. A false return is a fault of the
 * harness or a damaged pack; a checker's fault is the verdict JE. */
#ifndef JUDGE_EVAL_JUDGE_H
#define JUDGE_EVAL_JUDGE_H

#include "judge/build/build.h"
#include "judge/task/result.h"

#include <stdatomic.h>

/* A task with its checker or interactor built. Workers share it. */
struct jury {
    const struct task *task;
    struct runnable checker, interactor;
    struct digest key; /* of their sources and arguments */
};

#define AUTO_JURY __attribute__((cleanup(jury_close)))
bool jury_open(struct jury *jury, struct worker *worker, const struct task *task,
               struct error *error);
void jury_close(struct jury *jury);
/* A digest of all besides the submission that decides a test's result: its files (whose digests
 * must be known), the limits with the language's allowance, I/O, and the checker. Not its points
 * or name. */
struct digest jury_test_key(const struct jury *jury, const struct test *test,
                            const struct language *language);

/* A built submission. Workers may judge it on several tests at once. */
struct entrant {
    struct runnable runnable;
    atomic_int futile_reruns;
    atomic_bool seen_near_limit;
};

/* Runs, reruns if need be, and checks. One that is not ready gets CE. If `keep_output` is not NULL,
 * the submission's output (or the dialogue with the interactor) is saved there. */
bool judge_test(struct worker *worker, const struct jury *jury, struct entrant *entrant,
                const struct test *test, const char *keep_output, struct test_result *result,
                struct error *error);

/* Checks a ready-made output file. Sets the verdict, credit and message. Not for interactive tasks.
 */
bool judge_output(struct worker *worker, const struct jury *jury, const struct test *test,
                  const char *output, struct test_result *result, struct error *error);

/* Builds, judges and scores the files on every test, with all workers. */
bool judge_submissions(struct pool *pool, const struct jury *jury, const struct words *paths,
                       struct submission_result *results, struct error *error);

/* check_test_files on every test, with all workers, and a refusal if runs could read the tests.
 * A test that an editor left untidy is pointed at a tidy copy, which lasts as the harness does. */
bool judge_check_pack(struct pool *pool, struct task *task, struct error *error);

#endif
