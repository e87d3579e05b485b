/* The check that the solver and the accepted submissions trip no sanitizer. */
#include "judge/verify/checks.h"

#include "core/path.h"
#include "judge/eval/sanitize.h"
#include "judge/task/membership.h"
#include "judge/task/units.h"

#include <stdlib.h>
#include <string.h>

struct sanitizing {
    const struct toolset *toolset;
    struct arena arena;
    struct sanitized_solution {
        const struct task *owner;
        const char *source, *args;
        struct runnable runnable;
    } * solutions;
    size_t count;
    struct sanitized_result {
        enum sanity sanity;
        char *report;
    } * results; /* for each solution, for each test */
};

static void sanitizing_free(struct sanitizing *all)
{
    for (size_t i = 0; i < all->count; i++)
        runnable_free(&all->solutions[i].runnable);
    for (size_t i = 0; all->results && i < all->count * all->toolset->task->test_count; i++)
        free(all->results[i].report);
    free(all->results);
    arena_free(&all->arena);
}

static void add_solution(struct sanitizing *all, const struct task *owner, const char *source,
                         const char *args)
{
    for (size_t i = 0; i < all->count; i++)
        if (strcmp(all->solutions[i].source, source) == 0)
            return;
    *ARENA_APPEND(&all->arena, all->solutions, all->count) =
        (struct sanitized_solution){.owner = owner, .source = source, .args = args};
}

static bool build_solution(struct worker *worker, size_t index, void *context, struct error *error)
{
    struct sanitized_solution *solution = &((struct sanitizing *)context)->solutions[index];
    return sanitize_build(worker, solution->owner, solution->source, &solution->runnable, error);
}

/* An accepted submission need not pass the tests of an optional group. */
static bool is_optional(const struct task *task, const struct test *test)
{
    for (size_t i = 0; i < test_group_count(test); i++)
        if (!group_is_optional(task, test_membership(test, i).group))
            return false;
    return true;
}

static bool run_solution(struct worker *worker, size_t index, void *context, struct error *error)
{
    struct sanitizing *all = context;
    const struct task *task = all->toolset->task;
    const struct sanitized_solution *solution = &all->solutions[index / task->test_count];
    const struct test *test = &task->tests[index % task->test_count];
    struct sanitized_result *result = &all->results[index];
    if (!solution->runnable.ready ||
        (solution->source != task_own_solver(solution->owner) && is_optional(task, test)))
        return true;
    struct sanitized_run run = {all->toolset, test, &solution->runnable, solution->source,
                                solution->args};
    return sanitize_test(worker, &run, &result->sanity, &result->report, error);
}

/* Adds one finding for all of a solution's tests that ended so. Returns whether there were any. */
static bool report_solution(const struct sanitizing *all, size_t index, enum sanity sanity,
                            struct check *check)
{
    const struct task *task = all->toolset->task;
    const struct sanitized_result *results = &all->results[index * task->test_count];
    size_t first = 0, count = 0;
    for (size_t i = 0; i < task->test_count; i++)
        if (results[i].sanity == sanity && count++ == 0)
            first = i;
    if (count == 0)
        return false;
    AUTO_FREE char *more = count > 1 ? xformat(" and %zu more", count - 1) : xstrdup("");
    words_take(&check->details,
               xformat("%s, on test %s%s:\n%s", path_name(all->solutions[index].source),
                       task->tests[first].name, more, results[first].report));
    return true;
}

bool check_sanitizers(struct verification *verification, struct check *check, struct error *error)
{
    const struct task *task = verification->task, *today = verification->today->task;
    __attribute__((cleanup(sanitizing_free))) struct sanitizing all = {.toolset =
                                                                           &verification->toolset};
    if (task_own_solver(today))
        add_solution(&all, today, task_own_solver(today), today->making.solver.args);
    for (size_t i = 0; i < task->making.submission_count; i++)
        if (traits_of(task)->takes_program && known_is_accepted(&task->making.submissions[i]))
            add_solution(&all, task, task->making.submissions[i].file, NULL);
    all.results = xcalloc(all.count * task->test_count + 1, sizeof *all.results);
    if (!collect_findings(verification->pool, all.count, build_solution, &all, check, error))
        return false;
    size_t unbuilt = check->details.count, built = 0, tripped = 0, unknown = 0;
    if (!schedule_each(verification->pool, all.count * task->test_count, run_solution, &all, error))
        return false;
    for (size_t i = 0; i < all.count; i++) {
        built += all.solutions[i].runnable.ready;
        tripped += report_solution(&all, i, SANITY_TRIPPED, check);
        unknown += report_solution(&all, i, SANITY_UNKNOWN, check);
    }
    if (tripped)
        return conclude(check, CHECK_FAILED, "ASan or UBSan stopped %zu of %zu solution%s", tripped,
                        built, plural_s(built));
    if (unbuilt)
        return conclude(check, CHECK_FAILED, "%zu solution%s cannot be built with sanitizers",
                        unbuilt, plural_s(unbuilt));
    if (unknown)
        return conclude(check, CHECK_WARNED, "%zu of %zu solution%s failed with no report", unknown,
                        built, plural_s(built));
    if (built == 0)
        return conclude(check, CHECK_SKIPPED, "no solver or accepted submission is in C or C++");
    return conclude(check, CHECK_PASSED, "ASan and UBSan find nothing in %zu solution%s", built,
                    plural_s(built));
}
