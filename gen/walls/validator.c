/* Says whether stdin is a legal board. */
#include "core/options.h"
#include "solver/walls/opening.h"

#include <stdio.h>
#include <unistd.h>

int main(int argc, char **argv)
{
    bool strict = false;
    const struct option_spec specs[] = {{"--strict", OPTION_FLAG, &strict, 0, 0, NULL}};
    struct opening opening;
    struct error error;
    if (options_parse(argc, argv, specs, COUNT_OF(specs), NULL, &error) &&
        opening_read(STDIN_FILENO, strict, &opening, &error))
        return STATUS_OK;
    fprintf(stderr, "%s\n", error.text);
    return error.status;
}
