#include "judge/contest/find/choose.h"

#include "core/path.h"
#include "core/text.h"
#include "judge/contest/find/doubts.h"
#include "judge/contest/find/names.h"
#include "judge/contest/find/project.h"
#include "judge/contest/find/rivals.h"

#include <string.h>

enum { USUAL_DEPTH = 2, MOST_NAMED = 8 };

static const char *remark_on(const struct listed_file *file, enum fit fit, bool has_rivals)
{
    if (fit == FIT_NEAR)
        return ", though its name is not quite right";
    if (layout_tells(file))
        return has_rivals ? "" : NULL;
    if (fit == FIT_FOLDER)
        return ", going by its folder's name";
    if (fit == FIT_ONLY_SOURCE)
        return ", as the only source";
    if (file->depth > USUAL_DEPTH)
        return ", though it lies more than one folder deep";
    return has_rivals ? "" : NULL;
}

static void explain_choice(const struct choice *choice, size_t best, const bool *members)
{
    const struct listed_file *files = choice->listing->files;
    struct claim claim = choice->claims[best];
    AUTO_WORDS struct words rivals = {0};
    AUTO_WORDS struct words parts = {0};
    for (size_t i = 0; i < choice->listing->count; i++) {
        bool is_its_binary =
            files[i].kind == LISTED_EXECUTABLE && files[best].kind == LISTED_SOURCE;
        if (members[i])
            words_add(&parts, files[i].name);
        else if (i != best && choice->claims[i].problem == claim.problem && !is_its_binary)
            words_add(&rivals, files[i].path);
    }
    const char *remark = remark_on(&files[best], claim.fit, rivals.count > 0);
    AUTO_FREE char *others = words_summary(&rivals, MOST_NAMED);
    AUTO_FREE char *with = words_summary(&parts, MOST_NAMED);
    if (remark || parts.count)
        add_notice(choice->notices, "graded %s%s%s for %s%s%s%s", files[best].path,
                   parts.count ? " with " : "", with,
                   choice->contest->problems[claim.problem].task.name, remark ?: "",
                   rivals.count ? "; passed over " : "", others);
}

static void take_members(const struct choice *choice, size_t source, int problem, bool *members,
                         struct entry *entry)
{
    const struct task *task = &choice->contest->problems[problem].task;
    struct error error;
    if (find_members(choice, source, problem, members) > 0 &&
        !project_copy(choice->listing, source, task, members, entry, &error))
        entry->fault = arena_copy(&choice->contest->arena, error.text);
}

static void fill_entry(const struct choice *choice, size_t best, int problem, struct entry *entry)
{
    const struct listing *listing = choice->listing;
    const struct listed_file *file = &listing->files[best];
    struct arena *arena = &choice->contest->arena;
    AUTO_FREE bool *members = xcalloc(listing->count, sizeof *members);
    entry->file = arena_copy(arena, file->path);
    entry->root = arena_copy(arena, file->root);
    entry->location = arena_copy(arena, listed_location(file));
    entry->extension = arena_copy(arena, file->extension);
    take_members(choice, best, problem, members, entry);
    for (size_t i = 0; i < listing->count; i++)
        choice->in_project[i] |= members[i];
    explain_choice(choice, best, members);
}

/* What could not be opened and may hold the file that counts, or NULL. Within the contestant's
 * folder, an archive beside a file is taken for a backup, as a zip is. */
static const struct listed_file *find_unopened(const struct choice *choice, int problem,
                                               bool has_file)
{
    for (size_t i = 0; i < choice->listing->count; i++) {
        const struct listed_file *file = &choice->listing->files[i];
        bool is_whole = file->depth == 0;
        if (!why_unopened(file) || choice->claims[i].fit != FIT_NONE ||
            (!is_whole && (has_file || file->fit == LAYOUT_EXCLUDES)))
            continue;
        int meant = is_whole || file->problem != NO_PROBLEM
                        ? file->problem
                        : problem_mentioned(choice->contest, file->stem);
        if (meant == NO_PROBLEM || meant == problem)
            return file;
    }
    return NULL;
}

static const struct listed_file *choose_file(const struct choice *choice, int problem, bool *sure)
{
    const struct listing *listing = choice->listing;
    struct entry *entry = &choice->contestant->entries[problem];
    AUTO_FREE bool *rivals = xcalloc(listing->count, sizeof *rivals);
    size_t count = mark_rivals(choice, problem, rivals);
    size_t best = 0;
    while (count && !rivals[best])
        best++;
    bool has_file = count && !listing->files[best].empty;
    const struct listed_file *unopened = find_unopened(choice, problem, has_file);
    *sure = has_file && choice->claims[best].fit == FIT_EXACT;
    if (!*sure || unopened)
        entry->fault = arena_copy(&choice->contest->arena, listing->fault);
    if (!entry->fault && unopened)
        doubt_unopened(choice->contest, unopened, choice->contestant, problem);
    else if (!entry->fault && has_file && count > 1)
        doubt_rivals(listing, rivals, choice->contestant, problem);
    if (count == 0 || entry->doubt)
        return NULL;
    fill_entry(choice, best, problem, entry);
    return &listing->files[best];
}

/* Where a problem has nothing, says which files may have been meant for it. */
static void explain_absence(const struct choice *choice, const char *problem, bool has_nothing)
{
    AUTO_WORDS struct words unusable = {0};
    for (size_t i = 0; i < choice->listing->count; i++) {
        const struct listed_file *file = &choice->listing->files[i];
        if ((file->kind == LISTED_LEFTOVER ||
             (file->kind == LISTED_OTHER && !is_archive(file->path)) ||
             (file->kind == LISTED_EXECUTABLE && choice->claims[i].fit == FIT_NONE)) &&
            (has_nothing || name_is_near(file->stem, problem)))
            words_add(&unusable, file->path);
    }
    AUTO_FREE char *list = words_summary(&unusable, MOST_NAMED);
    if (unusable.count)
        add_notice(choice->notices, "graded nothing for %s: found no source, only %s", problem,
                   list);
}

static void explain_the_rest(const struct choice *choice, bool all_sure)
{
    AUTO_WORDS struct words strays = {0};
    AUTO_WORDS struct words excluded = {0};
    for (size_t i = 0; i < choice->listing->count; i++) {
        const struct listed_file *file = &choice->listing->files[i];
        if (file->kind == LISTED_REFUSED)
            add_notice(choice->notices, "ignored %s: it %s", file->path, file->refusal);
        if (file->kind == LISTED_SOURCE && choice->claims[i].fit == FIT_NONE && !all_sure &&
            !choice->in_project[i])
            words_add(file->fit == LAYOUT_EXCLUDES ? &excluded : &strays, file->path);
    }
    AUTO_FREE char *outside = words_summary(&excluded, MOST_NAMED);
    if (excluded.count)
        add_notice(choice->notices, "ignored %s: not what the layout names", outside);
    AUTO_FREE char *list = words_summary(&strays, MOST_NAMED);
    if (strays.count)
        add_notice(choice->notices, "ignored %s: not named after a problem", list);
}

void choose_entries(const struct listing *listing, struct contestant *contestant,
                    const struct listed_file **chosen)
{
    struct contest *contest = listing->contest;
    AUTO_FREE struct claim *claims = xcalloc(listing->count, sizeof *claims);
    AUTO_FREE bool *in_project = xcalloc(listing->count, sizeof *in_project);
    struct choice choice = {contest, listing, claims, in_project, contestant, &contestant->notices};
    claim_files(&choice);
    bool has_nothing = true;
    for (size_t i = 0; i < listing->count; i++)
        has_nothing &= claims[i].fit == FIT_NONE && listing->files[i].kind != LISTED_SOURCE;

    bool all_sure = true;
    for (size_t i = 0; i < contest->problem_count; i++) {
        bool sure = false;
        chosen[i] = choose_file(&choice, (int)i, &sure);
        all_sure &= sure;
        if (chosen[i] || contestant->entries[i].doubt)
            continue;
        if (problem_is_output_only(contest, (int)i)) {
            const char *name = contest->problems[i].task.name;
            add_notice(choice.notices, "graded nothing for %s: found no folder %s, and no %s.zip",
                       name, name, name);
        } else {
            explain_absence(&choice, contest->problems[i].task.name, has_nothing);
        }
    }
    explain_the_rest(&choice, all_sure);
}

void choose_given_file(struct contest *contest, const struct languages *languages, int problem,
                       const char *path, struct entry *entry)
{
    AUTO_LISTING struct listing listing = {.contest = contest, .languages = languages};
    entry->root = arena_keep(&contest->arena, path_parent(path));
    entry->location = arena_copy(&contest->arena, path_name(path));
    struct listed_file folder = {.path = "",
                                 .given = entry->root,
                                 .root = entry->root,
                                 .place = "",
                                 .stem = "",
                                 .problem = NO_PROBLEM};
    listing_add_folder(&listing, folder, 1);
    listing_descend(&listing, 0);
    AUTO_FREE struct claim *claims = xcalloc(listing.count, sizeof *claims);
    AUTO_FREE bool *members = xcalloc(listing.count, sizeof *members);
    struct choice choice = {.contest = contest, .listing = &listing, .claims = claims};
    claim_files(&choice);
    for (size_t i = 0; i < listing.count; i++)
        if (strcmp(listing.files[i].path, entry->location) == 0)
            take_members(&choice, i, problem, members, entry);
}
