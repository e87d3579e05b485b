#include "judge/sandbox/helper/helper.h"

#include "core/clock.h"
#include "judge/sandbox/cookie.h"
#include "judge/sandbox/shortage.h"

#include <errno.h>
#include <fcntl.h>
#include <sched.h>
#include <signal.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

enum { MOST_OPEN_FILES = 64, MOST_OPEN_FILES_FORKING = 256, MOST_BUSY_TRIES = 2000 };

struct child_setup {
    const struct helper *helper;
    struct helper_job *job;
    char *words[WIRE_MOST_WORDS + 2];
};

bool job_fault(struct helper_job *job, const char *action)
{
    job->reply.fault_errno = errno;
    strncpy(job->reply.fault, action, sizeof job->reply.fault - 1);
    return false;
}

static bool set_limit(int resource, int64_t value)
{
    struct rlimit limit = {(rlim_t)value, (rlim_t)value};
    return cookie_call(SYS_prlimit64, 0, resource, (long)&limit, 0) == 0;
}

/* Sets `wanted`, or keeps a lower inherited limit if that is at least `least`. */
static bool set_backstop(int resource, int64_t wanted, int64_t least)
{
    struct rlimit inherited;
    return set_limit(resource, wanted) ||
           (getrlimit(resource, &inherited) == 0 && inherited.rlim_max >= (rlim_t)least &&
            set_limit(resource, (int64_t)inherited.rlim_max));
}

static bool set_limits(const struct helper *helper, struct helper_job *job)
{
    const struct limits *limits = &job->request.limits;
    int64_t seconds = limits->time / SECOND;
    if (!set_limit(RLIMIT_STACK, limits->stack))
        return job_fault(job, "raise the stack limit (see `ulimit -Hs`, or use --stack)");
    /* One byte over, so that a file's size shows whether the limit was passed. */
    if (!set_limit(RLIMIT_FSIZE, limits->output + 1))
        return job_fault(job, "raise the file size limit (see `ulimit -Hf`)");
    if (!set_backstop(RLIMIT_CPU, seconds + 3, seconds + 1))
        return job_fault(job, "raise the CPU time limit (see `ulimit -Ht`)");
    if (!set_backstop(RLIMIT_NOFILE, helper->forking ? MOST_OPEN_FILES_FORKING : MOST_OPEN_FILES,
                      MOST_OPEN_FILES))
        return job_fault(job, "raise the limit on open files (see `ulimit -Hn`)");
    /* For compilers only, since it also counts memory that is reserved and never used. */
    if (job->request.is_compiler)
        set_backstop(RLIMIT_DATA, 4 * limits->memory, 0);
    return true;
}

static bool confine(const struct helper *helper, struct helper_job *job)
{
    const struct wire_request *request = &job->request;
    errno = helper->filter_errno;
    if (errno == EBUSY)
        return job_fault(job,
                         "hide files, as this container watches system calls (see --limits-only)");
    if (errno)
        return (!request->confined && !is_shortage(errno)) ||
               job_fault(job, "load the seccomp filter");
    if (request->confined &&
        cookie_call(SYS_landlock_restrict_self, job->fds[WIRE_RULESET], 0, 0, 0) != 0)
        return job_fault(job, "enter the Landlock domain");
    return request->signals_scoped || privilege_keep_signals_inside() ||
           job_fault(job, "load the signal filter");
}

static bool prepare(const struct helper *helper, struct helper_job *job)
{
    /* The helper may have died before the death signal was set. */
    if (cookie_call(SYS_prctl, PR_SET_PDEATHSIG, SIGKILL, 0, 0) != 0 || getppid() != helper->pid ||
        cookie_call(SYS_setpgid, 0, 0, 0, 0) != 0)
        return job_fault(job, "tie the run to its helper");
    for (int fd = WIRE_STDIN; fd <= WIRE_STDERR; fd++)
        if (dup2(job->fds[fd], fd) != fd)
            return job_fault(job, "redirect the run");
    if (fchdir(job->fds[WIRE_FOLDER]) != 0)
        return job_fault(job, "enter the run's folder");
    return set_limits(helper, job) && confine(helper, job);
}

/* Runs in the helper's memory while the helper waits, so it reports by writing to the job. */
static int become_program(void *argument)
{
    struct child_setup *launch = argument;
    struct helper_job *job = launch->job;
    if (prepare(launch->helper, job)) {
        char **variables = launch->words + job->request.argument_count + 1;
        /* Another helper, while it starts, briefly holds the descriptor that wrote the program. */
        for (int tries = 0; tries < MOST_BUSY_TRIES; tries++) {
            syscall(SYS_execveat, job->fds[WIRE_PROGRAM], "", launch->words, variables,
                    AT_EMPTY_PATH, sandbox_cookie);
            if (errno != ETXTBSY)
                break;
            usleep(MILLISECOND);
        }
        /* A script cannot start from a descriptor that closes on exec. */
        if (errno == ENOENT)
            cookie_call(SYS_execve, (long)launch->words[0], (long)launch->words, (long)variables,
                        0);
        if (is_shortage(errno) || errno == EAGAIN || errno == EIO || errno == ETXTBSY)
            job_fault(job, "load the program");
        else
            job->reply.result.exec_errno = errno;
    }
    _exit(127);
}

pid_t spawn(const struct helper *helper, struct helper_job *job)
{
    static char stack[32 * 1024] __attribute__((aligned(16)));
    struct child_setup launch;
    launch.helper = helper;
    launch.job = job;
    char *word = job->request.words;
    char **slot = launch.words;
    for (int i = 0; i < job->request.argument_count + job->request.variable_count; i++) {
        if (i == job->request.argument_count)
            *slot++ = NULL;
        *slot++ = word;
        word += strlen(word) + 1;
    }
    slot[0] = slot[1] = NULL;

    /* Where huge pages are on, each touched byte of a large array would cost 2 MiB. The run
     * inherits this setting. */
    cookie_call(SYS_prctl, PR_SET_THP_DISABLE, !job->request.huge_pages, 0, 0);
    /* The cookie goes where clone would put a thread id, had we asked for one. */
    pid_t child = clone(become_program, stack + sizeof stack, CLONE_VM | CLONE_VFORK | SIGCHLD,
                        &launch, (unsigned long)sandbox_cookie);
    if (child < 0)
        job_fault(job, "start a process");
    return child;
}
