/* The descriptor on which the filter passes calls to the helper. */
#include "judge/sandbox/helper/helper.h"

#include "judge/sandbox/cookie.h"
#include "judge/sandbox/shortage.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/ioctl.h>
#include <sys/syscall.h>
#include <unistd.h>

int listener_call(const struct helper *helper, unsigned long command, const void *argument)
{
    return (int)cookie_call(SYS_ioctl, helper->listener, (long)command, (long)argument, 0);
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
