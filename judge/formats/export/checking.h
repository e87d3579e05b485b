/* How the exported task checks answers: with the target's own comparison where that is the same as
 * the task's, and otherwise with a program. */
#ifndef JUDGE_FORMATS_EXPORT_CHECKING_H
#define JUDGE_FORMATS_EXPORT_CHECKING_H

#include "judge/formats/export/source.h"

struct checking {
    bool by_program;
    bool by_comparison; /* with by_program: the program is adapters/compare.c */
    struct source program;
    bool gives_points; /* its source shows that it can name points, */
    bool gives_part;   /* or give less than full credit in any way */
};

bool checking_choose(struct export_plan *plan, struct checking *checking, struct error *error);
/* Adds a test's arguments for the program, or else the flags of ICPC's default validator. */
void checking_arguments(struct export_plan *plan, const struct checking *checking,
                        const struct test *test, struct words *into);
/* Fails unless an adapter can be put around the program. */
bool checking_require_adaptable(const struct checking *checking, struct error *error);
/* Adds the program, if any, for CMS or Kilonova, which pass it no arguments of the task's. */
bool checking_add_standalone(struct export_plan *plan, struct checking *checking, const char *stem,
                             struct error *error);
/* Whether CMS and Kilonova run the program as a manager, rather than as a checker. */
static inline bool checking_by_manager(const struct task *task)
{
    return task_judging_role(task) != ROLE_CHECKER;
}
/* Notes that the target scores by the least credit, where the task demands full credit. */
void checking_note_least_credit(struct export_plan *plan, const struct checking *checking);

/* For a system that checks all tests alike: their arguments, and the adapter's flag for their
 * points. Each refuses the task if its tests differ in a way that matters. */
bool checking_common_arguments(struct export_plan *plan, const struct checking *checking,
                               struct words *common, struct error *error);
bool checking_add_worth(struct export_plan *plan, const struct checking *checking,
                        struct words *fixed, struct error *error);

#endif
