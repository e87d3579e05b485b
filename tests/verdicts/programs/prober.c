/* Reads "ACT THREADS FOLDER", and prints "ok" or what went wrong. FOLDER holds the file "there", a
 * link to it called "link", and the folder "inner". */
#define _GNU_SOURCE
#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

enum { MOST = 4096, RACES = 3000 };

#define EXPECT(fact) ((fact) ? (void)0 : give_up(#fact, strerror(errno)))
#define TRY(...) (errors[count++] = syscall(__VA_ARGS__) < 0 ? (char)errno : 0)

static char folder[MOST / 2];
static char contested[MOST];

static void give_up(const char *what, const char *detail)
{
    fprintf(stderr, "%s: %s\n", what, detail);
    exit(1);
}

/* Fills in each call's errno, and returns how many calls there are. */
static size_t try_calls(const char *path, char *errors)
{
    static const long modes[] = {
        O_RDONLY, O_WRONLY, O_PATH, O_DIRECTORY, O_PATH | O_NOFOLLOW, O_CREAT | O_EXCL};
    char *const no_words[] = {NULL};
    long result[MOST / sizeof(long)] = {0}, here = AT_FDCWD;
    size_t count = 0;
    for (size_t i = 0; i < sizeof modes / sizeof *modes; i++)
        TRY(SYS_openat, here, path, modes[i], 0600L);
    TRY(SYS_openat2, here, path, result, 24L);
    TRY(SYS_newfstatat, here, path, result, 0L);
    TRY(SYS_newfstatat, here, path, result, (long)AT_SYMLINK_NOFOLLOW);
    TRY(SYS_newfstatat, 0L, path, result, (long)AT_EMPTY_PATH);
    TRY(SYS_statx, here, path, 0L, (long)STATX_SIZE, result);
    TRY(SYS_statfs, path, result);
    TRY(SYS_faccessat, here, path, (long)F_OK);
    TRY(SYS_faccessat2, here, path, (long)F_OK, 0L);
    TRY(SYS_readlinkat, here, path, result, 99L);
    TRY(SYS_getxattr, path, "user.note", result, 99L);
    TRY(SYS_listxattr, path, result, 99L);
    TRY(SYS_name_to_handle_at, here, path, result, result + 99, 0L);
    TRY(SYS_inotify_add_watch, syscall(SYS_inotify_init1, 0L), path, 1L);
    TRY(SYS_open_tree, here, path, 0L);
    TRY(SYS_mkdirat, here, path, 0700L);
    TRY(SYS_unlinkat, here, path, 0L);
    TRY(SYS_renameat, here, path, here, "taken");
    TRY(SYS_renameat, here, "absent", here, path);
    TRY(SYS_chdir, path);
    TRY(SYS_execve, path, no_words, no_words);
    TRY(SYS_execveat, here, path, no_words, no_words, 0L);
#ifdef SYS_open
    TRY(SYS_open, path, (long)O_PATH);
    TRY(SYS_creat, path, 0600L);
    TRY(SYS_stat, path, result);
    TRY(SYS_lstat, path, result);
    TRY(SYS_access, path, (long)F_OK);
    TRY(SYS_readlink, path, result, 99L);
    TRY(SYS_rmdir, path);
#endif
    return count;
}

/* Every call must fail on what exists just as it does on what does not. */
static void compare(void)
{
    static const char *const routes[] = {"",
                                         "../../../../../../../../../..",
                                         "/usr/lib/../..",
                                         "/proc/self/root",
                                         "/dev/fd/../root",
                                         "/proc/self/cwd/../../../../../../../../../.."};
    static const char *const names[] = {"there", "link", "inner", "there/below",
                                        "inner/../../../../../../../../../../usr/lib"};
    char path[MOST], missing[64], errors[64];
    /* Uses up the folders that a run may make, so that mkdir fails in one way throughout. */
    for (int i = 0; i < 16; i++)
        mkdir("spent", 0700);
    for (size_t i = 0; i < sizeof routes / sizeof *routes; i++)
        for (size_t j = 0; j < sizeof names / sizeof *names; j++) {
            snprintf(path, sizeof path, "%s%s/missing", routes[i], folder);
            size_t count = try_calls(path, missing);
            snprintf(path, sizeof path, "%s%s/%s", routes[i], folder, names[j]);
            try_calls(path, errors);
            if (memchr(errors, 0, count) || memcmp(errors, missing, count) != 0)
                give_up("learned of", path);
        }
    struct stat above;
    EXPECT(stat("..", &above) == 0 && S_ISDIR(above.st_mode));
    EXPECT(above.st_size == 0 && above.st_nlink == 1 && above.st_mtime == 0);
    EXPECT(open("..", O_PATH) < 0);
}

/* Switches the path between "/", which a run may see, and the hidden folder. */
static void *keep_switching(void *unused)
{
    volatile char *second = contested + 1;
    for (char kept = *second;; *second = kept)
        *second = '\0';
    return unused;
}

static void race(void)
{
    pthread_t thread;
    struct stat status;
    char where[MOST];
    snprintf(contested, sizeof contested, "%s/inner", folder);
    EXPECT(stat("/", &status) == 0 && pthread_create(&thread, NULL, keep_switching, NULL) == 0);
    ino_t root = status.st_ino;
    for (int i = 0; i < RACES; i++) {
        EXPECT(stat(contested, &status) != 0 || status.st_ino == root);
        EXPECT(open(contested, O_PATH) < 0);
        EXPECT(chdir(contested) != 0 || !strstr(getcwd(where, sizeof where), "inner"));
    }
}

static void use_own_files(void)
{
    struct stat status;
    char text[MOST];
    int ends[2];
    EXPECT(mkdir("made", 0700) == 0);
    EXPECT(mkdir("made", 0700) != 0 && errno == EEXIST);
    int made = open("made", O_RDONLY | O_DIRECTORY);
    int file = openat(made, "first", O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    EXPECT(write(file, "abc", 3) == 3 && fcntl(file, F_GETFD) == FD_CLOEXEC);
    EXPECT(fstat(file, &status) == 0 && status.st_size == 3);
    EXPECT(rename("made/first", "./made/../made/second") == 0 && access("made/first", F_OK) != 0);
    EXPECT(stat("made/second", &status) == 0 && status.st_size == 3 && status.st_mtime > 0);
    EXPECT(stat("made/second/", &status) != 0 && errno == ENOTDIR);
    EXPECT(realpath("made/second", text) && access(text, R_OK | W_OK) == 0);
    EXPECT(unlinkat(made, "second", 0) == 0 && rmdir("made") == 0);
    EXPECT(realpath("/proc/self/exe", text) && open(text, O_RDONLY) >= 0);
    EXPECT(open(text, O_WRONLY) < 0 && unlink(text) != 0 && rename(text, "taken") != 0);
    EXPECT(read(open("/dev/stdin", O_RDONLY), text, 3) == 3 && memcmp(text, "own", 3) == 0);
    EXPECT(open("/dev/stdin", O_RDWR) < 0 && open("/dev/stdin", O_RDONLY | O_TRUNC) < 0);
    EXPECT(rmdir(getcwd(text, sizeof text)) != 0 && open("../new", O_CREAT, 0600) < 0);
    EXPECT(pipe(ends) == 0 && snprintf(text, sizeof text, "/dev/fd/%d", ends[1]) > 0);
    EXPECT(write(open(text, O_WRONLY), "x", 1) == 1 && read(ends[0], text, 1) == 1);
    EXPECT(stat("/bin/sh", &status) == 0 && status.st_size > 0 && tmpfile());
}

static void *idle(void *unused)
{
    pause();
    return unused;
}

int main(void)
{
    char act[16];
    int threads = 0;
    pthread_t thread;
    EXPECT(scanf("%15s %d %2000[^\n]", act, &threads, folder) == 3); /* NOLINT(cert-err34-c) */
    EXPECT(threads == 1 || pthread_create(&thread, NULL, idle, NULL) == 0);
    if (strcmp(act, "compare") == 0)
        compare();
    else if (strcmp(act, "race") == 0)
        race();
    else
        use_own_files();
    puts("ok");
}
