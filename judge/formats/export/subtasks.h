/* A task's tree of groups as the flat list that other systems score by. */
#ifndef JUDGE_FORMATS_EXPORT_SUBTASKS_H
#define JUDGE_FORMATS_EXPORT_SUBTASKS_H

#include "judge/task/task.h"

struct test_list {
    size_t *items; /* indexes of the task's tests, rising */
    size_t count;
};

/* Either an outermost group that scores as a whole, or a run of tests of one group that each earn
 * the same points by themselves. */
struct subtask {
    int group; /* or NO_GROUP */
    enum aggregation scoring;
    double points;
    bool samples; /* holds only samples, and has no points */
    struct test_list tests;
    struct test_list needs; /* tests that must all be AC for this one to score */
};

/* Every test is in one at least. */
struct subtasks {
    struct subtask *items;
    size_t count;
    bool overlap; /* some test is in several */
};

struct subtasks subtasks_of(const struct task *task, struct arena *arena);
/* The same, with each test that scores by itself in a subtask of its own. */
struct subtasks subtasks_split(const struct subtasks *subtasks, struct arena *arena);

/* The membership by which a test is in a subtask; its first, if it is not in it. */
struct membership subtask_membership(const struct task *task, const struct subtask *subtask,
                                     const struct test *test);

bool test_list_has(const struct test_list *list, size_t test);
/* How many of `part` are in `list`. */
size_t test_list_shared(const struct test_list *list, const struct test_list *part);

#endif
