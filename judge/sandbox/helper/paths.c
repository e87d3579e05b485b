/* Answers the calls that take a path, within the run's view of the files.
 *
 * The kernel reads a path again if we let the call go on, and another thread could have changed it
 * by then. So for a run with threads we make the call ourselves, on our copy of the path.
 * Functions here return what the call is to return: a value, or -errno. */
#include "judge/sandbox/helper/view.h"

#include "judge/sandbox/cookie.h"
#include "judge/sandbox/path_calls.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

struct path_request {
    const struct helper *helper;
    struct helper_job *job;
    const struct seccomp_notif *notice;
    const struct path_call *call;
    const __u64 *rest; /* the arguments after the first path */
    int flags;
    bool may_continue;
    struct view_file file, second;
};

static long result_of(long result)
{
    return result < 0 ? -errno : result;
}

/* After a failed copy from or to the run's memory. */
static long copy_failure(struct path_request *request)
{
    if (errno != EFAULT && errno != ESRCH && listener_still_waits(request->helper, request->notice))
        job_fault(request->job, "hide files, as this machine forbids ptrace (see --limits-only)");
    return -EFAULT;
}

/* In aligned pieces, since the page after the path may not be mapped. */
static long read_path(struct path_request *request, uint64_t address, char path[PATH_MAX])
{
    enum { PIECE = 512 };
    for (size_t have = 0, size = 0; have < PATH_MAX; have += size) {
        size = PIECE - (address + have) % PIECE;
        size = size < PATH_MAX - have ? size : PATH_MAX - have;
        if (!listener_read(request->notice, address + have, path + have, size))
            return copy_failure(request);
        if (memchr(path + have, '\0', size))
            return 0;
    }
    return -ENAMETOOLONG;
}

static long write_result(struct path_request *request, void *result, size_t size)
{
    return listener_write(request->helper, request->notice, request->rest[0], result, size)
               ? 0
               : copy_failure(request);
}

static long find_file(struct path_request *request, int folder, const char *path, bool follow,
                      struct view_file *file)
{
    return *path ? view_find(request->job, (pid_t)request->notice->pid, folder, path, follow, file)
                 : -ENOENT;
}

static long find_existing(struct path_request *request, int folder, const char *path, bool follow)
{
    long result = find_file(request, folder, path, follow, &request->file);
    return result == 0 && !request->file.type ? -ENOENT : result;
}

/* A refused change says "Permission denied", whether or not the hidden file exists. */
static long find_to_change(struct path_request *request, int folder, const char *path, bool follow,
                           struct view_file *file)
{
    long result = find_file(request, folder, path, follow, file);
    return result == -ENOENT && *path && file->right == VIEW_HIDDEN ? -EACCES : result;
}

static long answer_open(struct path_request *request, int folder, const char *path)
{
    struct view_file *file = &request->file;
    int flags = request->flags;
    /* Landlock does not check O_PATH, so such a call becomes an ordinary one of ours. */
    if (flags & O_PATH) {
        flags &= O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC;
        request->may_continue = false;
    }
    /* Before its third version Landlock lets O_TRUNC empty a file that is not opened to write. */
    if (flags & O_TRUNC && (flags & O_ACCMODE) != O_WRONLY && (flags & O_ACCMODE) != O_RDWR)
        return -EACCES;
    bool writes = flags & O_ACCMODE;
    bool follow = !(flags & O_NOFOLLOW) && (flags & (O_CREAT | O_EXCL)) != (O_CREAT | O_EXCL);
    long result = flags & O_CREAT ? find_to_change(request, folder, path, follow, file)
                                  : find_existing(request, folder, path, follow);
    if (result < 0)
        return result;
    if (file->right < (!file->type ? VIEW_CHANGE : writes ? VIEW_WRITE : VIEW_READ))
        return -EACCES;
    if (request->may_continue)
        return ANSWER_CONTINUE;
    mode_t mode = (mode_t)request->rest[request->call->flags_argument ? 1 : 0];
    char own[PATH_MAX];
    const char *name = view_own_path((pid_t)request->notice->pid, file->path, own);
    int fd = file->pipe >= 0
                 ? cookie_open(AT_FDCWD, file->path, flags, 0)
                 : cookie_open(AT_FDCWD, name, flags | O_NOFOLLOW | O_NOCTTY, mode & ACCESSPERMS);
    return fd < 0 ? -errno : listener_give(request->helper, request->notice, fd, flags);
}

static long answer_stat(struct path_request *request, int folder, const char *path)
{
    struct view_file *file = &request->file;
    struct stat status;
    bool is_fstat = !*path && request->flags & AT_EMPTY_PATH;
    if (is_fstat && folder != AT_FDCWD) {
        snprintf(file->path, sizeof file->path, "/proc/%u/fd/%d", request->notice->pid, folder);
        if (!cookie_stat(AT_FDCWD, file->path, &status, 0))
            return errno == ENOENT ? -EBADF : -errno;
        return write_result(request, &status, sizeof status);
    }
    long result = find_existing(request, folder, is_fstat ? "." : path,
                                !(request->flags & AT_SYMLINK_NOFOLLOW));
    if (result < 0)
        return result;
    if (view_is_own_link(file->path) && file->pipe < 0)
        status = (struct stat){.st_mode = S_IFLNK | ACCESSPERMS};
    else if (!cookie_stat(AT_FDCWD, file->path, &status,
                          file->type == S_IFLNK ? AT_SYMLINK_NOFOLLOW : 0))
        return -errno;
    /* A folder's size, times and count of links would tell of the hidden files in it. */
    if (file->right == VIEW_PASS)
        status = (struct stat){.st_dev = status.st_dev,
                               .st_ino = status.st_ino,
                               .st_mode = status.st_mode,
                               .st_uid = status.st_uid,
                               .st_gid = status.st_gid,
                               .st_nlink = 1,
                               .st_blksize = status.st_blksize};
    return write_result(request, &status, sizeof status);
}

static long check_access(struct path_request *request, int folder, const char *path, int wanted)
{
    long result = find_existing(request, folder, path, true);
    if (result < 0)
        return result;
    if (wanted & W_OK && request->file.right < VIEW_WRITE)
        return -EACCES;
    return result_of(cookie_call(SYS_faccessat, AT_FDCWD, (long)request->file.path, wanted, 0));
}

static long answer_readlink(struct path_request *request, int folder, const char *path)
{
    char target[PATH_MAX];
    int room = (int)request->rest[1];
    /* Every static C program asks for its own path as it starts, which needs no walk. */
    bool is_own = view_is_own_link(path);
    long result = is_own ? 0 : find_existing(request, folder, path, false);
    if (result < 0)
        return result;
    if (room <= 0 || (!is_own && request->file.type != S_IFLNK))
        return -EINVAL;
    int length =
        view_read_link((pid_t)request->notice->pid, is_own ? path : request->file.path, target);
    if (length < 0)
        return length;
    length = length < room ? length : room;
    result = write_result(request, target, (size_t)length);
    return result < 0 ? result : length;
}

/* mkdir, unlink and rmdir. */
static long answer_change(struct path_request *request, int folder, const char *path)
{
    struct view_file *file = &request->file;
    bool makes = request->call->action == PATH_MKDIR;
    long result = find_to_change(request, folder, path, false, file);
    if (result < 0)
        return result;
    if (makes == (file->type != 0))
        return makes ? -EEXIST : -ENOENT;
    if (file->right < VIEW_CHANGE)
        return -EACCES;
    if (request->may_continue)
        return ANSWER_CONTINUE;
    return result_of(cookie_call(makes ? SYS_mkdirat : SYS_unlinkat, AT_FDCWD, (long)file->path,
                                 makes ? (long)request->rest[0] : request->flags, 0));
}

static long answer_rename(struct path_request *request, int folder, const char *path)
{
    const char *from = request->file.path, *to = request->second.path;
    bool has_folder = request->call->has_folder;
    char new_path[PATH_MAX];
    long result = read_path(request, request->rest[has_folder], new_path);
    if (result == 0)
        result = find_to_change(request, folder, path, false, &request->file);
    if (result == 0)
        result = find_to_change(request, has_folder ? (int)request->rest[0] : AT_FDCWD, new_path,
                                false, &request->second);
    if (result < 0)
        return result;
    if (request->file.right < VIEW_CHANGE || request->second.right < VIEW_CHANGE)
        return -EACCES;
    if (request->may_continue)
        return ANSWER_CONTINUE;
    /* Landlock, too, moves nothing from one folder to another. */
    size_t length = (size_t)(strrchr(from, '/') - from) + 1;
    if (strncmp(from, to, length) != 0 || strchr(to + length, '/'))
        return -EXDEV;
    return result_of(cookie_call(SYS_renameat, AT_FDCWD, (long)from, AT_FDCWD, (long)to));
}

/* chdir and execve, which we cannot make on the run's behalf. A program must be readable, or the
 * kernel would close its memory to us. */
static long answer_entering(struct path_request *request, int folder, const char *path)
{
    long result = check_access(request, folder, path,
                               request->call->action == PATH_EXECUTE ? R_OK | X_OK : F_OK);
    return result < 0 ? result : request->may_continue ? ANSWER_CONTINUE : ANSWER_REFUSE;
}

/* Ask before reading the path: a second thread could change it and then end. In a run that starts
 * processes any of them could, but compilers need execve. Such a race tells only that a file
 * exists, because Landlock checks all that goes on. */
static bool may_continue(const struct helper *helper, pid_t thread, enum path_action action)
{
    char threads[64];
    struct stat status;
    if (action == PATH_STAT || action == PATH_ACCESS || action == PATH_READLINK)
        return false;
    snprintf(threads, sizeof threads, "/proc/%d/task", thread);
    /* The folder has two links, and one more for each thread. */
    return helper->forking || (cookie_stat(AT_FDCWD, threads, &status, 0) && status.st_nlink == 3);
}

static long answer_action(struct path_request *request, int folder, const char *path)
{
    switch (request->call->action) {
    case PATH_OPEN:
        return answer_open(request, folder, path);
    case PATH_STAT:
        return answer_stat(request, folder, path);
    case PATH_ACCESS:
        return check_access(request, folder, path, (int)request->rest[0]);
    case PATH_READLINK:
        return answer_readlink(request, folder, path);
    case PATH_MKDIR:
    case PATH_REMOVE:
        return answer_change(request, folder, path);
    case PATH_RENAME:
        return answer_rename(request, folder, path);
    default:
        return answer_entering(request, folder, path);
    }
}

long answer_path_call(const struct helper *helper, struct helper_job *job,
                      const struct seccomp_notif *notice, const struct path_call *call)
{
    const __u64 *arguments = notice->data.args;
    /* Not zeroed, since the paths are large. */
    struct path_request request;
    request.helper = helper;
    request.job = job;
    request.notice = notice;
    request.call = call;
    request.rest = arguments + call->has_folder + 1;
    request.flags = call->flags_argument ? (int)arguments[call->flags_argument] : call->flags;
    request.may_continue = may_continue(helper, (pid_t)notice->pid, call->action);
    request.file.pipe = request.second.pipe = -1;

    char path[PATH_MAX];
    long result = read_path(&request, arguments[call->has_folder], path);
    if (result == 0)
        result = answer_action(&request, call->has_folder ? (int)arguments[0] : AT_FDCWD, path);
    if (request.file.pipe >= 0)
        close(request.file.pipe);
    if (request.second.pipe >= 0)
        close(request.second.pipe);
    return result;
}
