#include "core/folder.h"

#include "core/file.h"
#include "core/path.h"
#include "core/text.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#define TEMP_SUFFIX "XXXXXX"

enum { DEEPEST_LINKED_TREE = 16 };

static bool is_dot_entry(const char *name)
{
    return strcmp(name, ".") == 0 || strcmp(name, "..") == 0;
}

static int open_subfolder(int parent, const char *name)
{
    return openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
}

static int compare_entry_names(const void *left, const void *right)
{
    return text_natural_order(*(char *const *)left, *(char *const *)right);
}

bool folder_list(const char *path, struct words *names, struct error *error)
{
    DIR *folder = opendir(path);
    if (!folder)
        return fail_errno(error, STATUS_USAGE, "cannot read the folder %s", path);
    size_t first = names->count;
    for (struct dirent *entry = readdir(folder); entry; entry = readdir(folder))
        if (!is_dot_entry(entry->d_name))
            words_add(names, entry->d_name);
    closedir(folder);
    if (names->count > first)
        qsort(names->items + first, names->count - first, sizeof(char *), compare_entry_names);
    return true;
}

static bool list_below(const char *folder, const char *prefix, int depth, unsigned options,
                       struct words *names, struct error *error)
{
    AUTO_WORDS struct words entries = {NULL, 0};
    if ((options & TREE_FOLLOW_LINKS) && depth > DEEPEST_LINKED_TREE)
        return fail(error, STATUS_USAGE, "%s: folders go more than %d deep", folder,
                    DEEPEST_LINKED_TREE);
    if (!folder_list(folder, &entries, error))
        return false;
    for (size_t i = 0; i < entries.count; i++) {
        const char *entry = entries.items[i];
        if ((options & TREE_SKIP_HIDDEN) && (*entry == '.' || strcmp(entry, "__pycache__") == 0))
            continue;
        struct stat status;
        AUTO_FREE char *path = path_join(folder, entry);
        char *name = path_join(prefix, entry);
        words_take(names, name);
        if ((options & TREE_FOLLOW_LINKS ? stat : lstat)(path, &status) == 0 &&
            S_ISDIR(status.st_mode) && !list_below(path, name, depth + 1, options, names, error))
            return false;
    }
    return true;
}

bool folder_list_tree(const char *path, unsigned options, struct words *names, struct error *error)
{
    return list_below(path, "", 0, options, names, error);
}

static bool copy_entry(const char *from, const char *to, unsigned options, struct error *error)
{
    if (is_folder(from))
        return folder_make(to, error);
    bool runs = (options & TREE_ALL_EXECUTABLE) || has_run_bit(from);
    return file_copy(from, to, error) && (!runs || file_make_executable(to, error));
}

bool folder_copy(const char *from, const char *to, unsigned options, struct error *error)
{
    AUTO_WORDS struct words names = {NULL, 0};
    bool copied =
        (!is_folder(from) || folder_list_tree(from, options | TREE_FOLLOW_LINKS, &names, error)) &&
        copy_entry(from, to, options, error);
    for (size_t i = 0; copied && i < names.count; i++) {
        AUTO_FREE char *inner_from = path_join(from, names.items[i]);
        AUTO_FREE char *inner_to = path_join(to, names.items[i]);
        copied = copy_entry(inner_from, inner_to, options, error);
    }
    return copied;
}

bool folder_make(const char *path, struct error *error)
{
    if (mkdir(path, 0777) == 0)
        return true;
    if (errno == ENOENT && *path && strcmp(path, ".") != 0) {
        AUTO_FREE char *parent = path_parent(path);
        if (!folder_make(parent, error))
            return false;
        if (mkdir(path, 0777) == 0)
            return true;
    }
    return (errno == EEXIST && is_folder(path)) ||
           fail_errno(error, errno == ENOSPC || errno == EDQUOT ? STATUS_FAULT : STATUS_USAGE,
                      "cannot make the folder %s", path);
}

static bool remove_entry(int parent, const char *name)
{
    if (unlinkat(parent, name, 0) == 0 || errno == ENOENT)
        return true;
    if (errno != EISDIR)
        return false;
    AUTO_CLOSE int fd = open_subfolder(parent, name);
    if (fd < 0 && fchmodat(parent, name, 0700, 0) == 0)
        fd = open_subfolder(parent, name);
    if (fd >= 0)
        folder_empty(fd);
    return unlinkat(parent, name, AT_REMOVEDIR) == 0;
}

bool folder_empty(int fd)
{
    char entries[2048] __attribute__((aligned(8)));
    bool emptied = lseek(fd, 0, SEEK_SET) == 0;
    ssize_t size = 0;
    while ((size = getdents64(fd, entries, sizeof entries)) > 0) {
        for (ssize_t at = 0; at < size;) {
            const struct dirent64 *entry = (const struct dirent64 *)(entries + at);
            if (!is_dot_entry(entry->d_name) && !remove_entry(fd, entry->d_name))
                emptied = false;
            at += entry->d_reclen;
        }
    }
    return emptied && size == 0;
}

bool folder_remove(const char *path)
{
    return remove_entry(AT_FDCWD, path);
}

static bool is_temp_name(const char *name, const char *prefix)
{
    size_t size = strlen(name);
    if (text_starts_with(name + (*name == '.'), "assize-"))
        return name[size - sizeof TEMP_SUFFIX] == '-';
    return prefix && text_starts_with(name, prefix) && size == strlen(prefix) + strlen(TEMP_SUFFIX);
}

void temp_folders_sweep(const char *parent, const char *prefix)
{
    DIR *folder = opendir(parent);
    if (!folder)
        return;
    for (struct dirent *entry = readdir(folder); entry; entry = readdir(folder)) {
        if (!is_temp_name(entry->d_name, prefix))
            continue;
        struct stat status;
        AUTO_CLOSE int fd = open_subfolder(dirfd(folder), entry->d_name);
        /* The sticky bit is set once the lock is held, and marks the folder as one of ours. */
        if (fd >= 0 && fstat(fd, &status) == 0 && status.st_uid == geteuid() &&
            (status.st_mode & 01777) == (S_ISVTX | 0700) && flock(fd, LOCK_EX | LOCK_NB) == 0)
            remove_entry(dirfd(folder), entry->d_name);
    }
    closedir(folder);
}

bool temp_folder_make(struct temp_folder *folder, const char *parent, const char *prefix,
                      struct error *error)
{
    temp_folders_sweep(parent, prefix);
    AUTO_FREE char *path = xformat("%s/%s" TEMP_SUFFIX, parent, prefix);
    if (!mkdtemp(path))
        return fail_errno(error, errno == ENOSPC || errno == EDQUOT ? STATUS_FAULT : STATUS_USAGE,
                          "cannot write in %s", parent);
    folder->path = xstrdup(path);
    folder->lock = open_subfolder(AT_FDCWD, path);
    if (flock(folder->lock, LOCK_EX) == 0)
        fchmod(folder->lock, S_ISVTX | 0700);
    return true;
}

/* Reading the umask means setting it, which would disturb other threads. */
static mode_t usual_folder_mode(int inside)
{
    struct stat status;
    bool known = mkdirat(inside, ".mode", 0777) == 0 && fstatat(inside, ".mode", &status, 0) == 0;
    unlinkat(inside, ".mode", AT_REMOVEDIR);
    return known ? status.st_mode & 07777 : 0755;
}

/* Leaves the old target, if there was one, at path. */
static bool swap_into_place(const char *path, const char *target)
{
    if (rename(path, target) == 0)
        return true;
    if (errno != ENOTEMPTY && errno != EEXIST)
        return false;
    if (renameat2(AT_FDCWD, path, AT_FDCWD, target, RENAME_EXCHANGE) == 0)
        return true;

    /* Network file systems cannot exchange. */
    AUTO_FREE char *aside = xformat("%s.old", path);
    if (rename(target, aside) != 0)
        return false;
    bool swapped = rename(path, target) == 0;
    rename(aside, swapped ? path : target);
    return swapped;
}

bool temp_folder_publish(struct temp_folder *folder, const char *target, struct error *error)
{
    /* Neither the finished folder nor the one that it replaces is marked as ours, so they change
     * places from inside one that is. */
    AUTO_TEMP_FOLDER struct temp_folder holder = {NULL, 0};
    AUTO_FREE char *parent = path_parent(folder->path);
    if (!temp_folder_make(&holder, parent, ".assize-swap-", error))
        return false;
    AUTO_FREE char *held = path_join(holder.path, "folder");
    bool moved = rename(folder->path, held) == 0;
    if (moved)
        fchmod(folder->lock, usual_folder_mode(folder->lock));
    if (!moved || !swap_into_place(held, target))
        return fail_errno(error, STATUS_FAULT, "cannot write %s", target);
    temp_folder_remove(folder);
    return true;
}

void temp_folder_remove(struct temp_folder *folder)
{
    if (!folder->path)
        return;
    folder_remove(folder->path);
    fd_close(&folder->lock);
    free(folder->path);
    folder->path = NULL;
}
