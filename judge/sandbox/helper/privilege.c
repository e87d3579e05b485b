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

long privilege_call(const struct helper *helper, long number, long first, long second, long third)
{
    return syscall(number, first, second, third, 0L, 0L, (long)helper->cookie);
}

static bool load_filter(const struct helper *helper, struct sock_filter *steps, size_t count)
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
    return privilege_call(helper, SYS_seccomp, SECCOMP_SET_MODE_FILTER,
                          SECCOMP_FILTER_FLAG_SPEC_ALLOW, (long)&program) == 0;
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
    bool loaded = profile == PROFILE_FORKING
                      ? load_filter(helper, forking_filter, COUNT_OF(forking_filter))
                  : profile == PROFILE_SOCKET_PAIRS
                      ? load_filter(helper, socket_pairs_filter, COUNT_OF(socket_pairs_filter))
                      : load_filter(helper, plain_filter, COUNT_OF(plain_filter));
    helper->filter_errno = loaded ? 0 : errno;
    return true;
}

bool privilege_keep_signals_inside(const struct helper *helper)
{
    /* A copy, because this child shares the helper's memory and the next has another pid. */
    struct sock_filter steps[COUNT_OF(own_signals_filter)];
    memcpy(steps, own_signals_filter, sizeof steps);
    return load_filter(helper, steps, COUNT_OF(steps));
}
