/* Built programs, a sealed folder for each. */
#include "judge/run/cache.h"

#include "core/file.h"
#include "core/folder.h"
#include "core/path.h"

#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* Lists an entry's files and digests. Without it, a build that a power cut had damaged would give
 * RTE every time. */
#define SEAL ".seal"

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

bool copy_build(const char *built, const char *entry, const char *only, struct error *error)
{
    if (!only)
        return folder_copy(built, entry, TREE_ALL_EXECUTABLE, error);
    AUTO_FREE char *from = path_join(built, only);
    AUTO_FREE char *to = path_join(entry, only);
    return folder_make(entry, error) && folder_copy(from, to, TREE_ALL_EXECUTABLE, error);
}

bool seal_build(const char *built, const char *entry, const char *only, struct error *error)
{
    AUTO_TEMP_FOLDER struct temp_folder staging = {0};
    AUTO_FREE char *builds = path_parent(entry);
    if (!temp_folder_make(&staging, builds, ".new-", error))
        return false;
    AUTO_FREE char *fresh = path_join(staging.path, "entry");
    /* Another process may have stored the same key meanwhile, and be running its copy. */
    return copy_build(built, fresh, only, error) && seal(fresh, error) &&
           (rename(fresh, entry) == 0 || is_folder(entry) ||
            fail_errno(error, STATUS_FAULT, "cannot write %s", entry));
}
