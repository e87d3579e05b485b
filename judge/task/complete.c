#include "judge/task/complete.h"

#include "judge/task/score.h"

void task_complete(struct task *task)
{
    if (!task->running.grader.module)
        task->running.grader.module = task->name;
    if (task->running.type == TASK_BATCH)
        task->running.type = implied_type(&task->running);
    AUTO_FREE const char **recipes = xcalloc(task->test_count, sizeof *recipes);
    for (size_t i = 0; i < task->test_count; i++)
        recipes[i] = task->tests[i].generate;
    AUTO_FREE size_t *repeats = count_repeats(recipes, task->test_count);
    for (size_t i = 0; i < task->test_count; i++)
        task->tests[i].occurrence = repeats[i];
    task_regroup(task);
}

/* A group becomes a part of the one around it when it gets its first test. */
static void add_part(struct task *task, int index, struct part part)
{
    struct group *group = (struct group *)task_group(task, index);
    *ARENA_APPEND(&task->arena, group->parts, group->part_count) = part;
    if (part.group == NO_GROUP)
        *ARENA_APPEND(&task->arena, group->members, group->member_count) = part.member;
    if (group->part_count == 1 && index != NO_GROUP)
        add_part(task, group->parent, (struct part){index, part.member});
}

void task_regroup(struct task *task)
{
    for (int i = NO_GROUP; i < (int)task->scoring.group_count; i++) {
        struct group *group = (struct group *)task_group(task, i);
        group->members = NULL;
        group->parts = NULL;
        group->member_count = group->part_count = 0;
    }
    for (size_t i = 0; i < task->test_count; i++) {
        for (size_t k = 0; k < test_group_count(&task->tests[i]); k++) {
            struct membership in = test_membership(&task->tests[i], k);
            add_part(task, in.group, (struct part){NO_GROUP, {i, in.points}});
        }
    }
    AUTO_SCORE struct score best = score_of(task, NULL, NULL, NULL);
    for (size_t i = 0; i < task->scoring.group_count; i++)
        task->scoring.groups[i].points = best.groups[i].most;
    task->scoring.root.points = best.most;
}
