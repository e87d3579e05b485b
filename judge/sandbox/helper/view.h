/* The files that exist for a run: those that it may use, and the folders and links that lead to
 * them. Any other name is missing, and is never looked up, so that neither an error nor the time
 * taken depends on it. */
#ifndef JUDGE_SANDBOX_HELPER_VIEW_H
#define JUDGE_SANDBOX_HELPER_VIEW_H

#include "judge/sandbox/helper/helper.h"

#include <limits.h>

/* Each includes those before it. */
enum view_right {
    VIEW_HIDDEN,
    VIEW_PASS, /* a folder or link on the way to a file that it may use */
    VIEW_READ,
    VIEW_WRITE,
    VIEW_CHANGE, /* inside its folder, where it may also create, rename and remove */
};

struct view_file {
    char path[PATH_MAX]; /* absolute, with no link before the last name */
    enum view_right right;
    mode_t type; /* such as S_IFDIR; 0 if the last name is free */
    int pipe;    /* a descriptor of ours that `path` names, or -1; the caller closes it */
};

/* Call it before each run. */
void view_forget(void);
/* Finds what a path means to a thread of the run. `folder` is one of its descriptors or AT_FDCWD,
 * and `follow` says whether the last name is followed if it is a link. Returns 0 or -errno. */
int view_find(struct helper_job *job, pid_t thread, int folder, const char *path, bool follow,
              struct view_file *file);
/* The path by which we reach a file of the run's, for to us /proc/self means the helper. */
const char *view_own_path(pid_t thread, const char *path, char own[PATH_MAX]);
/* Reads a link that view_find found. Returns the target's length, or -errno. */
int view_read_link(pid_t thread, const char *path, char target[PATH_MAX]);
/* Whether the path is one of the links in /proc to the run's own program, folder and files. */
bool view_is_own_link(const char *path);

#endif
