/* The descriptor on which the filter passes calls to the helper, and the threads that make them. */
#include "judge/sandbox/helper/helper.h"

#include "judge/sandbox/cookie.h"
#include "judge/sandbox/shortage.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/ioctl.h>
#include <sys/syscall.h>
#include <sys/uio.h>
#include <unistd.h>

int listener_call(const struct helper *helper, unsigned long command, const void *argument)
{
    return (int)cookie_call(SYS_ioctl, helper->listener, (long)command, (long)argument, 0);
}

bool listener_still_waits(const struct helper *helper, const struct seccomp_notif *notice)
{
    int kept = errno;
    bool waits = listener_call(helper, SECCOMP_IOCTL_NOTIF_ID_VALID, &notice->id) == 0;
    errno = kept;
    return waits;
}

static bool copy_memory(long call, pid_t thread, uint64_t theirs, void *ours, size_t size)
{
    struct iovec local = {ours, size};
    struct iovec remote = {(void *)theirs, size}; /* NOLINT(performance-no-int-to-ptr) */
    errno = EFAULT;                               /* for a partial copy */
    return syscall(call, (long)thread, &local, 1L, &remote, 1L, 0L) == (long)size;
}

bool listener_read(const struct seccomp_notif *notice, uint64_t address, void *data, size_t size)
{
    return copy_memory(SYS_process_vm_readv, (pid_t)notice->pid, address, data, size);
}

bool listener_write(const struct helper *helper, const struct seccomp_notif *notice,
                    uint64_t address, void *data, size_t size)
{
    return listener_still_waits(helper, notice) &&
           copy_memory(SYS_process_vm_writev, (pid_t)notice->pid, address, data, size);
}

long listener_give(const struct helper *helper, const struct seccomp_notif *notice, int fd,
                   int flags)
{
    struct seccomp_notif_addfd gift = {
        .id = notice->id, .srcfd = (uint32_t)fd, .newfd_flags = (uint32_t)flags & O_CLOEXEC};
    int given = listener_call(helper, SECCOMP_IOCTL_NOTIF_ADDFD, &gift);
    long result = given < 0 ? -errno : given;
    /* Here EMFILE means that the run has used up its own descriptors. */
    if (result != -EMFILE)
        shortage_note(given);
    close(fd);
    return result;
}
