#include "judge/formats/export/bundle.h"

#include "core/file.h"
#include "core/folder.h"
#include "core/path.h"
#include "judge/formats/unzip.h"
#include "judge/task/digest.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <zip.h>

static bool names_a_zip(const char *path)
{
    return strcasecmp(path_extension(path), ".zip") == 0;
}

/* Fails unless the folder's listing names all that it holds, with the same digests. */
static bool check_folder(const char *folder, struct error *error)
{
    AUTO_FREE char *listing_path = path_join(folder, BUNDLE_LISTING);
    AUTO_BUFFER struct buffer listing = {0};
    AUTO_WORDS struct words names = {0};
    buffer_add_char(&listing, '\n');
    if ((is_file(listing_path) && !file_read(listing_path, 64 * MIB, &listing, error)) ||
        !folder_list_tree(folder, 0, &names, error))
        return false;
    for (size_t i = 0; i < names.count; i++) {
        const char *name = names.items[i];
        AUTO_FREE char *path = path_join(folder, name);
        struct stat status = {0};
        struct digest digest = {""};
        lstat(path, &status);
        if (S_ISREG(status.st_mode) && !digest_of_file(path, &digest, error))
            return false;
        AUTO_FREE char *line = S_ISDIR(status.st_mode) ? xformat("  %s/", name)
                                                       : xformat("\n%s  %s\n", digest.hex, name);
        if (strcmp(name, BUNDLE_LISTING) != 0 && !strstr(listing.data, line))
            return fail(error, STATUS_USAGE, "its %s is not as an export left it", name);
    }
    return true;
}

static bool check_existing(const char *path, mode_t mode, struct error *error)
{
    if (S_ISDIR(mode) && !names_a_zip(path))
        return check_folder(path, error);
    if (!S_ISREG(mode) || !names_a_zip(path) || !is_zip(path))
        return fail(error, STATUS_USAGE, "it is not an earlier export");
    AUTO_TEMP_FOLDER struct temp_folder unpacked = {0};
    return unzip(path, false, &unpacked, error) && check_folder(unpacked.path, error);
}

/* Without trailing slashes, and with links and dots resolved if it is there already. */
static char *plain_target(const char *path)
{
    char *real = realpath(path, NULL);
    if (real && names_a_zip(real) == names_a_zip(path))
        return real;
    free(real);
    size_t size = strlen(path);
    while (size > 1 && path[size - 1] == '/')
        size--;
    return xstrndup(path, size);
}

bool bundle_check_target(const char *path, struct error *error)
{
    AUTO_FREE char *target = plain_target(path);
    struct stat status;
    if (lstat(target, &status) != 0)
        return (errno == ENOENT && *path) ||
               fail_errno(error, STATUS_USAGE, "cannot write '%s'", path);
    return check_existing(target, status.st_mode, error) ||
           fail_within(error, "will not replace %s (remove it, or give another -o)", path);
}

static int compare_names(const void *left, const void *right)
{
    return strcmp(((const struct bundle_file *)left)->name,
                  ((const struct bundle_file *)right)->name);
}

static bool add_listing(struct bundle *bundle, struct error *error)
{
    AUTO_BUFFER struct buffer listing = {0};
    qsort(bundle->files, bundle->count, sizeof *bundle->files, compare_names);
    for (size_t i = 0; i < bundle->count; i++) {
        const struct bundle_file *file = &bundle->files[i];
        struct digest digest;
        if (!file->source)
            digest = digest_of(file->text, strlen(file->text));
        else if (!digest_of_file(file->source, &digest, error))
            return false;
        buffer_format(&listing, "%s  %s\n", digest.hex, file->name);
    }
    bundle_add_text(bundle, BUNDLE_LISTING, buffer_text(&listing));
    return true;
}

static bool write_file(const struct bundle_file *file, const char *folder, struct error *error)
{
    AUTO_FREE char *path = path_join(folder, file->name);
    AUTO_FREE char *parent = path_parent(path);
    return folder_make(parent, error) &&
           (file->source ? file_copy(file->source, path, error)
                         : file_write(path, file->text, strlen(file->text), error)) &&
           (!file->executable || file_make_executable(path, error));
}

static bool add_to_zip(zip_t *zip, const struct bundle_file *file)
{
    /* A zip keeps local time. Setting its fields directly keeps the time zone out of them. */
    enum { MIDNIGHT = 0, FIRST_OF_JANUARY_1980 = 1 << 5 | 1, USUAL_DEFLATE_LEVEL = 6 };
    zip_source_t *source = file->source ? zip_source_file(zip, file->source, 0, 0)
                                        : zip_source_buffer(zip, file->text, strlen(file->text), 0);
    zip_int64_t index = source ? zip_file_add(zip, file->name, source, ZIP_FL_ENC_GUESS) : -1;
    if (index < 0) {
        zip_source_free(source);
        return false;
    }
    zip_uint32_t mode = S_IFREG | (file->executable ? 0755 : 0644);
    return zip_file_set_dostime(zip, index, MIDNIGHT, FIRST_OF_JANUARY_1980, 0) == 0 &&
           zip_set_file_compression(zip, index, ZIP_CM_DEFLATE, USUAL_DEFLATE_LEVEL) == 0 &&
           zip_file_set_external_attributes(zip, index, 0, ZIP_OPSYS_UNIX, mode << 16) == 0;
}

static int ask_to_cancel(zip_t *zip, void *stopped)
{
    (void)zip;
    return (*(int (**)(void))stopped)();
}

static bool write_zip(const struct bundle *bundle, const char *folder, const char *target,
                      int (*stopped)(void), struct error *error)
{
    AUTO_FREE char *path = path_join(folder, "export.zip");
    zip_t *zip = zip_open(path, ZIP_CREATE | ZIP_EXCL, NULL);
    if (!zip)
        return fail(error, STATUS_FAULT, "cannot write %s", target);
    bool added = zip_register_cancel_callback_with_state(zip, ask_to_cancel, NULL, &stopped) == 0;
    for (size_t i = 0; added && i < bundle->count; i++)
        added = add_to_zip(zip, &bundle->files[i]);
    if (!added || zip_close(zip) != 0) {
        error_set(error, STATUS_FAULT, "cannot write %s: %s", target, zip_strerror(zip));
        zip_discard(zip);
        return false;
    }
    return rename(path, target) == 0 || fail_errno(error, STATUS_FAULT, "cannot write %s", target);
}

bool bundle_write(struct bundle *bundle, const char *path, int (*stopped)(void),
                  struct error *error)
{
    AUTO_FREE char *target = plain_target(path);
    AUTO_FREE char *parent = path_parent(target);
    AUTO_TEMP_FOLDER struct temp_folder draft = {0};
    if (!bundle_check_target(path, error) || !add_listing(bundle, error) ||
        !folder_make(parent, error) || !temp_folder_make(&draft, parent, ".assize-export-", error))
        return false;
    if (names_a_zip(target))
        return write_zip(bundle, draft.path, target, stopped, error);
    for (size_t i = 0; i < bundle->count; i++) {
        if (stopped())
            return fail(error, STATUS_FAULT, "interrupted");
        if (!write_file(&bundle->files[i], draft.path, error))
            return false;
    }
    return temp_folder_publish(&draft, target, error);
}
