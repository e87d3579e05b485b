#include "judge/grade/build_cache.h"

#include "core/file.h"
#include "core/folder.h"
#include "core/path.h"
#include "judge/pack/digest.h"
#include "judge/pack/install.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <time.h>
#include <unistd.h>

enum { UNUSED_SECONDS_KEPT = 30 * 24 * 3600 };

char *cache_choose_folder(const char *scratch)
{
    AUTO_FREE char *own = install_user_path("XDG_CACHE_HOME", ".cache", "builds");
    struct error ignored;
    struct statvfs disk;
    if (own && folder_make(own, &ignored) && access(own, W_OK) == 0 && statvfs(own, &disk) == 0 &&
        !(disk.f_flag & ST_NOEXEC))
        return xstrdup(own);
    char *temporary = path_join(scratch, "builds");
    folder_make(temporary, &ignored);
    return temporary;
}

bool cache_has(const char *entry)
{
    return utimensat(AT_FDCWD, entry, NULL, 0) == 0 || is_folder(entry);
}

static void remove_unused(const char *cache)
{
    AUTO_WORDS struct words names = {0};
    struct error ignored;
    folder_list(cache, &names, &ignored);
    for (size_t i = 0; i < names.count; i++) {
        AUTO_FREE char *entry = path_join(cache, names.items[i]);
        struct stat status;
        if (strlen(names.items[i]) == sizeof(struct digest) - 1 && lstat(entry, &status) == 0 &&
            time(NULL) - status.st_mtime > UNUSED_SECONDS_KEPT)
            folder_remove(entry);
    }
}

/* Synced, because a program that a power cut left empty would be its author's RTE for ever. */
static bool keep_file(const char *from, const char *to, struct error *error)
{
    if (!file_copy(from, to, error))
        return false;
    AUTO_CLOSE int fd = open(to, O_RDONLY | O_CLOEXEC);
    return (fd >= 0 && fchmod(fd, 0700) == 0 && fdatasync(fd) == 0) ||
           fail_errno(error, STATUS_FAULT, "cannot write %s", to);
}

static bool keep_tree(const char *from, const char *to, const char *only, struct error *error)
{
    AUTO_WORDS struct words names = {0};
    bool kept = folder_make(to, error) && folder_list(from, &names, error);
    for (size_t i = 0; kept && i < names.count; i++) {
        AUTO_FREE char *source = path_join(from, names.items[i]);
        AUTO_FREE char *target = path_join(to, names.items[i]);
        if (!only || strcmp(only, names.items[i]) == 0)
            kept = is_folder(source) ? keep_tree(source, target, NULL, error)
                                     : keep_file(source, target, error);
    }
    return kept;
}

bool cache_store(const char *entry, const char *built, const char *only, struct error *error)
{
    AUTO_FREE char *cache = path_parent(entry);
    AUTO_TEMP_FOLDER struct temp_folder staging = {0};
    if (path_name(entry)[0] == '0') /* one build in sixteen */
        remove_unused(cache);
    bool stored = temp_folder_make(&staging, cache, ".new-", error);
    AUTO_FREE char *fresh = stored ? path_join(staging.path, "entry") : NULL;
    /* Another process may have stored the same key meanwhile, and be running its copy. */
    stored = stored && keep_tree(built, fresh, only, error) &&
             (rename(fresh, entry) == 0 || is_folder(entry) ||
              fail_errno(error, STATUS_FAULT, "cannot write %s", entry));
    if (stored)
        return true;
    error->status = STATUS_FAULT;
    return fail_within(error, "cannot keep a build");
}
