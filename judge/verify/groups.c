/* The checks that the points add up, and that each group asks for something of its own. */
#include "judge/verify/checks.h"

#include "judge/task/manifest.h"
#include "judge/task/units.h"
#include "judge/verify/expectation.h"

#include <math.h>
#include <string.h>

enum { USUAL_POINTS = 100, MOST_GROUPS_NAMED = 10 };

static bool is_package(const struct task *task)
{
    return task->origin.kind != ORIGIN_PROBLEM && task->origin.kind != ORIGIN_PACK;
}

static bool is_usual(double points, double bonus)
{
    return fabs(points - USUAL_POINTS) < 0.005 || fabs(points + bonus - USUAL_POINTS) < 0.005;
}

static double optional_points(const struct task *task)
{
    double points = 0;
    for (size_t i = 0; i < task->scoring.group_count; i++) {
        int outer = task->scoring.groups[i].parent;
        while (outer != NO_GROUP && !task->scoring.groups[outer].optional)
            outer = task->scoring.groups[outer].parent;
        points += task->scoring.groups[i].optional && outer == NO_GROUP
                      ? task->scoring.groups[i].points
                      : 0;
    }
    return points;
}

bool check_points(struct verification *verification, struct check *check, struct error *error)
{
    const struct task *task = verification->task;
    double bonus = verification->options.bonus;
    double points = task_max_score(task), optional = optional_points(task);
    if (is_package(task))
        return conclude(check, CHECK_PASSED, "the package gives %s", points_text(points).text);
    /* An optional group with no points of its own takes some from the others, so work out the total
     * without it. */
    if (optional > 0 && verification->is_problem) {
        AUTO_TASK struct task plain = {.origin.folder = task->origin.folder};
        points = read_problem_manifest(&plain, &(struct words){0}, NULL, error)
                     ? task_max_score(&plain)
                     : points - optional;
    } else if (is_usual(points, bonus)) {
        optional = 0;
    } else {
        points -= optional;
    }
    return conclude(check, is_usual(points, bonus) ? CHECK_PASSED : CHECK_WARNED,
                    "they add up to %s%s%s", points_text(points).text,
                    optional > 0 ? " without the optional groups" : "",
                    is_usual(points, bonus) ? "" : ", not 100");
}

enum standing { STANDING_UNKNOWN, STANDING_PASSED, STANDING_FAILED };

struct compared_group {
    int group;
    enum standing *standings; /* for each known submission */
    bool is_reported;
};

static enum standing standing_in(const struct task *task, const struct reviewed_submission *entry,
                                 int group)
{
    if (!entry->result)
        return STANDING_UNKNOWN;
    unsigned seen = verdicts_in_scope(task, &entry->score, group, NULL);
    if (seen & ~(VERDICT_BIT(VERDICT_NONE) | VERDICT_BIT(VERDICT_AC)))
        return STANDING_FAILED;
    return seen == VERDICT_BIT(VERDICT_AC) ? STANDING_PASSED : STANDING_UNKNOWN;
}

/* A subtask is a group that has points, and holds no group that has any. */
static bool is_subtask(const struct task *task, int group)
{
    for (size_t i = 0; i < task->scoring.group_count; i++)
        if (task->scoring.groups[i].parent == group && task->scoring.groups[i].points > 0)
            return false;
    return task->scoring.groups[group].points > 0;
}

/* Sets *is_open if a test that was not run might yet tell them apart. */
static bool are_alike(const struct review *review, const struct compared_group *one,
                      const struct compared_group *other, bool *is_open)
{
    bool has_unknown = false;
    for (size_t i = 0; i < review->submission_count; i++) {
        bool are_known = one->standings[i] && other->standings[i];
        if (are_known && one->standings[i] != other->standings[i])
            return false;
        has_unknown |= !are_known && review->submissions[i].result;
    }
    *is_open |= has_unknown;
    return true;
}

static void report_alike(const struct verification *verification, struct compared_group *subtasks,
                         size_t count, struct words *details)
{
    const struct group *groups = verification->task->scoring.groups;
    bool is_open = false;
    for (size_t i = 0; i < count; i++) {
        AUTO_WORDS struct words names = {0};
        for (size_t j = i + 1; j < count; j++) {
            if (subtasks[j].is_reported ||
                !are_alike(verification->review, &subtasks[i], &subtasks[j], &is_open))
                continue;
            subtasks[j].is_reported = true;
            words_add(&names, groups[subtasks[j].group].name);
        }
        AUTO_FREE char *others = words_summary(&names, MOST_GROUPS_NAMED);
        if (names.count)
            words_take(details, xformat("no known submission tells group %s from %s",
                                        groups[subtasks[i].group].name, others));
    }
    if (is_open && !verification->options.whole_grid)
        words_add(details, "some stopped early: declare their 'groups', or try --grid");
}

bool check_groups(struct verification *verification, struct check *check, struct error *error)
{
    const struct task *task = verification->task;
    const struct review *review = verification->review;
    struct arena arena = {0};
    struct compared_group *subtasks = NULL;
    size_t count = 0, judged = 0;
    (void)error;
    if (verification->options.some_submissions)
        return conclude(check, CHECK_SKIPPED, "needs all the known submissions");
    for (size_t i = 0; i < review->submission_count; i++)
        judged += review->submissions[i].result && !known_is_accepted(review->submissions[i].known);
    for (int group = 0; group < (int)task->scoring.group_count; group++) {
        if (!is_subtask(task, group))
            continue;
        enum standing *standings =
            arena_keep(&arena, xcalloc(review->submission_count + 1, sizeof *standings));
        for (size_t i = 0; i < review->submission_count; i++)
            standings[i] = standing_in(task, &review->submissions[i], group);
        *ARENA_APPEND(&arena, subtasks, count) = (struct compared_group){group, standings, false};
    }
    /* Many packages come without their partial solutions. */
    bool can_tell = judged > 0 || !is_package(task);
    if (can_tell)
        report_alike(verification, subtasks, count, &check->details);
    arena_free(&arena);
    if (count < 2)
        return conclude(check, CHECK_PASSED, "there are no two with points to tell apart");
    if (!can_tell)
        return conclude(check, CHECK_SKIPPED, "the package has no partial solutions");
    if (check->details.count)
        return conclude(check, CHECK_WARNED,
                        "some are passed and failed together: add a test or a partial solution");
    return conclude(check, CHECK_PASSED, "known submissions tell all %zu apart", count);
}
