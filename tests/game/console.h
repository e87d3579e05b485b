/* Runs the game in a real pseudo-terminal, and plays the part of the person at it. */
#ifndef TESTS_GAME_CONSOLE_H
#define TESTS_GAME_CONSOLE_H

#include "tests/game/screen.h"

#include <sys/types.h>
#include <termios.h>

#define ARROW_UP "\033OA"
#define ARROW_DOWN "\033OB"
#define ARROW_RIGHT "\033OC"
#define ARROW_LEFT "\033OD"

struct console {
    pid_t game;
    int master;
    int slave;
    struct termios modes; /* from before the game */
    struct buffer output;
    size_t shown; /* how much of the output is on the screen */
    struct screen screen;
};

/* Starts `env SETTINGS assize-walls ARGUMENTS` on an 80x24 UTF-8 xterm. */
struct console *console_start(const char *settings, const char *arguments);
void console_type(struct console *console, const char *format, ...) PRINTF_LIKE(2, 3);
/* Presses and releases the left button. Rows and columns count from 0. */
void console_click(struct console *console, int y, int x);
void console_click_text(struct console *console, const char *text);
void console_resize(struct console *console, int height, int width);

/* Waits until the text is on the screen. The test fails if it does not come. */
void console_await(struct console *console, const char *format, ...) PRINTF_LIKE(2, 3);
/* Takes in output for this long. */
void console_watch(struct console *console, int milliseconds);
bool console_shows(const struct console *console, const char *text);

/* Waits for the game to end, asserts that it restored the terminal, and returns its wait status. */
int console_finish(struct console *console);
/* Quits with Q, expects status 0, and frees the console. */
void console_quit(struct console *console);
void console_free(struct console *console);

#endif
