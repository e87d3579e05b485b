#include "judge/sandbox/shortage.h"

#include <errno.h>

static _Thread_local int kept;

bool is_shortage(int error_number)
{
    return error_number == EMFILE || error_number == ENFILE || error_number == ENOMEM;
}

int shortage_note(int result)
{
    if (result < 0 && is_shortage(errno))
        kept = errno;
    return result;
}

int shortage_take(void)
{
    int taken = kept;
    kept = 0;
    return taken;
}
