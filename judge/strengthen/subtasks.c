#include "judge/strengthen/subtasks.h"

#include "core/file.h"
#include "judge/strengthen/candidates.h"
#include "judge/task/membership.h"

#include <string.h>

/* Each costs a build and a shrinking, and a weak subtask has dozens. */
enum { MOST_MUTANT_GAPS_IN_SUBTASK = 3 };

static bool is_subtask(const struct group *group)
{
    return group->points > 0 && group->member_count > 0 && group->member_count == group->part_count;
}

/* Where two subtasks have the same constraints here, only the statement tells them apart. Then
 * nothing is known to be legal in either. */
static bool has_own_constraints(const struct task *task, int group)
{
    const struct group *own = task_group(task, group);
    size_t others = 0;
    for (int i = 0; i < (int)task->scoring.group_count; i++) {
        const struct group *other = task_group(task, i);
        if (i == group || !is_subtask(other))
            continue;
        if (!own->has_conditions && !other->has_conditions &&
            strcmp(own->validate ?: "", other->validate ?: "") == 0)
            return false;
        others++;
    }
    return others > 0;
}

/* Flags the groups that a program cannot win in full if it fails the test. */
static void mark_lost(const struct task *task, const struct test *test, bool *lost)
{
    bool is_in[TASK_MOST_GROUPS], is_void[TASK_MOST_GROUPS] = {0};
    mark_groups_of_test(task, test, is_in);
    memcpy(lost, is_in, task->scoring.group_count * sizeof *lost);
    for (bool has_changed = true; has_changed;) {
        has_changed = false;
        for (int i = 0; i < (int)task->scoring.group_count; i++) {
            const struct group *group = task_group(task, i);
            bool voids = (lost[i] && needs_every_test(group)) ||
                         (group->parent != NO_GROUP && is_void[group->parent]);
            for (size_t k = 0; k < group->depend_count; k++)
                voids |= lost[group->depends[k]];
            has_changed |= voids && !is_void[i];
            is_void[i] |= voids;
            for (int in = i; voids && in != NO_GROUP; in = task_group(task, in)->parent)
                lost[in] = true;
        }
    }
}

static bool has_lost_any(const struct task *task, const bool *subtasks, const bool *lost)
{
    for (size_t i = 0; i < task->scoring.group_count; i++)
        if (subtasks[i] && lost[i])
            return true;
    return false;
}

bool lose_subtasks(struct strengthening *state, struct suspect *program, const struct test *test)
{
    const struct task *task = state->task;
    bool lost[TASK_MOST_GROUPS], has_any = false, is_first = !program->subtasks;
    if (!task_validates(task))
        return false;
    if (is_first)
        program->subtasks =
            arena_keep(&state->arena, xcalloc(task->scoring.group_count + 1, sizeof(bool)));
    mark_lost(task, test, lost);
    for (int i = 0; i < (int)task->scoring.group_count; i++) {
        if (is_first)
            program->subtasks[i] = is_subtask(task_group(task, i)) &&
                                   group_is_within(task, i, state->group) &&
                                   has_own_constraints(task, i);
        has_any |= program->subtasks[i] &= !lost[i];
    }
    for (size_t i = 0; has_any && i < task->test_count; i++) {
        mark_lost(task, &task->tests[i], lost);
        bool is_needed = has_lost_any(task, program->subtasks, lost) ||
                         (program->origin && task->tests[i].sample);
        if (!program->passed[i] && !is_needed) {
            program->passed[i] = true;
            program->tests_left--;
        }
    }
    return has_any;
}

/* Nobody hands in a program that fails a sample, and a slow one is meant to win small subtasks. */
bool may_win_subtasks(const struct suspect *mutant, const struct test *test, enum verdict verdict)
{
    return !test->sample && verdict != VERDICT_TLE && !mutant->mutation->is_slow;
}

bool keep_subtasks_worth_a_gap(const struct strengthening *state, struct suspect *mutant)
{
    bool has_any = false;
    for (int group = 0; group < (int)state->task->scoring.group_count; group++) {
        size_t gaps = 0;
        for (size_t i = 0; mutant->subtasks[group] && i < state->suspect_count; i++) {
            const struct suspect *one = state->suspects[i];
            gaps += one->state == SUSPECT_PROVEN && is_subtask_mutant(one) &&
                    subtask_lost_by(state->task, one, one->lead) == group;
        }
        has_any |= mutant->subtasks[group] &= gaps < MOST_MUTANT_GAPS_IN_SUBTASK;
    }
    return has_any;
}

/* The validator is asked once, whatever the number of suspects. */
static bool fits_group(struct worker *worker, struct strengthening *state,
                       struct candidate *candidate, int group)
{
    pthread_mutex_lock(&state->lock);
    if (!candidate->in_groups)
        candidate->in_groups = arena_keep(
            &state->arena, xcalloc(state->task->scoring.group_count, sizeof *candidate->in_groups));
    pthread_mutex_unlock(&state->lock);
    if (!candidate->in_groups[group].is_known) {
        candidate->in_groups[group].fits = input_fits(
            worker, &state->stress.toolset, &(struct test){.group = group}, candidate->test.input);
        candidate->in_groups[group].is_known = true;
    }
    return candidate->in_groups[group].fits;
}

int subtask_allowing(struct worker *worker, struct strengthening *state,
                     const struct suspect *program, struct candidate *candidate)
{
    for (size_t i = 0; i < test_group_count(&candidate->test); i++) {
        int group = test_membership(&candidate->test, i).group;
        if (group != NO_GROUP && program->subtasks[group])
            return group;
    }
    for (int group = 0; group < (int)state->task->scoring.group_count; group++)
        if (program->subtasks[group] && fits_group(worker, state, candidate, group))
            return group;
    return NO_GROUP;
}

int subtask_lost_by(const struct task *task, const struct suspect *program,
                    const struct candidate *witness)
{
    bool is_in[TASK_MOST_GROUPS];
    mark_groups_of_test(task, &(struct test){.group = witness->narrowest_group}, is_in);
    for (int group = 0; group < (int)task->scoring.group_count; group++)
        if (program->subtasks[group] && is_in[group])
            return group;
    return NO_GROUP;
}

struct candidate *candidate_in_subtask(struct strengthening *state, const struct suspect *program,
                                       struct candidate *candidate)
{
    const struct task *task = state->task;
    AUTO_TRIAL struct trial trial = {0};
    struct error ignored;
    if (candidate->is_witness && subtask_lost_by(task, program, candidate) != NO_GROUP)
        return candidate;
    int group = subtask_allowing(&state->pool->workers[0], state, program, candidate);
    if (group == NO_GROUP || !file_read(candidate->test.input, GIB, &trial.input, &ignored) ||
        (candidate->test.answer &&
         !file_read(candidate->test.answer, GIB, &trial.answer, &ignored)))
        return NULL;
    struct candidate *copy = candidate_of_trial(state, like_of_group(state, group), &trial);
    if (copy)
        copy->line = candidate->line;
    return copy;
}
