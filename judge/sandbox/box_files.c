/* The files of a box. */
#include "judge/sandbox/box.h"

#include "core/file.h"
#include "core/folder.h"
#include "judge/sandbox/shortage.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

bool box_clean(struct box *box, struct error *error)
{
    box->staged = 0;
    return folder_empty(box->folder_fd) ||
           fail_errno(error, STATUS_FAULT, "cannot empty %s", box->folder);
}

bool box_stage(struct box *box, const char *name, int from, struct error *error)
{
    /* A copy and not a link: programs open their input for writing, as std::fstream does. */
    AUTO_CLOSE int fd = openat(box->folder_fd, name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0644);
    if (fd < 0 || !fd_copy(from, fd))
        return fail_errno(error, STATUS_FAULT, "cannot write %s in %s", name, box->folder);
    box->staged += lseek(fd, 0, SEEK_CUR);
    return true;
}

bool box_stage_input(struct box *box, int from, int *input, struct error *error)
{
    /* Written over and then cut to size, which reuses the last input's pages. No run can change
     * the file, and each gets a descriptor of its own. */
    AUTO_CLOSE int copy = open(box->stdin_path, O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
    bool copied =
        copy >= 0 && fd_copy(from, copy) && ftruncate(copy, lseek(copy, 0, SEEK_CUR)) == 0;
    *input = copied ? open(box->stdin_path, O_RDONLY | O_CLOEXEC) : -1;
    return *input >= 0 || fail_errno(error, STATUS_FAULT, "cannot write %s", box->stdin_path);
}

int box_open_result(const struct box *box, const char *name)
{
    struct stat status;
    if (shortage_note(fstatat(box->folder_fd, name, &status, AT_SYMLINK_NOFOLLOW)) != 0 ||
        !S_ISREG(status.st_mode))
        return -1;
    /* open() without a mode can make an unreadable file. It must count for any user, as for root.
     */
    if (!(status.st_mode & S_IRUSR))
        fchmodat(box->folder_fd, name, 0600, 0);
    return shortage_note(
        openat(box->folder_fd, name, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC));
}

void box_read_some(const char *path, size_t most, bool from_end, struct buffer *into)
{
    AUTO_CLOSE int fd = shortage_note(open(path, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC));
    off_t size = from_end && fd >= 0 ? lseek(fd, 0, SEEK_END) : 0;
    off_t start = size > (off_t)most ? size - (off_t)most : 0;
    ssize_t got = pread(fd, buffer_reserve(into, most), most, start);
    if (got < 0)
        shortage_note(-1);
    buffer_resize(into, into->size + (got > 0 ? (size_t)got : 0));
}

bool box_is_short_of(const struct box *box, int64_t bytes)
{
    struct statvfs disk;
    if (fstatvfs(box->folder_fd, &disk) != 0)
        return false;
    /* A disk that does not count its files reports 0. */
    return disk.f_bavail * disk.f_frsize < (uint64_t)bytes ||
           (disk.f_files > 0 && disk.f_favail < RUN_MOST_FILES);
}

bool box_check_shortage(struct error *error)
{
    errno = shortage_take();
    return !errno || fail_errno(error, STATUS_FAULT, "cannot look at a run or its files");
}

bool box_check_disk(const struct box *box, struct error *error)
{
    if (!box_check_shortage(error))
        return false;
    /* A real write, because quotas do not show as a lack of free space. */
    static const char block[64 * KIB];
    AUTO_FREE char *probe = xformat("%s.probe", box->stdout_path);
    bool written = file_write(probe, block, sizeof block, error);
    bool is_full = !written && !is_shortage(errno);
    unlink(probe);
    if (!is_full)
        return written;
    return fail_within(error, "the disk that runs use is full; free some space or set TMPDIR");
}
