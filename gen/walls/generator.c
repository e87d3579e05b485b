/* Writes one random connected board. */
#include "core/file.h"
#include "core/options.h"
#include "gen/walls/deal.h"

#include <limits.h>
#include <stdio.h>
#include <unistd.h>

int main(int argc, char **argv)
{
    long long size = 0;
    long long pairs = 0;
    long long seed = 0;
    const struct option_spec specs[] = {
        {"--size", OPTION_NUMBER, &size, BOARD_MIN_SIZE, BOARD_MAX_SIZE, NULL},
        {"--walls", OPTION_NUMBER, &pairs, opening_fewest_pairs(BOARD_MIN_SIZE),
         opening_most_pairs(BOARD_MAX_SIZE), NULL},
        {"--seed", OPTION_NUMBER, &seed, 0, LLONG_MAX - 1, NULL},
    };
    struct error error;
    if (!options_parse(argc, argv, specs, COUNT_OF(specs), NULL, &error) ||
        !deal_settle_size(&size, pairs, &error)) {
        fprintf(stderr, "%s\nusage: generator [--size N] [--walls K] [--seed N]\n", error.text);
        return STATUS_USAGE;
    }
    struct opening opening;
    AUTO_BUFFER struct buffer text = {NULL, 0, 0};
    deal_opening(&opening, (int)size, (int)pairs, (uint64_t)seed);
    opening_write(&opening, &text);
    return fd_write(STDOUT_FILENO, text.data, text.size) ? STATUS_OK : STATUS_FAULT;
}
