/* Which of a contestant's files is graded for each problem. Whatever is not plain gets a notice. */
#include "judge/contest/listing.h"

#include "core/path.h"
#include "core/text.h"
#include "judge/contest/names.h"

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
    struct words *notices;
};

static bool is_same_name(const char *stem, const char *problem)
{
    return strcasecmp(stem, problem) == 0;
}

/* A name that suits two problems means neither. */
static int problem_named(const struct contest *contest, const char *stem,
                         bool (*suits)(const char *, const char *))
{
    int found = NO_PROBLEM;
    for (size_t i = 0; i < contest->problem_count; i++) {
        if (!suits(stem, contest->problems[i].task.name))
            continue;
        if (found != NO_PROBLEM)
            return NO_PROBLEM;
        found = (int)i;
    }
    return found;
}

static struct claim claim_of_program(const struct contest *contest, const struct listed_file *file)
{
    int exact = file->depth == 0 ? 0 : problem_named(contest, file->stem, is_same_name);
    if (file->kind == LISTED_EXECUTABLE && exact != NO_PROBLEM)
        return (struct claim){exact, FIT_EXECUTABLE};
    if (file->kind != LISTED_SOURCE)
        return (struct claim){NO_PROBLEM, FIT_NONE};
    if (exact != NO_PROBLEM)
        return (struct claim){exact, file->disguised ? FIT_NEAR : FIT_EXACT};
    int near = problem_named(contest, file->stem, name_is_near);
    if (near != NO_PROBLEM)
        return (struct claim){near, FIT_NEAR};
    AUTO_FREE char *folder = path_parent(file->path);
    int holder =
        file->depth > 1 ? problem_named(contest, path_name(folder), is_same_name) : NO_PROBLEM;
    return (struct claim){holder, holder == NO_PROBLEM ? FIT_NONE : FIT_FOLDER};
}

static bool is_output_only(const struct contest *contest, int problem)
{
    return problem != NO_PROBLEM && contest->problems[problem].task.type == TASK_OUTPUT_ONLY;
}

/* An output-only problem takes a folder or zip of its own name, and no program. */
static struct claim claim_of(const struct contest *contest, const struct listed_file *file)
{
    if ((file->kind == LISTED_FOLDER && file->depth > 0) || listed_is_zip(file)) {
        int named = file->depth == 0 ? 0 : problem_named(contest, file->stem, is_same_name);
        if (is_output_only(contest, named))
            return (struct claim){named, FIT_EXACT};
    }
    struct claim claim = claim_of_program(contest, file);
    return is_output_only(contest, claim.problem) ? (struct claim){NO_PROBLEM, FIT_NONE} : claim;
}

int problem_claimed(const struct contest *contest, const struct listed_file *file)
{
    return claim_of(contest, file).problem;
}

static void claim_files(struct choice *choice)
{
    size_t sources = 0;
    size_t last = 0;
    bool claimed = false;
    for (size_t i = 0; i < choice->listing->count; i++) {
        choice->claims[i] = claim_of(choice->contest, &choice->listing->files[i]);
        claimed |= choice->claims[i].fit != FIT_NONE;
        if (choice->listing->files[i].kind == LISTED_SOURCE) {
            sources++;
            last = i;
        }
    }
    if (choice->contest->problem_count > 1)
        return;
    if (is_output_only(choice->contest, 0)) {
        /* The contestant's own folder comes first in the listing. */
        if (!claimed && choice->listing->count > 1 &&
            choice->listing->files[0].kind == LISTED_FOLDER)
            choice->claims[0] = (struct claim){0, FIT_EXACT};
    } else if (sources == 1 && choice->claims[last].fit == FIT_NONE)
        choice->claims[last] = (struct claim){0, FIT_ONLY_SOURCE};
}

/* Lower is better. Dates play no part: copying and zipping change them. */
static int preference(const struct choice *choice, size_t index)
{
    const struct listed_file *file = &choice->listing->files[index];
    enum fit fit = choice->claims[index].fit;
    bool is_side_file = fit == FIT_FOLDER && strcasecmp(file->stem, "main") != 0;
    return 10000 * file->empty + 1000 * (file->depth > USUAL_DEPTH) + 100 * (int)fit +
           10 * file->depth + is_side_file;
}

static const char *doubt_about(const struct listed_file *file, enum fit fit, bool has_rivals)
{
    if (fit == FIT_NEAR)
        return ", though its name is not quite right";
    if (fit == FIT_FOLDER)
        return ", going by its folder's name";
    if (fit == FIT_ONLY_SOURCE)
        return ", as the only source";
    if (file->depth > USUAL_DEPTH)
        return ", though it lies more than one folder deep";
    return has_rivals ? "" : NULL;
}

static void explain_choice(const struct choice *choice, size_t best)
{
    const struct listed_file *files = choice->listing->files;
    struct claim claim = choice->claims[best];
    AUTO_WORDS struct words rivals = {0};
    for (size_t i = 0; i < choice->listing->count; i++) {
        bool is_its_binary =
            files[i].kind == LISTED_EXECUTABLE && files[best].kind == LISTED_SOURCE;
        if (i != best && choice->claims[i].problem == claim.problem && !is_its_binary)
            words_add(&rivals, files[i].path);
    }
    const char *doubt = doubt_about(&files[best], claim.fit, rivals.count > 0);
    AUTO_FREE char *others = words_summary(&rivals, MOST_NAMED);
    if (doubt)
        add_notice(choice->notices, "graded %s for %s%s%s%s", files[best].path,
                   choice->contest->problems[claim.problem].task.name, doubt,
                   rivals.count ? "; passed over " : "", others);
}

static const struct listed_file *choose_file(const struct choice *choice, int problem, bool *sure)
{
    size_t none = choice->listing->count;
    size_t best = none;
    for (size_t i = 0; i < choice->listing->count; i++)
        if (choice->claims[i].problem == problem &&
            (best == none || preference(choice, i) < preference(choice, best)))
            best = i;
    *sure = best != none && choice->claims[best].fit == FIT_EXACT &&
            !choice->listing->files[best].empty;
    if (best == none)
        return NULL;
    explain_choice(choice, best);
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
    for (size_t i = 0; i < choice->listing->count; i++) {
        const struct listed_file *file = &choice->listing->files[i];
        if (file->kind == LISTED_REFUSED)
            add_notice(choice->notices, "ignored %s: it %s", file->path, file->refusal);
        if (file->kind == LISTED_FOLDER && file->depth == DEEPEST_FILE && lacks_any)
            words_add(&unopened, file->path);
        if (file->kind == LISTED_OTHER && is_archive(file->path) &&
            choice->claims[i].fit == FIT_NONE && !all_sure)
            add_notice(choice->notices, "ignored %s: it " IS_AN_ARCHIVE, file->path);
        if (file->kind == LISTED_SOURCE && choice->claims[i].fit == FIT_NONE && !all_sure)
            words_add(&strays, file->path);
    }
    AUTO_FREE char *list = words_summary(&strays, MOST_NAMED);
    if (strays.count)
        add_notice(choice->notices, "ignored %s: not named after a problem", list);
    AUTO_FREE char *deep = words_summary(&unopened, MOST_NAMED);
    if (unopened.count)
        add_notice(choice->notices, "did not look in %s: too many folders deep", deep);
}

void choose_entries(struct contest *contest, const struct listing *listing,
                    struct contestant *contestant, const struct listed_file **chosen)
{
    AUTO_FREE struct claim *claims = xcalloc(listing->count, sizeof *claims);
    struct choice choice = {contest, listing, claims, &contestant->notices};
    claim_files(&choice);
    bool has_nothing = true;
    for (size_t i = 0; i < listing->count; i++)
        has_nothing &= claims[i].fit == FIT_NONE && listing->files[i].kind != LISTED_SOURCE;

    bool all_sure = true;
    bool lacks_any = false;
    for (size_t i = 0; i < contest->problem_count; i++) {
        struct entry *entry = &contestant->entries[i];
        bool sure = false;
        chosen[i] = choose_file(&choice, (int)i, &sure);
        all_sure &= sure;
        lacks_any |= !chosen[i];
        if (!sure)
            entry->fault = arena_copy(&contest->arena, listing->fault);
        if (chosen[i]) {
            entry->file = arena_copy(&contest->arena, chosen[i]->path);
            entry->extension = arena_copy(&contest->arena, chosen[i]->extension);
        } else if (is_output_only(contest, (int)i)) {
            const char *name = contest->problems[i].task.name;
            add_notice(choice.notices, "graded nothing for %s: found no folder %s, and no %s.zip",
                       name, name, name);
        } else {
            explain_absence(&choice, contest->problems[i].task.name, has_nothing);
        }
    }
    explain_the_rest(&choice, all_sure, lacks_any);
}
