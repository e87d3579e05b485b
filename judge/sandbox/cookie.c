#include "judge/sandbox/cookie.h"

#include "judge/sandbox/shortage.h"

#include <fcntl.h>
#include <sys/syscall.h>
#include <unistd.h>

uint64_t sandbox_cookie;

long cookie_call(long number, long first, long second, long third, long fourth)
{
    return syscall(number, first, second, third, fourth, 0L, (long)sandbox_cookie);
}

int cookie_open(int folder, const char *path, int flags, mode_t mode)
{
    return shortage_note((int)cookie_call(SYS_openat, folder, (long)path, flags | O_CLOEXEC, mode));
}

bool cookie_stat(int folder, const char *path, struct stat *status, int flags)
{
    long result = cookie_call(SYS_newfstatat, folder, (long)path, (long)status, flags);
    return shortage_note((int)result) == 0;
}
