/* The system call policy. Runs at build time and prints the filters as C arrays, so that no run
 * waits for libseccomp. Whatever is not listed fails with ENOSYS, which every libc expects of an
 * old kernel, so the probes that runtimes make as they start cost nothing and are never named.
 * A call from another architecture, x32 included, kills the process. */
#include "judge/sandbox/cookie.h"
#include "judge/sandbox/path_calls.h"
#include "judge/sandbox/run.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/close_range.h>
#include <linux/filter.h>
#include <sched.h>
#include <seccomp.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <unistd.h>

/* None of these takes a path: path_calls.h has those. Changes to modes, owners, attributes and
 * times are absent because Landlock does not guard them. So are memfd, System V IPC, sockets and
 * fallocate, which hold memory or disk that no limit would see. */
static const char for_every_run[] =
    "read readv pread64 preadv preadv2 write writev pwrite64 pwritev pwritev2 lseek "
    "sendfile copy_file_range close dup dup2 dup3 ftruncate "
    "umask getcwd fchdir getdents getdents64 fstat fstatfs fadvise64 "
    "brk munmap mremap mprotect madvise msync mincore membarrier "
    "futex set_robust_list set_tid_address rseq arch_prctl "
    "sched_yield sched_getaffinity sched_getparam sched_getscheduler sched_get_priority_max "
    "sched_get_priority_min getcpu getpriority "
    "rt_sigprocmask rt_sigreturn rt_sigsuspend rt_sigpending "
    "rt_sigtimedwait sigaltstack restart_syscall pause alarm setitimer getitimer "
    "clock_gettime clock_getres gettimeofday time times nanosleep clock_nanosleep "
    "poll ppoll select pselect6 "
    "epoll_create epoll_create1 epoll_ctl epoll_wait epoll_pwait eventfd2 pipe pipe2 "
    "getpid gettid getppid getpgrp getuid geteuid getgid getegid "
    "getresuid getresgid getgroups getrlimit getrusage uname "
    "sysinfo getrandom wait4 waitid exit exit_group";

/* Kept inside the run by Landlock, or else by the own_signals filter. */
static const char signalling[] = "kill tkill tgkill";

/* They report success and do nothing: a lock or a flush would only hold up other runs. */
static const char pretended[] = "flock fsync fdatasync sync syncfs";

static const char for_forking_runs[] = "fork vfork";

/* A program makes these only on purpose. They go to the helper, which refuses them by name. */
static const char refused_by_name[] =
    "memfd_create shmget semget msgget mq_open mlock mlock2 mlockall timer_create timerfd_create "
    "signalfd4 inotify_init inotify_init1 io_setup io_uring_setup splice vmsplice tee "
    "link linkat symlink symlinkat mknod mknodat truncate chown fchown lchown fchownat "
    "utime utimes utimensat setxattr fsetxattr setsid setpriority sched_setaffinity "
    "sched_setscheduler personality ptrace perf_event_open "
    "unshare chroot mount setuid setgid";
/* Linkers try these on every program that they write. */
static const char changing_modes[] = "chmod fchmod fchmodat";
/* The helper reads paths with these, which have no spare argument for the cookie. Landlock keeps
 * a run's use of them inside the run. */
static const char copying_memory[] = "process_vm_readv process_vm_writev";
/* The helper refuses these in some cases only. */
static const char sometimes_passed[] =
    "clone mmap fcntl open openat mkdir mkdirat chdir execve socket socketpair";

static const char for_the_helper[] =
    "recvmsg pidfd_open setpgid prctl seccomp landlock_restrict_self ioctl execveat prlimit64";

static const unsigned long harmless_ioctls[] = {TCGETS,  TIOCGWINSZ, FIONREAD,
                                                FIONBIO, FIOCLEX,    FIONCLEX};
/* Not F_SETOWN, which sends signals, nor leases or locks. */
static const int harmless_fcntls[] = {F_GETFD, F_SETFD, F_GETFL, F_SETFL, F_DUPFD, F_DUPFD_CLOEXEC};

static const int locking_fcntls[] = {F_SETLK, F_SETLKW, F_OFD_SETLK, F_OFD_SETLKW};

#define COUNT(array) (sizeof(array) / sizeof *(array))
#define COOKIE ((uint64_t)COOKIE_PLACEHOLDER_HIGH << 32 | COOKIE_PLACEHOLDER_LOW)
#define NAMELESS (O_TMPFILE & ~O_DIRECTORY)

#define MASKED(argument, mask, value)                                                              \
    {                                                                                              \
        argument, SCMP_CMP_MASKED_EQ, mask, value                                                  \
    }
#define EQUALS_INT(argument, value) MASKED(argument, UINT32_MAX, value)
#define IS(argument, value)                                                                        \
    {                                                                                              \
        argument, SCMP_CMP_EQ, value, 0                                                            \
    }
#define IS_NOT(argument, value)                                                                    \
    {                                                                                              \
        argument, SCMP_CMP_NE, value, 0                                                            \
    }

/* All of a rule's conditions must hold. libseccomp keeps no order among rules, so two rules with
 * different actions must never match the same call. */
struct conditions {
    unsigned count;
    const struct scmp_arg_cmp *items;
};

#define ALWAYS ((struct conditions){0, NULL})
#define WHEN(...)                                                                                  \
    ((struct conditions){COUNT(((struct scmp_arg_cmp[]){__VA_ARGS__})),                            \
                         (struct scmp_arg_cmp[]){__VA_ARGS__}})

static void require(bool done, const char *what)
{
    if (!done) {
        fprintf(stderr, "cannot build the seccomp filter: %s\n", what);
        exit(1);
    }
}

struct call {
    char name[32];
    int number;
};

/* Takes the next of the named calls that this architecture has. The others have negative numbers.
 * So have socket calls wherever socketcall exists, which is why configure refuses such machines. */
static bool next_call(const char **names, struct call *call)
{
    while (**names) {
        size_t length = strcspn(*names, " ");
        snprintf(call->name, sizeof call->name, "%.*s", (int)length, *names);
        *names += length + ((*names)[length] == ' ');
        call->number = seccomp_syscall_resolve_name(call->name);
        require(call->number != __NR_SCMP_ERROR, call->name);
        if (call->number >= 0)
            return true;
    }
    return false;
}

static void add_rules(scmp_filter_ctx filter, uint32_t action, const char *names,
                      struct conditions when)
{
    for (struct call call; next_call(&names, &call);)
        require(seccomp_rule_add_array(filter, action, call.number, when.count, when.items) == 0,
                call.name);
}

static void allow(scmp_filter_ctx filter, const char *names, struct conditions when)
{
    add_rules(filter, SCMP_ACT_ALLOW, names, when);
}

static void pretend(scmp_filter_ctx filter, const char *names, struct conditions when)
{
    add_rules(filter, SCMP_ACT_ERRNO(0), names, when);
}

/* The helper obeys the same filter, and would wait for itself if it made such a call. */
static void pass_to_helper(scmp_filter_ctx filter, const char *names, struct conditions when)
{
    add_rules(filter, SCMP_ACT_NOTIFY, names, when);
}

static void add_path_rule(scmp_filter_ctx filter, uint32_t action, const struct path_call *call,
                          struct conditions when)
{
    require(seccomp_rule_add_array(filter, action, call->number, when.count, when.items) == 0,
            "a call that takes a path");
}

/* With no files to hide, the helper only counts folders and serves tmpfile(). */
static void add_paths(scmp_filter_ctx filter, bool forking, bool hides_files)
{
    add_rules(filter, hides_files ? SCMP_ACT_ALLOW : SCMP_ACT_NOTIFY, copying_memory, ALWAYS);
    for (const struct path_call *call = path_calls; call < path_calls + COUNT(path_calls); call++) {
        unsigned flags = (unsigned)call->flags_argument;
        if (hides_files || (call->action == PATH_MKDIR && !forking)) {
            add_path_rule(filter, SCMP_ACT_NOTIFY, call, WHEN(IS_NOT(COOKIE_ARGUMENT, COOKIE)));
            add_path_rule(filter, SCMP_ACT_ALLOW, call, WHEN(IS(COOKIE_ARGUMENT, COOKIE)));
        } else if (call->action == PATH_OPEN && flags) {
            add_path_rule(filter, SCMP_ACT_ALLOW, call, WHEN(MASKED(flags, NAMELESS, 0)));
            add_path_rule(filter, SCMP_ACT_NOTIFY, call,
                          WHEN(MASKED(flags, NAMELESS, NAMELESS), IS_NOT(COOKIE_ARGUMENT, COOKIE)));
            add_path_rule(filter, SCMP_ACT_ALLOW, call, WHEN(IS(COOKIE_ARGUMENT, COOKIE)));
        } else {
            add_path_rule(filter, SCMP_ACT_ALLOW, call, ALWAYS);
        }
    }
}

static void add_files(scmp_filter_ctx filter)
{
    for (size_t i = 0; i < COUNT(harmless_ioctls); i++)
        allow(filter, "ioctl", WHEN(EQUALS_INT(1, harmless_ioctls[i])));
    for (size_t i = 0; i < COUNT(harmless_fcntls); i++)
        allow(filter, "fcntl", WHEN(EQUALS_INT(1, harmless_fcntls[i])));
    for (size_t i = 0; i < COUNT(locking_fcntls); i++)
        pass_to_helper(filter, "fcntl", WHEN(EQUALS_INT(1, locking_fcntls[i])));
    /* With a table of descriptors for each thread, a run could hold far more files and pipes. */
    allow(filter, "close_range", WHEN(MASKED(2, CLOSE_RANGE_UNSHARE, 0)));
    /* On this error posix_fallocate writes the bytes instead. */
    add_rules(filter, SCMP_ACT_ERRNO(EOPNOTSUPP), "fallocate", ALWAYS);
}

/* Contest code often raises its stack limit, and Python ends with an error if that fails. */
static void add_limits(scmp_filter_ctx filter)
{
    allow(filter, "setrlimit", WHEN(IS_NOT(0, RLIMIT_STACK)));
    pretend(filter, "setrlimit", WHEN(IS(0, RLIMIT_STACK)));
    allow(filter, "prlimit64", WHEN(EQUALS_INT(0, 0), IS_NOT(1, RLIMIT_STACK)));
    allow(filter, "prlimit64", WHEN(EQUALS_INT(0, 0), IS(2, 0)));
    pretend(filter, "prlimit64",
            WHEN(IS(1, RLIMIT_STACK), IS_NOT(2, 0), IS_NOT(COOKIE_ARGUMENT, COOKIE)));
}

static void add_processes(scmp_filter_ctx filter, bool forking)
{
    const uint64_t forbidden = CLONE_NEWNS | CLONE_NEWCGROUP | CLONE_NEWUTS | CLONE_NEWIPC |
                               CLONE_NEWUSER | CLONE_NEWPID | CLONE_NEWNET | CLONE_PARENT;
    const uint64_t thread = CLONE_THREAD | CLONE_FILES;
    const uint64_t shared_pages = MAP_SHARED | MAP_ANONYMOUS;
    if (forking) {
        allow(filter, for_forking_runs, ALWAYS);
        allow(filter, "clone", WHEN(MASKED(0, forbidden, 0)));
        allow(filter, "mmap", ALWAYS);
        return;
    }
    pass_to_helper(filter, for_forking_runs, ALWAYS);
    pass_to_helper(filter, changing_modes, ALWAYS);
    allow(filter, "clone", WHEN(MASKED(0, forbidden | thread, thread)));
    pass_to_helper(filter, "clone",
                   WHEN(MASKED(0, CLONE_THREAD, 0), IS_NOT(COOKIE_CLONE_ARGUMENT, COOKIE)));
    /* Shared anonymous pages outlive their mapping, and so leave the resident set. */
    allow(filter, "mmap", WHEN(MASKED(3, MAP_SHARED, 0)));
    allow(filter, "mmap", WHEN(MASKED(3, MAP_ANONYMOUS, 0)));
    pass_to_helper(filter, "mmap", WHEN(MASKED(3, shared_pages, shared_pages)));
}

/* The helper adjusts a handler for SIGCHLD: see restart_after_children. */
static void add_signal_handlers(scmp_filter_ctx filter, bool adjusted)
{
    allow(filter, "rt_sigaction", adjusted ? WHEN(IS_NOT(0, SIGCHLD)) : ALWAYS);
    if (adjusted) {
        allow(filter, "rt_sigaction", WHEN(IS(0, SIGCHLD), IS(1, 0)));
        pass_to_helper(filter, "rt_sigaction", WHEN(IS(0, SIGCHLD), IS_NOT(1, 0)));
    }
}

/* libc tries a local socket to look up a user's name, and the JVM tries the others as it opens its
 * first file channel. */
static void add_sockets(scmp_filter_ctx filter, enum run_profile profile)
{
    /* rustc hears through a socket pair whether its linker started. */
    if (profile == PROFILE_FORKING)
        allow(filter, "recvfrom", ALWAYS);
    if (profile >= PROFILE_SOCKET_PAIRS) {
        allow(filter, "socketpair", WHEN(EQUALS_INT(0, AF_UNIX)));
        return;
    }
    pass_to_helper(filter, "socketpair", ALWAYS);
    pass_to_helper(filter, "socket", WHEN(IS_NOT(0, AF_UNIX)));
}

static scmp_filter_ctx run_filter(enum run_profile profile, bool hides_files)
{
    scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ERRNO(ENOSYS));
    require(filter, "seccomp_init");
    allow(filter, for_every_run, ALWAYS);
    allow(filter, signalling, ALWAYS);
    allow(filter, "prctl", WHEN(EQUALS_INT(0, PR_SET_NAME)));
    pretend(filter, pretended, ALWAYS);
    pass_to_helper(filter, refused_by_name, ALWAYS);
    add_paths(filter, profile == PROFILE_FORKING, hides_files);
    add_files(filter);
    add_limits(filter);
    add_processes(filter, profile == PROFILE_FORKING);
    add_signal_handlers(filter, profile == PROFILE_FORKING && hides_files);
    add_sockets(filter, profile);
    allow(filter, for_the_helper, WHEN(IS(COOKIE_ARGUMENT, COOKIE)));
    allow(filter, "clone", WHEN(IS(COOKIE_CLONE_ARGUMENT, COOKIE)));
    return filter;
}

static scmp_filter_ctx own_signals_filter(void)
{
    scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ALLOW);
    require(filter, "seccomp_init");
    add_rules(filter, SCMP_ACT_ERRNO(EPERM), signalling, WHEN(IS_NOT(0, PID_PLACEHOLDER)));
    return filter;
}

static void print_filter(const char *name, scmp_filter_ctx filter)
{
    FILE *program = tmpfile();
    require(program, "tmpfile");
    require(seccomp_attr_set(filter, SCMP_FLTATR_ACT_BADARCH, SCMP_ACT_KILL_PROCESS) == 0,
            "bad architecture");
    /* A binary tree, which also shortens the kernel's work of loading it. */
    require(seccomp_attr_set(filter, SCMP_FLTATR_CTL_OPTIMIZE, 2) == 0, "optimise");
    require(seccomp_export_bpf(filter, fileno(program)) == 0, "export");
    rewind(program);
    printf("static struct sock_filter %s[] = {\n", name);
    for (struct sock_filter step; fread(&step, sizeof step, 1, program) == 1;)
        printf("    {%#x, %u, %u, %#x},\n", step.code, step.jt, step.jf, step.k);
    printf("};\n");
    fclose(program);
    seccomp_release(filter);
}

static void print_passed_calls(void)
{
    const char *lists[] = {for_forking_runs, refused_by_name, changing_modes, copying_memory,
                           sometimes_passed};
    printf("static const struct { int number; char name[20]; } passed_calls[] = {\n");
    for (size_t i = 0; i < COUNT(lists); i++)
        for (struct call call; next_call(&lists[i], &call);)
            printf("    {%d, \"%s\"},\n", call.number, call.name);
    printf("};\n");
}

static void print_run_filters(void)
{
    for (int i = 0; i < 2 * PROFILE_COUNT; i++) {
        char name[32];
        snprintf(name, sizeof name, "filter_%d", i);
        print_filter(name, run_filter(i % PROFILE_COUNT, i / PROFILE_COUNT));
    }
    printf("static const struct sock_fprog run_filters[2][PROFILE_COUNT] = {\n");
    for (int i = 0; i < 2 * PROFILE_COUNT; i++)
        printf("    [%d][%d] = {COUNT_OF(filter_%d), filter_%d},\n", i / PROFILE_COUNT,
               i % PROFILE_COUNT, i, i);
    printf("};\n");
}

int main(void)
{
    /* Otherwise libseccomp asks the kernel that builds us which actions exist. */
    require(seccomp_api_set(5) == 0, "seccomp_api_set");
    print_passed_calls();
    print_run_filters();
    print_filter("own_signals_filter", own_signals_filter());
    return fflush(stdout) != 0;
}
