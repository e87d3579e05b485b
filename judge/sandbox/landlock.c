#include "judge/sandbox/landlock.h"

#include <linux/landlock.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <unistd.h>

/* Kernel headers are often older than the kernel, so later additions are spelled out. */
#define FIRST_VERSION_RIGHTS ((UINT64_C(1) << 13) - 1)
#define RIGHT_TO_TRUNCATE (UINT64_C(1) << 14)
#define TCP_RIGHTS UINT64_C(3)
#define SOCKET_AND_SIGNAL_SCOPES UINT64_C(3)

struct ruleset_attributes {
    uint64_t file_rights;
    uint64_t network_rights;
    uint64_t scopes;
};

int landlock_version(void)
{
    long version =
        syscall(SYS_landlock_create_ruleset, NULL, 0L, (long)LANDLOCK_CREATE_RULESET_VERSION);
    const char *setting = getenv("ASSIZE_LANDLOCK");
    if (setting && *setting && strtol(setting, NULL, 10) < version)
        version = strtol(setting, NULL, 10);
    return version > 0 ? (int)version : 0;
}

static uint64_t handled_rights(int version)
{
    return FIRST_VERSION_RIGHTS | (version >= LANDLOCK_WITH_TRUNCATE ? RIGHT_TO_TRUNCATE : 0);
}

int landlock_ruleset(int version)
{
    struct ruleset_attributes attributes = {
        .file_rights = handled_rights(version),
        .network_rights = version >= LANDLOCK_WITH_TCP ? TCP_RIGHTS : 0,
        .scopes = version >= LANDLOCK_WITH_SIGNALS ? SOCKET_AND_SIGNAL_SCOPES : 0,
    };
    return (int)syscall(SYS_landlock_create_ruleset, &attributes, sizeof attributes, 0L);
}

bool landlock_allow(int ruleset, int version, int fd, enum landlock_grant grant)
{
    const uint64_t read = LANDLOCK_ACCESS_FS_READ_FILE;
    const uint64_t write = read | LANDLOCK_ACCESS_FS_WRITE_FILE | RIGHT_TO_TRUNCATE;
    const uint64_t rights[] = {
        [GRANT_READ_FILE] = read | LANDLOCK_ACCESS_FS_EXECUTE,
        [GRANT_READ_FOLDER] = read | LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_DIR,
        [GRANT_WRITE_FILE] = write,
        [GRANT_WORK_FOLDER] = write | LANDLOCK_ACCESS_FS_READ_DIR | LANDLOCK_ACCESS_FS_MAKE_REG |
                              LANDLOCK_ACCESS_FS_REMOVE_FILE | LANDLOCK_ACCESS_FS_MAKE_DIR |
                              LANDLOCK_ACCESS_FS_REMOVE_DIR,
    };
    struct landlock_path_beneath_attr rule = {
        .allowed_access = rights[grant] & handled_rights(version),
        .parent_fd = fd,
    };
    return syscall(SYS_landlock_add_rule, (long)ruleset, (long)LANDLOCK_RULE_PATH_BENEATH, &rule,
                   0L) == 0;
}
