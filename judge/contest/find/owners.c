#include "judge/contest/find/owners.h"

#include "core/path.h"
#include "core/text.h"
#include "judge/contest/find/choose.h"
#include "judge/contest/find/names.h"
#include "judge/contest/find/roster.h"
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

struct search {
    struct contest *contest;
    const struct listing *like;
    const struct submission_layout *layout;
    const char *results;
    struct hard_link *hard_links;
    size_t hard_link_count;
};

static void remember_hard_links(struct search *search, const struct listed_file **chosen)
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
static void report_hard_links(const struct search *search)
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
static bool only_holds_results(const struct search *search, const struct listing *listing)
{
    AUTO_FREE char *whole = listed_disk_path(&listing->files[0]);
    for (size_t i = 0; i < listing->count; i++)
        if (listed_is_program(&listing->files[i]))
            return false;
    return search->results && path_is_under(search->results, whole);
}

static void list_from(const struct search *search, struct listing *listing, size_t first)
{
    listing_descend(listing, first);
    for (size_t i = first; search->layout->names.count && i < listing->count; i++)
        layout_match(search->layout, listing, &listing->files[i]);
}

/* A zip beside the files that are graded is a backup, and stays shut. */
static void list_work(const struct search *search, struct listing *listing)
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

static void add_contestant(struct search *search, const struct owned_file *own, size_t count)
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
        return;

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
    own->file.owner = strcmp(key, own->key) == 0 ? name : person->id;
}

/* Two people of one name and origin go by their long names everywhere. */
static void part_namesakes(struct contest *contest, struct owned_file *own, size_t count)
{
    bool has_namesakes = false;
    for (size_t i = 1; i < count; i++) {
        const struct listed_file *one = &own[i - 1].file, *other = &own[i].file;
        if (own[i - 1].origin != own[i].origin || by_long_name(one, other) == 0)
            continue;
        has_namesakes = true;
        add_notice(&contest->notices, "took %s and %s for two contestants",
                   one->long_name ?: one->owner, other->long_name ?: other->owner);
    }
    for (size_t i = 0; has_namesakes && i < count; i++)
        set_owner(contest, &own[i], own[i].file.long_name ?: own[i].file.owner);
}

/* As "pupil" and "Pupil", "pupil ", "pupil (1)" or "pupil - Copy". */
static bool may_be_a_copy(const char *name, const char *original)
{
    size_t length = strlen(original);
    return strncasecmp(name, original, length) == 0 &&
           (!name[length + strspn(name + length, " ")] || text_starts_with(name + length, " (") ||
            text_starts_with(name + length, "(") || text_starts_with(name + length, " - "));
}

static void set_keys(struct contest *contest, struct owned_file *owned, size_t count)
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
        part_namesakes(contest, &owned[i], same);
    }
    qsort(owned, count, sizeof *owned, by_key);
}

void add_contestants(const struct listing *like, const struct submission_layout *layout,
                     const char *results, struct owned_file *owned, size_t count)
{
    struct search search = {
        .contest = like->contest, .like = like, .layout = layout, .results = results};
    set_keys(like->contest, owned, count);
    for (size_t i = 0, same = 0; i < count; i += same) {
        same = count_with_key(&owned[i], owned + count);
        add_contestant(&search, &owned[i], same);
        if (i + same < count && may_be_a_copy(owned[i + same].key, owned[i].key))
            add_notice(&like->contest->notices, "took %s and %s for two contestants", owned[i].key,
                       owned[i + same].key);
    }
    if (search.hard_links)
        report_hard_links(&search);
}
