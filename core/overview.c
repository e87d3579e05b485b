#include "core/overview.h"

#include <stdio.h>

struct overview_variable overview_variable_of(const char *name, long long least, long long most)
{
    struct overview_variable variable = {name, least, most, false, false};
    return variable;
}

void overview_note(struct overview_variable *variable, long long value)
{
    variable->least_hit |= value == variable->least;
    variable->most_hit |= value == variable->most;
}

bool overview_write(const char *path, const struct overview_variable *variables, size_t count,
                    struct error *error)
{
    if (!path)
        return true;
    FILE *log = fopen(path, "w");
    if (!log)
        return fail_errno(error, STATUS_USAGE, "cannot write %s", path);
    for (size_t i = 0; i < count; i++)
        fprintf(log, "\"%s\":%s%s\n", variables[i].name,
                variables[i].least_hit ? " min-value-hit" : "",
                variables[i].most_hit ? " max-value-hit" : "");
    for (size_t i = 0; i < count; i++)
        fprintf(log, "constant-bounds \"%s\": %lld %lld\n", variables[i].name, variables[i].least,
                variables[i].most);
    return fclose(log) == 0 || fail_errno(error, STATUS_USAGE, "cannot write %s", path);
}
