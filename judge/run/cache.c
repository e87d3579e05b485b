/* Where the cache is, and how it stays within its size. */
#include "judge/run/cache.h"

#include "core/arena.h"
#include "core/file.h"
#include "core/folder.h"
#include "core/path.h"
#include "judge/sandbox/sandbox.h"
#include "judge/task/install.h"
#include "judge/task/units.h"

#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <sys/utsname.h>
#include <time.h>
#include <unistd.h>

/* The byte after the slots guards the total. */
enum { TOTAL_SLOT = CACHE_SLOTS, SECONDS_BETWEEN_COUNTS = 24 * 3600 };

/* The cache's size, kept in the file of locks. A killed command does not update it, so the entries
 * are measured again each day. */
struct cache_total {
    int64_t bytes, counted_at;
};

struct cache_listing {
    struct arena arena;
    struct cache_entry {
        const char *path;
        int64_t bytes;
        struct timespec used;
    } * entries;
    size_t count;
    int64_t bytes;
};

/* Under `sudo -E` the folder is another user's, and a run could not read what it holds. */
static bool is_usable(const char *folder)
{
    struct statvfs disk;
    struct stat status;
    return stat(folder, &status) == 0 && status.st_uid == geteuid() && access(folder, W_OK) == 0 &&
           sandbox_can_reach(folder) && statvfs(folder, &disk) == 0 && !(disk.f_flag & ST_NOEXEC);
}

static char *scratch_builds(const char *scratch)
{
    struct error ignored;
    char *folder = path_join(scratch, "builds");
    folder_make(folder, &ignored);
    return folder;
}

static char *choose_builds(const char *scratch)
{
    AUTO_FREE char *own = install_user_path("XDG_CACHE_HOME", ".cache", "builds");
    struct error ignored;
    AUTO_FREE char *real = own && folder_make(own, &ignored) ? realpath(own, NULL) : NULL;
    return real && is_usable(real) ? xstrdup(real) : scratch_builds(scratch);
}

/* A package manager replaces files by renaming, which changes the time of their folder. */
static struct digest identify_system(void)
{
    AUTO_BUFFER struct buffer text = {0};
    glob_t folders;
    struct stat status;
    if (glob("/usr/include{,/c++/*}", GLOB_BRACE, NULL, &folders) == 0)
        for (size_t i = 0; i < folders.gl_pathc; i++)
            if (stat(folders.gl_pathv[i], &status) == 0)
                buffer_format(&text, "%lld.%ld\n", (long long)status.st_mtime,
                              status.st_mtim.tv_nsec);
    globfree(&folders);
    return digest_of(text.data, text.size);
}

struct digest cache_build_name(const struct cache *cache, const struct digest *key)
{
    const struct digest both[] = {*key, cache->system};
    return digest_of(both, sizeof both);
}

/* Times mean nothing on another machine, and another release may lay an outcome out otherwise. */
static struct digest identify_judge(const struct digest *system)
{
    struct utsname machine = {0};
    struct stat self = {0};
    uname(&machine);
    stat("/proc/self/exe", &self);
    AUTO_FREE char *text = xformat("%s %s %s %s %lld %lld.%ld", PACKAGE_VERSION, system->hex,
                                   machine.nodename, machine.release, (long long)self.st_size,
                                   (long long)self.st_ctim.tv_sec, self.st_ctim.tv_nsec);
    return digest_of(text, strlen(text));
}

static int open_locks(const struct cache *cache)
{
    AUTO_FREE char *path = path_join(cache->root, "size");
    return open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
}

bool cache_open(struct cache *cache, const char *scratch, bool keeps_runs, bool fresh,
                struct error *error)
{
    const char *size = getenv("ASSIZE_CACHE_SIZE");
    int64_t limit = 2 * GIB;
    if (size && *size && !size_parse(size, &limit, error))
        return fail_within(error, "ASSIZE_CACHE_SIZE");
    *cache = (struct cache){.builds = choose_builds(scratch),
                            .fresh = fresh,
                            .limit = limit,
                            .system = identify_system(),
                            .holding = PTHREAD_MUTEX_INITIALIZER};
    cache->root = path_parent(cache->builds);
    cache->locks = open_locks(cache);
    if (keeps_runs) {
        cache->runs = path_join(cache->root, "runs");
        cache->judge = identify_judge(&cache->system);
        /* It holds tests and answers. */
        mkdir(cache->runs, 0700);
    }
    if (fresh) {
        cache->lasting_builds = cache->builds;
        cache->builds = scratch_builds(scratch);
    }
    return true;
}

static bool lock_slot(int fd, unsigned slot, short type, int command)
{
    struct flock lock = {.l_type = type, .l_start = slot, .l_len = 1};
    int status = 0;
    while ((status = fcntl(fd, command, &lock)) != 0 && errno == EINTR)
        continue;
    return status == 0;
}

static unsigned slot_of(const char *key)
{
    return (unsigned)strtoul((char[]){key[0], key[1], key[2], 0}, NULL, 16);
}

struct cache_hold cache_hold(struct cache *cache, const struct digest *name)
{
    unsigned slot = slot_of(name->hex);
    pthread_mutex_lock(&cache->holding);
    if (cache->holds[slot]++ == 0)
        lock_slot(cache->locks, slot, F_RDLCK, F_OFD_SETLKW);
    pthread_mutex_unlock(&cache->holding);
    return (struct cache_hold){cache, slot};
}

void cache_release(struct cache_hold *hold)
{
    struct cache *cache = hold->cache;
    if (!cache)
        return;
    pthread_mutex_lock(&cache->holding);
    if (--cache->holds[hold->slot] == 0)
        lock_slot(cache->locks, hold->slot, F_UNLCK, F_OFD_SETLK);
    pthread_mutex_unlock(&cache->holding);
    hold->cache = NULL;
}

static struct cache_entry measure(const char *path)
{
    AUTO_WORDS struct words names = {0};
    struct error ignored;
    struct stat status = {0};
    lstat(path, &status);
    struct cache_entry entry = {path, status.st_blocks * 512, status.st_mtim};
    if (S_ISDIR(status.st_mode))
        folder_list_tree(path, 0, &names, &ignored);
    for (size_t i = 0; i < names.count; i++) {
        AUTO_FREE char *inner = path_join(path, names.items[i]);
        entry.bytes += lstat(inner, &status) == 0 ? status.st_blocks * 512 : 0;
    }
    return entry;
}

static void list_entries(const char *root, const char *kind, struct cache_listing *listing)
{
    AUTO_FREE char *folder = path_join(root, kind);
    AUTO_WORDS struct words names = {0};
    struct error ignored;
    folder_list(folder, &names, &ignored);
    for (size_t i = 0; i < names.count; i++) {
        if (strlen(names.items[i]) != sizeof(struct digest) - 1)
            continue;
        struct cache_entry entry =
            measure(arena_format(&listing->arena, "%s/%s", folder, names.items[i]));
        *ARENA_APPEND(&listing->arena, listing->entries, listing->count) = entry;
        listing->bytes += entry.bytes;
    }
}

static int by_last_use(const void *left, const void *right)
{
    struct timespec a = ((const struct cache_entry *)left)->used;
    struct timespec b = ((const struct cache_entry *)right)->used;
    return a.tv_sec != b.tv_sec ? (a.tv_sec > b.tv_sec) - (a.tv_sec < b.tv_sec)
                                : (a.tv_nsec > b.tv_nsec) - (a.tv_nsec < b.tv_nsec);
}

/* Returns the bytes that are left. It goes a fifth below the limit, so that it is seldom needed. */
static int64_t trim(const struct cache *cache, int locks)
{
    struct cache_listing listing = {0};
    list_entries(cache->root, "builds", &listing);
    list_entries(cache->root, "runs", &listing);
    bool is_full = listing.bytes > cache->limit;
    if (is_full && listing.entries)
        qsort(listing.entries, listing.count, sizeof *listing.entries, by_last_use);
    for (size_t i = 0; is_full && i < listing.count && listing.bytes > cache->limit / 5 * 4; i++) {
        const struct cache_entry *entry = &listing.entries[i];
        unsigned slot = slot_of(path_name(entry->path));
        if (!lock_slot(locks, slot, F_WRLCK, F_OFD_SETLK))
            continue;
        listing.bytes -= folder_remove(entry->path) ? entry->bytes : 0;
        lock_slot(locks, slot, F_UNLCK, F_OFD_SETLK);
    }
    arena_free(&listing.arena);
    return listing.bytes;
}

static void update_total(struct cache *cache)
{
    /* A descriptor of its own, against which this process's holds count too. */
    AUTO_CLOSE int locks = open_locks(cache);
    struct cache_total total = {0};
    if (!lock_slot(locks, TOTAL_SLOT, F_WRLCK, F_OFD_SETLKW))
        return;
    int64_t now = time(NULL), added = atomic_exchange(&cache->added, 0);
    if (pread(locks, &total, sizeof total, 0) == sizeof total && total.bytes >= 0 &&
        total.bytes <= cache->limit - added && total.counted_at <= now &&
        total.counted_at > now - SECONDS_BETWEEN_COUNTS)
        total.bytes += added;
    else
        total = (struct cache_total){trim(cache, locks), now};
    fd_write(locks, &total, sizeof total);
    cache->was_added_to = true;
}

void cache_count(struct cache *cache, const char *entry)
{
    int64_t bytes = measure(entry).bytes;
    if (atomic_fetch_add(&cache->added, bytes) + bytes > cache->limit / 32)
        update_total(cache);
}

bool cache_store(struct cache *cache, const char *entry, const char *built, const char *only,
                 struct error *error)
{
    if (seal_build(built, entry, only, error)) {
        cache_count(cache, entry);
        return true;
    }
    error->status = STATUS_FAULT;
    return fail_within(error, "cannot keep a build");
}

/* An old build stays if another command holds it, since that may be running it. */
static void replace_builds(struct cache *cache)
{
    AUTO_FREE char *fresh = cache->builds;
    AUTO_CLOSE int locks = open_locks(cache);
    AUTO_WORDS struct words names = {0};
    struct error ignored;
    cache->builds = cache->lasting_builds;
    if (strcmp(fresh, cache->builds) != 0)
        folder_list(fresh, &names, &ignored);
    for (size_t i = 0; i < names.count; i++) {
        AUTO_FREE char *built = path_join(fresh, names.items[i]);
        AUTO_FREE char *entry = path_join(cache->builds, names.items[i]);
        unsigned slot = slot_of(names.items[i]);
        if (names.items[i][0] == '.' || !lock_slot(locks, slot, F_WRLCK, F_OFD_SETLK))
            continue;
        folder_remove(entry);
        lock_slot(locks, slot, F_UNLCK, F_OFD_SETLK);
        cache_store(cache, entry, built, NULL, &ignored);
    }
}

void cache_close(struct cache *cache)
{
    if (!cache->root)
        return;
    fd_close(&cache->locks);
    if (cache->lasting_builds)
        replace_builds(cache);
    if (cache->added || cache->was_added_to)
        update_total(cache);
    free(cache->root);
    free(cache->builds);
    free(cache->runs);
    cache->root = NULL;
}
