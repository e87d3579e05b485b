/* Says whether stdin is a legal board. */
#include "core/options.h"
#include "core/overview.h"
#include "solver/walls/opening.h"

#include <stdio.h>
#include <unistd.h>

static bool write_log(const char *log, const struct board *board, struct error *error)
{
    struct overview_variable variables[] = {
        overview_variable_of("n", BOARD_MIN_SIZE, BOARD_MAX_SIZE),
        overview_variable_of("k", opening_fewest_pairs(board->size),
                             opening_most_pairs(board->size))};
    overview_note(&variables[0], board->size);
    overview_note(&variables[1], board->wall_count / 2);
    return overview_write(log, variables, COUNT_OF(variables), error);
}

int main(int argc, char **argv)
{
    bool strict = false;
    const char *log = NULL;
    const struct option_spec specs[] = {{OVERVIEW_OPTION, OPTION_TEXT, &log, 0, 0, NULL},
                                        {"--strict", OPTION_FLAG, &strict, 0, 0, NULL}};
    struct opening opening;
    struct error error;
    if (options_parse(argc, argv, specs, COUNT_OF(specs), NULL, &error) &&
        opening_read(STDIN_FILENO, strict, &opening, &error) &&
        write_log(log, &opening.board, &error))
        return STATUS_OK;
    fprintf(stderr, "%s\n", error.text);
    return error.status;
}
