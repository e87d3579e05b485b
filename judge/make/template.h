#ifndef JUDGE_MAKE_TEMPLATE_H
#define JUDGE_MAKE_TEMPLATE_H

#include "judge/task/task.h"

enum template_kind {
    TEMPLATE_BATCH,
    TEMPLATE_GRADER,
    TEMPLATE_INTERACTIVE,
    TEMPLATE_COMMUNICATION,
    TEMPLATE_MULTI_PASS,
    TEMPLATE_OUTPUT_ONLY,
    TEMPLATE_TESTLIB,
};
/* NULL-ended, for options_choose. */
extern const char *const template_names[];

/* Writes a small working problem, named after the folder, which must not exist yet. */
bool write_new_problem(const char *folder, enum template_kind kind, struct error *error);
/* The same, but a copy of this problem. */
bool write_problem_copy(const char *folder, const struct task *original, struct error *error);

#endif
