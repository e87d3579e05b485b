#include "judge/task/test_files.h"

#include "core/file.h"
#include "core/text.h"

#include <sys/stat.h>

static struct file_version version_now(int fd)
{
    struct stat status = {0};
    fstat(fd, &status);
    return (struct file_version){.size = status.st_size,
                                 .device = status.st_dev,
                                 .inode = status.st_ino,
                                 .changed = status.st_ctim.tv_sec * INT64_C(1000000000) +
                                            status.st_ctim.tv_nsec};
}

static bool is_untouched(const struct file_version *then, const struct file_version *now)
{
    return then->size == now->size && then->device == now->device && then->inode == now->inode &&
           then->changed == now->changed;
}

static bool fail_changed(const char *path, struct error *error)
{
    return fail(error, STATUS_FAULT, "%s changed while it was in use; run the command again", path);
}

bool test_file_open(struct test_file *file, const char *path, const struct file_version *due,
                    struct error *error)
{
    *file = (struct test_file){.path = path, .fd = file_open(path, error)};
    if (file->fd < 0)
        return false;
    file->version = version_now(file->fd);
    if (due && (!due->digest.hex[0] || is_untouched(due, &file->version)))
        return true;
    return digest_of_fd(file->fd, path, &file->version.digest, error) &&
           test_file_confirm(file, error) &&
           (!due || digest_equals(&due->digest, &file->version.digest) ||
            fail_changed(path, error));
}

bool test_file_confirm(const struct test_file *file, struct error *error)
{
    struct file_version now = version_now(file->fd);
    return is_untouched(&file->version, &now) || fail_changed(file->path, error);
}

void test_file_close(struct test_file *file)
{
    if (file->path)
        fd_close(&file->fd);
}

bool file_version_of(const char *path, struct file_version *version, struct error *error)
{
    AUTO_TEST_FILE struct test_file file = {0};
    bool hashed = test_file_open(&file, path, NULL, error);
    *version = file.version;
    return hashed;
}

/* Git on Windows, and editors there, change a file in these ways without being asked. */
static bool matches_once_tidied(const char *path, const struct digest *recorded)
{
    AUTO_BUFFER struct buffer text = {0};
    struct error ignored;
    if (!file_read(path, GIB, &text, &ignored))
        return false;
    size_t kept = 0;
    for (size_t at = text_bom_size(text.data, text.size); at < text.size; at++)
        if (text.data[at] != '\r' || text.data[at + 1] != '\n')
            text.data[kept++] = text.data[at];
    struct digest tidied = digest_of(text.data, kept);
    return digest_equals(&tidied, recorded);
}

static bool check_file(const char *path, struct digest *recorded, struct file_version *version,
                       struct error *error)
{
    if (!file_version_of(path, version, error))
        return false;
    if (recorded->hex[0] && !digest_equals(&version->digest, recorded) &&
        !matches_once_tidied(path, recorded))
        return fail(error, STATUS_USAGE,
                    "%s has changed since the pack was made (its SHA-256 is not the one in "
                    "pack.yaml); copy the pack again, or remake it with `assize gen`",
                    path);
    *recorded = version->digest;
    return true;
}

bool check_test_files(struct test *test, struct error *error)
{
    if (!test->input)
        return fail(error, STATUS_USAGE, "test %s is yet to be made; run `assize gen`", test->name);
    return check_file(test->input, &test->input_digest, &test->input_version, error) &&
           (!test->answer ||
            check_file(test->answer, &test->answer_digest, &test->answer_version, error));
}
