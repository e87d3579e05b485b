#include "solver/walls/board.h"

#include <string.h>

void board_start(struct board *board, int size)
{
    memset(board, 0, sizeof *board);
    board->size = size;
}

bool board_has_slot(const struct board *board, struct wall wall)
{
    return wall.row >= 1 && wall.row <= board->size - !wall.vertical && wall.column >= 1 &&
           wall.column <= board->size - wall.vertical;
}

enum wall_owner board_owner(const struct board *board, struct wall wall)
{
    if (!board_has_slot(board, wall))
        return OWNER_NOBODY;
    return (enum wall_owner)board->owners[wall.vertical][wall.row][wall.column];
}

static bool is_free_slot(const struct board *board, bool vertical, int row, int column)
{
    struct wall wall = {vertical, row, column};
    return board_has_slot(board, wall) && board_owner(board, wall) == OWNER_NOBODY;
}

int board_free_slots(const struct board *board, struct wall slots[BOARD_MAX_SLOTS])
{
    int count = 0;
    for (int row = 1; row <= board->size; row++) {
        for (int column = 1; column <= board->size; column++) {
            for (int side = 0; side < 2; side++) {
                struct wall wall = {side == 1, row, column};
                if (is_free_slot(board, wall.vertical, row, column))
                    slots[count++] = wall;
            }
        }
    }
    return count;
}

static void flood_region(const struct board *board, int row, int column, struct region *region)
{
    if (region->holds[row][column])
        return;
    region->holds[row][column] = true;
    region->area++;
    if (is_free_slot(board, false, row, column))
        flood_region(board, row + 1, column, region);
    if (is_free_slot(board, false, row - 1, column))
        flood_region(board, row - 1, column, region);
    if (is_free_slot(board, true, row, column))
        flood_region(board, row, column + 1, region);
    if (is_free_slot(board, true, row, column - 1))
        flood_region(board, row, column - 1, region);
}

struct region board_cut_off(const struct board *board, struct wall wall)
{
    struct board after = *board;
    struct region sides[2];
    memset(sides, 0, sizeof sides);
    after.owners[wall.vertical][wall.row][wall.column] = OWNER_PLAYER;
    flood_region(&after, wall.row, wall.column, &sides[0]);
    if (sides[0].area < board->size * board->size)
        flood_region(&after, wall.row + !wall.vertical, wall.column + wall.vertical, &sides[1]);
    return sides[sides[1].area < sides[0].area];
}

enum move_result board_play(struct board *board, struct wall wall, enum wall_owner owner)
{
    if (!board_has_slot(board, wall))
        return MOVE_OUTSIDE;
    if (board_owner(board, wall) != OWNER_NOBODY)
        return MOVE_REPEATED;
    if (board_cut_off(board, wall).area > 0)
        return MOVE_SPLITS;
    board->owners[wall.vertical][wall.row][wall.column] = (unsigned char)owner;
    board->wall_count++;
    return MOVE_SAFE;
}

/* Play ends at a spanning tree, which keeps n*n - 1 of the 2n(n - 1) passages open. */
int board_safe_left(const struct board *board)
{
    return (board->size - 1) * (board->size - 1) - board->wall_count;
}
