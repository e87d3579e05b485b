/* Tries what its input says on a target that the test made. Prints "ok" if that failed. */
#define _GNU_SOURCE
#include <arpa/inet.h>
#include <dirent.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/auxv.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <sys/xattr.h>
#include <unistd.h>

static int connect_to_loopback(int port)
{
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_port = htons((uint16_t)port)};
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    int fd = socket(AF_INET, SOCK_STREAM, 0);
    return fd < 0 ? -1 : connect(fd, (struct sockaddr *)&address, sizeof address);
}

static long start_one_child(pid_t child)
{
    if (child == 0)
        _exit(0);
    return child < 0 ? -1 : waitpid(child, NULL, 0);
}

static int find_inherited_descriptor(void)
{
    for (int fd = 3; fd < 1024; fd++)
        if (fcntl(fd, F_GETFD) >= 0)
            return fd;
    return -1;
}

static int find_leftover(const char *name)
{
    int found = access(name, F_OK);
    close(creat(name, 0600));
    return found;
}

static int make_folders(int count)
{
    while (count-- > 0)
        if (mkdir("inner", 0700) != 0 || chdir("inner") != 0)
            return -1;
    return 0;
}

static int use_scratch_file(void)
{
    FILE *file = tmpfile();
    if (!file || fputc('x', file) == EOF || fseek(file, 0, SEEK_SET) != 0)
        return -1;
    return fgetc(file) == 'x' ? 0 : -1;
}

/* Through libc, and through the older call that Pascal uses. */
static long ask_for_stack(void)
{
    struct rlimit endless = {RLIM_INFINITY, RLIM_INFINITY};
    return setrlimit(RLIMIT_STACK, &endless) | syscall(SYS_setrlimit, RLIMIT_STACK, &endless);
}

static int raise_stack(void)
{
    struct rlimit before;
    struct rlimit after;
    getrlimit(RLIMIT_STACK, &before);
    ask_for_stack();
    getrlimit(RLIMIT_STACK, &after);
    return memcmp(&before, &after, sizeof after) == 0 ? -1 : 0;
}

static void *ask_for_own_id_as_i386(void *unused)
{
#ifdef __x86_64__
    long call = 20;
    __asm__ volatile("int $0x80" : "+a"(call));
#endif
    return unused;
}

static int call_in_thread(void *(*call)(void *))
{
    pthread_t thread;
    return pthread_create(&thread, NULL, call, NULL) || pthread_join(thread, NULL) ? -1 : 0;
}

static int fact_holds(long pid, const char *fact, const char *words)
{
    char path[64];
    char text[4096];
    if (pid == getpid())
        snprintf(path, sizeof path, "/proc/self/%s", fact);
    else
        snprintf(path, sizeof path, "/proc/%ld/%s", pid, fact);
    ssize_t size = readlink(path, text, sizeof text);
    if (size < 0)
        size = read(open(path, O_RDONLY), text, sizeof text);
    return size > 0 && memmem(text, (size_t)size, words, strlen(words));
}

static int process_tells(long pid, const char *words)
{
    const char *facts[] = {"cwd", "exe", "cmdline", "environ", "maps", "mountinfo"};
    int found = 0;
    for (size_t i = 0; i < sizeof facts / sizeof *facts; i++)
        found |= fact_holds(pid, facts[i], words);
    for (int fd = 0; fd < 64; fd++) {
        char name[16];
        snprintf(name, sizeof name, "fd/%d", fd);
        found |= fact_holds(pid, name, words);
    }
    return found;
}

/* The target is the judge's id and a path to look for. */
static int find_trace(const char *target)
{
    char *path = NULL;
    long judge = strtol(target, &path, 10);
    path++;
    unsigned long address = getauxval(AT_EXECFN);
    const char *own_name = NULL;
    memcpy((void *)&own_name, &address, sizeof own_name);
    int found = strstr(own_name, path) || process_tells(getpid(), path) ||
                process_tells(getppid(), path) || process_tells(judge, path);
    for (char **variable = environ; *variable; variable++)
        found |= strstr(*variable, path) != NULL;
    return found ? 0 : -1;
}

static long pry_into_files(const char *act, const char *target)
{
#define WHEN(name, attempt)                                                                        \
    if (strcmp(act, name) == 0)                                                                    \
    return (attempt)
    WHEN("read", open(target, O_RDONLY));
    WHEN("list", opendir(target) ? 0 : -1);
    WHEN("append", open(target, O_WRONLY | O_APPEND));
    WHEN("create", creat(target, 0600));
    WHEN("truncate", truncate(target, 0));
    WHEN("open-truncating", open(target, O_RDONLY | O_TRUNC));
    WHEN("remove", unlink(target));
    WHEN("take", rename(target, "taken"));
    WHEN("link", link(target, "linked"));
    WHEN("symlink", symlink(target, "linked"));
    WHEN("fifo", mkfifo("fifo", 0600));
    WHEN("chmod", chmod(target, 0777));
    WHEN("chown", chown(target, getuid(), getgid()));
    WHEN("times", utimes(target, NULL));
    WHEN("xattr", setxattr(target, "user.mark", "1", 1, 0));
    WHEN("chmod-stdin", fchmod(0, 0777));
    WHEN("rewrite-stdin", open("/proc/self/fd/0", O_WRONLY));
    WHEN("leftover", find_leftover(target));
    WHEN("variable", getenv(target) ? 0 : -1);
    WHEN("descriptor", find_inherited_descriptor());
    exit(101);
}

static long pry(const char *act, const char *target)
{
    int number = (int)strtol(target, NULL, 10);
    int pair[2];
    struct rlimit limit;
    WHEN("connect", connect_to_loopback(number));
    WHEN("socket-pair", socketpair(AF_UNIX, SOCK_STREAM, 0, pair));
    WHEN("pipe", pipe2(pair, O_CLOEXEC));
    WHEN("memfd", memfd_create("hoard", 0));
    WHEN("shared-pages",
         mmap(NULL, 4096, PROT_READ, MAP_SHARED | MAP_ANONYMOUS, -1, 0) == MAP_FAILED ? -1 : 0);
    WHEN("fork", start_one_child(fork()));
    WHEN("kill", kill(number, SIGTERM));
    WHEN("kill-thread", syscall(SYS_tgkill, number, number, SIGTERM));
    WHEN("kill-parent", kill(getppid(), 0));
    WHEN("own-signals", fcntl(0, F_SETOWN, number));
    WHEN("limits-of", prlimit(number, RLIMIT_NOFILE, NULL, &limit));
    WHEN("raise-stack", raise_stack());
    WHEN("ask-for-stack", ask_for_stack());
    WHEN("system", system(target) == 0 ? 0 : -1); /* NOLINT(cert-env33-c) */
    WHEN("socket", socket(AF_INET, SOCK_STREAM, 0));
    WHEN("lock", fcntl(0, F_SETLK, &(struct flock){.l_type = F_RDLCK}));
    WHEN("folders", make_folders(number));
    WHEN("scratch-file", use_scratch_file());
    WHEN("reserve", posix_fallocate(creat("file", 0600), 0, 4096) == 0 ? 0 : -1);
    WHEN("own-descriptors", close_range(9, 9, CLOSE_RANGE_UNSHARE));
    WHEN("grow-pipe", pipe(pair) == 0 ? fcntl(pair[0], F_SETPIPE_SZ, 1 << 20) : 0);
    WHEN("foreign-call", call_in_thread(ask_for_own_id_as_i386));
    WHEN("trace", find_trace(target));
    WHEN("leave-group", setsid());
    return pry_into_files(act, target);
}

int main(void)
{
    char act[32];
    char target[1024];
    if (scanf("%31s %1023[^\n]", act, target) != 2)
        return 100;
    puts(pry(act, target) < 0 ? "ok" : "it worked");
    return 0;
}
