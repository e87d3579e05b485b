#include "judge/contest/find/choose.h"

#include "core/path.h"
#include "core/text.h"
#include "judge/contest/find/names.h"
#include "judge/contest/find/project.h"

#include <string.h>

enum { USUAL_DEPTH = 2, MOST_NAMED = 8 };

/* Best first. */
enum fit { FIT_EXACT, FIT_NEAR, FIT_FOLDER, FIT_EXECUTABLE, FIT_ONLY_SOURCE, FIT_NONE };

struct claim {
    int problem;
    enum fit fit;
};

struct choice {
    struct contest *contest;
    const struct listing *listing;
    struct claim *claims; /* one for each file */
    bool *in_project;     /* one for each file: it is built with a chosen source */
    struct words *notices;
};

/* A name that suits two problems means neither. */
static int problem_near(const struct contest *contest, const char *stem)
{
    int found = NO_PROBLEM;
    for (size_t i = 0; i < contest->problem_count; i++) {
        if (!name_is_near(stem, contest->problems[i].task.name))
            continue;
        if (found != NO_PROBLEM)
            return NO_PROBLEM;
        found = (int)i;
    }
    return found;
}

static bool layout_tells(const struct listed_file *file)
{
    return file->fit == LAYOUT_NAMES || file->fit == LAYOUT_HOLDS;
}

static int problem_named(const struct contest *contest, const struct listed_file *file)
{
    if (file->fit == LAYOUT_NAMES || (file->depth == 0 && file->problem != NO_PROBLEM))
        return file->problem;
    if (file->depth == 0)
        return contest->problem_count == 1 ? 0 : NO_PROBLEM;
    int problem = problem_called(contest, file->stem);
    return layout_tells(file) && problem != file->problem ? NO_PROBLEM : problem;
}

static struct claim claim_of_program(const struct contest *contest, const struct listed_file *file)
{
    int exact = problem_named(contest, file);
    if (file->kind == LISTED_EXECUTABLE && exact != NO_PROBLEM)
        return (struct claim){exact, FIT_EXECUTABLE};
    if (file->kind != LISTED_SOURCE)
        return (struct claim){NO_PROBLEM, FIT_NONE};
    if (exact != NO_PROBLEM)
        return (struct claim){exact, file->disguised ? FIT_NEAR : FIT_EXACT};
    int near = problem_near(contest, file->stem);
    if (near != NO_PROBLEM && (!layout_tells(file) || near == file->problem))
        return (struct claim){near, FIT_NEAR};
    return (struct claim){file->problem, file->problem == NO_PROBLEM ? FIT_NONE : FIT_FOLDER};
}

/* An output-only problem takes a folder or zip of its own name, and no program. */
static struct claim claim_of(const struct contest *contest, const struct listed_file *file)
{
    if (file->fit == LAYOUT_EXCLUDES)
        return (struct claim){NO_PROBLEM, FIT_NONE};
    bool is_named = file->depth > 0 || file->problem != NO_PROBLEM;
    if (((file->kind == LISTED_FOLDER && is_named) || listed_is_zip(file)) &&
        problem_is_output_only(contest, problem_named(contest, file)))
        return (struct claim){problem_named(contest, file), FIT_EXACT};
    struct claim claim = claim_of_program(contest, file);
    return problem_is_output_only(contest, claim.problem) ? (struct claim){NO_PROBLEM, FIT_NONE}
                                                          : claim;
}

int problem_claimed(const struct contest *contest, const struct listed_file *file)
{
    return claim_of(contest, file).problem;
}

/* What is meant for another problem, or is another try at this one, is no part of a program. */
static size_t find_members(const struct choice *choice, size_t source, int problem, bool *members)
{
    AUTO_FREE bool *taken = xcalloc(choice->listing->count, sizeof *taken);
    for (size_t i = 0; i < choice->listing->count; i++) {
        struct claim claim = choice->claims[i];
        taken[i] = claim.fit != FIT_NONE && (claim.problem != problem || claim.fit == FIT_EXACT);
    }
    return project_find(choice->listing, source, &choice->contest->problems[problem].task, taken,
                        members);
}

static bool may_be_graded(const struct listed_file *file)
{
    return file->kind == LISTED_SOURCE && file->fit != LAYOUT_EXCLUDES;
}

/* The only source, or a main one whose program has all the others. */
static void claim_only_program(struct choice *choice)
{
    const struct listing *listing = choice->listing;
    size_t best = listing->count;
    for (size_t i = 0; i < listing->count; i++)
        if (may_be_graded(&listing->files[i]) &&
            (best == listing->count || (is_main_source(listing, &listing->files[i]) &&
                                        !is_main_source(listing, &listing->files[best]))))
            best = i;
    if (best == listing->count)
        return;
    AUTO_FREE bool *members = xcalloc(listing->count, sizeof *members);
    find_members(choice, best, 0, members);
    for (size_t i = 0; i < listing->count; i++)
        if (i != best && may_be_graded(&listing->files[i]) && !members[i])
            return;
    choice->claims[best] = (struct claim){0, FIT_ONLY_SOURCE};
}

/* The contestant's only file if that is a zip, or else their folder, which is listed first. */
static void claim_only_outputs(struct choice *choice)
{
    const struct listing *listing = choice->listing;
    bool has_folder = listing->files[0].kind == LISTED_FOLDER;
    size_t last = listing->count - 1;
    if (last == has_folder && listed_is_zip(&listing->files[last]))
        choice->claims[last] = (struct claim){0, FIT_EXACT};
    else if (last > 0 && has_folder && listing->files[0].fit != LAYOUT_EXCLUDES)
        choice->claims[0] = (struct claim){0, FIT_EXACT};
}

static void claim_files(struct choice *choice)
{
    bool claimed = false;
    bool has_source = false;
    for (size_t i = 0; i < choice->listing->count; i++) {
        choice->claims[i] = claim_of(choice->contest, &choice->listing->files[i]);
        claimed |= choice->claims[i].fit != FIT_NONE;
        has_source |= choice->claims[i].fit < FIT_EXECUTABLE;
    }
    if (choice->contest->problem_count > 1 || has_source)
        return;
    if (!problem_is_output_only(choice->contest, 0))
        claim_only_program(choice);
    else if (!claimed)
        claim_only_outputs(choice);
}

bool has_every_problem(const struct listing *listing)
{
    AUTO_FREE struct claim *claims = xcalloc(listing->count, sizeof *claims);
    struct choice choice = {.contest = listing->contest, .listing = listing, .claims = claims};
    claim_files(&choice);
    for (size_t problem = 0; problem < listing->contest->problem_count; problem++) {
        size_t i = 0;
        while (i < listing->count && (claims[i].problem != (int)problem || listing->files[i].empty))
            i++;
        if (i == listing->count)
            return false;
    }
    return true;
}

/* Lower is better. Dates play no part: copying and zipping change them. */
static int preference(const struct choice *choice, size_t index)
{
    const struct listed_file *file = &choice->listing->files[index];
    enum fit fit = choice->claims[index].fit;
    bool is_side_file = fit == FIT_FOLDER && strcasecmp(file->stem, "main") != 0;
    return 10000 * file->empty + 2000 * file->zipped + 1000 * (file->depth > USUAL_DEPTH) +
           100 * (int)fit + 10 * file->depth + is_side_file;
}

static const char *doubt_about(const struct listed_file *file, enum fit fit, bool has_rivals)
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
    const char *doubt = doubt_about(&files[best], claim.fit, rivals.count > 0);
    AUTO_FREE char *others = words_summary(&rivals, MOST_NAMED);
    AUTO_FREE char *with = words_summary(&parts, MOST_NAMED);
    if (doubt || parts.count)
        add_notice(choice->notices, "graded %s%s%s for %s%s%s%s", files[best].path,
                   parts.count ? " with " : "", with,
                   choice->contest->problems[claim.problem].task.name, doubt ?: "",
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

static const struct listed_file *choose_file(const struct choice *choice, int problem,
                                             struct entry *entry, bool *sure)
{
    size_t none = choice->listing->count;
    size_t best = none;
    for (size_t i = 0; i < choice->listing->count; i++)
        if (choice->claims[i].problem == problem &&
            (best == none || preference(choice, i) < preference(choice, best)))
            best = i;
    *sure = best != none && choice->claims[best].fit == FIT_EXACT &&
            !choice->listing->files[best].empty;
    if (!*sure)
        entry->fault = arena_copy(&choice->contest->arena, choice->listing->fault);
    if (best == none)
        return NULL;
    fill_entry(choice, best, problem, entry);
    return &choice->listing->files[best];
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

static void explain_the_rest(const struct choice *choice, bool all_sure, bool lacks_any)
{
    AUTO_WORDS struct words strays = {0};
    AUTO_WORDS struct words unopened = {0};
    AUTO_WORDS struct words excluded = {0};
    for (size_t i = 0; i < choice->listing->count; i++) {
        const struct listed_file *file = &choice->listing->files[i];
        if (file->kind == LISTED_REFUSED)
            add_notice(choice->notices, "ignored %s: it %s", file->path, file->refusal);
        if (file->kind == LISTED_FOLDER && file->depth == DEEPEST_FILE && lacks_any)
            words_add(&unopened, file->path);
        if (file->kind == LISTED_OTHER && is_archive(file->path) &&
            choice->claims[i].fit == FIT_NONE && !all_sure)
            add_notice(choice->notices, "ignored %s: it " IS_AN_ARCHIVE, file->path);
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
    AUTO_FREE char *deep = words_summary(&unopened, MOST_NAMED);
    if (unopened.count)
        add_notice(choice->notices, "did not look in %s: too many folders deep", deep);
}

void choose_entries(const struct listing *listing, struct contestant *contestant,
                    const struct listed_file **chosen)
{
    struct contest *contest = listing->contest;
    AUTO_FREE struct claim *claims = xcalloc(listing->count, sizeof *claims);
    AUTO_FREE bool *in_project = xcalloc(listing->count, sizeof *in_project);
    struct choice choice = {contest, listing, claims, in_project, &contestant->notices};
    claim_files(&choice);
    bool has_nothing = true;
    for (size_t i = 0; i < listing->count; i++)
        has_nothing &= claims[i].fit == FIT_NONE && listing->files[i].kind != LISTED_SOURCE;

    bool all_sure = true;
    bool lacks_any = false;
    for (size_t i = 0; i < contest->problem_count; i++) {
        bool sure = false;
        chosen[i] = choose_file(&choice, (int)i, &contestant->entries[i], &sure);
        all_sure &= sure;
        lacks_any |= !chosen[i];
        if (chosen[i])
            continue;
        if (problem_is_output_only(contest, (int)i)) {
            const char *name = contest->problems[i].task.name;
            add_notice(choice.notices, "graded nothing for %s: found no folder %s, and no %s.zip",
                       name, name, name);
        } else {
            explain_absence(&choice, contest->problems[i].task.name, has_nothing);
        }
    }
    explain_the_rest(&choice, all_sure, lacks_any);
}

void choose_given_file(struct contest *contest, const struct languages *languages, int problem,
                       const char *path, struct entry *entry)
{
    AUTO_LISTING struct listing listing = {.contest = contest, .languages = languages};
    entry->root = arena_keep(&contest->arena, path_parent(path));
    entry->location = arena_copy(&contest->arena, path_name(path));
    struct listed_file folder = {
        .path = "", .root = entry->root, .place = "", .stem = "", .problem = NO_PROBLEM};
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
