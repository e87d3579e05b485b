#include "judge/contest/rulings.h"

#include "core/file.h"
#include "core/path.h"
#include "core/text.h"
#include "judge/contest/find/choose.h"
#include "judge/contest/find/classes.h"
#include "judge/contest/find/unpack.h"
#include "judge/make/open_tests.h"
#include "judge/make/recipe.h"
#include "judge/task/description.h"
#include "judge/task/drop_test.h"
#include "judge/task/subset.h"
#include "judge/task/units.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static bool take_place(const struct ruling **place, const struct ruling *ruling,
                       struct error *error)
{
    if (*place)
        return fail(error, STATUS_USAGE,
                    "line %d rules on the same; keep one, and the history will show both",
                    (*place)->node->line);
    *place = ruling;
    return true;
}

/* The canonical path, or NULL. It may lead through zips, as day1.zip/C11.zip/sum.c. */
static char *locate(struct contest *contest, const char *path)
{
    struct error ignored;
    char *real = realpath(path, NULL);
    for (const char *end = path; !real && (end = strchr(end, '/')); end++) {
        AUTO_FREE char *start = xstrndup(path, (size_t)(end - path));
        if (!is_file(start))
            continue;
        const char *folder = unpack_zip(contest, start, &ignored);
        AUTO_FREE char *inside = folder ? xformat("%s%s", folder, end) : NULL;
        return inside ? locate(contest, inside) : NULL;
    }
    return real;
}

static bool choose_file(struct contest *contest, const struct languages *languages, size_t problem,
                        struct entry *entry, struct error *error)
{
    const struct task *task = &contest->problems[problem].task;
    const struct ruling *ruling = entry->file_ruling;
    AUTO_FREE char *real = locate(contest, ruling->file);
    if (!real || !(is_file(real) || (!traits_of(task)->takes_program && is_folder(real))))
        return fail(error, STATUS_USAGE,
                    "there is no file %s; paths start at the contest file's folder, and use /",
                    ruling->file);
    char *extension = arena_copy(&contest->arena, path_extension(real));
    for (char *at = extension; *at; at++)
        *at = (char)tolower((unsigned char)*at);
    AUTO_FREE char *name = xformat("submission%s", extension);
    if (*extension && traits_of(task)->takes_program && !language_of(languages, name))
        return fail(error, STATUS_USAGE,
                    "no language has the extension of %s; choose a copy with the right one",
                    ruling->file);
    AUTO_FREE char *base = path_parent(contest->file.path);
    *entry = (struct entry){.file = ruling->file +
                                    (path_is_under(ruling->file, base) ? strlen(base) + 1 : 0),
                            .extension = extension,
                            .bonus = contest->file.bonus,
                            .score_ruling = entry->score_ruling,
                            .file_ruling = ruling};
    choose_given_file(contest, languages, (int)problem, real, entry);
    return true;
}

static bool apply(struct contest *contest, const struct languages *languages,
                  const struct ruling *ruling, struct error *error)
{
    size_t problem = 0;
    if (ruling->problem && !contest_problem_named(contest, ruling->problem, &problem, error))
        return false;
    if (!ruling->contestant)
        return true;
    struct contestant *contestant = contestant_named(contest, ruling->contestant, error);
    if (!contestant)
        return false;
    if (ruling->kind == RULING_DISQUALIFY)
        return take_place(&contestant->disqualification, ruling, error);
    const struct task *task = &contest->problems[problem].task;
    struct entry *entry = &contestant->entries[problem];
    if (!contestant_has_problem(contestant, problem))
        return fail(error, STATUS_USAGE, "%s is in class %s, which was not set %s",
                    contestant->name, contestant->ranking->class_name, task->name);
    if (ruling->kind == RULING_FILE)
        return take_place(&entry->file_ruling, ruling, error) &&
               choose_file(contest, languages, problem, entry, error);
    double most = problem_max_score(contest, problem);
    return take_place(&entry->score_ruling, ruling, error) &&
           (ruling->score <= most + 1e-6 || fail(error, STATUS_USAGE, "score: %s gives at most %s",
                                                 task->name, points_text(most).text));
}

bool contest_apply_rulings(struct contest *contest, const struct languages *languages,
                           struct error *error)
{
    for (size_t i = 0; i < contest->file.ruling_count; i++) {
        const struct ruling *ruling = &contest->file.rulings[i];
        if (!apply(contest, languages, ruling, error))
            return fail_at(error, ruling->node, "%s", error->text);
    }
    return true;
}

/* A test that is yet to be generated goes by its recipe, since a faulty one may be impossible to
 * make. */
static struct digest input_identity(const struct task *task, const struct test *test)
{
    struct error ignored;
    struct digest digest = {{0}};
    if (!test->generate || test->input_version.digest.hex[0]) {
        digest_of_file(test->input, &digest, &ignored);
        return digest;
    }
    struct recipe recipe = recipe_of_test(task, test);
    AUTO_FREE char *args = recipe_args(&recipe);
    return digest_of(args, strlen(args));
}

static bool mark_dropped(const struct task *task, struct ruling *ruling, bool *dropped,
                         struct error *error)
{
    AUTO_WORDS struct words names = {0};
    AUTO_FREE bool *chosen = NULL;
    words_add(&names, ruling->test);
    if (!choose_tests(task, &names, &(struct words){0}, &chosen, error))
        return false;
    for (size_t i = 0; i < task->test_count; i++) {
        dropped[i] |= chosen[i];
        if (chosen[i])
            ruling->input = input_identity(task, &task->tests[i]);
    }
    return true;
}

static bool open_for_grading(struct pool *pool, struct task *task, const bool *wanted,
                             struct error *error)
{
    if (open_tests(pool, task, wanted, error))
        return true;
    /* An illegal input makes a problem unusable; grade has no findings. */
    if (error->status == STATUS_FINDING)
        error->status = STATUS_USAGE;
    return false;
}

bool contest_open_tests(struct contest *contest, size_t problem, struct pool *pool,
                        struct error *error)
{
    struct task *task = &contest->problems[problem].task;
    /* Making drawn tests may change the list. */
    bool draws = task_draws(task);
    if (draws && !open_for_grading(pool, task, NULL, error))
        return false;
    AUTO_FREE bool *dropped = xcalloc(task->test_count, sizeof *dropped);
    AUTO_FREE bool *wanted = xcalloc(task->test_count, sizeof *wanted);
    const struct ruling *last = NULL;
    for (size_t i = 0; i < contest->file.ruling_count; i++) {
        struct ruling *ruling = &contest->file.rulings[i];
        size_t named = 0;
        if (!ruling->test || !contest_problem_named(contest, ruling->problem, &named, error) ||
            named != problem)
            continue;
        last = ruling;
        if (!mark_dropped(task, ruling, dropped, error))
            return fail_at(error, ruling->node, "%s", error->text);
    }
    for (size_t i = 0; i < task->test_count; i++)
        wanted[i] = !dropped[i] || !traits_of(task)->takes_program;
    return (draws || open_for_grading(pool, task, last ? wanted : NULL, error)) &&
           (!last || drop_tests(task, dropped, error) ||
            fail_at(error, last->node, "%s", error->text));
}
