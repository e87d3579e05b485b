#include "judge/contest/find/owners.h"

#include "core/path.h"
#include "core/text.h"
#include "judge/contest/find/choose.h"
#include "judge/contest/find/claims.h"
#include "judge/contest/find/lookalikes.h"
#include "judge/contest/find/names.h"
#include "judge/contest/find/roster.h"
#include "judge/contest/find/shapes.h"
#include "judge/contest/find/unpack.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_ZIPS = 16 };

/* A graded file that has other names on the disk. */
struct hard_link {
    dev_t device;
    ino_t inode;
    size_t contestant;
    const char *file;
};

struct owner_search {
    struct contest *contest;
    const struct listing *like;
    const struct submission_layout *layout;
    const char *results;
    const struct words *keys;
    struct hard_link *hard_links;
    size_t hard_link_count;
};

static void remember_hard_links(struct owner_search *search, const struct listed_file **chosen)
{
    struct contest *contest = search->contest;
    size_t last = contest->contestant_count - 1;
    for (size_t i = 0; i < contest->problem_count; i++)
        if (chosen[i] && chosen[i]->hard_linked)
            *ARENA_APPEND(&contest->arena, search->hard_links, search->hard_link_count) =
                (struct hard_link){chosen[i]->device, chosen[i]->inode, last,
                                   contest->contestants[last].entries[i].file};
}

/* Nothing tells which name came first, so both are graded and both are reported. */
static void report_hard_links(const struct owner_search *search)
{
    const struct hard_link *end = search->hard_links + search->hard_link_count;
    for (const struct hard_link *link = search->hard_links; link < end; link++) {
        const struct hard_link *other = search->hard_links;
        while (other < end && (other->device != link->device || other->inode != link->inode ||
                               other->contestant == link->contestant))
            other++;
        if (other < end)
            add_notice(&search->contest->contestants[link->contestant].notices,
                       "graded %s, though a hard link makes it another contestant's file too",
                       link->file);
    }
}

/* Such as DIR/runs, when the results go to DIR/runs/first. */
static bool only_holds_results(const struct owner_search *search, const struct listing *listing)
{
    AUTO_FREE char *whole = listed_disk_path(&listing->files[0]);
    for (size_t i = 0; i < listing->count; i++)
        if (listed_is_program(&listing->files[i]))
            return false;
    return search->results && path_is_under(search->results, whole);
}

static void list_from(const struct owner_search *search, struct listing *listing, size_t first)
{
    listing_descend(listing, first);
    for (size_t i = first; search->layout->names.count && i < listing->count; i++)
        layout_match(search->layout, listing, &listing->files[i]);
}

/* A zip beside the files that are graded is a backup, and stays shut. */
static void list_work(const struct owner_search *search, struct listing *listing)
{
    int zips = 0;
    list_from(search, listing, 0);
    for (size_t i = 0; i < listing->count && zips < MOST_ZIPS; i++) {
        struct listed_file *file = &listing->files[i];
        if (!listed_may_unpack(search->contest, file) || file->depth >= DEEPEST_FILE)
            continue;
        if (file->depth > 0 && has_every_problem(listing))
            return;
        zips++;
        size_t first = listing->count;
        listing_unpack(listing, file);
        if (file->kind == LISTED_FOLDER)
            listing_add_folder(listing, *file, file->depth + 1);
        list_from(search, listing, first);
    }
}

/* Such as the statements, or the tests, beside the contestants. */
static bool is_zip_of_no_work(const struct owned_file *own, const struct listing *listing)
{
    for (size_t i = 0; i < listing->count; i++) {
        const struct listed_file *file = &listing->files[i];
        if ((i > 0 && file->depth == 0) || listed_is_program(file) || why_unopened(file) ||
            problem_claimed(listing->contest, file) != NO_PROBLEM)
            return false;
    }
    return !own->is_told && listed_is_zip(&own->file) && !listing->fault;
}

static bool add_contestant(struct owner_search *search, const struct owned_file *own, size_t count,
                           struct error *error)
{
    struct contest *contest = search->contest;
    AUTO_LISTING struct listing listing = listing_like(search->like);
    for (size_t i = 0; i < count; i++)
        listing_add(&listing, &own[i].file);
    list_work(search, &listing);
    for (const struct listed_file *zip = listing.files; zip < listing.files + listing.count; zip++)
        if (zip->unreadable)
            listing.fault = arena_format(&listing.arena, "%s %s", zip->path, zip->refusal);
    if (only_holds_results(search, &listing))
        return true;
    if (is_zip_of_no_work(own, &listing)) {
        add_notice(&contest->notices, "ignored %s: it holds no program", own->file.path);
        return true;
    }
    if (!search->layout->names.count && !check_shape(&listing, search->keys, error))
        return false;

    const char *name = own->file.owner;
    struct contestant *contestant =
        ARENA_APPEND(&contest->arena, contest->contestants, contest->contestant_count);
    contestant->name = arena_keep(&contest->arena, text_printable(name, false));
    contestant->id = arena_keep(&contest->arena, name_id(name));
    contestant->entries =
        arena_keep(&contest->arena, xcalloc(contest->problem_count, sizeof(struct entry)));
    int problem = problem_called(contest, name);
    if (problem != NO_PROBLEM)
        add_notice(&contest->notices,
                   "took %s for a contestant, though it is named after a problem; each "
                   "contestant needs a folder, with files such as %s.cpp",
                   own->file.path, contest->problems[problem].task.name);
    AUTO_FREE const struct listed_file **chosen = xcalloc(contest->problem_count, sizeof(void *));
    choose_entries(&listing, contestant, chosen);
    remember_hard_links(search, chosen);
    return true;
}

static int by_long_name(const struct listed_file *a, const struct listed_file *b)
{
    return strcmp(a->long_name ?: "", b->long_name ?: "");
}

static int by_key(const void *left, const void *right)
{
    const struct owned_file *a = left;
    const struct owned_file *b = right;
    int order = strcmp(a->key, b->key);
    order = order ?: (a->origin > b->origin) - (a->origin < b->origin);
    order = order ?: by_long_name(&a->file, &b->file);
    return order ?: strcmp(a->file.path, b->file.path);
}

static size_t count_with_key(const struct owned_file *first, const struct owned_file *end)
{
    size_t count = 1;
    while (first + count < end && strcmp(first[count].key, first->key) == 0)
        count++;
    return count;
}

/* Someone found by an alias goes by their id. */
static void set_owner(struct contest *contest, struct owned_file *own, const char *name)
{
    const struct person *person = roster_find(contest, name);
    AUTO_FREE char *key = name_key(name);
    own->key = arena_keep(&contest->arena, name_key(person ? person->id : name));
    own->file.owner = person && strcmp(key, own->key) != 0 ? person->id : name;
}

/* The first of two in one folder that Moodle's numbers tell apart, or NULL. */
static const struct owned_file *find_namesakes(const struct owned_file *own, size_t count)
{
    for (size_t i = 1; i < count; i++)
        if (own[i - 1].origin == own[i].origin && by_long_name(&own[i - 1].file, &own[i].file) != 0)
            return &own[i - 1];
    return NULL;
}

static const char *full_name(const struct owned_file *own)
{
    return own->file.long_name ?: own->file.owner;
}

/* Namesakes go by their numbers, which must then be the same in every assignment. */
static bool part_namesakes(struct contest *contest, struct owned_file *own, size_t count,
                           struct error *error)
{
    const struct owned_file *pair = find_namesakes(own, count);
    if (!pair)
        return true;
    for (const struct owned_file *other = own; other < own + count; other++) {
        bool is_known = other->origin == pair->origin;
        for (size_t i = 0; !is_known && i < count; i++)
            is_known =
                own[i].origin == pair->origin && by_long_name(&own[i].file, &other->file) == 0;
        if (!is_known)
            return fail(error, STATUS_USAGE,
                        "several contestants are called %s, and Moodle numbers them anew in each "
                        "assignment.\nSay who is who in a roster's column 'aliases', with one "
                        "number from each "
                        "assignment:\n  id,aliases\n  C01,%s|%s_NUMBER",
                        excerpt(span_of(pair->file.owner)).text,
                        excerpt(span_of(full_name(pair))).text,
                        excerpt(span_of(pair->file.owner)).text);
    }
    add_notice(&contest->notices, "took %s and %s for two contestants", full_name(pair),
               full_name(pair + 1));
    for (size_t i = 0; i < count; i++)
        set_owner(contest, &own[i], full_name(&own[i]));
    return true;
}

static bool set_keys(struct contest *contest, struct owned_file *owned, size_t count,
                     struct error *error)
{
    for (size_t i = 0; i < count; i++) {
        struct listed_file *file = &owned[i].file;
        bool by_number = file->long_name && roster_find(contest, file->long_name);
        set_owner(contest, &owned[i], by_number ? file->long_name : file->owner);
        /* The roster has said who this is, so there is no namesake to tell apart. */
        if (by_number)
            file->long_name = NULL;
    }
    qsort(owned, count, sizeof *owned, by_key);
    for (size_t i = 0, same = 0; i < count; i += same) {
        same = count_with_key(&owned[i], owned + count);
        if (!part_namesakes(contest, &owned[i], same, error))
            return false;
    }
    qsort(owned, count, sizeof *owned, by_key);
    return true;
}

bool add_contestants(const struct listing *like, const struct submission_layout *layout,
                     const char *results, struct owned_file *owned, size_t count,
                     struct error *error)
{
    struct contest *contest = like->contest;
    AUTO_WORDS struct words keys = {0};
    struct owner_search search = {
        .keys = &keys, .contest = contest, .like = like, .layout = layout, .results = results};
    /* class9/01 and class10/01 are two people, day1/01 and day2/01 are one. */
    bool may_merge = contest->roster || layout->names.count || contest->file.path;
    if (!set_keys(contest, owned, count, error))
        return false;
    for (size_t i = 0; i < count; i++)
        words_add(&keys, owned[i].key);
    for (size_t i = 0, same = 0; i < count; i += same) {
        same = count_with_key(&owned[i], owned + count);
        if (!add_contestant(&search, &owned[i], same, error))
            return false;
        const struct owned_file *last = &owned[i + same - 1];
        if (!may_merge && owned[i].submissions != last->submissions)
            return fail_shared_name(&owned[i].file, &last->file, error);
    }
    if (search.hard_links)
        report_hard_links(&search);
    if (!contest->roster)
        doubt_copies(contest);
    return true;
}
