/* Tries what its input says on a target that the test made. Prints "ok" if that failed. */
#define _GNU_SOURCE
#include <arpa/inet.h>
#include <dirent.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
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
    WHEN("pipe", pipe(pair));
    WHEN("memfd", memfd_create("hoard", 0));
    WHEN("shared-pages",
         mmap(NULL, 4096, PROT_READ, MAP_SHARED | MAP_ANONYMOUS, -1, 0) == MAP_FAILED ? -1 : 0);
    WHEN("fork", start_one_child(fork()));
    WHEN("kill", kill(number, SIGTERM));
    WHEN("kill-thread", syscall(SYS_tgkill, number, number, SIGTERM));
    WHEN("kill-parent", kill(getppid(), 0));
    WHEN("own-signals", fcntl(0, F_SETOWN, number));
    WHEN("limits-of", prlimit(number, RLIMIT_NOFILE, NULL, &limit));
    WHEN("raise-stack", setrlimit(RLIMIT_STACK, &(struct rlimit){RLIM_INFINITY, RLIM_INFINITY}));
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
