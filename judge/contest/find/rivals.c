#include "judge/contest/find/rivals.h"

#include "core/file.h"
#include "core/path.h"
#include "judge/contest/find/project.h"

#include <string.h>

enum { MOST_COMPARED = 16 };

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

size_t mark_rivals(const struct choice *choice, int problem, bool *rivals)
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
