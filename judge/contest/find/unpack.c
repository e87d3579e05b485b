#include "judge/contest/find/unpack.h"

#include "core/file.h"
#include "core/path.h"
#include "core/text.h"
#include "judge/formats/unzip.h"
#include "judge/task/install.h"

#include <string.h>
#include <unistd.h>

const char *contest_scratch_path(struct contest *contest, const char *name, struct error *error)
{
    AUTO_FREE char *parent = install_scratch_path();
    if (!contest->scratch.path && !temp_folder_make(&contest->scratch, parent, "assize-", error))
        return NULL;
    return arena_keep(&contest->arena, path_join(contest->scratch.path, name));
}

const char *unpack_zip(struct contest *contest, const char *path, struct error *error)
{
    AUTO_TEMP_FOLDER struct temp_folder unpacked = {0};
    const char *folder = contest_scratch_path(contest, digest_of(path, strlen(path)).hex, error);
    if (!folder || is_folder(folder))
        return folder;
    /* Moved, since a temporary folder for each contestant would use up the descriptors. */
    return unzip(path, false, &unpacked, error) && temp_folder_publish(&unpacked, folder, error)
               ? folder
               : NULL;
}

bool listed_may_unpack(const struct contest *contest, const struct listed_file *file)
{
    int problem = contest->problem_count == 1   ? 0
                  : file->problem != NO_PROBLEM ? file->problem
                                                : problem_called(contest, file->stem);
    return listed_is_zip(file) && !problem_is_output_only(contest, problem);
}

void listing_unpack(struct listing *listing, struct listed_file *zip)
{
    struct error error = {0};
    AUTO_FREE char *path = listed_disk_path(zip);
    const char *folder = unpack_zip(listing->contest, path, &error);
    zip->extension = "";
    if (folder) {
        zip->kind = LISTED_FOLDER;
        zip->root = folder;
        zip->root_length = strlen(zip->path) + 1;
        zip->zipped = zip->depth > 0;
        return;
    }
    AUTO_FREE char *named = xformat("%s: ", path);
    AUTO_FREE char *unnamed = text_replace(error.text, named, "");
    AUTO_FREE char *cause = text_replace(unnamed, path, "the zip");
    zip->kind = LISTED_REFUSED;
    zip->bad_zip = true;
    zip->refusal = arena_format(&listing->arena, "cannot be unpacked: %s", cause);
    zip->unreadable = error.status == STATUS_FAULT || access(path, R_OK) != 0;
}

void listing_unpack_all(struct listing *listing, size_t first)
{
    for (size_t i = first; i < listing->count; i++)
        if (!listing->files[i].owner && listed_may_unpack(listing->contest, &listing->files[i]))
            listing_unpack(listing, &listing->files[i]);
}
