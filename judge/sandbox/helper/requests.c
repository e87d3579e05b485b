/* The calls that the filter passes to the helper. The run's thread waits for each answer. */
#include "judge/sandbox/helper/helper.h"

#include "judge/sandbox/cookie.h"
#include "judge/sandbox/path_calls.h"
#include "judge/sandbox/shortage.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>

/* For calls whose own name would mislead, since other uses of them work. */
static const struct {
    const char *name, *words;
} clearer_words[] = {
    {"clone", "fork"},
    {"vfork", "fork"},
    {"mmap", "mmap with MAP_SHARED"},
    {"fcntl", "fcntl with a file lock"},
    {"open", "tmpfile"},
    {"openat", "tmpfile"},
    {"mkdirat", "mkdir"},
    {"chdir", "chdir in a program with threads"},
    {"execve", "execve in a program with threads"},
};

static void name_refusal(struct helper_job *job, const char *name)
{
    for (size_t i = 0; i < sizeof clearer_words / sizeof *clearer_words; i++)
        if (strcmp(name, clearer_words[i].name) == 0)
            name = clearer_words[i].words;
    snprintf(job->reply.result.refused, sizeof job->reply.result.refused, "%s", name);
}

/* tmpfile() asks for a nameless file in /tmp, whatever TMPDIR says. It gets one in the run's own
 * folder, where it counts as output. */
static long give_nameless_file(const struct helper *helper, struct helper_job *job,
                               const struct seccomp_notif *notice, int flags)
{
    int own_flags = O_TMPFILE | O_EXCL | O_RDWR | (flags & O_APPEND);
    int file = cookie_open(job->fds[WIRE_FOLDER], ".", own_flags, 0600);
    long result = file < 0 ? -errno : listener_give(helper, notice, file, flags);
    if (result < 0)
        name_refusal(job, "open");
    return result;
}

/* A signal can interrupt a call that waits for us. dash does not expect that of stat, and would
 * miss a file whenever a background job ended. So SIGCHLD always gets SA_RESTART. */
static long restart_after_children(const struct helper *helper, const struct seccomp_notif *notice)
{
    /* The kernel's struct sigaction has the handler, and then the flags. */
    uint64_t address = notice->data.args[1] + sizeof(void *);
    unsigned long flags = 0;
    if (listener_read(notice, address, &flags, sizeof flags) && !(flags & SA_RESTART)) {
        flags |= SA_RESTART;
        listener_write(helper, notice, address, &flags, sizeof flags);
    }
    return ANSWER_CONTINUE;
}

static long serve(const struct helper *helper, struct helper_job *job,
                  const struct seccomp_notif *notice)
{
    const struct path_call *call = path_call_find(notice->data.nr);
    if (notice->data.nr == SYS_rt_sigaction)
        return restart_after_children(helper, notice);
    if (!call)
        return ANSWER_REFUSE;
    int flags = call->flags_argument ? (int)notice->data.args[call->flags_argument] : 0;
    if (call->action == PATH_OPEN && flags & O_TMPFILE & ~O_DIRECTORY)
        return give_nameless_file(helper, job, notice, flags);
    if (call->action == PATH_MKDIR && !helper->forking && ++job->folders_made > RUN_MOST_FOLDERS)
        return ANSWER_REFUSE;
    return helper->hides_files ? answer_path_call(helper, job, notice, call) : ANSWER_CONTINUE;
}

void answer_request(const struct helper *helper, struct helper_job *job)
{
    struct seccomp_notif notice = {0};
    /* This fails if a signal has interrupted the call. */
    if (shortage_note(listener_call(helper, SECCOMP_IOCTL_NOTIF_RECV, &notice)) < 0)
        return;
    long result = serve(helper, job, &notice);
    struct seccomp_notif_resp answer = {.id = notice.id};
    if (result == ANSWER_CONTINUE)
        answer.flags = SECCOMP_USER_NOTIF_FLAG_CONTINUE;
    else if (result < 0)
        answer.error = result == ANSWER_REFUSE ? -ENOSYS : (int)result;
    else
        answer.val = result;
    if (listener_call(helper, SECCOMP_IOCTL_NOTIF_SEND, &answer) == 0 && result == ANSWER_REFUSE)
        name_refusal(job, privilege_call_name(notice.data.nr));
}
