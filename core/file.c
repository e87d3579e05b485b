#include "core/file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/file.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <unistd.h>

void fd_close(int *fd)
{
    int saved = errno;
    if (*fd >= 0)
        close(*fd);
    *fd = -1;
    errno = saved;
}

static bool fail_too_large(const char *name, size_t limit, struct error *error)
{
    return fail(error, STATUS_USAGE, "%s is larger than the limit of %zu %s", name,
                limit >= MIB ? limit / MIB : limit / KIB, limit >= MIB ? "MiB" : "KiB");
}

bool fd_read(int fd, const char *name, size_t limit, struct buffer *into, struct error *error)
{
    struct stat status;
    size_t start = into->size;
    size_t step = 64 * KIB;
    if (fstat(fd, &status) == 0 && S_ISREG(status.st_mode) && status.st_size > 0) {
        if ((size_t)status.st_size > limit)
            return fail_too_large(name, limit, error);
        step = (size_t)status.st_size + 1;
    }
    for (;;) {
        if (into->size == start || into->size + 1 == into->capacity)
            buffer_reserve(into, step);
        ssize_t got = read(fd, into->data + into->size, into->capacity - into->size - 1);
        buffer_resize(into, into->size + (got > 0 ? (size_t)got : 0));
        if (got < 0)
            return fail_errno(error, STATUS_USAGE, "cannot read %s", name);
        if (got == 0)
            return true;
        if (into->size - start > limit)
            return fail_too_large(name, limit, error);
    }
}

bool fd_write(int fd, const void *bytes, size_t size)
{
    const char *next = (const char *)bytes;
    while (size > 0) {
        ssize_t written = write(fd, next, size);
        if (written < 0 && errno != EINTR)
            return false;
        if (written > 0) {
            next += written;
            size -= (size_t)written;
        }
    }
    return true;
}

bool fd_copy(int from, int to)
{
    off_t offset = 0;
    ssize_t moved = 0;
    do
        moved = sendfile(to, from, &offset, GIB);
    while (moved > 0);
    if (moved == 0 || (errno != EINVAL && errno != ENOSYS))
        return moved == 0;

    /* Terminals, appended files and some file systems refuse sendfile. */
    char block[16 * 1024];
    while ((moved = pread(from, block, sizeof block, offset)) > 0) {
        if (!fd_write(to, block, (size_t)moved))
            return false;
        offset += moved;
    }
    return moved == 0;
}

int file_open(const char *path, struct error *error)
{
    struct stat status;
    int fd = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (fd < 0 || fstat(fd, &status) != 0)
        error_set_errno(error, STATUS_USAGE, "cannot read %s", path);
    else if (!S_ISREG(status.st_mode))
        error_set(error, STATUS_USAGE, "cannot read %s: it is %s", path,
                  S_ISDIR(status.st_mode) ? "a folder" : "not an ordinary file");
    else
        return fd;
    fd_close(&fd);
    return -1;
}

bool file_read(const char *path, size_t limit, struct buffer *into, struct error *error)
{
    AUTO_CLOSE int fd = file_open(path, error);
    return fd >= 0 && fd_read(fd, path, limit, into, error);
}

static int create_for_writing(const char *path)
{
    return open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
}

/* Network file systems report a full disk only on close. */
static bool close_written(int fd, bool written, const char *path, struct error *error)
{
    if (!written)
        fd_close(&fd);
    return (written && close(fd) == 0) || fail_errno(error, STATUS_FAULT, "cannot write %s", path);
}

bool file_write(const char *path, const void *bytes, size_t size, struct error *error)
{
    int fd = create_for_writing(path);
    return close_written(fd, fd >= 0 && fd_write(fd, bytes, size), path, error);
}

/* Waits for any other writer. What a killed one left is used again. */
static int claim_partial(const char *path)
{
    for (;;) {
        struct stat opened, named;
        int fd = open(path, O_WRONLY | O_CREAT | O_NOFOLLOW | O_CLOEXEC, 0666);
        if (fd < 0)
            return -1;
        while (flock(fd, LOCK_EX) != 0 && errno == EINTR)
            continue;
        if (fstat(fd, &opened) == 0 && lstat(path, &named) == 0 && opened.st_ino == named.st_ino)
            return fd;
        close(fd);
    }
}

static bool rename_claimed(int *lock, const char *from, const char *to)
{
    if (rename(from, to) == 0)
        return true;
    /* A folder shared from Windows may refuse to rename an open file. */
    fd_close(lock);
    return rename(from, to) == 0;
}

bool file_replace(const char *path, const void *bytes, size_t size, struct error *error)
{
    AUTO_FREE char *partial = xformat("%s.assize.partial", path);
    AUTO_CLOSE int lock = claim_partial(partial);
    if (lock < 0)
        return fail_errno(error, STATUS_FAULT, "cannot write %s", path);
    struct stat old;
    if (stat(path, &old) == 0)
        fchmod(lock, (old.st_mode & 07777) | S_IWUSR);
    int fd = fcntl(lock, F_DUPFD_CLOEXEC, 0);
    bool written = fd >= 0 && fd_write(fd, bytes, size) && ftruncate(fd, (off_t)size) == 0;
    bool replaced = close_written(fd, written, path, error) &&
                    (rename_claimed(&lock, partial, path) ||
                     fail_errno(error, STATUS_FAULT, "cannot write %s", path));
    if (!replaced)
        unlink(partial);
    return replaced;
}

bool file_copy(const char *from, const char *to, struct error *error)
{
    AUTO_CLOSE int source = file_open(from, error);
    if (source < 0)
        return false;
    int fd = create_for_writing(to);
    return close_written(fd, fd >= 0 && fd_copy(source, fd), to, error);
}

bool file_make_executable(const char *path, struct error *error)
{
    struct stat status;
    return (stat(path, &status) == 0 &&
            chmod(path, status.st_mode | (status.st_mode & 0444) >> 2) == 0) ||
           fail_errno(error, STATUS_FAULT, "cannot make %s executable", path);
}

bool has_run_bit(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && (status.st_mode & S_IXUSR);
}

bool is_file(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

bool is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}
