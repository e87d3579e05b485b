/* What all boxes of a process share: the kernel's protections and the readable system files. */
#ifndef JUDGE_SANDBOX_SANDBOX_H
#define JUDGE_SANDBOX_SANDBOX_H

#include "core/words.h"
#include "judge/sandbox/landlock.h"

struct sandbox {
    char *helper_path;
    int landlock;   /* the version in use; 0 means limits alone */
    int shortage;   /* an errno, if a system file could not be opened; no box opens then */
    int null;       /* /dev/null */
    int endless[3]; /* /dev/zero, /dev/urandom and /dev/random */
    struct words system_paths;
    struct system_grant {
        int fd;
        enum landlock_grant grant;
    } system_grants[32]; /* one for each path */
};

void sandbox_open(struct sandbox *sandbox, const char *helper_path, int landlock);
void sandbox_close(struct sandbox *sandbox);

/* A ruleset with the system's files and nothing else, or -1 with errno set. */
int sandbox_ruleset(const struct sandbox *sandbox, bool is_compiler);
/* Adds the paths of the files that such a ruleset may read. Returns how many of them, from the
 * first, are the same for every run. */
int sandbox_list_paths(bool is_compiler, struct words *paths);
#define HUGE_PAGES_VARIABLE "GLIBC_TUNABLES=glibc.malloc.hugetlb=1:glibc.malloc.top_pad=16777216"
/* Adds what makes malloc use huge pages, in a run that is allowed them. */
void sandbox_offer_huge_pages(struct words *environment, struct words *reads);
/* Lets a ruleset read a file or a folder. One that does not exist is skipped, and gives -1.
 * Keep `fd` open until the run has ended: on 9p a rule matches only while its path is open. */
bool sandbox_allow_reading(const struct sandbox *sandbox, int ruleset, const char *path, int *fd);
/* The system folder through which every run could read this path, or NULL. */
const char *sandbox_exposes(const struct sandbox *sandbox, const char *path);
/* Whether permissions let a run read this canonical path. Only root needs to ask, because its
 * runs lack the capabilities that let root read everything. */
bool sandbox_can_reach(const char *path);

#endif
