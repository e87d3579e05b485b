/* What the setter's commands share: the problem, and inputs named on the command line. */
#ifndef JUDGE_CLI_SETTER_H
#define JUDGE_CLI_SETTER_H

#include "judge/cli/command.h"

/* Whether an operand is there on disk and is no problem, so that it can only be a pack. */
bool names_a_pack(const char *operand);
/* Whether it is also a folder, a zip or a pack's manifest. */
bool may_hold_tests(const char *operand);
/* A problem with every optional group, a pack, or a package of another system. */
bool open_problem_or_pack(const char *operand, struct task *task, struct error *error);
/* The same, or a description by itself. */
bool open_described(const char *operand, struct task *task, struct error *error);
/* The group that --group names. */
bool choose_named_group(const struct task *task, const char *name, int *group, struct error *error);
/* A problem with the optional groups that `group` needs, which go in `with`. It may be NULL. */
bool load_with_group(const char *operand, const char *group, struct words *with, struct task *task,
                     struct error *error);
/* As choose_tests, for one group or NULL. Fails if that leaves no test. */
bool choose_group_tests(const char *group, const struct task *task, bool **wanted,
                        struct error *error);
/* Fails, saying what to do, unless the task has this program. */
bool demand_program(const struct task *task, enum role role, struct error *error);

struct given_input {
    const char *path; /* "-" for stdin */
    const char *name; /* for messages */
    bool is_stream;
    struct buffer text; /* a stream's */
};

/* Reads stdin or a pipe to its end; a file waits until it is staged. Call it before pool_open,
 * while Ctrl-C still ends a wait for the keyboard. */
bool given_input_open(struct given_input *input, const char *path, struct error *error);
/* Fills `text`, tidied unless `exact`. */
bool given_input_read(struct given_input *input, bool exact, struct error *error);
/* Writes that to a path, and frees its text. */
bool given_input_stage(struct given_input *input, bool exact, const char *to, struct error *error);

#endif
