/* The check that each known submission gets what is declared for it. */
#include "judge/verify/submissions.h"

#include "core/file.h"
#include "core/path.h"
#include "core/text.h"
#include "judge/build/judgeable.h"
#include "judge/eval/judge.h"
#include "judge/task/units.h"
#include "judge/verify/checks.h"
#include "judge/verify/expectation.h"
#include "judge/verify/slowest.h"
#include "judge/verify/unlisted.h"

#include <stdlib.h>
#include <string.h>

static const char *short_name(const struct task *task, const struct known_submission *known)
{
    const char *name = known->file;
    const char *copies = task->origin.renamed.path;
    if (copies && text_starts_with(name, copies))
        name += strlen(copies);
    else if (text_starts_with(name, task->origin.folder))
        name += strlen(task->origin.folder);
    name += name == known->file ? 0 : strspn(name, "/");
    if (text_starts_with(name, "submissions/"))
        name += strlen("submissions/");
    return name;
}

static char *label_of(const struct task *task, const struct known_submission *known)
{
    const char *name = short_name(task, known);
    return known->with ? xformat("%s +%s", name, known->with) : xstrdup(name);
}

static bool is_named(const struct task *task, const struct known_submission *known,
                     const char *file)
{
    AUTO_FREE char *given = realpath(file, NULL);
    AUTO_FREE char *own = realpath(known->file, NULL);
    return given ? own && strcmp(given, own) == 0 : strcmp(file, short_name(task, known)) == 0;
}

bool choose_submissions(struct task *task, const struct words *files, struct error *error)
{
    if (files->count == 0)
        return true;
    AUTO_FREE bool *chosen = xcalloc(task->making.submission_count + files->count, sizeof *chosen);
    for (size_t i = 0; i < files->count; i++) {
        const char *file = files->items[i];
        bool is_known = false;
        for (size_t j = 0; j < task->making.submission_count; j++)
            if (is_named(task, &task->making.submissions[j], file))
                is_known = chosen[j] = true;
        if (is_known)
            continue;
        if (!is_file(file) && !is_folder(file))
            return fail(error, STATUS_USAGE,
                        "--submission: %s is neither a file nor a known submission of %s", file,
                        task->name);
        chosen[task->making.submission_count] = true;
        *ARENA_APPEND(&task->arena, task->making.submissions, task->making.submission_count) =
            (struct known_submission){.file = arena_copy(&task->arena, file)};
    }
    size_t kept = 0;
    for (size_t i = 0; i < task->making.submission_count; i++)
        if (chosen[i])
            task->making.submissions[kept++] = task->making.submissions[i];
    task->making.submission_count = kept;
    return true;
}

static void list_entries(struct verification *verification)
{
    const struct task *task = verification->task;
    struct review *review = verification->review;
    review->submissions = xcalloc(task->making.submission_count + 1, sizeof *review->submissions);
    for (size_t i = 0; i < task->making.submission_count; i++) {
        const struct known_submission *known = &task->making.submissions[i];
        if (!known->with || task_find_group(task, known->with) != NO_GROUP)
            review->submissions[review->submission_count++] =
                (struct reviewed_submission){.known = known, .label = label_of(task, known)};
    }
}

static size_t index_of(const struct words *paths, const char *path)
{
    size_t index = 0;
    while (index < paths->count && strcmp(paths->items[index], path) != 0)
        index++;
    return index;
}

struct judged_files {
    const struct review *review;
    const struct words *paths;
};

static void keep_the_declarations(const struct task *task, const struct test_result *results,
                                  size_t job, const void *context, bool *needed)
{
    const struct judged_files *files = context;
    for (size_t i = 0; i < files->review->submission_count; i++) {
        const struct known_submission *known = files->review->submissions[i].known;
        if (strcmp(known->file, files->paths->items[job]) == 0)
            mark_needed_for_declaration(task, known, results, needed);
    }
}

/* Each file is judged once, however many entries name it. */
static bool judge_entries(struct verification *verification, struct error *error)
{
    struct review *review = verification->review;
    AUTO_WORDS struct words paths = {0};
    review->results = xcalloc(review->submission_count, sizeof *review->results);
    for (size_t i = 0; i < review->submission_count; i++) {
        struct reviewed_submission *entry = &review->submissions[i];
        const char *file = entry->known->file;
        if (traits_of(verification->task)->takes_program &&
            !check_judgeable(&verification->pool->languages, file, error)) {
            entry->state = error->status == STATUS_USAGE ? CHECK_FAILED : CHECK_SKIPPED;
            entry->remark = xstrdup(error->text);
        }
        if (!entry->remark && !words_contain(&paths, file))
            words_add(&paths, file);
    }
    review->result_count = paths.count;
    struct test_choice choice = {.rule = verification->options.whole_grid ? NULL
                                                                          : keep_the_declarations,
                                 .context = &(struct judged_files){review, &paths},
                                 .runs_on = true};
    if (paths.count &&
        !judge_submissions(&verification->toolset, &paths, &choice, review->results, error))
        return false;
    for (size_t i = 0; i < review->submission_count; i++) {
        struct reviewed_submission *entry = &review->submissions[i];
        if (entry->remark)
            continue;
        entry->result = &review->results[index_of(&paths, entry->known->file)];
        struct allowance allowance =
            allowance_of_result(verification->pool, verification->task, entry->result);
        if (!review_submission(&verification->toolset, &allowance, entry, error))
            return false;
    }
    return true;
}

bool check_submissions(struct verification *verification, struct check *check, struct error *error)
{
    struct review *review = verification->review;
    size_t counts[CHECK_STATE_COUNT] = {0};
    list_entries(verification);
    size_t total = review->submission_count;
    AUTO_WORDS struct words unlisted = {0};
    if (!verification->options.some_submissions)
        find_unlisted_submissions(verification->task, &unlisted);
    if (total == 0 && unlisted.count == 0)
        return conclude(check, CHECK_SKIPPED, "there are no known submissions");
    if (total && !judge_entries(verification, error))
        return false;
    for (size_t i = 0; i < total; i++) {
        const struct reviewed_submission *entry = &review->submissions[i];
        counts[entry->state]++;
        if (entry->state == CHECK_FAILED || entry->state == CHECK_SKIPPED)
            words_take(&check->details,
                       xformat("%s: %s%s", entry->label,
                               entry->state == CHECK_SKIPPED ? "SKIPPED: " : "", entry->remark));
    }
    for (size_t i = 0; i < unlisted.count; i++)
        words_take(&check->details,
                   xformat("submissions/%s is not listed under 'submissions', so it is not judged",
                           unlisted.items[i]));
    size_t skipped = counts[CHECK_SKIPPED];
    if (counts[CHECK_FAILED])
        return conclude(check, CHECK_FAILED, "%zu of %zu did not get what is declared",
                        counts[CHECK_FAILED], total);
    if (skipped)
        return conclude(check, CHECK_WARNED, "%zu of %zu could not be judged here%s", skipped,
                        total, skipped < total ? "; the rest got what is declared" : "");
    if (unlisted.count)
        return conclude(check, CHECK_WARNED, "the manifest leaves out %zu file%s%s", unlisted.count,
                        plural_s(unlisted.count), total ? "; the rest got what is declared" : "");
    return conclude(check, CHECK_PASSED, "%zu of %zu got what is declared", total, total);
}
