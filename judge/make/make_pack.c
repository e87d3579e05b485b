#include "judge/make/make_pack.h"

#include "judge/make/destination.h"
#include "judge/make/drawn_tests.h"
#include "judge/make/make_tests.h"
#include "judge/make/pack_files.h"
#include "judge/run/schedule.h"
#include "judge/sandbox/interrupt.h"
#include "judge/task/manifest.h"

#include <stdatomic.h>

struct pack_making {
    struct task *problem;
    const struct toolset *toolset;
    const struct making_progress *progress;
    struct pack_files *files;
    atomic_size_t done;
};

/* Later tests tend to be larger. The first half are made in order, so that a mistake shows early.
 * The rest are made from the last, so that the largest does not hold up the end. */
static struct test *test_in_turn(const struct task *problem, size_t turn)
{
    size_t half = (problem->test_count + 1) / 2;
    return &problem->tests[turn < half ? turn : problem->test_count - 1 - (turn - half)];
}

/* The first step copies files while the other workers start on the tests. */
static bool make_part(struct worker *worker, size_t step, void *context, struct error *error)
{
    struct pack_making *making = context;
    if (step == 0)
        return pack_files_copy(making->files, making->problem, error);
    if (!make_test(worker, making->toolset, test_in_turn(making->problem, step - 1), error))
        return false;
    making->progress->made(++making->done, making->problem->test_count, making->progress->context);
    return true;
}

bool make_pack(struct pool *pool, struct task *problem, const char *path,
               const struct making_progress *progress, struct error *error)
{
    AUTO_DESTINATION struct destination destination = {0};
    AUTO_TOOLSET struct toolset toolset = {0};
    if (!destination_open(&destination, path, error))
        return false;
    const char *draft = destination.draft.path;
    AUTO_PACK_FILES struct pack_files files = {.folder = draft, .languages = &pool->languages};
    struct pack_making making = {
        .problem = problem, .toolset = &toolset, .progress = progress, .files = &files};
    place_tests(problem, draft);
    if (!toolset_open(&toolset, pool, problem, making_roles(problem), error) ||
        !schedule_each(pool, problem->test_count + 1, make_part, &making, error) ||
        !demand_content(problem, error) || !settle_drawn_tests(&toolset, problem, error))
        return false;
    pack_files_adopt(&files, problem);
    return save_pack_manifest(problem, draft, error) && interrupt_check(error) &&
           destination_publish(&destination, error);
}
