#include "judge/make/make_pack.h"

#include "judge/make/destination.h"
#include "judge/make/make_tests.h"
#include "judge/make/pack_files.h"
#include "judge/sandbox/interrupt.h"
#include "judge/task/manifest.h"

struct making {
    const struct workshop *workshop;
    const struct jury *jury;
    const struct making_progress *progress;
    struct task *pack;
    atomic_size_t done;
};

/* The first job copies files while the other workers start on the tests. */
static bool make_part(struct worker *worker, size_t job, void *context, struct error *error)
{
    struct making *making = context;
    if (job == 0)
        return copy_belongings(making->workshop->task, making->pack, error);
    if (!make_test(worker, making->workshop, making->jury, job - 1, &making->pack->tests[job - 1],
                   error))
        return false;
    making->progress->made(++making->done, making->pack->test_count, making->progress->context);
    return true;
}

bool make_pack(struct pool *pool, const struct task *problem, const char *path,
               const struct making_progress *progress, struct error *error)
{
    AUTO_DESTINATION struct destination destination = {0};
    AUTO_WORKSHOP struct workshop workshop = {0};
    AUTO_JURY struct jury jury = {0};
    if (!destination_open(&destination, path, error) ||
        !workshop_open(&workshop, pool, problem, MAKING_ROLES, error) ||
        (making_needs_jury(problem) && !jury_open(&jury, &pool->workers[0], problem, error)))
        return false;

    AUTO_TASK struct task pack = task_placed_in(problem, destination.draft.path);
    struct making making = {
        .workshop = &workshop, .jury = &jury, .progress = progress, .pack = &pack};
    pack.format = "pack";
    return pool_each(pool, pack.test_count + 1, make_part, &making, error) &&
           demand_content(problem, &pack, error) && save_pack_manifest(&pack, pack.folder, error) &&
           interrupt_check(error) && destination_publish(&destination, error);
}
