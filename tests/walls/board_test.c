#include "core/pcg32.h"
#include "gen/walls/deal.h"
#include "tests/support/support.h"

enum { CORNERS = (BOARD_MAX_SIZE + 1) * (BOARD_MAX_SIZE + 1) };

/* The part that a corner of the grid belongs to. The whole border is part 0. */
static int part_of(const int *links, int size, int row, int column)
{
    int corner = row % size == 0 || column % size == 0 ? 0 : row * size + column;
    while (links[corner])
        corner = links[corner] - 1;
    return corner;
}

/* An oracle that shares nothing with the flood fill: a wall splits the board exactly when other
 * walls already join its ends. */
static bool joins_new_parts(int *links, int size, struct wall wall)
{
    int start = part_of(links, size, wall.row - wall.vertical, wall.column - !wall.vertical);
    int end = part_of(links, size, wall.row, wall.column);
    if (start != end)
        links[start] = end + 1;
    return start != end;
}

static void play_in_random_order(int size, int pairs, uint64_t seed)
{
    struct opening opening;
    int links[CORNERS] = {0};
    int vertical = 0;
    deal_opening(&opening, size, pairs, seed);
    ck_assert_int_eq(opening.board.wall_count, 2 * pairs);
    for (int i = 0; i < 2 * pairs; i++) {
        ck_assert(joins_new_parts(links, size, opening.walls[i]));
        vertical += opening.walls[i].vertical;
    }
    ck_assert_int_eq(vertical, pairs);

    struct wall slots[BOARD_MAX_SLOTS];
    struct pcg32 random;
    pcg32_seed(&random, seed, 0);
    int drawn = 0;
    int disagreements = 0;
    for (int left = board_free_slots(&opening.board, slots); left > 0; left--) {
        struct wall *wall = &slots[pcg32_below(&random, left)];
        bool safe = joins_new_parts(links, size, *wall);
        disagreements +=
            board_play(&opening.board, *wall, OWNER_PLAYER) != (safe ? MOVE_SAFE : MOVE_SPLITS);
        drawn += safe;
        *wall = slots[left - 1];
    }
    ck_assert_int_eq(disagreements, 0);
    ck_assert_int_eq(drawn, (size - 1) * (size - 1) - 2 * pairs);
    ck_assert_int_eq(board_safe_left(&opening.board), 0);
}

START_TEST(any_order_of_safe_walls_reaches_the_perfect_count)
{
    for (int size = 7; size <= 10; size++)
        for (int pairs = size + 1; pairs < 2 * size; pairs++)
            for (uint64_t seed = 0; seed < 30; seed++)
                play_in_random_order(size, pairs, seed);
}
END_TEST

START_TEST(the_smaller_part_is_the_one_cut_off)
{
    struct board board;
    int fence = _i;
    board_start(&board, 7);
    for (int column = 1; column < 7; column++)
        board_play(&board, (struct wall){false, fence, column}, OWNER_PLAYER);
    struct region part = board_cut_off(&board, (struct wall){false, fence, 7});
    ck_assert_int_eq(part.area, 7 * (fence <= 3 ? fence : 7 - fence));
    ck_assert_int_eq(part.holds[1][1], fence <= 3);
    ck_assert_int_eq(part.holds[7][7], fence > 3);
}
END_TEST

SUITE(walls_board)
{
    tcase_add_test(tests, any_order_of_safe_walls_reaches_the_perfect_count);
    tcase_add_loop_test(tests, the_smaller_part_is_the_one_cut_off, 1, 7);
}
