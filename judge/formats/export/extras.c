#include "judge/formats/export/extras.h"

#include "core/path.h"
#include "core/text.h"
#include "judge/formats/export/adapt.h"

static bool has_optional_group(const struct task *task)
{
    for (size_t i = 0; i < task->scoring.group_count; i++)
        if (task->scoring.groups[i].optional)
            return true;
    return false;
}

struct known_list known_submissions(struct export_plan *plan)
{
    const struct task *task = plan->task;
    struct known_list list = {0};
    AUTO_WORDS struct words files = {0};
    for (size_t i = 0; i < task->making.submission_count; i++) {
        const struct known_submission *known = &task->making.submissions[i];
        /* A verdict that is declared for a pack without an optional group may not hold with it. */
        bool applies = known->with ? task_find_group(task, known->with) != NO_GROUP
                                   : !has_optional_group(task);
        if (!applies || words_contain(&files, known->file))
            continue;
        words_add(&files, known->file);
        *ARENA_APPEND(plan->arena, list.items, list.count) = *known;
    }
    return list;
}

const char *free_name(struct export_plan *plan, const char *folder, const char *name)
{
    const char *safe = plan_safe_name(plan, name);
    const char *place = plan_format(plan, "%s/%s", folder, safe);
    for (int copy = 2; bundle_has(plan->bundle, place); copy++)
        place = plan_format(plan, "%s/%d/%s", folder, copy, safe);
    return place;
}

static bool add_plain_program(struct export_plan *plan, enum role role, const char *stem,
                              struct error *error)
{
    struct source source;
    return !task_has(plan->task, role) ||
           (source_load(plan, task_program(plan->task, role), &source, error) &&
            source_add(plan, &source, stem, error));
}

bool add_plain_programs(struct export_plan *plan, const char *stem, const char *folder,
                        struct error *error)
{
    if (!add_plain_program(plan, ROLE_VALIDATOR, stem, error) ||
        !add_description_validator(plan, plan_format(plan, "%s-description", stem),
                                   PROTOCOL_TESTLIB, error) ||
        (task_own_solver(plan->task) &&
         !add_plain_program(plan, ROLE_SOLVER, plan_format(plan, "%s/solution", folder), error)))
        return false;
    struct known_list list = known_submissions(plan);
    for (size_t i = 0; i < list.count; i++) {
        const char *file = list.items[i].file, *name = path_name(file);
        /* CMS would link these into every contestant's program. */
        if (text_starts_with(name, "grader.") || text_starts_with(name, "stub."))
            name = plan_format(plan, "known-%s", name);
        if (!bundle_add_tree(plan->bundle, free_name(plan, folder, name), file, error))
            return false;
    }
    return true;
}
