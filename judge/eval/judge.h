/* Judges files on a whole task, through the loop of judge_loop.h. */
#ifndef JUDGE_EVAL_JUDGE_H
#define JUDGE_EVAL_JUDGE_H

#include "judge/eval/skipping.h"
#include "judge/eval/toolset.h"

/* Which tests to run. A zeroed one runs them all. */
struct test_choice {
    const bool *counted; /* as for score_of */
    skipping_rule *rule; /* its `job` is the index of the file */
    const void *context;
    char *const *keep_in; /* for each file, a folder for the files of its tests; or NULL */
    bool runs_on;         /* past the time limit, to learn how slow a TLE is */
};

/* Builds, judges and scores the files, with all workers. The results are the caller's to free, even
 * after a failure. */
bool judge_submissions(const struct toolset *toolset, const struct words *paths,
                       const struct test_choice *choice, struct submission_result *results,
                       struct error *error);

#endif
