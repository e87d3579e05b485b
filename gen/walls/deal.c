#include "gen/walls/deal.h"

#include "core/pcg32.h"

/* Always ends: a board with a safe wall has a cycle, and a cycle crosses both kinds of slot. */
static void deal_wall(struct opening *opening, bool vertical, struct pcg32 *random)
{
    struct wall wall = {vertical, 0, 0};
    do {
        wall.row = pcg32_between(random, 1, opening->board.size - !vertical);
        wall.column = pcg32_between(random, 1, opening->board.size - vertical);
    } while (opening_add(opening, wall) != MOVE_SAFE);
}

void deal_opening(struct opening *opening, int size, int pairs, uint64_t seed)
{
    struct pcg32 random;
    pcg32_seed(&random, seed, (uint64_t)size);
    /* Drawn even if unused, so that naming the number that the seed chose gives the same board. */
    int chosen = pcg32_between(&random, opening_fewest_pairs(size), opening_most_pairs(size));
    int left[2];
    left[0] = left[1] = pairs ? pairs : chosen;
    board_start(&opening->board, size);
    while (left[0] + left[1] > 0) {
        bool vertical = pcg32_between(&random, 1, left[0] + left[1]) > left[0];
        deal_wall(opening, vertical, &random);
        left[vertical]--;
    }
}

bool deal_settle_size(long long *size, long long pairs, struct error *error)
{
    if (*size == 0) {
        *size = BOARD_MIN_SIZE;
        while (*size < BOARD_MAX_SIZE && pairs > opening_most_pairs((int)*size))
            ++*size;
    }
    int fewest = opening_fewest_pairs((int)*size);
    int most = opening_most_pairs((int)*size);
    if (pairs == 0 || (pairs >= fewest && pairs <= most))
        return true;
    return fail(error, STATUS_USAGE, "--walls: a board of size %lld takes from %d to %d, not %lld",
                *size, fewest, most, pairs);
}
