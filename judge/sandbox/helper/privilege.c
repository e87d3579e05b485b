#include "judge/sandbox/helper/helper.h"

#include "core/alloc.h"
#include "judge/sandbox/cookie.h"

#include <errno.h>
#include <linux/capability.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <linux/securebits.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/random.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "judge/sandbox/helper/filters.inc"

/* Kernel headers are often older than the kernel, so later additions are spelled out. */
#define WAIT_KILLABLE_ONCE_RECEIVED (1L << 5)    /* Linux 5.19 */
#define SET_LISTENER_FLAGS SECCOMP_IOW(4, __u64) /* Linux 6.6 */
#define WAKE_ON_SAME_CORE 1L

const char *privilege_call_name(int number)
{
    for (size_t i = 0; i < COUNT_OF(passed_calls); i++)
        if (passed_calls[i].number == number)
            return passed_calls[i].name;
    return "a system call";
}

static int load_filter(struct sock_filter *steps, size_t count, long flags)
{
    for (size_t i = 0; i < count; i++) {
        if (steps[i].k == COOKIE_PLACEHOLDER_HIGH)
            steps[i].k = (uint32_t)(sandbox_cookie >> 32);
        else if (steps[i].k == COOKIE_PLACEHOLDER_LOW)
            steps[i].k = (uint32_t)sandbox_cookie;
        else if (steps[i].k == PID_PLACEHOLDER)
            steps[i].k = (uint32_t)getpid();
    }
    struct sock_fprog program = {.len = (unsigned short)count, .filter = steps};
    /* Without SPEC_ALLOW, kernels before 5.16 slow filtered programs down with mitigations. */
    return (int)cookie_call(SYS_seccomp, SECCOMP_SET_MODE_FILTER,
                            flags | (long)SECCOMP_FILTER_FLAG_SPEC_ALLOW, (long)&program, 0);
}

/* Returns the listener, 0 if the filter is loaded without one, or -1. */
static int load_run_filter(struct sock_fprog filter, bool needs_listener)
{
    /* Where it can be had, a signal does not restart a call that we have begun to serve. */
    long flags = SECCOMP_FILTER_FLAG_NEW_LISTENER;
    int listener = load_filter(filter.filter, filter.len, flags | WAIT_KILLABLE_ONCE_RECEIVED);
    if (listener < 0 && errno == EINVAL)
        listener = load_filter(filter.filter, filter.len, flags);
    /* A process can have one listener, and some containers have taken it. The calls that would
     * have come to us then fail with ENOSYS. */
    if (listener < 0 && errno == EBUSY && !needs_listener)
        return load_filter(filter.filter, filter.len, 0);
    return listener;
}

bool privilege_drop(struct helper *helper, enum run_profile profile)
{
    /* With no_new_privs, an exec does not give root its capabilities back. But the kernel turns
     * random addresses on again at an exec that would have, which SECBIT_NOROOT prevents. */
    prctl(PR_SET_SECUREBITS, (long)SECBIT_NOROOT, 0L, 0L, 0L);
    struct __user_cap_header_struct header = {.version = _LINUX_CAPABILITY_VERSION_3};
    struct __user_cap_data_struct none[_LINUX_CAPABILITY_U32S_3] = {0};
    if (prctl(PR_SET_NO_NEW_PRIVS, 1L, 0L, 0L, 0L) != 0 ||
        syscall(SYS_capset, &header, none) != 0 ||
        getrandom(&sandbox_cookie, sizeof sandbox_cookie, 0) != sizeof sandbox_cookie)
        return false;
    int listener = load_run_filter(run_filters[helper->hides_files][profile], helper->hides_files);
    helper->filter_errno = listener < 0 ? errno : 0;
    helper->listener = listener > 0 ? listener : -1;
    /* Only for speed: waking another core costs more than most answers. */
    if (listener > 0)
        cookie_call(SYS_ioctl, listener, SET_LISTENER_FLAGS, WAKE_ON_SAME_CORE, 0);
    return true;
}

bool privilege_keep_signals_inside(void)
{
    /* A copy, because this child shares the helper's memory and the next has another pid. */
    struct sock_filter steps[COUNT_OF(own_signals_filter)];
    memcpy(steps, own_signals_filter, sizeof steps);
    return load_filter(steps, COUNT_OF(steps), 0) == 0;
}
