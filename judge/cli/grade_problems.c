#include "judge/cli/grade_problems.h"

#include "core/text.h"
#include "judge/formats/load.h"
#include "judge/formats/override.h"
#include "judge/task/yaml_quote.h"

#include <string.h>

static const struct listed_problem *listed_at(const struct contest *contest, size_t problem)
{
    return contest->file.path ? &contest->file.problems[problem] : NULL;
}

/* Prints the entry to add to the contest file, or the whole file if there is none. */
static bool fail_unstated(const struct contest *contest, const char *path, size_t problem,
                          const char *cause, const char *keys, struct error *error)
{
    const struct listed_problem *listed = listed_at(contest, problem);
    AUTO_FREE char *quoted = quote_yaml_if_needed(listed ? listed->written : path);
    if (listed)
        return fail_at(error, listed->node, "%s: %s, in its entry:\n  - {path: %s, %s}", path,
                       cause, quoted ?: path, keys);
    return fail(error, STATUS_USAGE,
                "%s: %s, in a contest file that you give to grade:\n"
                "  format: 1\n  problems:\n    - {path: %s, %s}",
                path, cause, quoted ?: path, keys);
}

static bool check_stated(const struct contest *contest, const char *path, size_t problem,
                         struct error *error)
{
    const struct task *task = &contest->problems[problem].task;
    const char *note = task_note(task, NOTE_RULES);
    AUTO_WORDS struct words keys = {0};
    if (task_note(task, NOTE_TIME) || task_note(task, NOTE_MEMORY))
        words_add(&keys, "limits: {time: SECONDS, memory: MEGABYTES}");
    if (task_note(task, NOTE_POINTS))
        words_take(&keys, xformat("points: [POINTS OF EACH TEST, FROM %s TO %s]",
                                  task->tests[0].name, task->tests[task->test_count - 1].name));
    if (!note || !keys.count)
        return true;
    AUTO_FREE char *entry = words_join(&keys, ", ");
    AUTO_FREE char *cause = xformat("%s; state them", note);
    return fail_unstated(contest, path, problem, cause, entry, error);
}

static bool load_one(const char *path, const struct overrides *overrides, struct task *task,
                     struct error *error)
{
    if (!names_a_problem(path) || (overrides->bare && !overrides->listed))
        return open_pack(path, overrides, task, error);
    if (!load_problem(path, NULL, task, error))
        return false;
    spare_the_solver(task);
    return apply_overrides(overrides, task, error);
}

bool load_problems(const struct words *paths, const struct overrides *overrides,
                   struct contest *contest, struct error *error)
{
    const char *file = contest->file.path;
    contest->problems = arena_keep(&contest->arena, xcalloc(paths->count, sizeof(struct problem)));
    for (size_t i = 0; i < paths->count; i++) {
        const char *path = paths->items[i];
        struct task *task = &contest->problems[contest->problem_count++].task;
        struct overrides own = *overrides;
        own.listed = listed_at(contest, i);
        if (!load_one(path, &own, task, error))
            return file && !text_starts_with(error->text, file) &&
                   fail_within(error, "%s:%d", file, own.listed->node->line);
        if (!is_bare(&own) && !check_stated(contest, path, i, error))
            return false;
        describe_settings(task, contest->problems[i].settings);
        for (size_t j = 0; j < i; j++)
            if (strcasecmp(contest->problems[j].task.name, task->name) == 0)
                return fail(error, STATUS_USAGE,
                            "%s and %s are both the problem %s; give one pack for each problem, "
                            "or another 'name' in a contest file",
                            paths->items[j], path, task->name);
    }
    return true;
}

/* A problem that was set to nobody who came needs no answer. */
static bool is_unanswered(const struct contest *contest, size_t problem)
{
    bool was_set = false;
    for (size_t i = 0; i < contest->contestant_count; i++) {
        const struct entry *entry = &contest->contestants[i].entries[problem];
        if (entry->file || entry->fault || entry->doubt || entry->score_ruling)
            return false;
        was_set |= contestant_has_problem(&contest->contestants[i], problem) &&
                   !contest->contestants[i].is_unknown;
    }
    return was_set;
}

bool check_answered(const struct words *paths, const struct contest *contest, struct error *error)
{
    for (size_t i = 0; i < contest->problem_count; i++) {
        const struct listed_problem *listed = listed_at(contest, i);
        if ((listed && listed->may_be_unanswered) || !is_unanswered(contest, i))
            continue;
        AUTO_FREE char *cause =
            xformat("nobody handed in a file named after the problem %s; give the name that the "
                    "contestants used, or 'unanswered: true' if nobody tried it",
                    contest->problems[i].task.name);
        return fail_unstated(contest, paths->items[i], i, cause, "name: NAME", error);
    }
    return true;
}
