/* The rules of the wall game, for the interactor and the terminal game alike. */
#ifndef SOLVER_WALLS_BOARD_H
#define SOLVER_WALLS_BOARD_H

#include <stdbool.h>

enum {
    BOARD_MIN_SIZE = 7,
    BOARD_MAX_SIZE = 10,
    BOARD_MAX_SLOTS = 2 * BOARD_MAX_SIZE * (BOARD_MAX_SIZE - 1),
};

/* A horizontal wall lies below square (row, column), a vertical one to its right. From 1. */
struct wall {
    bool vertical;
    int row;
    int column;
};

enum wall_owner { OWNER_NOBODY, OWNER_PROGRAM, OWNER_PLAYER };

struct board {
    int size;
    int wall_count;
    unsigned char owners[2][BOARD_MAX_SIZE + 1][BOARD_MAX_SIZE + 1];
};

/* A set of squares, by row and column. */
struct region {
    int area;
    bool holds[BOARD_MAX_SIZE + 1][BOARD_MAX_SIZE + 1];
};

enum move_result { MOVE_SAFE, MOVE_OUTSIDE, MOVE_REPEATED, MOVE_SPLITS };

void board_start(struct board *board, int size);
/* Whether a wall lies between two squares of the board. */
bool board_has_slot(const struct board *board, struct wall wall);
/* OWNER_NOBODY also for a wall outside the board. */
enum wall_owner board_owner(const struct board *board, struct wall wall);
/* Lists the places that have no wall, row by row, and returns how many there are. */
int board_free_slots(const struct board *board, struct wall slots[BOARD_MAX_SLOTS]);

/* Draws the wall if the result is MOVE_SAFE. Otherwise the board stays as it was. */
enum move_result board_play(struct board *board, struct wall wall, enum wall_owner owner);
/* How many more safe walls there will be, in whatever order they are drawn. */
int board_safe_left(const struct board *board);
/* The smaller of the two parts that a free inner wall would leave. Empty if the wall is safe. */
struct region board_cut_off(const struct board *board, struct wall wall);

#endif
