#include "judge/make/open_tests.h"

#include "judge/eval/pack_check.h"
#include "judge/make/drawn_tests.h"
#include "judge/make/make_tests.h"
#include "judge/run/schedule.h"

#include <stdlib.h>

struct test_opening {
    struct task *task;
    const bool *wanted;
    const struct toolset *makers; /* NULL for a pack */
};

static bool open_test(struct worker *worker, size_t index, void *context, struct error *error)
{
    const struct test_opening *opening = context;
    if (opening->wanted && !opening->wanted[index])
        return true;
    /* The test may have been checked already, when a time limit was derived. */
    if (!opening->makers && opening->task->tests[index].input_version.digest.hex[0])
        return true;
    return opening->makers ? make_test(worker, opening->makers, &opening->task->tests[index], error)
                           : check_stored_test(worker, index, opening->task, error);
}

bool open_tests(struct pool *pool, struct task *task, const bool *wanted, struct error *error)
{
    struct test_opening opening = {task, wanted, NULL};
    if (!task->making.is_unmade)
        return schedule_each(pool, task->test_count, open_test, &opening, error);

    AUTO_TOOLSET struct toolset makers = {0};
    AUTO_FREE char *folder = xformat("%s/tests-XXXXXX", pool->folder);
    if (!mkdtemp(folder))
        return fail_errno(error, STATUS_FAULT, "cannot make %s", folder);
    place_tests(task, folder);
    opening.makers = &makers;
    /* If only some tests are wanted, it is no error that they are all empty. */
    return toolset_open(&makers, pool, task, making_roles(task), error) &&
           schedule_each(pool, task->test_count, open_test, &opening, error) &&
           (wanted || (demand_content(task, error) && settle_drawn_tests(&makers, task, error)));
}
