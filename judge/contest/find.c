/* From a folder or a zip to the list of contestants. */
#include "judge/contest/listing.h"

#include "core/file.h"
#include "core/path.h"
#include "core/text.h"
#include "judge/contest/names.h"
#include "judge/contest/results_folder.h"
#include "judge/contest/rooms.h"
#include "judge/formats/unzip.h"

#include <stdlib.h>
#include <string.h>

/* A graded file that has other names on the disk. */
struct hard_link {
    dev_t device;
    ino_t inode;
    size_t contestant;
    const char *file;
};

struct search {
    struct contest *contest;
    const struct languages *languages;
    const char *results; /* canonical, or NULL if it does not exist yet */
    struct hard_link *hard_links;
    size_t hard_link_count;
};

static struct listing new_listing(const struct search *search)
{
    return (struct listing){.contest = search->contest, .languages = search->languages};
}

static bool is_program(const struct listed_file *file)
{
    return file->kind == LISTED_SOURCE || file->kind == LISTED_EXECUTABLE;
}

/* Results and packs that lie among the contestants. */
static bool is_ours(const struct search *search, const struct listed_file *file)
{
    AUTO_FREE char *whole = path_join(search->contest->folder, file->path);
    if (file->kind != LISTED_FOLDER)
        return false;
    for (size_t i = 0; i < search->contest->problem_count; i++) {
        AUTO_FREE char *pack = realpath(search->contest->problems[i].task.folder, NULL);
        if (pack && strcmp(pack, whole) == 0)
            return true;
    }
    return is_results_folder(whole) || (search->results && strcmp(search->results, whole) == 0);
}

static void drop_ours(const struct search *search, struct listing *listing)
{
    size_t kept = 0;
    for (size_t i = 0; i < listing->count; i++)
        if (!is_ours(search, &listing->files[i]))
            listing->files[kept++] = listing->files[i];
    listing->count = kept;
}

static bool open_folder(struct contest *contest, const char *submissions, struct error *error)
{
    const char *folder = submissions;
    if (is_file(submissions)) {
        if (!is_zip(submissions))
            return fail(error, STATUS_USAGE, "%s is neither a folder nor a zip", submissions);
        if (!unzip(submissions, false, &contest->unpacked, error))
            return false;
        folder = contest->unpacked.path;
    }
    char *real = realpath(folder, NULL);
    if (!real)
        return fail_errno(error, STATUS_USAGE, "cannot read the folder %s", submissions);
    contest->folder = arena_keep(&contest->arena, real);
    return true;
}

/* Whether something beside the contestants' folders stands for a contestant. Says why not. */
static bool names_a_contestant(const struct search *search, const struct listed_file *file)
{
    struct contest *contest = search->contest;
    if (is_ours(search, file))
        return false;
    bool is_entry =
        contest->problems[0].task.type == TASK_OUTPUT_ONLY ? listed_is_zip(file) : is_program(file);
    if (file->kind == LISTED_FOLDER || (is_entry && contest->problem_count == 1))
        return true;
    add_notice(&contest->notices, "ignored %s: it %s", file->path,
               file->refusal            ? file->refusal
               : is_archive(file->path) ? IS_AN_ARCHIVE
               : is_program(file) && contest->problem_count == 1
                   ? "is a program, and the problem is output-only"
               : is_program(file) ? "is in no contestant's folder, and there are several problems"
                                  : "is neither a contestant's folder nor a source");
    return false;
}

/* Zipping a folder wraps the contestants in it. Yet a lone folder may be a lone contestant's. */
static bool wraps_contestants(const struct search *search, const struct listed_file *folder,
                              bool is_outermost)
{
    const struct contest *contest = search->contest;
    AUTO_LISTING struct listing inside = new_listing(search);
    size_t folders = 0;
    size_t programs = 0;
    listing_add_folder(&inside, folder->path, 0);
    for (size_t i = 0; i < inside.count; i++) {
        for (size_t j = 0; j < contest->problem_count; j++)
            if (strcasecmp(inside.files[i].stem, contest->problems[j].task.name) == 0)
                return false;
        folders += inside.files[i].kind == LISTED_FOLDER;
        programs += is_program(&inside.files[i]);
    }
    if (contest->unpacked.path && is_outermost &&
        (folders > 0 || (programs > 1 && contest->problem_count == 1)))
        return true;
    return programs == 0 && folders > 1;
}

static bool enter_wrapper(const struct search *search, bool is_outermost)
{
    struct contest *contest = search->contest;
    AUTO_LISTING struct listing top = new_listing(search);
    const struct listed_file *lone = NULL;
    listing_add_folder(&top, "", 0);
    for (size_t i = 0; i < top.count; i++) {
        const struct listed_file *file = &top.files[i];
        bool is_candidate = file->kind == LISTED_FOLDER && !is_ours(search, file);
        if (is_program(file) || (is_candidate && lone))
            return false;
        lone = is_candidate ? file : lone;
    }
    if (!lone || !wraps_contestants(search, lone, is_outermost))
        return false;
    for (size_t i = 0; i < top.count; i++)
        if (top.files[i].kind != LISTED_FOLDER)
            add_notice(&contest->notices, "ignored %s: it lies outside %s", top.files[i].path,
                       lone->path);
    add_notice(&contest->notices, "took %s, the only folder, for the folder of all contestants",
               lone->path);
    contest->folder = arena_keep(&contest->arena, path_join(contest->folder, lone->path));
    return true;
}

/* So that pupil.o and pupil.c~ beside pupil.c need no notice. */
static bool is_leftover_of(const struct listed_file *file, const struct listing *top)
{
    const char *name = path_name(file->path);
    name += name[0] == '#';
    for (size_t i = 0; file->kind == LISTED_LEFTOVER && i < top->count; i++)
        if (is_program(&top->files[i]) && text_starts_with(name, top->files[i].stem) &&
            name[strlen(top->files[i].stem)] == '.')
            return true;
    return false;
}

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
    AUTO_FREE char *whole = path_join(search->contest->folder, listing->files[0].path);
    for (size_t i = 0; i < listing->count; i++)
        if (is_program(&listing->files[i]))
            return false;
    return search->results && path_is_under(search->results, whole);
}

/* `own` are the folders and the loose files that bear one name. */
static void add_contestant(struct search *search, const struct listed_file *own, size_t count,
                           bool has_namesake)
{
    struct contest *contest = search->contest;
    AUTO_LISTING struct listing listing = new_listing(search);
    for (size_t i = 0; i < count; i++)
        *ARENA_APPEND(&listing.arena, listing.files, listing.count) = own[i];
    listing_descend(&listing);
    if (only_holds_results(search, &listing))
        return;

    AUTO_FREE char *full =
        has_namesake && own->room ? path_join(own->room, own->stem) : xstrdup(own->stem);
    struct contestant *contestant =
        ARENA_APPEND(&contest->arena, contest->contestants, contest->contestant_count);
    contestant->name = arena_keep(&contest->arena, text_printable(full, false));
    contestant->id = arena_keep(&contest->arena, name_id(full));
    contestant->entries =
        arena_keep(&contest->arena, xcalloc(contest->problem_count, sizeof(struct entry)));
    for (size_t i = 0; i < contest->problem_count; i++)
        if (strcasecmp(own->stem, contest->problems[i].task.name) == 0)
            add_notice(&contest->notices,
                       "took %s for a contestant, though it is named after a problem; each "
                       "contestant needs a folder, with files such as %s.cpp",
                       own->path, contest->problems[i].task.name);
    AUTO_FREE const struct listed_file **chosen = xcalloc(contest->problem_count, sizeof(void *));
    choose_entries(contest, &listing, contestant, chosen);
    remember_hard_links(search, chosen);
}

static int by_room(const struct listed_file *a, const struct listed_file *b)
{
    return strcmp(a->room ? a->room : "", b->room ? b->room : "");
}

static int by_owner(const void *left, const void *right)
{
    const struct listed_file *a = left;
    const struct listed_file *b = right;
    int order = strcasecmp(a->stem, b->stem);
    order = order ? order : strcmp(a->stem, b->stem);
    order = order ? order : by_room(a, b);
    return order ? order : strcmp(a->path, b->path);
}

/* As "pupil" and "Pupil", "pupil ", "pupil (1)" or "pupil - Copy". */
static bool may_be_a_copy(const char *name, const char *original)
{
    size_t length = strlen(original);
    return strncasecmp(name, original, length) == 0 &&
           (!name[length + strspn(name + length, " ")] || text_starts_with(name + length, " (") ||
            text_starts_with(name + length, "(") || text_starts_with(name + length, " - "));
}

static void add_contestants(struct search *search, const struct listing *top)
{
    AUTO_FREE struct listed_file *owned = xcalloc(top->count, sizeof *owned);
    size_t count = 0;
    for (size_t i = 0; i < top->count; i++)
        if (!is_leftover_of(&top->files[i], top) && names_a_contestant(search, &top->files[i]))
            owned[count++] = top->files[i];
    qsort(owned, count, sizeof *owned, by_owner);
    for (size_t first = 0, end = 0; first < count; first = end) {
        const struct listed_file *own = &owned[first];
        while (end < count && strcmp(owned[end].stem, own->stem) == 0 &&
               by_room(&owned[end], own) == 0)
            end++;
        const struct listed_file *next = end < count ? &owned[end] : NULL;
        add_contestant(search, own, end - first,
                       (first > 0 && strcmp(own[-1].stem, own->stem) == 0) ||
                           (next && strcmp(next->stem, own->stem) == 0));
        if (next && may_be_a_copy(next->stem, own->stem))
            add_notice(&search->contest->notices, "took %s and %s for two contestants",
                       own->room ? own->path : own->stem, next->room ? next->path : next->stem);
    }
    if (search->hard_links)
        report_hard_links(search);
}

bool contest_find(struct contest *contest, const struct languages *languages,
                  const char *submissions, const char *results, struct error *error)
{
    AUTO_FREE char *real_results = realpath(results, NULL);
    struct search search = {.contest = contest, .languages = languages, .results = real_results};
    if (!open_folder(contest, submissions, error))
        return false;
    if (enter_wrapper(&search, true))
        enter_wrapper(&search, false);
    AUTO_LISTING struct listing top = new_listing(&search);
    listing_add_folder(&top, "", 0);
    drop_ours(&search, &top);
    open_rooms(contest, &top);
    if (top.fault)
        return fail(error, STATUS_USAGE, "%s", top.fault);
    add_contestants(&search, &top);
    if (contest->contestant_count > 0)
        return true;
    return fail(error, STATUS_USAGE,
                "%s holds no contestants; give each a folder, with files such as %s.cpp%s%s",
                submissions, contest->problems[0].task.name, contest->notices.count ? "\n  " : "",
                contest->notices.count ? contest->notices.items[0] : "");
}
