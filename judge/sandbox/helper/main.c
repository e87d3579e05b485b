#include "judge/sandbox/helper/helper.h"

#include "core/clock.h"
#include "judge/sandbox/cookie.h"
#include "judge/sandbox/helper/view.h"
#include "judge/sandbox/proc.h"
#include "judge/sandbox/shortage.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

static bool close_if_inherited(int folder, const char *name, void *context)
{
    (void)context;
    int fd = (int)strtol(name, NULL, 10);
    if (fd > WIRE_SOCKET && fd != folder)
        close(fd);
    return true;
}

/* Resets what runs would otherwise inherit from whoever started assize. */
static bool forget_the_caller(void)
{
    int fds = open("/proc/self/fd", O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (fds < 0)
        return false;
    proc_each_entry(fds, close_if_inherited, NULL);
    close(fds);
    umask(022);
    /* A limit of 1 turns off even a piped core handler, which ignores a limit of 0. */
    if (setrlimit(RLIMIT_CORE, &(struct rlimit){1, 1}) != 0)
        setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    /* Fixed addresses make a buggy program fail the same way each time. Docker refuses this. */
    personality(ADDR_NO_RANDOMIZE);
    return shortage_take() == 0 && chdir("/") == 0 && fcntl(WIRE_SOCKET, F_SETFD, FD_CLOEXEC) == 0;
}

/* The kernel drops the descriptors that we have no room for, and delivers the rest. */
static void take_descriptors(struct helper_job *job, struct msghdr *message)
{
    const struct cmsghdr *rights = CMSG_FIRSTHDR(message);
    memset(job->fds, -1, sizeof job->fds);
    if (rights)
        memcpy(job->fds, CMSG_DATA(rights), rights->cmsg_len - CMSG_LEN(0));
    if (!rights || message->msg_flags & MSG_CTRUNC) {
        errno = EMFILE;
        job_fault(job, "receive the run's files (see `ulimit -n`)");
    }
}

/* False once the harness is gone. */
static bool receive_job(struct helper_job *job)
{
    for (;;) {
        char control[CMSG_SPACE(sizeof job->fds)] __attribute__((aligned(8)));
        struct iovec body = {&job->request, sizeof job->request};
        struct msghdr message = {.msg_iov = &body,
                                 .msg_iovlen = 1,
                                 .msg_control = control,
                                 .msg_controllen = sizeof control};
        long size = cookie_call(SYS_recvmsg, WIRE_SOCKET, (long)&message, MSG_CMSG_CLOEXEC, 0);
        if (size <= 0)
            return false;
        if (size > 1) {
            job->reply = (struct wire_reply){0};
            job->folders_made = 0;
            view_forget();
            take_descriptors(job, &message);
            return true;
        }
    }
}

int main(int argc, char **argv)
{
    static struct helper_job job;
    if (argc != 3)
        return 2;
    enum run_profile profile = (enum run_profile)(argv[1][0] - '0');
    struct helper helper = {
        .pid = getpid(), .forking = profile == PROFILE_FORKING, .hides_files = argv[2][0] == '1'};
    if (!forget_the_caller() || prctl(PR_SET_CHILD_SUBREAPER, 1L, 0L, 0L, 0L) != 0 ||
        !privilege_drop(&helper, profile))
        return 3;

    while (receive_job(&job)) {
        int64_t started = clock_now();
        pid_t child = job.reply.fault_errno ? -1 : spawn(&helper, &job);
        /* Our copy of a pipe would keep its other end from seeing the run close it. */
        if (job.request.piped) {
            close(job.fds[WIRE_STDIN]);
            close(job.fds[WIRE_STDOUT]);
            job.fds[WIRE_STDIN] = job.fds[WIRE_STDOUT] = -1;
        }
        if (child > 0)
            watch(&helper, &job, child, started);
        if (write(WIRE_SOCKET, &job.reply, sizeof job.reply) < 0)
            break;
        for (int fd = 0; fd < WIRE_FDS; fd++)
            if (job.fds[fd] >= 0)
                close(job.fds[fd]);
    }
    return 0;
}
