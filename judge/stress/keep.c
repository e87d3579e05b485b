#include "judge/stress/keep.h"

#include "core/file.h"
#include "core/path.h"
#include "judge/make/files.h"
#include "judge/stress/append.h"
#include "judge/task/manifest.h"
#include "judge/task/membership.h"
#include "judge/task/units.h"
#include "judge/task/yaml_quote.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

bool check_can_keep(const struct task *task, struct error *error)
{
    AUTO_FREE char *manifest = path_join(task->origin.folder, PROBLEM_MANIFEST);
    if (task->origin.bundled)
        return fail(error, STATUS_USAGE,
                    "--keep changes the problem, and %s comes with assize; make your own copy with "
                    "`assize new NAME --from %s`",
                    task->origin.bundled, task->origin.bundled);
    return (access(task->origin.folder, W_OK) == 0 && access(manifest, W_OK) == 0) ||
           fail_errno(error, STATUS_USAGE, "--keep: cannot change %s", manifest);
}

/* Whether a program that fails the test loses points. */
static bool counts(const struct task *task, const struct test *test)
{
    for (int group = 0; group < (int)task->scoring.group_count; group++)
        if (task->scoring.groups[group].rule.aggregation != AGGREGATE_SUM &&
            task->scoring.groups[group].points > 0 && task_group_holds(task, group, test))
            return true;
    return test->points > 0;
}

static const struct test *find_twin(const struct task *task, const struct buffer *input)
{
    AUTO_BUFFER struct buffer wanted = {0};
    buffer_add(&wanted, buffer_text(input), input->size);
    tidy_test_text(&wanted);
    for (const struct test *test = task->tests; test < task->tests + task->test_count; test++) {
        AUTO_BUFFER struct buffer text = {0};
        struct error ignored;
        if (!test->input || !file_read(test->input, 4 * input->size + KIB, &text, &ignored))
            continue;
        tidy_test_text(&text);
        if (text.size == wanted.size && memcmp(text.data, wanted.data, text.size) == 0 &&
            counts(task, test))
            return test;
    }
    return NULL;
}

static char *free_name(const char *folder, const char *stem)
{
    for (int number = 1;; number++) {
        AUTO_FREE char *name = xformat("%s-%d.in", stem, number);
        AUTO_FREE char *path = path_join(folder, name);
        struct stat status;
        if (lstat(path, &status) != 0)
            return xstrdup(name);
    }
}

static double most_points_in(const struct group *group)
{
    double most = 0;
    for (size_t i = 0; i < group->member_count; i++)
        most = fmax(most, group->members[i].points);
    return most;
}

/* Its largest test, if the tests have been opened. */
static int64_t breadth_of(const struct task *task, int group)
{
    int64_t largest = 0;
    for (size_t i = 0; i < task->scoring.groups[group].member_count; i++) {
        const struct test *test = &task->tests[task->scoring.groups[group].members[i].test];
        largest = test->input_version.size > largest ? test->input_version.size : largest;
    }
    return largest;
}

static bool would_hold(const struct task *task, int group, const struct test *test)
{
    struct group_list groups = groups_of_test(task, test);
    for (size_t i = 0; i < groups.count; i++)
        if (group_is_within(task, groups.items[i], group))
            return true;
    return false;
}

/* The narrowest, so that no slow but right program gains points. */
bool choose_group(const struct stress *stress, const char *input, int within, int *chosen,
                  struct error *error)
{
    const struct task *task = stress->task;
    *chosen = NO_GROUP;
    for (int group = 0; group < (int)task->scoring.group_count; group++) {
        struct legality legality;
        struct test test = {.input = input, .group = group};
        bool is_settled = *chosen != NO_GROUP && group_constrains(task_group(task, *chosen)) &&
                          (!group_constrains(task_group(task, group)) ||
                           breadth_of(task, group) >= breadth_of(task, *chosen));
        if (is_settled || most_points_in(&task->scoring.groups[group]) == 0 ||
            !would_hold(task, within, &test))
            continue;
        if (!validate_input(&stress->pool->workers[0], &stress->toolset, &test, true, &legality,
                            error))
            return false;
        *chosen = legality.legal ? group : *chosen;
    }
    return true;
}

static char *scalar_field(const char *key, const char *value)
{
    AUTO_FREE char *scalar = quote_yaml_if_needed(value);
    return xformat("%s: %s", key, scalar ?: "");
}

static double fewest_points(const struct task *task)
{
    double fewest = 0;
    for (size_t i = 0; i < task->test_count; i++)
        if (task->tests[i].points > 0 && (fewest == 0 || task->tests[i].points < fewest))
            fewest = task->tests[i].points;
    return fewest < 0.01 ? 1 : fewest;
}

/* Reads the problem as if its manifest held the text. */
static bool read_draft(const struct keeper *keeper, const struct buffer *draft, struct task *task,
                       struct error *error)
{
    AUTO_BUFFER struct buffer text = {0};
    buffer_add(&text, buffer_text(draft), draft->size);
    task->origin.folder = arena_copy(&task->arena, keeper->loaded->origin.folder);
    return read_problem_manifest(task, keeper->with ? keeper->with : &(struct words){0}, &text,
                                 error);
}

const char *remark_on_scores(const struct task *task)
{
    for (size_t i = 0; i < task->making.submission_count; i++)
        if (task->making.submissions[i].has_score)
            return "\nThe scores of known submissions may have moved: `assize verify` shows the "
                   "new "
                   "ones.";
    return "";
}

static bool has_same_points(const struct task *old, const struct task *task)
{
    for (size_t i = 0; i < old->scoring.group_count; i++)
        if (fabs(old->scoring.groups[i].points - task->scoring.groups[i].points) > 1e-6)
            return false;
    return fabs(task_max_score(old) - task_max_score(task)) <= 1e-6;
}

/* A file in the problem's folder, or else a line for a generator. */
struct new_test {
    const char *file;
    const struct recipe *line;
};

static bool is_made_as(const struct test *added, const struct new_test *test)
{
    if (test->line)
        return added->generate && strcmp(added->generate, test->line->args) == 0;
    return added->input && test->file && strcmp(path_name(added->input), test->file) == 0;
}

static void add_source_fields(struct words *fields, const struct new_test *test)
{
    if (!test->line) {
        words_take(fields, xformat("file: %s", test->file));
        return;
    }
    words_take(fields, scalar_field("generate", test->line->args));
    if (test->line->generator)
        words_take(fields, scalar_field("generator", test->line->generator));
}

/* Adds an entry for the test to a manifest's text. If the test then counts, that is the new draft.
 */
static bool try_entry(struct keeper *keeper, const struct new_test *test,
                      const struct buffer *manifest, int group, double points, struct error *error)
{
    const struct task *old = &keeper->task;
    AUTO_WORDS struct words fields = {0};
    AUTO_BUFFER struct buffer text = {0};
    AUTO_TASK struct task task = {0};
    add_source_fields(&fields, test);
    if (group != NO_GROUP)
        words_take(&fields, scalar_field("group", old->scoring.groups[group].name));
    if (points > 0)
        words_take(&fields, xformat("points: %s", points_text(points).text));
    if (!append_test_entry((struct span){manifest->data, manifest->size}, &fields, &text))
        return fail(error, STATUS_USAGE, "%s must be UTF-8, with a list under 'tests'",
                    keeper->manifest);
    if (!read_draft(keeper, &text, &task, error))
        return false;
    const struct test *added = &task.tests[task.test_count - 1];
    if (task.test_count != old->test_count + 1 || !is_made_as(added, test) ||
        !counts(&task, added) || (keeper->keeps_total && !has_same_points(old, &task)))
        return fail(error, STATUS_USAGE, "no entry in %s makes the test count%s", keeper->manifest,
                    keeper->keeps_total ? " and leaves the total as it is" : "");
    words_take(&keeper->reports,
               xformat("Kept as %s: test %s%s%s, worth %s of %s points.",
                       added->input ?: "a line for a generator", added->name,
                       group != NO_GROUP ? " in the group " : "",
                       group != NO_GROUP ? old->scoring.groups[group].name : "",
                       points_text(added->points).text, points_text(task_max_score(&task)).text));
    buffer_free(&keeper->draft);
    keeper->draft = text;
    text = (struct buffer){0};
    task_free(&keeper->task);
    keeper->task = (struct task){0};
    return read_draft(keeper, &keeper->draft, &keeper->task, error);
}

/* Takes half of the points of one of the group's most valuable tests, and whole points where it
 * can. */
static bool try_splitting(struct keeper *keeper, const struct new_test *test, int group,
                          struct error *error)
{
    struct span manifest = {keeper->draft.data, keeper->draft.size};
    double most = group == NO_GROUP ? 0 : most_points_in(&keeper->task.scoring.groups[group]);
    for (size_t i = 0; group == NO_GROUP && i < keeper->task.test_count; i++)
        if (keeper->task.tests[i].group == group)
            most = fmax(most, keeper->task.tests[i].points);
    double half = most >= 2 ? floor(most / 2) : floor(most * 50) / 100;
    struct span value;
    for (size_t i = 0; half > 0 && (value = find_test_points(manifest, i)).size > 0; i++) {
        AUTO_BUFFER struct buffer text = {0};
        if (strtod(value.start, NULL) != most)
            continue;
        buffer_add(&text, manifest.start, (size_t)(value.start - manifest.start));
        buffer_format(&text, "%.10g%s", most - half, value.start + value.size);
        if (try_entry(keeper, test, &text, group, half, error))
            return true;
    }
    return false;
}

/* First tries an entry that shares the existing points. That fails where each test has its own. */
static bool add_entry(struct keeper *keeper, const struct new_test *test, int group,
                      struct error *error)
{
    const struct buffer *text = &keeper->draft;
    double fewest = fewest_points(&keeper->task);
    if (try_entry(keeper, test, text, group, 0, error))
        return true;
    if (keeper->keeps_total)
        return try_splitting(keeper, test, group, error);
    return try_entry(keeper, test, text, group, fewest, error) ||
           (group != NO_GROUP && try_entry(keeper, test, text, NO_GROUP, fewest, error));
}

static bool fail_changed(const struct keeper *keeper, struct error *error)
{
    return fail(error, STATUS_USAGE, "%s was changed meanwhile; run the command again",
                keeper->manifest);
}

/* The folder is what is locked, since the manifest is replaced by another file. */
bool keeper_open(struct keeper *keeper, const struct task *task, const struct words *with,
                 bool keeps_total, struct error *error)
{
    AUTO_FREE char *manifest = path_join(task->origin.folder, PROBLEM_MANIFEST);
    *keeper =
        (struct keeper){.loaded = task,
                        .with = with,
                        .keeps_total = keeps_total,
                        .lock = open(task->origin.folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC)};
    while (flock(keeper->lock, LOCK_EX) != 0 && errno == EINTR)
        continue;
    if (!(keeper->manifest = realpath(manifest, NULL)))
        return fail_errno(error, STATUS_USAGE, "cannot read %s", manifest);
    if (!file_read(keeper->manifest, GIB, &keeper->original, error))
        return false;
    buffer_add(&keeper->draft, buffer_text(&keeper->original), keeper->original.size);
    return read_draft(keeper, &keeper->draft, &keeper->task, error);
}

static bool check_group(const struct keeper *keeper, int group, struct error *error)
{
    const struct scoring *then = &keeper->loaded->scoring, *now = &keeper->task.scoring;
    if (group != NO_GROUP && (group >= (int)now->group_count ||
                              strcmp(then->groups[group].name, now->groups[group].name) != 0))
        return fail_changed(keeper, error);
    return true;
}

bool keeper_add_line(struct keeper *keeper, const struct recipe *line, int group,
                     struct error *error)
{
    return check_group(keeper, group, error) &&
           add_entry(keeper, &(struct new_test){.line = line}, group, error);
}

bool keeper_add(struct keeper *keeper, const char *input, const char *stem, int group,
                struct error *error)
{
    if (!check_group(keeper, group, error))
        return false;
    AUTO_FREE char *name = free_name(keeper->loaded->origin.folder, stem);
    AUTO_FREE char *path = path_join(keeper->loaded->origin.folder, name);
    bool added = file_copy(input, path, error) &&
                 add_entry(keeper, &(struct new_test){.file = name}, group, error);
    if (added)
        words_add(&keeper->files, path);
    else
        unlink(path);
    return added;
}

bool keeper_commit(struct keeper *keeper, struct error *error)
{
    AUTO_BUFFER struct buffer now = {0};
    if (keeper->reports.count == 0)
        return true;
    if (!file_read(keeper->manifest, GIB, &now, error))
        return false;
    /* An editor takes no lock, and some network file systems give none. */
    if (now.size != keeper->original.size || memcmp(now.data, keeper->original.data, now.size) != 0)
        return fail_changed(keeper, error);
    if (!file_replace(keeper->manifest, keeper->draft.data, keeper->draft.size, error))
        return false;
    words_free(&keeper->files);
    return true;
}

void keeper_close(struct keeper *keeper)
{
    for (size_t i = 0; i < keeper->files.count; i++)
        unlink(keeper->files.items[i]);
    fd_close(&keeper->lock);
    free(keeper->manifest);
    buffer_free(&keeper->original);
    buffer_free(&keeper->draft);
    task_free(&keeper->task);
    words_free(&keeper->files);
    words_free(&keeper->reports);
}

bool keep_failure(const struct stress *stress, const struct buffer *input, const struct words *with,
                  char **report, struct error *error)
{
    AUTO_FREE char *path = trial_input_path(&stress->pool->workers[0]);
    AUTO_KEEPER struct keeper keeper = {.lock = -1};
    int group = NO_GROUP;
    bool opened = file_write(path, input->data, input->size, error) &&
                  choose_group(stress, path, stress->group_tests ? stress->like->group : NO_GROUP,
                               &group, error) &&
                  keeper_open(&keeper, stress->task, with, false, error);
    const struct test *twin = opened ? find_twin(&keeper.task, input) : NULL;
    if (twin) {
        *report = xformat("The problem has this test already, as %s.", twin->input);
        return true;
    }
    if (!opened || !keeper_add(&keeper, path, "regression", group, error) ||
        !keeper_commit(&keeper, error))
        return fail_within(error, "--keep left the problem as it was");
    *report = xformat("%s%s", keeper.reports.items[0], remark_on_scores(stress->task));
    return true;
}
