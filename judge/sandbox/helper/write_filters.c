/* The system call policy. Runs at build time and prints the filters as C arrays, so that no run
 * waits for libseccomp. Whatever is not listed fails with ENOSYS, which every libc expects of an
 * old kernel. A call from another architecture, x32 included, kills the process. */
#include "judge/sandbox/helper/cookie.h"
#include "judge/sandbox/run.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/filter.h>
#include <sched.h>
#include <seccomp.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <unistd.h>

/* Landlock guards the paths that these take. It does not guard chmod, chown, xattrs, times or
 * (on older kernels) truncate, so those are absent. So are memfd, System V IPC, sockets and
 * fallocate, which hold memory or disk that no limit would see. */
static const char for_every_run[] =
    "read readv pread64 preadv preadv2 write writev pwrite64 pwritev pwritev2 lseek _llseek "
    "sendfile sendfile64 copy_file_range close close_range dup dup2 dup3 ftruncate ftruncate64 "
    "creat unlink unlinkat rename renameat renameat2 umask getcwd chdir fchdir getdents getdents64 "
    "stat lstat fstat newfstatat stat64 lstat64 fstat64 fstatat64 statx statfs fstatfs access "
    "faccessat faccessat2 readlink readlinkat fadvise64 "
    "brk munmap mremap mprotect madvise msync mincore membarrier "
    "futex futex_time64 set_robust_list set_tid_address rseq arch_prctl set_thread_area "
    "sched_yield sched_getaffinity sched_getparam sched_getscheduler sched_get_priority_max "
    "sched_get_priority_min getcpu getpriority "
    "rt_sigaction rt_sigprocmask rt_sigreturn sigreturn rt_sigsuspend rt_sigpending "
    "rt_sigtimedwait sigaltstack restart_syscall pause alarm setitimer getitimer "
    "clock_gettime clock_gettime64 clock_getres gettimeofday time times nanosleep clock_nanosleep "
    "clock_nanosleep_time64 poll ppoll ppoll_time64 select _newselect pselect6 "
    "epoll_create1 epoll_ctl epoll_wait epoll_pwait eventfd2 "
    "getpid gettid getppid getpgrp getuid geteuid getgid getegid getuid32 geteuid32 getgid32 "
    "getegid32 getresuid getresgid getgroups getrlimit ugetrlimit setrlimit getrusage uname "
    "sysinfo getrandom execve execveat wait4 waitid exit exit_group";

/* Kept inside the run by Landlock, or else by the own_signals filter. */
static const char signalling[] = "kill tkill tgkill";

/* They report success and do nothing: a lock or a flush would only hold up other runs. */
static const char pretended[] = "flock fsync fdatasync";

static const char for_forking_runs[] = "fork vfork pipe pipe2 mkdir mkdirat rmdir";

static const char for_the_helper[] =
    "recvmsg pidfd_open setpgid prctl seccomp landlock_restrict_self";

static const unsigned long harmless_ioctls[] = {TCGETS,  TIOCGWINSZ, FIONREAD,
                                                FIONBIO, FIOCLEX,    FIONCLEX};
/* Not F_SETOWN, which sends signals, nor leases or locks. */
static const int harmless_fcntls[] = {F_GETFD, F_SETFD, F_GETFL, F_SETFL, F_DUPFD, F_DUPFD_CLOEXEC};

#define MASKED(argument, mask, value) &SCMP_CMP(argument, SCMP_CMP_MASKED_EQ, mask, value)
#define EQUALS_INT(argument, value) MASKED(argument, UINT32_MAX, value)

static void require(bool done, const char *what)
{
    if (!done) {
        fprintf(stderr, "cannot build the seccomp filter: %s\n", what);
        exit(1);
    }
}

/* Adds a rule for each of the named calls that this architecture has. */
static void add_rules(scmp_filter_ctx filter, uint32_t action, const char *names,
                      const struct scmp_arg_cmp *condition)
{
    while (*names) {
        char name[32];
        size_t length = strcspn(names, " ");
        snprintf(name, sizeof name, "%.*s", (int)length, names);
        names += length + (names[length] == ' ');
        int number = seccomp_syscall_resolve_name(name);
        require(number != __NR_SCMP_ERROR, name);
        if (number >= 0)
            require(seccomp_rule_add_array(filter, action, number, condition != NULL, condition) ==
                        0,
                    name);
    }
}

static void allow(scmp_filter_ctx filter, const char *names, const struct scmp_arg_cmp *condition)
{
    add_rules(filter, SCMP_ACT_ALLOW, names, condition);
}

/* Before its third version Landlock lets O_TRUNC empty a file that is not opened for writing. */
static void allow_opening(scmp_filter_ctx filter, const char *name, unsigned flags)
{
    allow(filter, name, MASKED(flags, O_TRUNC, 0));
    allow(filter, name, MASKED(flags, O_ACCMODE, O_WRONLY));
    allow(filter, name, MASKED(flags, O_ACCMODE, O_RDWR));
}

static scmp_filter_ctx run_filter(enum run_profile profile)
{
    bool forking = profile == PROFILE_FORKING;
    const uint64_t cookie = (uint64_t)COOKIE_PLACEHOLDER_HIGH << 32 | COOKIE_PLACEHOLDER_LOW;
    const uint64_t namespaces = CLONE_NEWNS | CLONE_NEWCGROUP | CLONE_NEWUTS | CLONE_NEWIPC |
                                CLONE_NEWUSER | CLONE_NEWPID | CLONE_NEWNET;
    const uint64_t thread = forking ? 0 : CLONE_THREAD | CLONE_FILES;
    scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ERRNO(ENOSYS));
    require(filter, "seccomp_init");

    allow(filter, for_every_run, NULL);
    allow(filter, signalling, NULL);
    add_rules(filter, SCMP_ACT_ERRNO(0), pretended, NULL);
    allow_opening(filter, "open", 1);
    allow_opening(filter, "openat", 2);
    for (size_t i = 0; i < sizeof harmless_ioctls / sizeof *harmless_ioctls; i++)
        allow(filter, "ioctl", EQUALS_INT(1, harmless_ioctls[i]));
    for (size_t i = 0; i < sizeof harmless_fcntls / sizeof *harmless_fcntls; i++)
        allow(filter, "fcntl fcntl64", EQUALS_INT(1, harmless_fcntls[i]));
    allow(filter, "prlimit64", EQUALS_INT(0, 0));
    allow(filter, "prctl", EQUALS_INT(0, PR_SET_NAME));
    allow(filter, "clone", MASKED(0, namespaces | CLONE_PARENT | thread, thread));

    /* Shared anonymous pages outlive their mapping, and so leave the resident set. */
    allow(filter, "mmap mmap2", MASKED(3, MAP_SHARED, 0));
    allow(filter, "mmap mmap2",
          forking ? MASKED(3, MAP_SHARED, MAP_SHARED) : MASKED(3, MAP_ANONYMOUS, 0));
    if (profile >= PROFILE_SOCKET_PAIRS)
        allow(filter, "socketpair", EQUALS_INT(0, AF_UNIX));
    if (forking)
        allow(filter, for_forking_runs, NULL);

    allow(filter, for_the_helper, &SCMP_CMP(COOKIE_ARGUMENT, SCMP_CMP_EQ, cookie));
    allow(filter, "clone", &SCMP_CMP(COOKIE_CLONE_ARGUMENT, SCMP_CMP_EQ, cookie));
    return filter;
}

static scmp_filter_ctx own_signals_filter(void)
{
    scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ALLOW);
    require(filter, "seccomp_init");
    add_rules(filter, SCMP_ACT_ERRNO(EPERM), signalling, &SCMP_A0(SCMP_CMP_NE, PID_PLACEHOLDER));
    return filter;
}

static void print_filter(const char *name, scmp_filter_ctx filter)
{
    FILE *program = tmpfile();
    require(program, "tmpfile");
    require(seccomp_attr_set(filter, SCMP_FLTATR_ACT_BADARCH, SCMP_ACT_KILL) == 0,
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

int main(void)
{
    print_filter("plain_filter", run_filter(PROFILE_PLAIN));
    print_filter("socket_pairs_filter", run_filter(PROFILE_SOCKET_PAIRS));
    print_filter("forking_filter", run_filter(PROFILE_FORKING));
    print_filter("own_signals_filter", own_signals_filter());
    return fflush(stdout) != 0;
}
