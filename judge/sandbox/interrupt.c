#include "judge/sandbox/interrupt.h"

#include <errno.h>
#include <signal.h>
#include <stdatomic.h>
#include <sys/eventfd.h>

/* A signal handler has no other place to write. */
static atomic_int caught;
static int wakeup = -1;

static void note_signal(int number)
{
    int saved = errno;
    caught = number;
    eventfd_write(wakeup, 1);
    errno = saved;
}

void interrupt_catch(void)
{
    static const int numbers[] = {SIGINT, SIGTERM, SIGHUP};
    if (wakeup >= 0)
        return;
    wakeup = eventfd(0, EFD_CLOEXEC);
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        struct sigaction old;
        /* nohup and background jobs ignore some on purpose. */
        if (sigaction(numbers[i], NULL, &old) == 0 && old.sa_handler != SIG_IGN)
            sigaction(numbers[i],
                      &(struct sigaction){.sa_handler = note_signal, .sa_flags = SA_RESETHAND},
                      NULL);
    }
}

int interrupt_signal(void)
{
    return caught;
}

int interrupt_fd(void)
{
    return wakeup;
}

bool interrupt_check(struct error *error)
{
    return !caught || fail(error, STATUS_FAULT, "interrupted");
}
