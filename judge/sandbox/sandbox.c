#include "judge/sandbox/sandbox.h"

#include "core/file.h"
#include "core/path.h"
#include "judge/sandbox/shortage.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* Not all of /usr: packs are kept in /usr/src and /usr/local/share, and assize's own reference
 * solutions in /usr/share and /usr/libexec. */
static const char *const readable_system[] = {
    "/usr/bin",       "/usr/lib",         "/usr/lib64",         "/usr/include", "/usr/libexec/gcc",
    "/usr/local/bin", "/usr/local/lib",   "/usr/local/include", "/bin",         "/lib",
    "/lib64",         "/etc/ld.so.cache", "/etc/alternatives",
};

/* Not for compilers, which would include them without end. */
static const char *const endless_devices[] = {"/dev/zero", "/dev/urandom", "/dev/random"};

static enum landlock_grant grant_to_read(int fd)
{
    struct stat status;
    return fstat(fd, &status) == 0 && S_ISDIR(status.st_mode) ? GRANT_READ_FOLDER : GRANT_READ_FILE;
}

static int open_path(const char *path)
{
    return shortage_note(open(path, O_PATH | O_CLOEXEC));
}

static char *resolve(const char *path)
{
    char *real = realpath(path, NULL);
    shortage_note(real ? 0 : -1);
    return real;
}

static void add_system_path(struct sandbox *sandbox, const char *path)
{
    AUTO_FREE char *real = resolve(path);
    int fd = real && !words_contain(&sandbox->system_paths, real) ? open_path(real) : -1;
    if (fd >= 0) {
        sandbox->system_grants[sandbox->system_paths.count] =
            (struct system_grant){fd, grant_to_read(fd)};
        words_add(&sandbox->system_paths, real);
    }
}

void sandbox_open(struct sandbox *sandbox, const char *helper_path, int landlock)
{
    *sandbox = (struct sandbox){
        .helper_path = xstrdup(helper_path),
        .landlock = landlock,
        .null = shortage_note(open("/dev/null", O_RDONLY | O_CLOEXEC)),
    };
    for (size_t i = 0; i < COUNT_OF(readable_system); i++)
        add_system_path(sandbox, readable_system[i]);
    for (size_t i = 0; i < COUNT_OF(endless_devices); i++)
        sandbox->endless[i] = open_path(endless_devices[i]);
    sandbox->shortage = shortage_take();
}

void sandbox_close(struct sandbox *sandbox)
{
    if (!sandbox->helper_path)
        return;
    for (size_t i = 0; i < sandbox->system_paths.count; i++)
        fd_close(&sandbox->system_grants[i].fd);
    for (size_t i = 0; i < COUNT_OF(sandbox->endless); i++)
        fd_close(&sandbox->endless[i]);
    fd_close(&sandbox->null);
    words_free(&sandbox->system_paths);
    free(sandbox->helper_path);
}

int sandbox_list_paths(bool is_compiler, struct words *paths)
{
    for (size_t i = 0; i < COUNT_OF(readable_system); i++)
        words_add(paths, readable_system[i]);
    for (size_t i = 0; !is_compiler && i < COUNT_OF(endless_devices); i++)
        words_add(paths, endless_devices[i]);
    return COUNT_OF(readable_system);
}

/* malloc uses them only if it can read their settings. */
void sandbox_offer_huge_pages(struct words *environment, struct words *reads)
{
    words_add(environment, HUGE_PAGES_VARIABLE);
    words_add(reads, "/sys/kernel/mm/transparent_hugepage/enabled");
    words_add(reads, "/sys/kernel/mm/transparent_hugepage/hpage_pmd_size");
}

int sandbox_ruleset(const struct sandbox *sandbox, bool is_compiler)
{
    int ruleset = landlock_ruleset(sandbox->landlock);
    bool made =
        ruleset >= 0 && landlock_allow(ruleset, sandbox->landlock, sandbox->null, GRANT_WRITE_FILE);
    for (size_t i = 0; made && i < sandbox->system_paths.count; i++)
        made = landlock_allow(ruleset, sandbox->landlock, sandbox->system_grants[i].fd,
                              sandbox->system_grants[i].grant);
    for (size_t i = 0; made && !is_compiler && i < COUNT_OF(sandbox->endless); i++)
        made = sandbox->endless[i] < 0 ||
               landlock_allow(ruleset, sandbox->landlock, sandbox->endless[i], GRANT_READ_FILE);
    if (!made)
        fd_close(&ruleset);
    return ruleset;
}

bool sandbox_allow_reading(const struct sandbox *sandbox, int ruleset, const char *path, int *fd)
{
    *fd = open(path, O_PATH | O_CLOEXEC);
    if (*fd < 0)
        return !is_shortage(errno);
    return landlock_allow(ruleset, sandbox->landlock, *fd, grant_to_read(*fd));
}

const char *sandbox_exposes(const struct sandbox *sandbox, const char *path)
{
    AUTO_FREE char *real = resolve(path);
    for (size_t i = 0; real && i < sandbox->system_paths.count; i++)
        if (path_is_under(real, sandbox->system_paths.items[i]))
            return sandbox->system_paths.items[i];
    return NULL;
}

static bool permits(const char *path, mode_t owners_bit)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return false;
    int shift = status.st_uid == geteuid()                                  ? 0
                : group_member(status.st_gid) || status.st_gid == getegid() ? 3
                                                                            : 6;
    return status.st_mode & (owners_bit >> shift);
}

bool sandbox_can_reach(const char *path)
{
    if (geteuid() != 0)
        return true;
    for (const char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        AUTO_FREE char *folder = xstrndup(path, (size_t)(slash - path));
        if (!permits(folder, S_IXUSR))
            return false;
    }
    return permits(path, S_IRUSR);
}
