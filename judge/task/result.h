/* What judging finds. Every message is printable UTF-8 that cannot steer a terminal. */
#ifndef JUDGE_TASK_RESULT_H
#define JUDGE_TASK_RESULT_H

#include "judge/task/task.h"

/* One run on one test. It does not depend on the test's points, so it outlives a change of them. */
struct test_result {
    enum verdict verdict;
    double credit;         /* the share of the test's points, from 0 to 1 */
    bool credit_in_points; /* the checker gave points instead */
    bool close;            /* it ended near the time limit, or was run again */
    int runs;
    int64_t cpu, wall, memory;
    char *message; /* owned; NULL for none. Several lines at most */

    double points; /* earned, once groups have had their say; set by score_submission */
};

struct submission_result {
    struct test_result *tests; /* owned; one for each test of the task */
    size_t test_count;
    char *language;          /* owned; NULL for an executable */
    char *compiler_messages; /* owned; NULL for none */

    enum verdict verdict; /* these two are set by score_submission */
    double score;         /* means nothing if has_judge_error */
    bool has_judge_error;
};

#define AUTO_RESULT __attribute__((cleanup(submission_result_free)))
void test_result_free(struct test_result *result);
void submission_result_free(struct submission_result *result);

/* Whether a run is worth all of its test, before groups have their say. */
bool earns_all_points(const struct test *test, const struct test_result *result);
/* Works out points, score and verdict from the tests' results. Where a checker gave points, it
 * also settles the test's verdict as AC, PA or WA. */
void score_submission(const struct task *task, struct submission_result *result);
/* The points that a group's tests earned, and could have. */
void score_of_group(const struct task *task, const struct submission_result *result, int group,
                    double *earned, double *most);

#endif
