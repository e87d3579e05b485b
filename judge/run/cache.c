#include "judge/run/cache.h"

#include "core/file.h"
#include "core/folder.h"
#include "core/path.h"
#include "judge/sandbox/sandbox.h"
#include "judge/task/digest.h"
#include "judge/task/install.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <time.h>
#include <unistd.h>

/* Lists an entry's files and digests. What a power cut or a cleaner damaged would otherwise be its
 * author's RTE for ever. */
#define SEAL ".seal"

enum { UNUSED_SECONDS_KEPT = 30 * 24 * 3600 };

/* Not another user's, as under `sudo -E`: a run could not read what it holds. */
static bool is_usable(const char *folder)
{
    struct statvfs disk;
    struct stat status;
    return stat(folder, &status) == 0 && status.st_uid == geteuid() && access(folder, W_OK) == 0 &&
           sandbox_can_reach(folder) && statvfs(folder, &disk) == 0 && !(disk.f_flag & ST_NOEXEC);
}

char *cache_choose_folder(const char *scratch)
{
    AUTO_FREE char *own = install_user_path("XDG_CACHE_HOME", ".cache", "builds");
    struct error ignored;
    AUTO_FREE char *real = own && folder_make(own, &ignored) ? realpath(own, NULL) : NULL;
    if (real && is_usable(real))
        return xstrdup(real);
    char *temporary = path_join(scratch, "builds");
    folder_make(temporary, &ignored);
    return temporary;
}

static bool describe_entry(const char *entry, struct buffer *into, struct error *error)
{
    AUTO_WORDS struct words names = {0};
    bool described = folder_list(entry, &names, error);
    for (size_t i = 0; described && i < names.count; i++) {
        AUTO_FREE char *path = path_join(entry, names.items[i]);
        if (strcmp(names.items[i], SEAL) == 0)
            continue;
        buffer_format(into, "%s %d ", names.items[i], access(path, X_OK));
        described = digest_describe(path, into, error);
    }
    return described;
}

static bool seal(const char *entry, struct error *error)
{
    AUTO_BUFFER struct buffer text = {0};
    AUTO_FREE char *path = path_join(entry, SEAL);
    return describe_entry(entry, &text, error) && file_write(path, text.data, text.size, error);
}

bool cache_has(const char *entry)
{
    AUTO_BUFFER struct buffer sealed = {0};
    AUTO_BUFFER struct buffer found = {0};
    AUTO_FREE char *path = path_join(entry, SEAL);
    struct error ignored;
    if (utimensat(AT_FDCWD, entry, NULL, 0) != 0)
        return false;
    if (file_read(path, MIB, &sealed, &ignored) && describe_entry(entry, &found, &ignored) &&
        strcmp(buffer_text(&sealed), buffer_text(&found)) == 0)
        return true;
    folder_remove(entry);
    return false;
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

static bool keep_build(const char *built, const char *entry, const char *only, struct error *error)
{
    if (!only)
        return folder_copy(built, entry, TREE_ALL_EXECUTABLE, error);
    AUTO_FREE char *from = path_join(built, only);
    AUTO_FREE char *to = path_join(entry, only);
    return folder_make(entry, error) && folder_copy(from, to, TREE_ALL_EXECUTABLE, error);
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
    stored = stored && keep_build(built, fresh, only, error) && seal(fresh, error) &&
             (rename(fresh, entry) == 0 || is_folder(entry) ||
              fail_errno(error, STATUS_FAULT, "cannot write %s", entry));
    if (stored)
        return true;
    error->status = STATUS_FAULT;
    return fail_within(error, "cannot keep a build");
}
