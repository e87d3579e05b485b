/* Folders and files are made first and links last, so nothing is ever written through a link. */
#include "judge/formats/unzip.h"

#include "core/file.h"
#include "core/path.h"
#include "core/text.h"
#include "judge/task/install.h"

#include <errno.h>
#include <fcntl.h>
#include <iconv.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zip.h>

#define LARGEST_TOTAL (UINT64_C(4) << 30)
/* Real tests are often one repeated character, so a small archive may expand as far as it can. */
#define ALWAYS_ALLOWED (UINT64_C(256) << 20)
enum { MOST_ENTRIES = 100000, LARGEST_RATIO = 200, DEEPEST_PATH = 32, LONGEST_PATH = 1024 };

struct unpacking {
    zip_t *archive;
    const char *root;
    bool allow_links;
    struct zip_names *names;
    struct words links, targets;
    struct error *error;
};

bool is_zip(const char *path)
{
    struct error ignored;
    char magic[4];
    AUTO_CLOSE int fd = file_open(path, &ignored);
    return fd >= 0 && read(fd, magic, sizeof magic) == sizeof magic &&
           (memcmp(magic, "PK\3\4", 4) == 0 || memcmp(magic, "PK\5\6", 4) == 0);
}

/* Checks the sizes that the entries declare. Unpacking then holds each to its size. */
static bool check_size(zip_t *archive, uint64_t packed, struct error *error)
{
    zip_int64_t count = zip_get_num_entries(archive, 0);
    uint64_t total = 0;
    if (count > MOST_ENTRIES)
        return fail(error, STATUS_USAGE, "it has more than the limit of %d entries", MOST_ENTRIES);
    for (zip_int64_t i = 0; i < count; i++) {
        zip_stat_t entry;
        if (zip_stat_index(archive, i, 0, &entry) != 0)
            return fail(error, STATUS_USAGE, "%s", zip_strerror(archive));
        if (entry.size > LARGEST_TOTAL - total)
            return fail(error, STATUS_USAGE,
                        "it unpacks to more than the limit of %d GiB; if you trust it, unpack it "
                        "yourself and name the folder",
                        (int)(LARGEST_TOTAL >> 30));
        total += entry.size;
    }
    return total <= ALWAYS_ALLOWED || total / LARGEST_RATIO <= packed ||
           fail(error, STATUS_USAGE,
                "it unpacks to more than %d times its size; if you trust it, unpack it yourself "
                "and name the folder",
                LARGEST_RATIO);
}

static bool check_name(const char *name, struct error *error)
{
    int depth = 0;
    for (const char *at = name; *at; at++)
        depth += *at == '/';
    if (!path_stays_inside(name) || text_starts_with(name + 1, ":/"))
        return fail(error, STATUS_USAGE, "this path leads out of the archive");
    return (depth <= DEEPEST_PATH && strlen(name) <= LONGEST_PATH) ||
           fail(error, STATUS_USAGE, "a path may have at most %d folders and %d bytes",
                DEEPEST_PATH, LONGEST_PATH);
}

/* To fd, or if that is negative, to `into`. */
static bool copy_entry(struct unpacking *work, const zip_stat_t *entry, int fd, struct buffer *into)
{
    zip_file_t *file = zip_fopen_index(work->archive, entry->index, 0);
    if (!file)
        return fail(work->error, STATUS_USAGE, "%s",
                    entry->encryption_method == ZIP_EM_NONE
                        ? zip_strerror(work->archive)
                        : "it needs a password; unpack it yourself and name the folder");
    char block[64 * KIB];
    uint64_t total = 0;
    zip_int64_t size = 0;
    bool copied = true;
    while (copied && (size = zip_fread(file, block, sizeof block)) > 0) {
        total += (uint64_t)size;
        if (total > entry->size)
            break;
        if (fd < 0)
            buffer_add(into, block, (size_t)size);
        else if (!fd_write(fd, block, (size_t)size))
            copied = fail_errno(work->error, STATUS_FAULT, "cannot write in %s", work->root);
    }
    if (copied && (size < 0 || total != entry->size))
        copied = fail(work->error, STATUS_USAGE, "it is damaged: %s",
                      size < 0 ? zip_file_strerror(file) : "its size is not the one declared");
    zip_fclose(file);
    return copied;
}

static bool fail_to_create(struct error *error)
{
    if (errno == EEXIST)
        return fail(error, STATUS_USAGE, "the archive has this name twice");
    return fail_errno(error, errno == ENOSPC || errno == EDQUOT ? STATUS_FAULT : STATUS_USAGE,
                      "cannot unpack it");
}

static bool note_link(struct unpacking *work, const zip_stat_t *entry, const char *name)
{
    AUTO_BUFFER struct buffer target = {0};
    if (!work->allow_links)
        return fail(work->error, STATUS_USAGE, "it is a link; put the file itself in the archive");
    if (entry->size > LONGEST_PATH)
        return fail(work->error, STATUS_USAGE, "a link may be at most %d bytes long", LONGEST_PATH);
    if (!copy_entry(work, entry, -1, &target))
        return false;
    words_add(&work->links, name);
    words_add(&work->targets, buffer_text(&target));
    return true;
}

static bool unpack_entry(struct unpacking *work, const zip_stat_t *entry, const char *name)
{
    zip_uint8_t system = 0;
    zip_uint32_t attributes = 0;
    zip_file_get_external_attributes(work->archive, entry->index, 0, &system, &attributes);
    mode_t mode = system == ZIP_OPSYS_UNIX ? attributes >> 16 : 0;
    if (!check_name(name, work->error))
        return false;
    /* macOS keeps icons and the like there, under the names of the real files. */
    if (text_starts_with(name, "__MACOSX/") || strstr(name, "/__MACOSX/"))
        return true;
    AUTO_FREE char *path = path_join(work->root, name);
    AUTO_FREE char *parent = path_parent(path);
    if (text_ends_with(name, "/") || S_ISDIR(mode))
        return folder_make(path, work->error);
    if (!folder_make(parent, work->error))
        return false;
    if (S_ISLNK(mode))
        return note_link(work, entry, name);
    AUTO_CLOSE int fd =
        open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode & S_IXUSR ? 0755 : 0644);
    return fd >= 0 ? copy_entry(work, entry, fd, NULL) : fail_to_create(work->error);
}

static bool make_links(struct unpacking *work)
{
    for (size_t i = 0; i < work->links.count; i++) {
        AUTO_FREE char *path = path_join(work->root, work->links.items[i]);
        if (symlink(work->targets.items[i], path) != 0 && !fail_to_create(work->error))
            return fail_within(work->error, "%s", excerpt(span_of(work->links.items[i])).text);
    }
    for (size_t i = 0; i < work->links.count; i++) {
        AUTO_FREE char *path = path_join(work->root, work->links.items[i]);
        AUTO_FREE char *real = realpath(path, NULL);
        if (work->targets.items[i][0] == '/' || !real || !path_is_under(real, work->root))
            return fail(work->error, STATUS_USAGE,
                        "%s: this link leads to '%s', which is not in the archive",
                        excerpt(span_of(work->links.items[i])).text,
                        excerpt(span_of(work->targets.items[i])).text);
    }
    return true;
}

static bool open_code_page(const char *code_page, iconv_t *converter, struct error *error)
{
    *converter = iconv_open("UTF-8", code_page);
    return (intptr_t)*converter != -1 ||
           fail(error, STATUS_USAGE,
                "'%s' is not a code page; give one such as CP852, or another from 'iconv -l'",
                excerpt(span_of(code_page)).text);
}

bool check_code_page(const char *code_page, struct error *error)
{
    iconv_t converter;
    if (!open_code_page(code_page, &converter, error))
        return false;
    iconv_close(converter);
    return true;
}

static char *name_in_utf8(const char *name, const char *code_page, struct error *error)
{
    iconv_t converter;
    if (!open_code_page(code_page, &converter, error))
        return NULL;
    char *in = (char *)name;
    size_t in_left = strlen(name);
    size_t out_left = 4 * in_left;
    AUTO_FREE char *text = xcalloc(out_left + 1, 1);
    char *out = text;
    /* The second call gives up a last letter that waits for an accent, as in CP1258. */
    bool converted = iconv(converter, &in, &in_left, &out, &out_left) != (size_t)-1 &&
                     iconv(converter, NULL, NULL, &out, &out_left) != (size_t)-1;
    iconv_close(converter);
    if (!converted)
        error_set(error, STATUS_USAGE, "the name %s is not in the code page %s",
                  excerpt(span_of(name)).text, excerpt(span_of(code_page)).text);
    return converted ? xstrdup(text) : NULL;
}

/* libzip changes a name that it takes for CP437: with GUESS, one that is not UTF-8, and with
 * STRICT, any that is not marked as UTF-8. */
static bool is_converted(zip_t *archive, zip_uint64_t index, zip_flags_t flags)
{
    return strcmp(zip_get_name(archive, index, ZIP_FL_ENC_RAW) ?: "",
                  zip_get_name(archive, index, flags) ?: "") != 0;
}

static bool unpack_all(struct unpacking *work)
{
    zip_uint64_t count = (zip_uint64_t)zip_get_num_entries(work->archive, 0);
    struct zip_names *names = work->names;
    for (zip_uint64_t i = 0; i < count; i++)
        names->has_any |= is_converted(work->archive, i, ZIP_FL_ENC_GUESS);
    for (zip_uint64_t i = 0; i < count; i++) {
        zip_stat_t entry;
        bool is_local =
            names->has_any && names->code_page && is_converted(work->archive, i, ZIP_FL_ENC_STRICT);
        if (zip_stat_index(work->archive, i, is_local ? ZIP_FL_ENC_RAW : ZIP_FL_ENC_GUESS, &entry))
            return fail(work->error, STATUS_USAGE, "%s", zip_strerror(work->archive));
        AUTO_FREE char *text = is_local ? name_in_utf8(entry.name, names->code_page, work->error)
                                        : xstrdup(entry.name);
        if (!text)
            return false;
        AUTO_FREE char *name = text_replace(text, "\\", "/");
        if (!unpack_entry(work, &entry, name))
            return fail_within(work->error, "%s", excerpt(span_of(name)).text);
    }
    return make_links(work);
}

static zip_t *open_archive(const char *path, struct error *error)
{
    int code = 0;
    zip_t *archive = zip_open(path, ZIP_RDONLY, &code);
    if (archive)
        return archive;
    zip_error_t cause;
    zip_error_init_with_code(&cause, code);
    error_set(error, STATUS_USAGE, "%s is damaged or incomplete (%s); copy or download it again",
              path, zip_error_strerror(&cause));
    zip_error_fini(&cause);
    return NULL;
}

static bool unpack(const char *path, bool allow_links, struct zip_names *names,
                   struct temp_folder *into, struct error *error)
{
    struct stat status = {0};
    AUTO_CLOSE int fd = file_open(path, error);
    zip_t *archive = fd < 0 ? NULL : open_archive(path, error);
    if (!archive)
        return false;
    fstat(fd, &status);
    AUTO_FREE char *scratch = install_scratch_path();
    struct temp_folder folder = {0};
    struct unpacking work = {
        .archive = archive, .allow_links = allow_links, .names = names, .error = error};
    bool unpacked = check_size(archive, (uint64_t)status.st_size, error) &&
                    temp_folder_make(&folder, scratch, "assize-zip-", error);
    work.root = folder.path;
    unpacked = unpacked && unpack_all(&work);
    words_free(&work.links);
    words_free(&work.targets);
    zip_discard(archive);
    if (!unpacked && folder.path) {
        /* The message may go into a run's key, so it must be the same for the same zip. */
        AUTO_FREE char *prefix = xformat("%s/", folder.path);
        AUTO_FREE char *cause = text_replace(error->text, prefix, "");
        error_set(error, error->status, "%s", cause);
        temp_folder_remove(&folder);
    }
    *into = folder;
    return unpacked || fail_within(error, "%s", path);
}

bool unzip(const char *path, bool allow_links, struct temp_folder *into, struct error *error)
{
    return unpack(path, allow_links, &(struct zip_names){0}, into, error);
}

bool unzip_with_names(const char *path, struct zip_names *names, struct temp_folder *into,
                      struct error *error)
{
    return unpack(path, false, names, into, error);
}
