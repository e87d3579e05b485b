/* A submission's score, and how it is spread over the groups and tests. */
#ifndef JUDGE_TASK_SCORE_H
#define JUDGE_TASK_SCORE_H

#include "judge/task/walk.h"

struct score {
    enum verdict verdict; /* of the first test that was run and is not AC */
    double points, most;  /* `points` means nothing if has_judge_error */
    bool has_judge_error;
    struct test_score {
        bool counted;
        bool reached; /* no group stopped before it, in one of its places at least */
        enum verdict verdict;
        double points; /* once groups have had their say */
        double most;
    } * tests;
    struct group_score {
        double points, most;
    } * groups;
};

#define AUTO_SCORE __attribute__((cleanup(score_free)))
/* Scores the tests marked in `counted` as if the task had no others. A counted test that was not
 * run is rejected. `results`, `counted` and `scorer` may be NULL, as in a struct walk. */
struct score score_of(const struct task *task, const struct test_result *results,
                      const bool *counted, struct scorer *scorer);
void score_free(struct score *score);

/* A submission's results on a whole task. */
struct submission_result {
    struct test_result *tests; /* owned; one for each test of the task */
    size_t test_count;
    char *language;          /* owned; NULL for an executable */
    char *compiler_messages; /* owned; NULL for none */
    struct score score;
};

/* With no test run yet. */
struct submission_result submission_result_new(const struct task *task);
void submission_result_free(struct submission_result *result);

#endif
