/* From results to verdicts and points. These functions are pure, and nothing else turns a
 * checker's points into a verdict. */
#ifndef JUDGE_TASK_SCORE_H
#define JUDGE_TASK_SCORE_H

#include "judge/task/result.h"
#include "judge/task/task.h"

struct score {
    enum verdict verdict; /* of the first test that was run and is not AC */
    double points, most;  /* `points` means nothing if has_judge_error */
    bool has_judge_error;
    struct test_score {
        bool counted;
        enum verdict verdict;
        double points; /* once groups have had their say */
        double most;
    } * tests;
    struct group_score {
        double points, most;
    } * groups;
};

#define AUTO_SCORE __attribute__((cleanup(score_free)))
/* Scores the tests marked in `counted`, or all if it is NULL, as if the task had no others. A
 * counted test that was not run earns nothing. If some of a test's groups are counted whole, it
 * scores in those alone. */
struct score score_of(const struct task *task, const struct test_result *results,
                      const bool *counted);
void score_free(struct score *score);

/* One test's verdict, before groups have their say. The test need not be in the task's list. */
enum verdict verdict_of(const struct task *task, const struct test *test,
                        const struct test_result *result);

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
