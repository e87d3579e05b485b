/* What a run on a test finds. Every message is printable UTF-8 that cannot steer a terminal. */
#ifndef JUDGE_TASK_RESULT_H
#define JUDGE_TASK_RESULT_H

#include "judge/task/verdict.h"

#include <stdint.h>

/* What a checker's points are compared with. The first three matter only on a test that has no
 * points of its own. Journals store these numbers. */
enum measure {
    MEASURE_REFERENCE, /* the points that it gives the test's answer */
    MEASURE_BEST_TEST, /* the most that a test has: it accepted the answer and named no points */
    MEASURE_NOTHING,   /* there is no reference, so any points above 0 are full marks */
    MEASURE_FULL,      /* the task's scorer takes them for full marks */
    MEASURE_SHORT,     /* it does not */
};

/* It does not depend on how many points the test has, so it outlives a change of them. A zeroed
 * result has not been run. Ask credit.h for the verdict to show. */
struct test_result {
    enum verdict verdict; /* PA whenever the checker gave points */
    enum measure measure;
    double credit;         /* the share of the test's points, from 0 to 1 */
    bool credit_in_points; /* the checker gave points instead */
    bool close;            /* it ended near the time limit, or was run again */
    bool unfinished;       /* the run that `time_share` is of was stopped, so it needs more */
    int runs;
    int64_t cpu, wall, memory;
    char *message;           /* owned; NULL for none. Several lines at most */
    double reference_points; /* for MEASURE_REFERENCE */
    double time_share; /* CPU time over its limit; of the longer run, if a stopped one ran on */
};

#define AUTO_TEST_RESULT __attribute__((cleanup(test_result_free)))
void test_result_free(struct test_result *result);
/* Frees what `into` held. */
void test_result_copy(struct test_result *into, const struct test_result *from);
/* Replaces the result with this verdict, and takes the message, which may be NULL. */
void test_result_set(struct test_result *result, enum verdict verdict, char *message);
/* Adds a line to the message. */
void test_result_remark(struct test_result *result, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
