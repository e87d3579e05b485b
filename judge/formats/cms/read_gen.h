/* The lists of tests that CMS and task-maker keep: gen/GEN and gen/cases.gen. */
#ifndef JUDGE_FORMATS_CMS_READ_GEN_H
#define JUDGE_FORMATS_CMS_READ_GEN_H

#include "judge/formats/import/import.h"

/* The task's arena owns all of it. */
struct gen_tests {
    const char *path;   /* NULL if the task has no list */
    struct test *tests; /* each has an `input` to copy, or `generate` and perhaps a `generator` */
    size_t count;
    struct test_set *subtasks;
    size_t subtask_count;
    struct program validator;
};

bool cms_read_test_list(struct task *task, struct gen_tests *list, struct error *error);
/* Adds a subtask with no tests. NULL, with an error, past the limit or if `points` is no number. */
struct test_set *cms_add_subtask(struct task *task, struct gen_tests *list,
                                 const struct node *place, const char *points, struct error *error);

#endif
