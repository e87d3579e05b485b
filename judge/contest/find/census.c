#include "judge/contest/find/census.h"

#include "judge/contest/find/choose.h"
#include "judge/contest/find/project.h"
#include "judge/contest/find/unpack.h"

void census_free(struct census *census)
{
    words_free(&census->people);
    words_free(&census->members);
    arena_free(&census->arena);
}

/* Whether a file or folder within a folder shows that folder to be one contestant's. */
static bool marks_an_owner(const struct listing *room, const struct listed_file *file)
{
    if (file->kind == LISTED_FOLDER || listed_is_zip(file))
        return problem_called(room->contest, file->stem) != NO_PROBLEM;
    return problem_claimed(room->contest, file) != NO_PROBLEM || is_main_source(room, file);
}

static bool answers(const struct listing *work, size_t problem)
{
    for (size_t i = 0; i < work->count; i++) {
        const struct listed_file *file = &work->files[i];
        if ((work->contest->problem_count == 1 && file->kind == LISTED_SOURCE) ||
            (file->depth > 0 && problem_claimed(work->contest, file) == (int)problem))
            return true;
    }
    return false;
}

/* Adds 1 to the count of each problem that the member answers, and says whether there is any. */
static bool count_member(const struct listing *room, const struct listed_file *member,
                         size_t *counts)
{
    AUTO_LISTING struct listing work = listing_like(room);
    struct listed_file *first = listing_add(&work, member);
    first->depth = first->owner && first->kind != LISTED_FOLDER;
    listing_descend(&work, 0);
    bool any = false;
    for (size_t i = 0; i < room->contest->problem_count; i++) {
        bool answered = answers(&work, i);
        counts[i] += answered;
        any |= answered;
    }
    return any;
}

enum shape shape_of(const struct listed_file *file, struct listing *room, struct census *census)
{
    const struct contest *contest = room->contest;
    if (file->owner)
        return SHAPE_OWN;
    if (file->kind != LISTED_FOLDER)
        return file->kind == LISTED_SOURCE && contest->problem_count == 1 ? SHAPE_OWN : SHAPE_BARE;
    listing_add_folder(room, *file, 1);
    for (size_t i = 0; i < room->count; i++)
        if (!room->files[i].owner && marks_an_owner(room, &room->files[i]))
            return SHAPE_OWN;
    listing_unpack_all(room, 0);

    AUTO_FREE size_t *counts = xcalloc(contest->problem_count, sizeof *counts);
    AUTO_WORDS struct words names = {0};
    size_t folders = 0;
    for (size_t i = 0; i < room->count; i++) {
        const struct listed_file *member = &room->files[i];
        if (!count_member(room, member, counts))
            continue;
        words_add(&names, member->owner ?: member->stem);
        folders += member->kind == LISTED_FOLDER || member->owner;
    }
    /* Two loose sources are too often one pupil's. */
    size_t crowd = folders > 1 ? 2 : FEWEST_PEOPLE;
    bool crowded = false;
    for (size_t i = 0; i < contest->problem_count; i++) {
        crowded |= counts[i] >= crowd;
        if (census)
            census->rooms_with[i] += counts[i] > 0;
    }
    if (census && crowded)
        words_add_all(&census->people, &names);
    if (census && (crowded || folders))
        words_add_all(&census->members, &names);
    if (crowded)
        return SHAPE_CROWDED;
    return names.count == 0 ? SHAPE_BARE : folders ? SHAPE_UNCLEAR : SHAPE_OWN;
}

int crowd_depth(const struct listing *like, const struct listed_file *file, int most)
{
    AUTO_LISTING struct listing room = listing_like(like);
    enum shape shape = most > 0 ? shape_of(file, &room, NULL) : SHAPE_OWN;
    int depth = shape == SHAPE_CROWDED;
    for (size_t i = 0; shape >= SHAPE_UNCLEAR && i < room.count; i++) {
        int below = crowd_depth(like, &room.files[i], most - 1);
        depth = below > 0 && below >= depth ? below + 1 : depth;
    }
    return depth;
}

void take_census(const struct listing *top, struct census *census)
{
    census->shapes = arena_keep(&census->arena, xcalloc(top->count, sizeof *census->shapes));
    census->rooms_with =
        arena_keep(&census->arena, xcalloc(top->contest->problem_count, sizeof(size_t)));
    for (size_t i = 0; i < top->count; i++) {
        AUTO_LISTING struct listing room = listing_like(top);
        census->shapes[i] = shape_of(&top->files[i], &room, census);
        census->counts[census->shapes[i]]++;
    }
}
