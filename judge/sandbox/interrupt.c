#include "judge/sandbox/interrupt.h"

#include "core/clock.h"

#include <errno.h>
#include <signal.h>
#include <stdatomic.h>
#include <sys/eventfd.h>

/* Global, because the signal handler writes them. */
static atomic_int caught;
static _Atomic int64_t caught_at;
static int wakeup = -1;

static void die_of(int number)
{
    signal(number, SIG_DFL);
    raise(number);
}

static void note_signal(int number)
{
    int saved = errno;
    /* A quick repeat does not count: timeout(1) signals the process and then its group. */
    if (caught && clock_now() - caught_at > SECOND)
        die_of(number);
    if (!caught)
        caught_at = clock_now();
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
            sigaction(numbers[i], &(struct sigaction){.sa_handler = note_signal}, NULL);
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

void interrupt_obey(void)
{
    if (caught)
        die_of(caught);
}
