#include "judge/contest/journal/kept_sources.h"

#include "core/file.h"
#include "core/folder.h"
#include "judge/contest/find/listing.h"
#include "judge/contest/journal/results_folder.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { LARGEST_KEPT = 16 * MIB, MOST_KEPT = 256 };

void kept_sources_free(struct kept_sources *sources)
{
    for (size_t i = 0; i < sources->count; i++)
        free(sources->items[i].name);
    free(sources->items);
    *sources = (struct kept_sources){0};
}

void kept_sources_give(const struct kept_sources *sources, struct arena *arena)
{
    for (size_t i = 0; i < sources->count; i++)
        arena_keep(arena, sources->items[i].name);
    arena_keep(arena, sources->items);
}

/* The extension keeps anything from taking a copy for a program. */
static char *path_of(const char *store, const struct kept_source *source)
{
    return xformat("%s/%s.txt", store, source->digest.hex);
}

/* UTF-16 has zero bytes too, but opens with a mark. */
static bool is_binary(int fd)
{
    char head[1024] = {0};
    ssize_t size = pread(fd, head, sizeof head, 0);
    return size > 0 && memchr(head, 0, (size_t)size) && memcmp(head, "\xFF\xFE", 2) != 0 &&
           memcmp(head, "\xFE\xFF", 2) != 0;
}

/* `room` is what the program's other files have left of the limit. */
static bool keep_file(const char *store, int fd, const char *name, size_t *room,
                      struct kept_sources *sources, struct error *error)
{
    struct stat status;
    struct error ignored;
    AUTO_BUFFER struct buffer text = {0};
    if (fd < 0 || fstat(fd, &status) != 0)
        return true;
    struct kept_source source = {.size = (size_t)status.st_size};
    if (is_binary(fd))
        source.kind = SOURCE_BINARY;
    else if (source.size > *room)
        source.kind = SOURCE_TOO_LARGE;
    else if (!fd_read(fd, "", *room, &text, &ignored))
        return true;
    source.name = name ? xstrdup(name) : NULL;
    if (source.kind == SOURCE_KEPT)
        source.digest = digest_of(buffer_text(&text), text.size);
    sources->items[sources->count++] = source;
    *room -= text.size;
    AUTO_FREE char *path = path_of(store, &source);
    return source.kind != SOURCE_KEPT || replace_if_changed(path, &text, error);
}

bool sources_keep(const char *store, const char *program, struct kept_sources *sources,
                  struct error *error)
{
    struct error ignored;
    size_t room = LARGEST_KEPT;
    if (!is_folder(program)) {
        AUTO_CLOSE int fd = file_open(program, &ignored);
        sources->items = xcalloc(1, sizeof *sources->items);
        return keep_file(store, fd, NULL, &room, sources, error);
    }
    AUTO_WORDS struct words names = {0};
    folder_list_tree(program, TREE_SKIP_HIDDEN, &names, &ignored);
    sources->items = xcalloc(names.count, sizeof *sources->items);
    for (size_t i = 0; i < names.count && sources->count < MOST_KEPT; i++) {
        AUTO_CLOSE int fd = open_without_links(program, names.items[i], false, &ignored);
        if (!keep_file(store, fd, names.items[i], &room, sources, error))
            return false;
    }
    return true;
}

bool kept_sources_equal(const struct kept_sources *left, const struct kept_sources *right)
{
    bool equal = left->count == right->count;
    for (size_t i = 0; equal && i < left->count; i++)
        equal = digest_equals(&left->items[i].digest, &right->items[i].digest);
    return equal;
}

bool kept_source_read(const char *store, const struct kept_source *source, struct buffer *into,
                      struct error *error)
{
    AUTO_FREE char *path = path_of(store, source);
    return file_read(path, LARGEST_KEPT, into, error);
}
