/* Adds a counterexample to the user's own problem as a lasting test. */
#ifndef JUDGE_STRESS_KEEP_H
#define JUDGE_STRESS_KEEP_H

#include "judge/stress/trial.h"

/* Fails for a bundled problem, and for one that cannot be written. */
bool check_can_keep(const struct task *task, struct error *error);

/* The narrowest scored group whose constraints the input meets, or else the last that has none.
 * Unless `within` is NO_GROUP, it is that group or one that it holds. */
bool choose_group(const struct stress *stress, const char *input, int within, int *chosen,
                  struct error *error);

struct keeping {
    const char *input; /* a path */
    const char *stem;  /* of the new file's name */
    int group;
    const struct words *with; /* as the task was loaded */
    bool keeps_total;
};

/* Copies the input into the problem's folder and lists it as a test that carries points. The task
 * must be as the manifest now is. *report, the caller's to free, is a sentence. On failure the
 * problem is as it was. */
bool keep_test(const struct task *task, const struct keeping *keeping, char **report,
               struct error *error);
/* A line to add to those sentences, or "". */
const char *remark_on_scores(const struct task *task);

/* Chooses the group and keeps the input, unless the problem has a test like it. */
bool keep_failure(const struct stress *stress, const struct buffer *input, const struct words *with,
                  char **report, struct error *error);

#endif
