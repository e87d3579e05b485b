/* room/pupil/sum2.c and pupil/backup/sum2.c look alike, so the whole contest decides. */
#include "judge/contest/rooms.h"

#include <stdlib.h>
#include <string.h>

enum { FEWEST_PEOPLE = 3 };

enum shape {
    SHAPE_BARE,    /* holds no program */
    SHAPE_OWN,     /* surely a contestant */
    SHAPE_UNCLEAR, /* a contestant, or a room of one */
    SHAPE_CROWDED, /* several of its members answer the same problem */
};

/* What the members of one folder hold. */
struct tally {
    size_t *answers; /* for each problem, how many members have a program for it */
    size_t folders;  /* members with a program that are folders */
    struct words names;
};

struct census {
    enum shape *shapes; /* one for each file of the top listing */
    size_t counts[SHAPE_CROWDED + 1];
    size_t *rooms_with;  /* for each problem, how many folders have members that answer it */
    struct words people; /* the members of the crowded folders */
};

static struct listing listing_like(const struct listing *other)
{
    return (struct listing){.contest = other->contest, .languages = other->languages};
}

/* Whether a file or folder within a folder shows that folder to be one contestant's. */
static bool marks_an_owner(const struct contest *contest, const struct listed_file *file)
{
    for (size_t i = 0; file->kind == LISTED_FOLDER && i < contest->problem_count; i++)
        if (strcasecmp(file->stem, contest->problems[i].task.name) == 0)
            return true;
    return problem_claimed(contest, file) != NO_PROBLEM;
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

static void count_member(const struct listing *room, const struct listed_file *member,
                         struct tally *tally)
{
    AUTO_LISTING struct listing work = listing_like(room);
    *ARENA_APPEND(&work.arena, work.files, work.count) = *member;
    work.files[0].depth = 0;
    listing_descend(&work);
    bool any = false;
    for (size_t i = 0; i < room->contest->problem_count; i++) {
        bool answered = answers(&work, i);
        tally->answers[i] += answered;
        any |= answered;
    }
    if (any)
        words_add(&tally->names, member->stem);
    tally->folders += any && member->kind == LISTED_FOLDER;
}

static enum shape shape_of(const struct listing *top, const struct listed_file *file,
                           struct census *census)
{
    const struct contest *contest = top->contest;
    if (file->kind != LISTED_FOLDER)
        return file->kind == LISTED_SOURCE && contest->problem_count == 1 ? SHAPE_OWN : SHAPE_BARE;
    AUTO_LISTING struct listing room = listing_like(top);
    listing_add_folder(&room, file->path, 1);
    for (size_t i = 0; i < room.count; i++)
        if (marks_an_owner(contest, &room.files[i]))
            return SHAPE_OWN;

    AUTO_FREE size_t *counts = xcalloc(contest->problem_count, sizeof *counts);
    struct tally tally = {.answers = counts};
    for (size_t i = 0; i < room.count; i++)
        count_member(&room, &room.files[i], &tally);
    AUTO_WORDS struct words names = tally.names;
    /* Two loose sources are too often one pupil's. */
    size_t crowd = tally.folders > 1 ? 2 : FEWEST_PEOPLE;
    bool crowded = false;
    for (size_t i = 0; i < contest->problem_count; i++) {
        crowded |= counts[i] >= crowd;
        census->rooms_with[i] += counts[i] > 0;
    }
    for (size_t i = 0; crowded && i < names.count; i++)
        words_add(&census->people, names.items[i]);
    if (crowded)
        return SHAPE_CROWDED;
    return names.count == 0 ? SHAPE_BARE : tally.folders ? SHAPE_UNCLEAR : SHAPE_OWN;
}

static int by_folded_text(const void *left, const void *right)
{
    return strcasecmp(*(const char *const *)left, *(const char *const *)right);
}

static size_t count_distinct(struct words *words)
{
    size_t count = 0;
    if (words->count)
        qsort(words->items, words->count, sizeof *words->items, by_folded_text);
    for (size_t i = 0; i < words->count; i++)
        count += i == 0 || strcasecmp(words->items[i - 1], words->items[i]) != 0;
    return count;
}

/* Pupils' own folders repeat a few names, such as old and new; people's names do not. */
static bool shows_rooms(struct census *census)
{
    const size_t *counts = census->counts;
    size_t people = count_distinct(&census->people);
    return people >= FEWEST_PEOPLE && people > counts[SHAPE_CROWDED] &&
           people > 2 * (counts[SHAPE_OWN] + counts[SHAPE_UNCLEAR]) &&
           counts[SHAPE_CROWDED] > counts[SHAPE_OWN];
}

/* The days of a contest share their contestants, and no problem. */
static bool shows_days(const struct contest *contest, const struct census *census)
{
    for (size_t i = 0; i < contest->problem_count; i++)
        if (census->rooms_with[i] > 1)
            return false;
    return true;
}

static void replace_rooms(struct contest *contest, struct listing *top, const struct census *census)
{
    bool are_days = shows_days(contest, census);
    size_t old_count = top->count;
    size_t kept = 0;
    for (size_t i = 0; i < old_count; i++) {
        if (census->shapes[i] < SHAPE_UNCLEAR)
            continue;
        const char *room = top->files[i].path;
        size_t first = top->count;
        add_notice(&contest->notices, "took %s for a folder of contestants, not for a contestant",
                   room);
        listing_add_folder(top, room, 0);
        for (size_t j = first; !are_days && j < top->count; j++)
            top->files[j].room = room;
    }
    for (size_t i = 0; i < top->count; i++)
        if (i >= old_count || census->shapes[i] < SHAPE_UNCLEAR)
            top->files[kept++] = top->files[i];
    top->count = kept;
}

void open_rooms(struct contest *contest, struct listing *top)
{
    AUTO_FREE enum shape *shapes = xcalloc(top->count, sizeof *shapes);
    AUTO_FREE size_t *rooms_with = xcalloc(contest->problem_count, sizeof *rooms_with);
    struct census census = {.shapes = shapes, .rooms_with = rooms_with};
    for (size_t i = 0; i < top->count; i++) {
        shapes[i] = shape_of(top, &top->files[i], &census);
        census.counts[shapes[i]]++;
    }
    if (shows_rooms(&census))
        replace_rooms(contest, top, &census);
    words_free(&census.people);
}
