/* From folders and zips to the files that belong to someone: by the layout if there is one, else by
 * the roster, else by their own names. */
#include "core/file.h"
#include "core/path.h"
#include "core/text.h"
#include "judge/contest/find/owners.h"
#include "judge/contest/find/roster.h"
#include "judge/contest/find/shapes.h"
#include "judge/contest/find/unpack.h"
#include "judge/contest/journal/results_folder.h"
#include "judge/formats/unzip.h"

#include <stdlib.h>
#include <string.h>

enum { DEEPEST_OWNER = 4 };

struct finding {
    struct contest *contest;
    struct listing top; /* of one folder of submissions; its arena serves them all */
    struct submission_layout layout;
    char *results; /* canonical, or NULL if it does not exist yet */
    struct owned_file *owned;
    size_t owned_count, origin_count;
};

#define AUTO_FINDING __attribute__((cleanup(finding_free)))
static void finding_free(struct finding *finding)
{
    listing_free(&finding->top);
    words_free(&finding->layout.names);
    free(finding->results);
}

/* Results and packs that lie among the contestants. */
static bool is_ours(const struct finding *finding, const struct listed_file *file)
{
    if (file->kind != LISTED_FOLDER)
        return false;
    AUTO_FREE char *whole = listed_disk_path(file);
    for (size_t i = 0; i < finding->contest->problem_count; i++) {
        AUTO_FREE char *pack = realpath(finding->contest->problems[i].task.origin.folder, NULL);
        if (pack && strcmp(pack, whole) == 0)
            return true;
    }
    return is_results_folder(whole) || (finding->results && strcmp(finding->results, whole) == 0);
}

/* Adds to the top listing what lies in a folder above the contestants. */
static void add_members(struct finding *finding, struct listed_file folder)
{
    struct listing *top = &finding->top;
    size_t kept = top->count;
    listing_add_folder(top, folder, 0);
    for (size_t i = kept; i < top->count; i++)
        if (!is_ours(finding, &top->files[i]))
            top->files[kept++] = top->files[i];
    top->count = kept;
}

static void drop_null_paths(struct listing *listing)
{
    size_t kept = 0;
    for (size_t i = 0; i < listing->count; i++)
        if (listing->files[i].path)
            listing->files[kept++] = listing->files[i];
    listing->count = kept;
}

/* What paths open with: nothing if there is one folder, else its name, or more if two share it. */
static const char *shown_name(struct arena *arena, const struct words *submissions, size_t index)
{
    AUTO_WORDS struct words paths = {0};
    for (size_t i = 0; i < submissions->count; i++) {
        char *path = xstrdup(submissions->items[i]);
        for (size_t size = strlen(path); size > 1 && path[size - 1] == '/';)
            path[--size] = '\0';
        words_take(&paths, path);
    }
    const char *name = path_name(paths.items[index]);
    for (size_t i = 0; i < paths.count; i++)
        if (i != index && strcmp(path_name(paths.items[i]), name) == 0)
            return arena_copy(arena, paths.items[index]);
    return paths.count == 1 ? "" : arena_copy(arena, name);
}

static bool open_submissions(struct finding *finding, const struct words *submissions, size_t index,
                             struct listed_file *folder, struct error *error)
{
    struct contest *contest = finding->contest;
    const char *given = submissions->items[index];
    const char *path = given;
    if (is_file(given) && !is_zip(given))
        return fail(error, STATUS_USAGE, "%s is neither a folder nor a zip", given);
    if (is_file(given) && !(path = unpack_zip(contest, given, error)))
        return false;
    AUTO_FREE char *real = realpath(path, NULL);
    if (!real)
        return fail_errno(error, STATUS_USAGE, "cannot read the folder %s", given);
    if (words_contain(&contest->folders, real))
        return fail(error, STATUS_USAGE, "%s is given twice", given);
    words_add(&contest->folders, real);
    const char *shown = shown_name(&finding->top.arena, submissions, index);
    *folder = (struct listed_file){.path = shown,
                                   .given = given,
                                   .root = contest->folders.items[index],
                                   .root_length = *shown ? strlen(shown) + 1 : 0,
                                   .place = "",
                                   .problem = NO_PROBLEM};
    return true;
}

static bool follow_layout(struct finding *finding, struct error *error)
{
    struct listing *top = &finding->top;
    for (size_t i = 0; i < top->count; i++) {
        struct listed_file *file = &top->files[i];
        bool fits = layout_match(&finding->layout, top, file);
        if (file->owner)
            continue;
        if (fits && listed_is_zip(file))
            listing_unpack(top, file);
        if (fits && why_unopened(file))
            return fail(error, STATUS_USAGE,
                        "%s %s.\nIt may hold contestants, so replace it with its files, or move it "
                        "away",
                        excerpt(span_of(file->path)).text, why_unopened(file));
        if (fits && file->kind == LISTED_FOLDER)
            add_members(finding, *file);
        else if (file->kind != LISTED_LEFTOVER)
            add_notice(&finding->contest->notices, "ignored %s: it %s", file->path,
                       file->refusal ?: "does not fit the layout");
        top->files[i].path = NULL;
    }
    drop_null_paths(top);
    return true;
}

/* The end of its place that is an id, such as class9/01 or 01; or NULL. */
static const char *roster_name(struct finding *finding, const struct listed_file *file)
{
    if (file->owner)
        return roster_find(finding->contest, file->owner) ||
                       roster_find(finding->contest, file->long_name)
                   ? file->owner
                   : NULL;
    AUTO_FREE char *place =
        xformat("%.*s%s", (int)(path_name(file->place) - file->place), file->place, file->stem);
    for (const char *end = place; end; end = strchr(end, '/') ? strchr(end, '/') + 1 : NULL)
        if (roster_find(finding->contest, end))
            return arena_copy(&finding->top.arena, end);
    return NULL;
}

/* Whether someone in the roster has a folder, zip or program within. If so, it is replaced in the
 * top listing by what it holds, and those who are not in the roster are left to be listed. */
static bool open_if_above_roster(struct finding *finding, size_t index, int levels)
{
    struct listing *top = &finding->top;
    struct listed_file *file = &top->files[index];
    bool may_own = file->kind == LISTED_FOLDER || is_archive(file->name) || listed_is_program(file);
    const char *name = may_own || file->owner ? roster_name(finding, file) : NULL;
    if (name || file->owner) {
        file->owner = name ?: file->owner;
        return name != NULL;
    }
    struct listed_file folder = *file;
    if (levels > 0 && listed_may_unpack(finding->contest, &folder))
        listing_unpack(top, &folder);
    if (levels == 0 || folder.kind != LISTED_FOLDER)
        return false;
    if (folder.problem == NO_PROBLEM)
        folder.problem = problem_called(finding->contest, folder.stem);
    size_t first = top->count;
    bool holds_someone = false;
    const char *fault = top->fault;
    add_members(finding, folder);
    for (size_t i = first, end = top->count; i < end; i++)
        holds_someone |= open_if_above_roster(finding, i, levels - 1);
    if (holds_someone) {
        top->files[index].path = NULL;
    } else {
        top->count = first;
        top->fault = fault;
    }
    return holds_someone;
}

static void list_top(struct finding *finding, const struct listed_file *folder)
{
    finding->top.files = NULL;
    finding->top.count = 0;
    add_members(finding, *folder);
}

/* False, with the listing as it was, if nobody in the roster is there. */
static bool follow_roster(struct finding *finding)
{
    bool found = false;
    for (size_t i = 0, end = finding->top.count; finding->contest->roster && i < end; i++)
        found |= open_if_above_roster(finding, i, DEEPEST_OWNER);
    drop_null_paths(&finding->top);
    return found;
}

/* Zipping a folder wraps the contestants in it. */
static bool enter_wrapper(struct finding *finding, bool is_zip_top, bool is_only_folder)
{
    struct listing *top = &finding->top;
    const struct listed_file *lone = NULL;
    for (size_t i = 0; i < top->count; i++) {
        const struct listed_file *file = &top->files[i];
        if (listed_is_program(file) || is_archive(file->name) || file->owner ||
            (file->kind == LISTED_FOLDER && lone))
            return false;
        lone = file->kind == LISTED_FOLDER ? file : lone;
    }
    if (!lone || !wraps_contestants(top, lone, is_zip_top))
        return false;
    struct words *notices = &finding->contest->notices;
    for (size_t i = 0; i < top->count; i++)
        if (&top->files[i] != lone)
            add_notice(notices, "ignored %s: it lies outside %s", top->files[i].path, lone->path);
    add_notice(notices, "took %s, the only folder, for the folder of all contestants", lone->path);
    struct listed_file folder = *lone;
    if (is_only_folder) {
        folder.root = arena_keep(&top->arena, listed_disk_path(lone));
        folder.path = "";
        folder.root_length = 0;
    }
    list_top(finding, &folder);
    return true;
}

/* So that pupil.o and pupil.c~ beside pupil.c need no notice. */
static bool is_leftover_of(const struct listed_file *file, const struct listing *top)
{
    const char *name = file->name + (file->name[0] == '#');
    for (size_t i = 0; file->kind == LISTED_LEFTOVER && i < top->count; i++)
        if (listed_is_program(&top->files[i]) && text_starts_with(name, top->files[i].stem) &&
            name[strlen(top->files[i].stem)] == '.')
            return true;
    return false;
}

/* Why something beside the contestants' folders stands for no contestant, or NULL if it does. */
static const char *why_nobody(const struct contest *contest, const struct listed_file *file)
{
    int problem = contest->problem_count == 1 ? 0 : file->problem;
    if (file->kind == LISTED_FOLDER || file->depth > 0 || why_unopened(file))
        return NULL;
    if (!listed_is_program(file))
        return file->refusal ?: "is neither a contestant's folder nor a source";
    if (problem_is_output_only(contest, problem))
        return "is a program, and the problem is output-only";
    if (file->owner)
        return NULL;
    if (problem_called(contest, file->stem) != NO_PROBLEM)
        return "is named after a problem, and is in no contestant's folder";
    return problem == NO_PROBLEM ? "is in no contestant's folder, and there are several problems"
                                 : NULL;
}

static bool have_one_parent(const struct listed_file *one, const struct listed_file *other)
{
    AUTO_FREE char *first = path_parent(one->path);
    AUTO_FREE char *second = path_parent(other->path);
    return strcmp(first, second) == 0;
}

static bool keep_owned(struct finding *finding, size_t submissions, struct error *error)
{
    struct contest *contest = finding->contest;
    struct listing *top = &finding->top;
    for (size_t i = 0; i < top->count; i++) {
        struct listed_file file = top->files[i];
        finding->origin_count += i == 0 || !have_one_parent(&top->files[i - 1], &file);
        /* Moodle's flat download has no folders, but its names tell as much. */
        file.depth = file.is_moodle && file.kind != LISTED_FOLDER;
        if (file.depth == 0 && is_leftover_of(&file, top))
            continue;
        const char *why = why_nobody(contest, &file);
        if (why && !file.owner && file.kind == LISTED_SOURCE && contest->problem_count > 1 &&
            problem_mentioned(contest, file.stem) != problem_called(contest, file.stem))
            return fail_joined_name(contest, &file, error);
        if (why) {
            add_notice(&contest->notices, "ignored %s: it %s", file.path, why);
            continue;
        }
        bool is_told = file.owner != NULL;
        file.owner = file.owner ?: file.stem;
        if (!check_owner_readable(contest, &file, error))
            return false;
        *ARENA_APPEND(&top->arena, finding->owned, finding->owned_count) =
            (struct owned_file){.file = file,
                                .submissions = submissions,
                                .origin = finding->origin_count,
                                .is_told = is_told};
    }
    return true;
}

static bool fail_empty(const struct contest *contest, const char *given, const char *layout,
                       size_t first_notice, struct error *error)
{
    AUTO_FREE char *advice =
        layout ? xformat(" that fit the layout '%s'", excerpt(span_of(layout)).text)
               : xformat("; give each a folder, with files such as %s.cpp",
                         contest->problems[0].task.name);
    bool has_notice = contest->notices.count > first_notice;
    return fail(error, STATUS_USAGE, "%s holds no contestants%s%s%s", given, advice,
                has_notice ? "\n  " : "", has_notice ? contest->notices.items[first_notice] : "");
}

static bool search_submissions(struct finding *finding, const struct whereabouts *where,
                               size_t index, struct error *error)
{
    const char *given = where->submissions->items[index];
    size_t owned = finding->owned_count;
    size_t notices = finding->contest->notices.count;
    struct listed_file folder;
    if (!open_submissions(finding, where->submissions, index, &folder, error))
        return false;
    list_top(finding, &folder);
    if (where->layout && !follow_layout(finding, error))
        return false;
    bool is_only_folder = where->submissions->count == 1;
    if (!where->layout && !follow_roster(finding) &&
        enter_wrapper(finding, is_file(given), is_only_folder))
        enter_wrapper(finding, false, is_only_folder);
    if (finding->top.fault)
        return fail(error, STATUS_USAGE, "%s", finding->top.fault);
    if (!keep_owned(finding, index, error))
        return false;
    return finding->owned_count > owned ||
           fail_empty(finding->contest, given, where->layout, notices, error);
}

/* A layout that is a folder too shallow finds people, and would rank them all with nothing. */
static bool check_layout_used(const struct contest *contest, const char *layout,
                              struct error *error)
{
    const char *notice = NULL;
    for (size_t i = 0; i < contest->contestant_count; i++) {
        const struct contestant *contestant = &contest->contestants[i];
        for (size_t j = 0; j < contest->problem_count; j++)
            if (entry_has_work(&contestant->entries[j]))
                return true;
        if (!notice && contestant->notices.count)
            notice = contestant->notices.items[contestant->notices.count - 1];
    }
    return fail(error, STATUS_USAGE, "no submission fits the layout '%s'%s%s",
                excerpt(span_of(layout)).text, notice ? "\n  " : "", notice ?: "");
}

bool contest_find(struct contest *contest, const struct languages *languages,
                  const struct whereabouts *where, struct error *error)
{
    AUTO_FINDING struct finding finding = {.contest = contest,
                                           .top = {.contest = contest, .languages = languages},
                                           .results = realpath(where->results, NULL)};
    if (where->layout && !layout_parse(where->layout, &finding.layout, error))
        return false;
    if (contest->file.zip_code_page && !check_code_page(contest->file.zip_code_page, error))
        return false;
    for (size_t i = 0; i < where->submissions->count; i++)
        if (!search_submissions(&finding, where, i, error))
            return false;
    if (!add_contestants(&finding.top, &finding.layout, finding.results, finding.owned,
                         finding.owned_count, error))
        return false;
    if (contest->contestant_count == 0)
        return fail_empty(contest, where->submissions->items[0], where->layout, 0, error);
    return !where->layout || check_layout_used(contest, where->layout, error);
}
