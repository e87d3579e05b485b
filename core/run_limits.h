/* What one run of a program may use, in microseconds and bytes. */
#ifndef CORE_RUN_LIMITS_H
#define CORE_RUN_LIMITS_H

#include <stdint.h>

struct limits {
    int64_t time; /* CPU time over all threads */
    int64_t wall;
    int64_t move;   /* silence in an interactive run; 0 for no limit */
    int64_t memory; /* peak resident set */
    int64_t stack;
    int64_t output; /* all that the run writes */
};

#endif
