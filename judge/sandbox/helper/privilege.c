#include "judge/sandbox/helper/helper.h"

#include "core/alloc.h"
#include "judge/sandbox/helper/cookie.h"

#include <errno.h>
#include <linux/capability.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/random.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "judge/sandbox/helper/filters.inc"

long privilege_call(const struct helper *helper, long number, long first, long second, long third,
                    long fourth)
{
    return syscall(number, first, second, third, fourth, 0L, (long)helper->cookie);
}

const char *privilege_call_name(int number)
{
    for (size_t i = 0; i < COUNT_OF(passed_calls); i++)
        if (passed_calls[i].number == number)
            return passed_calls[i].name;
    return "a system call";
}

static int load_filter(const struct helper *helper, struct sock_filter *steps, size_t count,
                       long flags)
{
    for (size_t i = 0; i < count; i++) {
        if (steps[i].k == COOKIE_PLACEHOLDER_HIGH)
            steps[i].k = (uint32_t)(helper->cookie >> 32);
        else if (steps[i].k == COOKIE_PLACEHOLDER_LOW)
            steps[i].k = (uint32_t)helper->cookie;
        else if (steps[i].k == PID_PLACEHOLDER)
            steps[i].k = (uint32_t)getpid();
    }
    struct sock_fprog program = {.len = (unsigned short)count, .filter = steps};
    /* Without SPEC_ALLOW, kernels before 5.16 slow filtered programs down with mitigations. */
    return (int)privilege_call(helper, SYS_seccomp, SECCOMP_SET_MODE_FILTER,
                               flags | (long)SECCOMP_FILTER_FLAG_SPEC_ALLOW, (long)&program, 0);
}

static int load_run_filter(const struct helper *helper, enum run_profile profile, long flags)
{
    if (profile == PROFILE_FORKING)
        return load_filter(helper, forking_filter, COUNT_OF(forking_filter), flags);
    if (profile == PROFILE_SOCKET_PAIRS)
        return load_filter(helper, socket_pairs_filter, COUNT_OF(socket_pairs_filter), flags);
    return load_filter(helper, plain_filter, COUNT_OF(plain_filter), flags);
}

bool privilege_drop(struct helper *helper, enum run_profile profile)
{
    /* With no_new_privs, an exec does not give root its capabilities back. */
    struct __user_cap_header_struct header = {.version = _LINUX_CAPABILITY_VERSION_3};
    struct __user_cap_data_struct none[_LINUX_CAPABILITY_U32S_3] = {0};
    if (prctl(PR_SET_NO_NEW_PRIVS, 1L, 0L, 0L, 0L) != 0 ||
        syscall(SYS_capset, &header, none) != 0 ||
        getrandom(&helper->cookie, sizeof helper->cookie, 0) != sizeof helper->cookie)
        return false;
    helper->listener = load_run_filter(helper, profile, SECCOMP_FILTER_FLAG_NEW_LISTENER);
    /* A process can have one listener, and some containers have taken it. The calls that would
     * have come to us then fail with ENOSYS. */
    bool loaded =
        helper->listener >= 0 || (errno == EBUSY && load_run_filter(helper, profile, 0) == 0);
    helper->filter_errno = loaded ? 0 : errno;
    return true;
}

bool privilege_keep_signals_inside(const struct helper *helper)
{
    /* A copy, because this child shares the helper's memory and the next has another pid. */
    struct sock_filter steps[COUNT_OF(own_signals_filter)];
    memcpy(steps, own_signals_filter, sizeof steps);
    return load_filter(helper, steps, COUNT_OF(steps), 0) == 0;
}
