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

/* Tests on their way into a problem. Other commands that keep tests in it wait until it is closed.
 */
struct keeper {
    const struct task *loaded; /* as the command first read it */
    const struct words *with;  /* the optional groups that it was read with */
    bool keeps_total;
    int lock;
    char *manifest;                /* the real path, so that a link stays one */
    struct buffer original, draft; /* its text when it was locked, and with the tests added */
    struct task task;              /* as the draft describes it */
    struct words files, reports;   /* the path of each copy, and a sentence for each test */
};

#define AUTO_KEEPER __attribute__((cleanup(keeper_close)))
/* Close it even if this fails. */
bool keeper_open(struct keeper *keeper, const struct task *task, const struct words *with,
                 bool keeps_total, struct error *error);
/* Copies an input into the problem's folder as STEM-N.in, and lists it in the draft as a test that
 * carries points. `group` is one of the task that keeper_open was given. */
bool keeper_add(struct keeper *keeper, const char *input, const char *stem, int group,
                struct error *error);
/* The same, but the entry is a line for a generator, and nothing is copied. Its `args` have no
 * {seed}, and its `generator` is NULL or as the manifest would name it. */
bool keeper_add_line(struct keeper *keeper, const struct recipe *line, int group,
                     struct error *error);
/* Replaces the manifest with the draft, in one step. */
bool keeper_commit(struct keeper *keeper, struct error *error);
/* Removes the copies that were not committed. */
void keeper_close(struct keeper *keeper);

/* A line to add to those sentences, or "". */
const char *remark_on_scores(const struct task *task);

/* Chooses the group and keeps the input, unless the problem has a test like it. */
bool keep_failure(const struct stress *stress, const struct buffer *input, const struct words *with,
                  char **report, struct error *error);

#endif
