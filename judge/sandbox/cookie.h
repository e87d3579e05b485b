/* Loading a seccomp filter costs as much as starting a process, so the helper loads one once and
 * every run inherits it. The helper must still make calls that its children may not. The filter
 * lets those through when an argument that the kernel ignores holds a cookie: 64 random bits that
 * exist only in the helper's memory and in the filter, neither of which a run can read.
 *
 * Code that the helper runs must use these for every call that takes a path, and for fstat. With
 * libc's, the helper would wait for its own answer for ever. */
#ifndef JUDGE_SANDBOX_COOKIE_H
#define JUDGE_SANDBOX_COOKIE_H

#include <stdbool.h>
#include <stdint.h>
#include <sys/stat.h>

/* Values in the built filters that are replaced before loading. */
#define COOKIE_PLACEHOLDER_HIGH UINT32_C(0x5ec2e701)
#define COOKIE_PLACEHOLDER_LOW UINT32_C(0x5ec2e702)
#define PID_PLACEHOLDER UINT32_C(0x5ec2e703)

enum { COOKIE_ARGUMENT = 5, COOKIE_CLONE_ARGUMENT = 2 };

/* 0 in the harness, which has no filter. */
extern uint64_t sandbox_cookie;

long cookie_call(long number, long first, long second, long third, long fourth);
/* openat, with O_CLOEXEC, and fstatat. Both note a shortage. */
int cookie_open(int folder, const char *path, int flags, mode_t mode);
bool cookie_stat(int folder, const char *path, struct stat *status, int flags);

#endif
