/* Which files a run may touch. */
#ifndef JUDGE_SANDBOX_LANDLOCK_H
#define JUDGE_SANDBOX_LANDLOCK_H

#include <stdbool.h>

/* The first versions that cover truncation, TCP ports and signals. */
enum { LANDLOCK_WITH_TRUNCATE = 3, LANDLOCK_WITH_TCP = 4, LANDLOCK_WITH_SIGNALS = 6 };

enum landlock_grant {
    GRANT_READ_FILE,   /* and execute it */
    GRANT_READ_FOLDER, /* and execute what it holds */
    GRANT_WRITE_FILE,
    GRANT_WORK_FOLDER, /* ordinary files and folders, but no links, FIFOs or execution */
};

/* The kernel's Landlock version, or 0 without it. ASSIZE_LANDLOCK in the environment lowers it, to
 * try what an older kernel would do. */
int landlock_version(void);
/* A ruleset that refuses everything, or -1 with errno set. */
int landlock_ruleset(int version);
bool landlock_allow(int ruleset, int version, int fd, enum landlock_grant grant);

#endif
