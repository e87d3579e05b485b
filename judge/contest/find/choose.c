#include "judge/contest/find/choose.h"

#include "core/file.h"
#include "core/path.h"
#include "core/text.h"
#include "judge/contest/find/doubts.h"
#include "judge/contest/find/names.h"
#include "judge/contest/find/project.h"

#include <string.h>

enum { USUAL_DEPTH = 2, MOST_NAMED = 8, MOST_COMPARED = 16 };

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
    struct contestant *contestant;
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

/* What is meant for another problem, or is another try at this one, is no part of a program. Beside
 * main.c, though, sum.c may be. */
static size_t find_members(const struct choice *choice, size_t source, int problem, bool *members)
{
    AUTO_FREE bool *taken = xcalloc(choice->listing->count, sizeof *taken);
    bool is_main = is_main_source(choice->listing, &choice->listing->files[source]);
    for (size_t i = 0; i < choice->listing->count; i++) {
        struct claim claim = choice->claims[i];
        taken[i] = claim.fit != FIT_NONE &&
                   (claim.problem != problem || (claim.fit == FIT_EXACT && !is_main));
    }
    return project_find(choice->listing, source, &choice->contest->problems[problem].task, taken,
                        members);
}

static void claim_every_source(struct choice *choice)
{
    for (size_t i = 0; i < choice->listing->count; i++) {
        const struct listed_file *file = &choice->listing->files[i];
        if (file->kind == LISTED_SOURCE && file->fit != LAYOUT_EXCLUDES)
            choice->claims[i] = (struct claim){0, FIT_ONLY_SOURCE};
    }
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
        claim_every_source(choice);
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

/* Whether a file lies in the same folder as another, or in one above it. */
static bool lies_no_deeper(const struct listed_file *file, const struct listed_file *other)
{
    size_t size = (size_t)(path_name(file->path) - file->path);
    return strncmp(file->path, other->path, size) == 0 &&
           (file->depth > 0 || !strchr(other->path + size, '/'));
}

static bool is_main_of_folder(const struct choice *choice, size_t index)
{
    return choice->claims[index].fit == FIT_FOLDER &&
           strcasecmp(choice->listing->files[index].stem, "main") == 0;
}

/* Lower is better. */
static int name_rank(const struct choice *choice, size_t index)
{
    return 2 * (int)choice->claims[index].fit - is_main_of_folder(choice, index);
}

/* Its name and its place are at least as good, and one of them is better. Dates play no part:
 * copying and zipping change them. */
static bool beats(const struct choice *choice, size_t one, size_t other)
{
    const struct listed_file *a = &choice->listing->files[one];
    const struct listed_file *b = &choice->listing->files[other];
    if (a->empty != b->empty)
        return b->empty;
    if (a->zipped != b->zipped)
        return b->zipped;
    bool is_above = lies_no_deeper(a, b);
    bool is_below = lies_no_deeper(b, a);
    if (a->kind == LISTED_SOURCE && b->kind == LISTED_EXECUTABLE)
        return choice->claims[one].fit != FIT_ONLY_SOURCE || !is_below;
    if (a->kind == LISTED_EXECUTABLE && b->kind == LISTED_SOURCE)
        return choice->claims[other].fit == FIT_ONLY_SOURCE && is_above;
    int lead = name_rank(choice, other) - name_rank(choice, one);
    if (!is_above || lead < 0 || choice->claims[one].fit == FIT_ONLY_SOURCE)
        return false;
    /* An IDE's project builds main.c, whatever else lies in its folder. */
    return !is_below || (lead > 0 && !is_main_of_folder(choice, other));
}

static void mark_unbeaten(const struct choice *choice, int problem, bool *rivals)
{
    size_t count = choice->listing->count;
    for (size_t i = 0; i < count; i++) {
        rivals[i] = choice->claims[i].problem == problem;
        for (size_t j = 0; rivals[i] && j < count; j++)
            rivals[i] = choice->claims[j].problem != problem || !beats(choice, j, i);
    }
}

/* What cannot be read, and a folder, is like nothing else. */
static void describe_file(const struct listed_file *file, const char *label, struct buffer *text)
{
    struct error ignored;
    struct digest digest;
    AUTO_CLOSE int fd = open_without_links(file->root, listed_location(file), false, &ignored);
    bool is_read = fd >= 0 && digest_of_fd(fd, file->path, &digest, &ignored);
    buffer_format(text, "%s %s\n", label, is_read ? digest.hex : file->path);
}

/* Unmarks the parts of the source's program, and the source itself if `seen` has that program. */
static void drop_parts(const struct choice *choice, size_t source, bool *rivals, struct words *seen)
{
    const struct listing *listing = choice->listing;
    AUTO_FREE bool *members = xcalloc(listing->count, sizeof *members);
    AUTO_BUFFER struct buffer program = {0};
    find_members(choice, source, choice->claims[source].problem, members);
    describe_file(&listing->files[source], listing->files[source].extension, &program);
    for (size_t i = 0; i < listing->count; i++) {
        rivals[i] &= !members[i];
        if (members[i])
            describe_file(&listing->files[i], listing->files[i].name, &program);
    }
    rivals[source] = !words_contain(seen, buffer_text(&program));
    words_add(seen, buffer_text(&program));
}

static size_t count_marked(const struct listing *listing, const bool *marks)
{
    size_t count = 0;
    for (size_t i = 0; i < listing->count; i++)
        count += marks[i];
    return count;
}

/* Marks a file for each different program that no other beats, and counts them. */
static size_t mark_rivals(const struct choice *choice, int problem, bool *rivals)
{
    const struct listing *listing = choice->listing;
    AUTO_WORDS struct words seen = {0};
    mark_unbeaten(choice, problem, rivals);
    if (count_marked(listing, rivals) < 2)
        return count_marked(listing, rivals);
    /* Main sources go first, since the others may be their parts. */
    for (int wants_main = 1; wants_main >= 0; wants_main--)
        for (size_t i = 0; i < listing->count && seen.count < MOST_COMPARED; i++)
            if (rivals[i] && is_main_source(listing, &listing->files[i]) == wants_main)
                drop_parts(choice, i, rivals, &seen);
    return count_marked(listing, rivals);
}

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
