/* Which bounds an input reaches, in the format of testlib's overview log. */
#ifndef CORE_OVERVIEW_H
#define CORE_OVERVIEW_H

#include "core/error.h"

#include <stddef.h>

/* A validator's option, whose value is the log's path. */
#define OVERVIEW_OPTION "--testOverviewLogFileName"

struct overview_variable {
    const char *name;
    long long least, most;
    bool least_hit, most_hit;
};

struct overview_variable overview_variable_of(const char *name, long long least, long long most);
/* Notes one of the variable's values. */
void overview_note(struct overview_variable *variable, long long value);
/* Does nothing if the path is NULL. */
bool overview_write(const char *path, const struct overview_variable *variables, size_t count,
                    struct error *error);

#endif
