/* The system calls that take a path and that a run may make. The filter passes each to the helper.
 * Newer forms, such as statx and openat2, fail with ENOSYS, and runtimes then use these. */
#ifndef JUDGE_SANDBOX_PATH_CALLS_H
#define JUDGE_SANDBOX_PATH_CALLS_H

#include <fcntl.h>
#include <stdbool.h>
#include <stddef.h>
#include <sys/syscall.h>

enum path_action {
    PATH_OPEN,
    PATH_STAT,
    PATH_ACCESS,
    PATH_READLINK,
    PATH_MKDIR,
    PATH_REMOVE,
    PATH_RENAME,
    PATH_CHDIR,
    PATH_EXECUTE,
};

static const struct path_call {
    int number;
    enum path_action action;
    bool has_folder;    /* a folder's descriptor comes before each path */
    int flags_argument; /* 0 if it takes no flags */
    int flags;          /* those that the call implies */
} path_calls[] = {
    {SYS_openat, PATH_OPEN, true, 2, 0},
    {SYS_newfstatat, PATH_STAT, true, 3, 0},
    {SYS_faccessat, PATH_ACCESS, true, 0, 0},
    {SYS_readlinkat, PATH_READLINK, true, 0, 0},
    {SYS_mkdirat, PATH_MKDIR, true, 0, 0},
    {SYS_unlinkat, PATH_REMOVE, true, 2, 0},
    {SYS_renameat, PATH_RENAME, true, 0, 0},
    {SYS_chdir, PATH_CHDIR, false, 0, 0},
    {SYS_execve, PATH_EXECUTE, false, 0, 0},
#ifdef SYS_open /* ARM has only the calls above */
    {SYS_open, PATH_OPEN, false, 1, 0},
    {SYS_creat, PATH_OPEN, false, 0, O_WRONLY | O_CREAT | O_TRUNC},
    {SYS_stat, PATH_STAT, false, 0, 0},
    {SYS_lstat, PATH_STAT, false, 0, AT_SYMLINK_NOFOLLOW},
    {SYS_access, PATH_ACCESS, false, 0, 0},
    {SYS_readlink, PATH_READLINK, false, 0, 0},
    {SYS_mkdir, PATH_MKDIR, false, 0, 0},
    {SYS_unlink, PATH_REMOVE, false, 0, 0},
    {SYS_rmdir, PATH_REMOVE, false, 0, AT_REMOVEDIR},
    {SYS_rename, PATH_RENAME, false, 0, 0},
#endif
};

/* NULL for any other call. */
static inline const struct path_call *path_call_find(long number)
{
    for (size_t i = 0; i < sizeof path_calls / sizeof *path_calls; i++)
        if (path_calls[i].number == number)
            return &path_calls[i];
    return NULL;
}

#endif
