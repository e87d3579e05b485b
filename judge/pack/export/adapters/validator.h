/* Written by assize. Makes the validator below, which exits with 0 on a legal input, exit with 42
 * as ICPC packages require. */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <stdio.h>
#include <stdlib.h>

static void assize_translate_exit(int status, void *unused)
{
    (void)unused;
    fflush(NULL);
    _Exit((status & 255) == 0 ? 42 : 43);
}

/* Registered first so as to run last, after testlib's own checks at exit. */
__attribute__((constructor(101))) static void assize_watch_exit(void)
{
    on_exit(assize_translate_exit, NULL);
}
