/* One command on several problems: those of a contest, or several operands. */
#ifndef JUDGE_CLI_PROBLEM_LIST_H
#define JUDGE_CLI_PROBLEM_LIST_H

#include "judge/task/contest_file.h"

struct problem_list {
    struct arena arena;
    struct problem_entry {
        const char *path;
        const char *place;                   /* "round.yaml:3" if a contest names it; else NULL */
        const struct listed_problem *listed; /* there; or NULL */
        double bonus;                        /* the contest's */
        const char *name;                    /* once it has been claimed */
    } * entries;
    size_t count;
    struct contest_file *contests;
    size_t contest_count;
};

#define AUTO_PROBLEM_LIST __attribute__((cleanup(problem_list_free)))
void problem_list_free(struct problem_list *list);
/* A contest stands for its problems. */
bool problem_list_read(struct problem_list *list, const struct words *operands,
                       struct error *error);
/* Whether it is other than one problem named by itself. */
bool problem_list_is_several(const struct problem_list *list);
/* For output that is named after the problem. Fails if an earlier one has this name. */
bool problem_list_claim(struct problem_list *list, size_t index, const char *name,
                        struct error *error);

/* Sets *status for a finding, as a command does. */
typedef bool problem_work(struct problem_list *list, size_t index, void *context,
                          enum status *status, struct error *error);
/* With several, an error is printed and the rest go on. A last line then counts those that are
 * `done`, such as "passed", and *status is the highest of all. */
bool problem_list_run(struct problem_list *list, problem_work *work, void *context,
                      const char *done, enum status *status, struct error *error);

#endif
