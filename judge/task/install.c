#include "judge/task/install.h"

#include "core/file.h"
#include "core/folder.h"
#include "core/path.h"

#include <pthread.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/statvfs.h>
#include <unistd.h>

static char *own_folder;

static void find_own_folder(void)
{
    AUTO_FREE char *self = realpath("/proc/self/exe", NULL);
    own_folder = path_parent(self ? self : ".");
}

static char *beside_executable(const char *name)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, find_own_folder);
    return path_join(own_folder, name);
}

/* Only a build tree has this file. The test runner lies one folder down. */
static char *build_tree_marker(void)
{
    static const char *const places[] = {"libexec/source-root", "../libexec/source-root"};
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        char *marker = beside_executable(places[i]);
        if (is_file(marker))
            return marker;
        free(marker);
    }
    return NULL;
}

static char *installed(const char *relative, const char *configured, const char *name)
{
    AUTO_FREE char *moved = beside_executable(relative);
    AUTO_FREE char *real = realpath(moved, NULL);
    return path_join(real ? real : configured, name);
}

char *install_data_path(const char *name)
{
    AUTO_FREE char *marker = build_tree_marker();
    AUTO_BUFFER struct buffer root = {0};
    struct error ignored;
    if (marker && file_read(marker, 4 * KIB, &root, &ignored))
        return path_join(root.data, name);
    return installed("../share/assize", PKGDATADIR, name);
}

char *install_program_path(const char *name)
{
    AUTO_FREE char *marker = build_tree_marker();
    if (!marker)
        return installed("../libexec/assize", PKGLIBEXECDIR, name);
    AUTO_FREE char *folder = path_parent(marker);
    return path_join(folder, name);
}

static bool suits(const char *folder, uint64_t room)
{
    struct statvfs disk;
    return folder && *folder && access(folder, W_OK | X_OK) == 0 && statvfs(folder, &disk) == 0 &&
           !(disk.f_flag & ST_NOEXEC) && disk.f_bavail * disk.f_frsize >= room;
}

char *install_scratch_path(void)
{
    /* All of them, since what a killed command left may be why a place is passed over. */
    const char *const places[] = {getenv("TMPDIR") ?: "", "/dev/shm", "/tmp", "/var/tmp"};
    for (size_t i = 0; i < COUNT_OF(places); i++)
        temp_folders_sweep(places[i], NULL);
    /* Files in memory are made and removed several times faster. */
    const char *folder = suits(getenv("TMPDIR"), 0)                  ? getenv("TMPDIR")
                         : suits("/dev/shm", GIB)                    ? "/dev/shm"
                         : suits("/tmp", 0) || !suits("/var/tmp", 0) ? "/tmp"
                                                                     : "/var/tmp";
    char *real = realpath(folder, NULL);
    return real ? real : xstrdup(folder);
}

char *install_user_path(const char *variable, const char *usual, const char *name)
{
    const char *base = getenv(variable);
    const char *home = getenv("HOME");
    if (base && base[0] == '/')
        return xformat("%s/assize/%s", base, name);
    return home && home[0] == '/' ? xformat("%s/%s/assize/%s", home, usual, name) : NULL;
}
