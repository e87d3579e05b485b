/* The perfect bot. A wall that would split the board never becomes safe, so one pass will do. */
#include "solver/walls/board.h"

#include <stdio.h>
#include <string.h>

/* The judge keeps the stream open, so this reads no further than the last wall. */
static bool receive_board(struct board *board)
{
    int size = 0;
    int pairs = 0;
    if (scanf("%2d %2d", &size, &pairs) != 2 || size < BOARD_MIN_SIZE || size > BOARD_MAX_SIZE)
        return false;
    board_start(board, size);
    for (int i = 0; i < 2 * pairs; i++) {
        struct wall wall;
        char letter = 0;
        if (scanf(" %c %2d %2d", &letter, &wall.row, &wall.column) != 3)
            return false;
        wall.vertical = letter == 'V';
        if (board_play(board, wall, OWNER_PROGRAM) != MOVE_SAFE)
            return false;
    }
    return true;
}

int main(void)
{
    struct board board;
    struct wall slots[BOARD_MAX_SLOTS];
    if (!receive_board(&board)) {
        fputs("the input is not a legal board\n", stderr);
        return 1;
    }
    int count = board_free_slots(&board, slots);
    for (int i = 0; i < count; i++) {
        if (board_play(&board, slots[i], OWNER_PLAYER) != MOVE_SAFE)
            continue;
        printf("%c %d %d\n", slots[i].vertical ? 'V' : 'H', slots[i].row, slots[i].column);
        fflush(stdout);
        /* With no judge to reply, as when the input is a file, it lists every move. */
        char reply[4];
        if (scanf("%3s", reply) == 1 && strcmp(reply, "OK") != 0)
            return 0;
    }
    puts("STOP");
    return 0;
}
