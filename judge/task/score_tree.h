/* Scores that are worked out from the tests up, as in a legacy ICPC package: each group turns the
 * marks of its parts into one of its own. It serves where no points for each test could give the
 * same score, above all where the package has a program for the purpose. */
#ifndef JUDGE_TASK_SCORE_TREE_H
#define JUDGE_TASK_SCORE_TREE_H

#include "judge/task/score.h"

struct tree_rule {
    bool by_program; /* the tree's program gives the mark, and not the next four */
    enum aggregation aggregation;
    bool always_accepts;
    bool accepts_if_any;
    bool ignores_sample;
    bool stops_at_rejection;
    bool is_unbounded; /* the best scores of its tests are those of their answers */
    const char *flags; /* the program's arguments */
    double accept_score, reject_score;
    double most;
};

struct score_tree {
    const char *program; /* its source, or NULL */
    struct tree_rule root;
    struct tree_rule groups[TASK_MOST_GROUPS];
};

struct tree_mark {
    enum verdict verdict; /* AC, WA, TLE or RTE */
    double score;
};

/* Asks the tree's program for a group's mark. */
typedef bool tree_program(void *context, const char *flags, const struct tree_mark *parts,
                          size_t count, struct tree_mark *mark, struct error *error);

/* Whether some group's points stand in for those that derive_best_scores will find. */
bool score_tree_is_unbounded(const struct task *task);
/* Replaces the points in what score_of gave for these results. */
bool score_tree_apply(const struct task *task, const struct test_result *results,
                      tree_program *program, void *context, struct score *score,
                      struct error *error);
/* The subtask that holds a test, if the tree's program has a say in its mark. Only that
 * program then knows whether a score is a full one. Otherwise NO_GROUP. */
int score_tree_graded_subtask(const struct task *task, const struct test *test);
/* Whether a subtask would get all its points if each of its tests had this result. */
bool score_tree_is_full(const struct task *task, int subtask, const struct test_result *result,
                        tree_program *program, void *context, bool *is_full, struct error *error);
/* Marks every test but those that follow a rejected one in a group that stops there. */
void score_tree_mark_reached(const struct task *task, const struct test_result *results,
                             bool *reached);

#endif
