/* Writes the K-th smaller board: first the corners of this one, then it with fewer walls. */
#include "core/file.h"
#include "core/scan.h"
#include "solver/walls/opening.h"

#include <stdio.h>
#include <unistd.h>

enum { CORNER_COUNT = 4 };

/* The part of a board to keep. */
struct reduction {
    int size;
    int pairs;
    int corner;     /* bit 0: keep the bottom rows; bit 1: keep the right columns */
    int skipped[2]; /* which wall of each direction to leave out, or -1 */
};

static bool choose_reduction(const struct board *board, long long index, struct reduction *chosen)
{
    int pairs = board->wall_count / 2;
    for (int size = BOARD_MIN_SIZE; size <= board->size; size++) {
        int corners = size < board->size ? CORNER_COUNT : 1;
        for (int kept = opening_fewest_pairs(size);
             kept < pairs && kept <= opening_most_pairs(size); kept++) {
            if (index < corners) {
                struct reduction cropped = {size, kept, (int)index, {-1, -1}};
                *chosen = cropped;
                return true;
            }
            index -= corners;
        }
    }
    if (pairs == opening_fewest_pairs(board->size) || index >= 2 * pairs)
        return false;
    /* Each wall goes with two different partners, in case one of them is needed. */
    int horizontal = (int)(index % pairs);
    int vertical = (int)((index + index / pairs) % pairs);
    struct reduction thinned = {board->size, pairs - 1, 0, {horizontal, vertical}};
    *chosen = thinned;
    return true;
}

static void keep_if_wanted(struct opening *smaller, struct wall wall, int wanted[2])
{
    if (wanted[wall.vertical] > 0 && opening_add(smaller, wall) == MOVE_SAFE)
        wanted[wall.vertical]--;
}

static void apply_reduction(const struct opening *opening, const struct reduction *reduction,
                            struct opening *smaller)
{
    int margin = opening->board.size - reduction->size;
    int wanted[2] = {reduction->pairs, reduction->pairs};
    int seen[2] = {0, 0};
    board_start(&smaller->board, reduction->size);
    for (int i = 0; i < opening->board.wall_count; i++) {
        struct wall wall = opening->walls[i];
        wall.row -= reduction->corner & 1 ? margin : 0;
        wall.column -= reduction->corner & 2 ? margin : 0;
        if (seen[wall.vertical]++ != reduction->skipped[wall.vertical])
            keep_if_wanted(smaller, wall, wanted);
    }
    /* A corner may hold too few walls to be legal. */
    struct wall slots[BOARD_MAX_SLOTS];
    int count = board_free_slots(&smaller->board, slots);
    for (int i = 0; i < count; i++)
        keep_if_wanted(smaller, slots[i], wanted);
}

int main(int argc, char **argv)
{
    long long index = 0;
    if (argc != 2 || !span_to_integer(span_of(argv[1]), &index) || index < 0) {
        fputs("usage: reducer K <INPUT\n", stderr);
        return STATUS_USAGE;
    }
    struct opening opening;
    struct error error;
    if (!opening_read(STDIN_FILENO, false, &opening, &error)) {
        fprintf(stderr, "%s\n", error.text);
        return error.status;
    }
    struct reduction reduction;
    if (!choose_reduction(&opening.board, index, &reduction))
        return STATUS_OK;
    struct opening smaller;
    AUTO_BUFFER struct buffer text = {NULL, 0, 0};
    apply_reduction(&opening, &reduction, &smaller);
    opening_write(&smaller, &text);
    return fd_write(STDOUT_FILENO, text.data, text.size) ? STATUS_OK : STATUS_FAULT;
}
