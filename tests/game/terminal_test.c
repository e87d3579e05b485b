#include "core/file.h"
#include "gen/walls/deal.h"
#include "tests/game/picture.h"
#include "tests/support/support.h"

#include <signal.h>
#include <sys/wait.h>

static struct picture start_with(const char *settings)
{
    return picture_start(settings, 10, "--size 10 --walls 15 --seed 7");
}

static const struct {
    const char *settings;
    bool ascii;
    bool coloured;
} looks[] = {
    {"", false, true},
    {"NO_COLOR=1", false, false},
    {"LC_ALL=C", true, true},
    {"LC_ALL=xx_XX.NOT-INSTALLED", true, true},
    {"LINES=5 COLUMNS=5", false, true},
};

START_TEST(the_two_kinds_of_wall_look_different)
{
    struct picture picture = start_with(looks[_i].settings);
    struct console *console = picture.console;
    struct wall mine = picture_next_safe(&picture);
    picture_click(&picture, mine);
    console_await(console, "Walls drawn: 1 of 51");
    picture = picture_find(console, 10);
    ck_assert_int_eq(board_owner(&picture.board, mine), OWNER_PLAYER);

    struct opening opening;
    deal_opening(&opening, 10, 15, 7);
    for (int i = 0; i < 30; i++) {
        struct screen_cell given = picture_cell(&picture, opening.walls[i]);
        ck_assert_int_eq(board_owner(&picture.board, opening.walls[i]), OWNER_PROGRAM);
        ck_assert_int_eq(given.colour != picture_cell(&picture, mine).colour, looks[_i].coloured);
    }
    bool ascii = true;
    for (size_t i = 0; i < console->output.size; i++)
        ascii &= !(console->output.data[i] & 0x80);
    ck_assert_int_eq(ascii, looks[_i].ascii);
    console_quit(console);
}
END_TEST

START_TEST(clicks_follow_the_board_through_resizes)
{
    static const int sizes[][3] = {{50, 160, 4}, {22, 71, 2}, {35, 100, 3}};
    struct picture picture = start_with("");
    struct console *console = picture.console;
    for (int i = 0; i < (int)COUNT_OF(sizes); i++) {
        console_resize(console, 1, 1);
        console_watch(console, 100);
        console_resize(console, 10, 30);
        console_await(console, "has 30x10");
        console_resize(console, sizes[i][0], sizes[i][1]);
        picture = picture_find(console, 10);
        ck_assert_int_eq(picture.square_height, sizes[i][2]);
        struct wall wall = picture_next_safe(&picture);
        picture_click(&picture, wall);
        console_await(console, "Walls drawn: %d of 51", i + 1);
        picture = picture_find(console, 10);
        ck_assert_int_eq(board_owner(&picture.board, wall), OWNER_PLAYER);
    }
    console_resize(console, 10, 30);
    console_await(console, "too small");
    console_quit(console);
}
END_TEST

static const struct {
    int number;
    const char *key;
} endings[] = {{SIGINT, "\003"}, {SIGQUIT, "\034"}, {SIGTERM, NULL}, {SIGHUP, NULL}};

START_TEST(a_signal_restores_the_terminal_and_then_ends_the_game)
{
    struct console *console = start_with("").console;
    ck_assert(console->screen.alternate && console->screen.cursor_hidden);
    if (endings[_i].key)
        console_type(console, "%s", endings[_i].key);
    else
        kill(console->game, endings[_i].number);
    int status = console_finish(console);
    ck_assert(WIFSIGNALED(status));
    ck_assert_int_eq(WTERMSIG(status), endings[_i].number);
    console_free(console);
}
END_TEST

START_TEST(the_game_ends_when_its_terminal_goes)
{
    struct console *console = start_with("").console;
    fd_close(&console->master);
    ck_assert_int_eq(waitpid(console->game, NULL, 0), console->game);
    console_free(console);
}
END_TEST

static const char *const useless_terminals[] = {"TERM=dumb", "TERM=no-such-terminal", "TERM="};

START_TEST(a_terminal_that_cannot_draw_is_refused)
{
    struct console *console = console_start(useless_terminals[_i], "");
    int status = console_finish(console);
    ck_assert(WIFEXITED(status) && WEXITSTATUS(status) == 2);
    assert_contains(console->output.data, "try TERM=");
    console_free(console);
}
END_TEST

static const struct {
    const char *arguments;
    int status;
    const char *words;
} usages[] = {
    {"--help", 0, "[--size N] [--walls K] [--seed N]"},
    {"--version", 0, "assize-walls " PACKAGE_VERSION},
    {"", 2, "needs a terminal"},
    {"--size 11", 2, "from 7 to 10"},
    {"--size 7 --walls 14", 2, "takes from 8 to 13"},
    {"--walls 7", 2, "from 8 to 19"},
    {"--seed x", 2, "--seed: 'x'"},
    {"--sise 8", 2, "did you mean --size?"},
};

START_TEST(the_command_line_explains_itself)
{
    struct outcome outcome = sh_expect(usages[_i].status, "assize-walls %s", usages[_i].arguments);
    assert_contains(outcome.status == 0 ? outcome.out : outcome.err, usages[_i].words);
}
END_TEST

SUITE(game_terminal)
{
    ADD_TABLE_TEST(tests, the_two_kinds_of_wall_look_different, looks);
    tcase_add_test(tests, clicks_follow_the_board_through_resizes);
    ADD_TABLE_TEST(tests, a_signal_restores_the_terminal_and_then_ends_the_game, endings);
    tcase_add_test(tests, the_game_ends_when_its_terminal_goes);
    ADD_TABLE_TEST(tests, a_terminal_that_cannot_draw_is_refused, useless_terminals);
    ADD_TABLE_TEST(tests, the_command_line_explains_itself, usages);
}
