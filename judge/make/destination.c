#include "judge/make/destination.h"

#include "core/path.h"
#include "core/text.h"
#include "judge/make/files.h"
#include "judge/task/manifest.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define CONTENTS ".contents"
#define DRAFT_PREFIX ".assize-gen-"

/* `contents` has a newline before and after each name. */
static bool was_written(const struct buffer *contents, const char *name)
{
    AUTO_FREE char *line = xformat("\n%s\n", name);
    return strcmp(name, CONTENTS) == 0 || strstr(buffer_text(contents), line);
}

static bool check_written(const struct destination *destination, const struct words *names,
                          struct error *error)
{
    AUTO_BUFFER struct buffer contents = {0};
    AUTO_FREE char *list = path_join(destination->target, CONTENTS);
    buffer_add_char(&contents, '\n');
    if (is_file(list) && !file_read(list, 16 * MIB, &contents, error))
        return false;
    text_tidy(&contents);
    for (size_t i = 0; i < names->count; i++) {
        if (text_starts_with(names->items[i], DRAFT_PREFIX) ||
            was_written(&contents, names->items[i]))
            continue;
        AUTO_FREE char *stray = path_join(destination->shown, names->items[i]);
        return fail(error, STATUS_USAGE,
                    "%s was not written by gen, and replacing the pack would lose it: move it "
                    "away, or choose another folder with -o",
                    stray);
    }
    return true;
}

static bool check_replaceable(const struct destination *destination, struct error *error)
{
    struct stat status;
    AUTO_WORDS struct words top = {0};
    AUTO_WORDS struct words all = {0};
    if (lstat(destination->target, &status) != 0)
        return true;
    if (!S_ISDIR(status.st_mode))
        return fail(error, STATUS_USAGE, "%s exists and is not a folder: choose another with -o",
                    destination->shown);
    if (!folder_list(destination->target, &top, error))
        return false;
    bool is_pack = words_contain(&top, PACK_MANIFEST) || words_contain(&top, CONTENTS);
    for (size_t i = 0; i < top.count && !is_pack; i++)
        if (!text_starts_with(top.items[i], DRAFT_PREFIX))
            return fail(error, STATUS_USAGE,
                        "%s is not a pack and is not empty: choose another folder with -o",
                        destination->shown);
    return folder_list_tree(destination->target, 0, &all, error) &&
           check_written(destination, &all, error);
}

/* The current folder, a mount point, or one whose parent is not ours. */
static bool must_stay(const char *folder, const char *parent)
{
    struct statx own, here;
    if (statx(AT_FDCWD, folder, 0, STATX_INO, &own) != 0 ||
        statx(AT_FDCWD, ".", 0, STATX_INO, &here) != 0)
        return false;
    return (own.stx_ino == here.stx_ino && own.stx_dev_major == here.stx_dev_major &&
            own.stx_dev_minor == here.stx_dev_minor) ||
           (own.stx_attributes & STATX_ATTR_MOUNT_ROOT) || access(parent, W_OK) != 0;
}

bool destination_open(struct destination *destination, const char *path, struct error *error)
{
    if (!*path)
        return fail(error, STATUS_USAGE, "-o needs the name of a folder");
    char *real = realpath(path, NULL);
    *destination = (struct destination){.shown = path, .target = real ? real : xstrdup(path)};
    for (size_t end = strlen(destination->target); end > 1 && destination->target[end - 1] == '/';)
        destination->target[--end] = '\0';
    AUTO_FREE char *parent = path_parent(destination->target);
    destination->fixed = must_stay(destination->target, parent);
    return check_replaceable(destination, error) && folder_make(parent, error) &&
           temp_folder_make(&destination->draft, destination->fixed ? destination->target : parent,
                            DRAFT_PREFIX, error);
}

static bool write_contents(const char *folder, struct error *error)
{
    AUTO_WORDS struct words names = {0};
    AUTO_BUFFER struct buffer contents = {0};
    AUTO_FREE char *list = path_join(folder, CONTENTS);
    if (!folder_list_tree(folder, 0, &names, error))
        return false;
    for (size_t i = 0; i < names.count; i++)
        buffer_format(&contents, "%s\n", names.items[i]);
    return file_write(list, contents.data, contents.size, error);
}

static bool move_entry(const struct destination *destination, const char *name, struct error *error)
{
    AUTO_FREE char *from = path_join(destination->draft.path, name);
    AUTO_FREE char *to = path_join(destination->target, name);
    return rename(from, to) == 0 || fail_errno(error, STATUS_FAULT, "cannot write %s", to);
}

static bool remove_entry(const struct destination *destination, const char *name,
                         struct error *error)
{
    AUTO_FREE char *path = path_join(destination->target, name);
    return folder_remove(path) || fail_errno(error, STATUS_FAULT, "cannot replace %s", path);
}

/* The old manifest is removed first and the new one moved in last, so a half-replaced folder is
 * never taken for a pack. The list of contents stays complete, so the next gen can finish the
 * job. */
static bool move_contents(const struct destination *destination, struct error *error)
{
    AUTO_WORDS struct words old = {0};
    AUTO_WORDS struct words new = {0};
    bool moved = remove_entry(destination, PACK_MANIFEST, error) &&
                 folder_list(destination->target, &old, error);
    for (size_t i = 0; moved && i < old.count; i++)
        if (!text_starts_with(old.items[i], DRAFT_PREFIX) && strcmp(old.items[i], CONTENTS) != 0)
            moved = remove_entry(destination, old.items[i], error);
    moved = moved && move_entry(destination, CONTENTS, error) &&
            folder_list(destination->draft.path, &new, error);
    for (size_t i = 0; moved && i < new.count; i++)
        if (strcmp(new.items[i], PACK_MANIFEST) != 0)
            moved = move_entry(destination, new.items[i], error);
    return moved && move_entry(destination, PACK_MANIFEST, error);
}

bool destination_publish(struct destination *destination, struct error *error)
{
    /* Files may have been added while the tests were made. */
    if (!write_contents(destination->draft.path, error) || !check_replaceable(destination, error))
        return false;
    return destination->fixed
               ? move_contents(destination, error)
               : temp_folder_publish(&destination->draft, destination->target, error);
}

void destination_close(struct destination *destination)
{
    temp_folder_remove(&destination->draft);
    free(destination->target);
    destination->target = NULL;
}
