#include "judge/stress/keep.h"

#include "core/file.h"
#include "core/path.h"
#include "judge/formats/load.h"
#include "judge/make/files.h"
#include "judge/stress/append.h"
#include "judge/task/manifest.h"
#include "judge/task/membership.h"
#include "judge/task/units.h"
#include "judge/task/yaml_quote.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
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
        if (task->scoring.groups[group].scoring != AGGREGATE_SUM &&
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
        bool is_settled = *chosen != NO_GROUP && task->scoring.groups[*chosen].validate &&
                          (!task->scoring.groups[group].validate ||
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

static char *group_field(const char *name)
{
    AUTO_FREE char *scalar = quote_yaml_if_needed(name);
    return xformat("group: %s", scalar);
}

static double fewest_points(const struct task *task)
{
    double fewest = 0;
    for (size_t i = 0; i < task->test_count; i++)
        if (task->tests[i].points > 0 && (fewest == 0 || task->tests[i].points < fewest))
            fewest = task->tests[i].points;
    return fewest < 0.01 ? 1 : fewest;
}

struct edit {
    const struct task *task;
    const char *name; /* of the new file */
    char *manifest;   /* the real path, so that a link stays one */
    mode_t mode;
    struct buffer original;
    const struct keeping *keeping;
};

static bool write_manifest(const struct edit *edit, const struct buffer *text, struct error *error)
{
    if (!file_replace(edit->manifest, text->data, text->size, error))
        return false;
    chmod(edit->manifest, edit->mode);
    return true;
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

/* Writes the entry and loads the problem again, which shows whether the test counts. */
static bool try_entry(const struct edit *edit, const struct buffer *manifest, int group,
                      double points, char **report, struct error *error)
{
    const struct task *old = edit->task;
    AUTO_WORDS struct words fields = {0};
    AUTO_BUFFER struct buffer text = {0};
    AUTO_TASK struct task task = {0};
    words_take(&fields, xformat("file: %s", edit->name));
    if (group != NO_GROUP)
        words_take(&fields, group_field(old->scoring.groups[group].name));
    if (points > 0)
        words_take(&fields, xformat("points: %s", points_text(points).text));
    if (!append_test_entry((struct span){manifest->data, manifest->size}, &fields, &text))
        return fail(error, STATUS_USAGE, "%s must be UTF-8, with a list under 'tests'",
                    edit->manifest);
    if (!write_manifest(edit, &text, error) ||
        !load_problem(old->origin.folder, edit->keeping->with, &task, error))
        return false;
    const struct test *added = &task.tests[task.test_count - 1];
    if (task.test_count != old->test_count + 1 || !added->input ||
        strcmp(path_name(added->input), edit->name) != 0 || !counts(&task, added) ||
        (edit->keeping->keeps_total && !has_same_points(old, &task)))
        return fail(error, STATUS_USAGE, "no entry in %s makes the test count%s", edit->manifest,
                    edit->keeping->keeps_total ? " and leaves the total as it is" : "");
    *report = xformat("Kept as %s: test %s%s%s, worth %s of %s points.", added->input, added->name,
                      group != NO_GROUP ? " in the group " : "",
                      group != NO_GROUP ? old->scoring.groups[group].name : "",
                      points_text(added->points).text, points_text(task_max_score(&task)).text);
    return true;
}

/* Takes half of the points of one of the group's dearest tests, and whole points where it can. */
static bool try_splitting(const struct edit *edit, int group, char **report, struct error *error)
{
    struct span manifest = {edit->original.data, edit->original.size};
    double most = group == NO_GROUP ? 0 : most_points_in(&edit->task->scoring.groups[group]);
    for (size_t i = 0; group == NO_GROUP && i < edit->task->test_count; i++)
        if (edit->task->tests[i].group == group)
            most = fmax(most, edit->task->tests[i].points);
    double half = most >= 2 ? floor(most / 2) : floor(most * 50) / 100;
    struct span value;
    for (size_t i = 0; half > 0 && (value = find_test_points(manifest, i)).size > 0; i++) {
        AUTO_BUFFER struct buffer text = {0};
        if (strtod(value.start, NULL) != most)
            continue;
        buffer_add(&text, manifest.start, (size_t)(value.start - manifest.start));
        buffer_format(&text, "%.10g%s", most - half, value.start + value.size);
        if (try_entry(edit, &text, group, half, report, error))
            return true;
    }
    return false;
}

/* A share of the points that there are is best. Where every test names its own, it needs more. */
static bool add_entry(struct edit *edit, int group, char **report, struct error *error)
{
    struct stat status;
    struct error ignored;
    if (!edit->manifest || stat(edit->manifest, &status) != 0)
        return fail_errno(error, STATUS_USAGE, "cannot read " PROBLEM_MANIFEST);
    edit->mode = status.st_mode & 07777;
    if (!file_read(edit->manifest, GIB, &edit->original, error))
        return false;
    const struct buffer *text = &edit->original;
    double fewest = fewest_points(edit->task);
    if (try_entry(edit, text, group, 0, report, error) ||
        (edit->keeping->keeps_total
             ? try_splitting(edit, group, report, error)
             : try_entry(edit, text, group, fewest, report, error) ||
                   (group != NO_GROUP && try_entry(edit, text, NO_GROUP, fewest, report, error))))
        return true;
    write_manifest(edit, &edit->original, &ignored);
    return false;
}

bool keep_test(const struct task *task, const struct keeping *keeping, char **report,
               struct error *error)
{
    AUTO_FREE char *name = free_name(task->origin.folder, keeping->stem);
    AUTO_FREE char *path = path_join(task->origin.folder, name);
    AUTO_FREE char *manifest = path_join(task->origin.folder, PROBLEM_MANIFEST);
    struct edit edit = {
        .task = task, .name = name, .manifest = realpath(manifest, NULL), .keeping = keeping};
    bool kept =
        file_copy(keeping->input, path, error) && add_entry(&edit, keeping->group, report, error);
    if (!kept)
        unlink(path);
    buffer_free(&edit.original);
    free(edit.manifest);
    return kept;
}

bool keep_failure(const struct stress *stress, const struct buffer *input, const struct words *with,
                  char **report, struct error *error)
{
    const struct test *twin = find_twin(stress->task, input);
    if (twin) {
        *report = xformat("The problem has this test already, as %s.", twin->input);
        return true;
    }
    AUTO_FREE char *path = trial_input_path(&stress->pool->workers[0]);
    AUTO_FREE char *kept = NULL;
    struct keeping keeping = {.input = path, .stem = "regression", .with = with};
    if (!file_write(path, input->data, input->size, error) ||
        !choose_group(stress, path, stress->group_tests ? stress->like->group : NO_GROUP,
                      &keeping.group, error) ||
        !keep_test(stress->task, &keeping, &kept, error))
        return fail_within(error, "--keep left the problem as it was");
    *report = xformat("%s%s", kept, remark_on_scores(stress->task));
    return true;
}
