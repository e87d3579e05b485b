#include "judge/contest/find/claims.h"

#include "judge/contest/find/names.h"
#include "judge/contest/find/project.h"

bool layout_tells(const struct listed_file *file)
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
    int near = problem_suited(contest, file->stem, name_is_near);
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
size_t find_members(const struct choice *choice, size_t source, int problem, bool *members)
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

void claim_files(struct choice *choice)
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
