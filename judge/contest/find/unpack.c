#include "judge/contest/find/unpack.h"

#include "core/file.h"
#include "core/path.h"
#include "core/text.h"
#include "judge/formats/unzip.h"
#include "judge/task/install.h"

#include <ctype.h>
#include <stdlib.h>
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
    struct zip_names names = {.code_page = contest->file.zip_code_page};
    /* Moved, since a temporary folder for each contestant would use up the descriptors. */
    if (!unzip_with_names(path, &names, &unpacked, error) ||
        !temp_folder_publish(&unpacked, folder, error))
        return NULL;
    AUTO_FREE char *real = realpath(folder, NULL);
    if (names.has_any && !names.code_page)
        words_add(&contest->cp437_folders, real ?: folder);
    return folder;
}

bool check_owner_readable(const struct contest *contest, const struct listed_file *file,
                          struct error *error)
{
    const char *at = file->owner;
    while (*at && isascii(*at))
        at++;
    AUTO_FREE char *root = *at && contest->cp437_folders.count ? realpath(file->root, NULL) : NULL;
    for (size_t i = 0; root && i < contest->cp437_folders.count; i++)
        if (path_is_under(root, contest->cp437_folders.items[i]))
            return fail(
                error, STATUS_USAGE,
                "%s: the names in this zip are not in UTF-8, so give the code page of the "
                "computer that made it:\n  --zip-code-page CP852, or 'zip_code_page: CP852' "
                "in a contest file\nThat is for Central Europe. Western Europe has CP850, "
                "Russia CP866, China GBK and the United States CP437",
                excerpt(span_of(file->given)).text);
    return true;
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
