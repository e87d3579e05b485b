/* Subtasks as groups, each scored by its worst test. A test that several hold is in all of them. */
#include "judge/formats/import/import.h"

#include "judge/task/membership.h"

static size_t count_held(const bool *holds, size_t count)
{
    size_t held = 0;
    for (size_t i = 0; i < count; i++)
        held += holds[i];
    return held;
}

static bool add_subtask(struct task *task, const struct test_set *subtasks, int group,
                        size_t test_count, struct error *error)
{
    const struct test_set *subtask = &subtasks[group];
    AUTO_FREE char *name = subtask->name && is_plain_file_name(subtask->name)
                               ? xstrdup(subtask->name)
                               : xformat("subtask-%d", group + 1);
    if (task_find_group(task, name) != NO_GROUP)
        return fail(error, STATUS_USAGE, "%s: two subtasks are called %s", task->origin.folder,
                    name);
    if (count_held(subtask->holds, test_count) == 0)
        return fail(error, STATUS_USAGE, "%s: subtask %d has no tests", task->origin.folder,
                    group + 1);
    if (import_add_group(task, name, AGGREGATE_MIN, error) == NO_GROUP)
        return false;
    task->scoring.groups[group].validate = subtask->validate;
    double points = subtask->points / (double)count_held(subtask->holds, test_count);
    for (size_t i = 0; i < test_count; i++)
        if (subtask->holds[i])
            test_join_group(task, &task->tests[i], group, points);
    return true;
}

bool import_subtasks(struct task *task, const struct test_set *subtasks, size_t count,
                     struct error *error)
{
    size_t test_count = task->test_count;
    AUTO_WORDS struct words left = {0};
    for (size_t i = 0; i < count; i++) {
        size_t sharings = 0;
        if (!add_subtask(task, subtasks, (int)i, test_count, error))
            return false;
        for (size_t k = 0; k < test_count; k++)
            sharings += test_group_count(&task->tests[k]) - 1;
        if (sharings > TASK_MOST_SHARINGS)
            return fail(error, STATUS_USAGE,
                        "%s: subtasks share tests more than the limit of %d times",
                        task->origin.folder, TASK_MOST_SHARINGS);
    }
    for (size_t i = 0; i < test_count; i++) {
        if (task->tests[i].group == NO_GROUP && !task->tests[i].sample) {
            task->tests[i].points = 0;
            words_add(&left, task->tests[i].name);
        }
    }
    import_note_names(task, "in no subtask, so worth no points", &left);
    return true;
}
