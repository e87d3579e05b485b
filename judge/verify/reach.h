/* Sums up testlib's overview logs: which bounds the tests reach. */
#ifndef JUDGE_VERIFY_REACH_H
#define JUDGE_VERIFY_REACH_H

#include "core/text.h"
#include "judge/task/task.h"

enum bound_kind { BOUND_LEAST, BOUND_GREATEST, BOUND_FEATURE };

struct reach {
    struct arena arena;
    struct bound {
        const char *name;
        enum bound_kind kind;
        int group;         /* whose constraints were in force, or NO_GROUP */
        const char *value; /* NULL if no log gives it */
        bool varies;       /* within the group, as with k <= n */
        bool hit;
    } * bounds;
    size_t count;
};

#define AUTO_REACH __attribute__((cleanup(reach_free)))
void reach_free(struct reach *reach);
/* Adds one test's log. Lines of any other kind are passed over. */
void reach_add_log(struct reach *reach, struct span log, int group);
/* Adds a sentence for each bound that no test reaches. Groups with the same bound share it.
 * Returns the number of bounds. */
size_t reach_report(const struct reach *reach, const struct task *task, struct words *missed);

#endif
