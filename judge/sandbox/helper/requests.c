/* The calls that the filter passes to the helper. The run's thread waits for each answer. */
#include "judge/sandbox/helper/helper.h"

#include "judge/sandbox/shortage.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/seccomp.h>
#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/syscall.h>
#include <unistd.h>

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
};

static void name_refusal(struct helper_job *job, const char *name)
{
    for (size_t i = 0; i < sizeof clearer_words / sizeof *clearer_words; i++)
        if (strcmp(name, clearer_words[i].name) == 0)
            name = clearer_words[i].words;
    snprintf(job->reply.result.refused, sizeof job->reply.result.refused, "%s", name);
}

static int tell_listener(const struct helper *helper, unsigned long command, void *argument)
{
    return (int)privilege_call(helper, SYS_ioctl, helper->listener, (long)command, (long)argument,
                               0);
}

/* tmpfile() asks for a nameless file in /tmp, whatever TMPDIR says. It gets one in the run's own
 * folder, where it counts as output. Returns the run's descriptor, or -1 with errno set. */
static int give_nameless_file(const struct helper *helper, const struct helper_job *job,
                              uint64_t id, int flags)
{
    int own_flags = O_TMPFILE | O_EXCL | O_CLOEXEC | O_RDWR | (flags & O_APPEND);
    int file = shortage_note(
        (int)privilege_call(helper, SYS_openat, job->fds[WIRE_FOLDER], (long)".", own_flags, 0600));
    if (file < 0)
        return -1;
    struct seccomp_notif_addfd gift = {
        .id = id, .srcfd = (uint32_t)file, .newfd_flags = (uint32_t)flags & O_CLOEXEC};
    int given = tell_listener(helper, SECCOMP_IOCTL_NOTIF_ADDFD, &gift);
    /* Here EMFILE means that the run has used up its own descriptors. */
    if (errno != EMFILE)
        shortage_note(given);
    close(file);
    return given;
}

void answer_request(const struct helper *helper, struct helper_job *job)
{
    struct seccomp_notif request = {0};
    /* A signal may have taken the call back. */
    if (shortage_note(tell_listener(helper, SECCOMP_IOCTL_NOTIF_RECV, &request)) < 0)
        return;
    struct seccomp_notif_resp answer = {.id = request.id};
    const char *name = privilege_call_name(request.data.nr);
    if (strncmp(name, "open", 4) == 0) {
        int flags = (int)request.data.args[request.data.nr == SYS_openat ? 2 : 1];
        answer.val = give_nameless_file(helper, job, request.id, flags);
        answer.error = answer.val < 0 ? -errno : 0;
    } else if (strncmp(name, "mkdir", 5) == 0 && job->folders_made < RUN_MOST_FOLDERS) {
        /* Landlock still decides where. */
        job->folders_made++;
        answer.flags = SECCOMP_USER_NOTIF_FLAG_CONTINUE;
    } else {
        answer.error = -ENOSYS;
    }
    if (tell_listener(helper, SECCOMP_IOCTL_NOTIF_SEND, &answer) == 0 && answer.error)
        name_refusal(job, name);
}
