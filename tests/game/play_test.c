#include "core/clock.h"
#include "gen/walls/deal.h"
#include "tests/game/picture.h"
#include "tests/support/support.h"

static void assert_dealt(const struct picture *picture, int pairs, uint64_t seed)
{
    struct opening opening;
    deal_opening(&opening, picture->board.size, pairs, seed);
    ck_assert_mem_eq(picture->board.owners, opening.board.owners, sizeof opening.board.owners);
}

static void finish_with_summary(struct console *console, const char *summary)
{
    ck_assert_int_eq(console_finish(console), 0);
    assert_contains(console->output.data, summary);
    console_free(console);
}

START_TEST(clicks_on_every_safe_wall_end_in_a_perfect_game)
{
    struct picture picture = picture_start("", 10, "--size 10 --walls 11 --seed 1");
    struct console *console = picture.console;
    assert_dealt(&picture, 11, 1);
    for (int drawn = 0; drawn < 59; drawn++) {
        console_await(console, "Walls drawn: %d of 59", drawn);
        /* A near miss counts too. */
        struct place place = picture_place(&picture, picture_next_safe(&picture));
        console_click(console, place.y, place.x + drawn % 3 - 1);
    }
    console_await(console, "Perfect! No safe wall left.");
    console_await(console, "Walls drawn: 59 of 59");
    console_click_text(console, "[ Quit ]");
    finish_with_summary(console, "Walls drawn: 59 of 59. Total time: ");
}
END_TEST

static bool is_shaded(const struct picture *picture, int row, int column)
{
    struct place side = picture_place(picture, (struct wall){true, row, column});
    return picture->console->screen.cells[side.y][side.x - 1].character == U'░';
}

START_TEST(a_splitting_click_ends_the_game_and_shades_the_part_cut_off)
{
    struct picture picture = picture_start("", 7, "--walls 8 --seed 3");
    struct console *console = picture.console;
    const struct wall fence[] = {{false, 1, 1}, {false, 1, 2}, {true, 1, 2}};
    for (size_t i = 0; i < COUNT_OF(fence); i++) {
        ck_assert_int_eq(board_owner(&picture.board, fence[i]), OWNER_NOBODY);
        picture_click(&picture, fence[i]);
    }
    console_await(console, "That wall split the board.");
    console_await(console, "Walls drawn: 2 of 20");
    console_await(console, "2 squares cut off");
    console_await(console, "Enter plays again");
    ck_assert_uint_eq(picture_cell(&picture, fence[2]).character, 'X');
    for (int row = 1; row <= 7; row++)
        for (int column = 1; column <= 7; column++)
            ck_assert_int_eq(is_shaded(&picture, row, column), row == 1 && column <= 2);

    console_click_text(console, "Play again");
    console_click_text(console, "9x9");
    console_await(console, "with 10 walls each way");
    console_click_text(console, "Start");
    picture = picture_find(console, 9);
    assert_dealt(&picture, 10, 4);
    console_await(console, "Walls drawn: 0 of 44");
    console_quit(console);
}
END_TEST

static int bar_length(const struct screen *screen)
{
    int length = 0;
    for (int y = 0; y < screen->height; y++)
        for (int x = 0; x < screen->width; x++)
            length += screen->cells[y][x].character == U'■';
    return length;
}

/* A wall that is there, the border, a corner, the middle of a square, and off the board. */
static void click_on_no_move(const struct picture *picture, struct wall drawn)
{
    picture_click(picture, drawn);
    picture_click(picture, (struct wall){false, 0, 3});
    picture_click(picture, (struct wall){true, 3, 10});
    console_click(picture->console, picture->top + 6, picture->left + 12);
    console_click(picture->console, picture->top + 7, picture->left + 14);
    console_click(picture->console, 23, 79);
}

START_TEST(five_seconds_without_a_wall_end_the_game)
{
    struct picture picture = picture_start("", 10, "--size 10 --walls 19 --seed 1");
    struct console *console = picture.console;
    console_watch(console, 500);
    struct wall wall = picture_next_safe(&picture);
    int64_t moved = clock_now();
    picture_click(&picture, wall);
    console_await(console, "Walls drawn: 1 of 43");
    console_watch(console, 200);
    int full = bar_length(&console->screen);
    console_watch(console, 1000);
    ck_assert_int_lt(bar_length(&console->screen), full);
    /* If these clicks wound the clock, the game would never end. */
    while (!console_shows(console, "Time is up") && clock_now() - moved < 30 * SECOND) {
        click_on_no_move(&picture, wall);
        console_watch(console, 100);
    }
    ck_assert(console_shows(console, "Time is up"));
    ck_assert_int_ge(clock_now() - moved, 5 * SECOND);
    console_type(console, " ");
    console_await(console, "Walls drawn: 1 of 43");
    console_type(console, "q");
    finish_with_summary(console, "no move in 5 s. Walls drawn: 1 of 43. Total time: ");
}
END_TEST

START_TEST(the_clock_waits_for_the_start_and_for_a_large_enough_terminal)
{
    struct console *console = console_start("", "--size 10 --walls 19 --seed 1");
    console_await(console, "5 seconds");
    console_watch(console, 5200);
    console_type(console, "\r");
    struct picture picture = picture_find(console, 10);
    console_resize(console, 20, 60);
    console_await(console, "Needs 71x22, has 60x20.");
    picture_click(&picture, picture_next_safe(&picture));
    console_watch(console, 5200);
    console_resize(console, 24, 80);
    console_await(console, "Keep the board in one piece");
    console_await(console, "Walls drawn: 0 of 43");
    console_quit(console);
}
END_TEST

/* Leaves the cursor on the right side of square (1, 1). */
#define FIVE(keys) keys keys keys keys keys
#define HOME FIVE(ARROW_UP ARROW_UP) FIVE(ARROW_LEFT ARROW_LEFT)

START_TEST(arrows_and_space_reach_every_wall)
{
    struct console *console = console_start("", "--walls 13 --seed 5");
    console_await(console, "Start");
    console_type(console, ARROW_LEFT ARROW_RIGHT ARROW_RIGHT ARROW_LEFT " ");
    struct picture picture = picture_find(console, 8);
    for (int drawn = 1; drawn <= 23; drawn++) {
        struct wall wall = picture_next_safe(&picture);
        console_type(console, HOME);
        /* The first press of a new arrow only turns the cursor. */
        for (int i = 1; i < wall.column; i++)
            console_type(console, ARROW_RIGHT);
        for (int i = 0; i < wall.row; i++)
            console_type(console, ARROW_DOWN);
        console_type(console, wall.vertical ? ARROW_RIGHT " " : " ");
        console_await(console, "Walls drawn: %d of 23", drawn);
        if (drawn == 1) {
            console_watch(console, 200);
            ck_assert(picture_cell(&picture, wall).reverse);
        }
    }
    console_await(console, "Perfect!");
    console_quit(console);
}
END_TEST

START_TEST(no_click_is_lost_when_many_arrive_together)
{
    struct picture picture = picture_start("", 9, "--size 9 --walls 12 --seed 4");
    AUTO_BUFFER struct buffer burst = {0};
    while (board_safe_left(&picture.board) > 0) {
        struct place place = picture_place(&picture, picture_next_safe(&picture));
        buffer_format(&burst, "\033[<0;%d;%dM\033[<0;%d;%dm", place.x + 1, place.y + 1, place.x + 1,
                      place.y + 1);
    }
    console_type(picture.console, "%s", burst.data);
    console_await(picture.console, "Walls drawn: 40 of 40");
    console_quit(picture.console);
}
END_TEST

START_TEST(only_the_left_button_draws_in_either_mouse_protocol)
{
    struct picture picture = picture_start("", 7, "--walls 8 --seed 2");
    struct wall ignored = picture_next_safe(&picture);
    struct place place = picture_place(&picture, ignored);
    const int others[] = {1, 2, 32, 64, 65};
    for (size_t i = 0; i < COUNT_OF(others); i++)
        console_type(picture.console, "\033[<%d;%d;%dM", others[i], place.x + 1, place.y + 1);
    console_type(picture.console, "\033[<0;%d;%dm", place.x + 1, place.y + 1);
    place = picture_place(&picture, picture_next_safe(&picture));
    console_type(picture.console, "\033[M %c%c", place.x + 33, place.y + 33);
    console_await(picture.console, "Walls drawn: 1 of 20");
    picture = picture_find(picture.console, 7);
    ck_assert_int_eq(board_owner(&picture.board, ignored), OWNER_NOBODY);
    console_quit(picture.console);
}
END_TEST

SUITE(game_play)
{
    tcase_add_test(tests, clicks_on_every_safe_wall_end_in_a_perfect_game);
    tcase_add_test(tests, a_splitting_click_ends_the_game_and_shades_the_part_cut_off);
    tcase_add_test(tests, five_seconds_without_a_wall_end_the_game);
    tcase_add_test(tests, the_clock_waits_for_the_start_and_for_a_large_enough_terminal);
    tcase_add_test(tests, arrows_and_space_reach_every_wall);
    tcase_add_test(tests, no_click_is_lost_when_many_arrive_together);
    tcase_add_test(tests, only_the_left_button_draws_in_either_mouse_protocol);
}
