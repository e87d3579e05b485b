/* Loading a seccomp filter costs as much as starting a process, so the helper loads one once and
 * every run inherits it. The helper must still make calls that its children may not. The filter
 * lets those through when an argument that the kernel ignores holds a cookie: 64 random bits that
 * exist only in the helper's memory and in the filter, neither of which a run can read. */
#ifndef JUDGE_SANDBOX_HELPER_COOKIE_H
#define JUDGE_SANDBOX_HELPER_COOKIE_H

#include <stdint.h>

/* Values in the built filters that are replaced before loading. */
#define COOKIE_PLACEHOLDER_HIGH UINT32_C(0x5ec2e701)
#define COOKIE_PLACEHOLDER_LOW UINT32_C(0x5ec2e702)
#define PID_PLACEHOLDER UINT32_C(0x5ec2e703)

enum { COOKIE_ARGUMENT = 5, COOKIE_CLONE_ARGUMENT = 2 };

#endif
