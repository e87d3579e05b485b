#include "tests/game/console.h"

#include "core/clock.h"
#include "core/file.h"
#include "tests/support/support.h"

#include <fcntl.h>
#include <poll.h>
#include <pty.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#include <utmp.h>

#define PATIENCE (30 * SECOND)
/* Shorter than the pause between two frames. */
enum { QUIET_MILLISECONDS = 10 };

static void become_game(int slave, const char *command)
{
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    /* A shell that runs the tests in the background has them ignore these. */
    signal(SIGINT, SIG_DFL);
    signal(SIGQUIT, SIG_DFL);
    signal(SIGHUP, SIG_DFL);
    if (login_tty(slave) == 0)
        execl("/bin/sh", "sh", "-c", command, NULL);
    _exit(127);
}

struct console *console_start(const char *settings, const char *arguments)
{
    struct console *console = xcalloc(1, sizeof *console);
    ck_assert_int_eq(openpty(&console->master, &console->slave, NULL, NULL, NULL), 0);
    fcntl(console->master, F_SETFD, FD_CLOEXEC);
    tcgetattr(console->slave, &console->modes);
    console_resize(console, 24, 80);
    AUTO_FREE char *command = xformat(
        "exec env -u NO_COLOR TERM=xterm LC_ALL=C.UTF-8 %s assize-walls %s", settings, arguments);
    console->game = fork();
    if (console->game == 0)
        become_game(console->slave, command);
    ck_assert_int_gt(console->game, 0);
    return console;
}

void console_type(struct console *console, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    AUTO_FREE char *text = xvformat(format, values);
    va_end(values);
    ck_assert(fd_write(console->master, text, strlen(text)));
}

void console_click(struct console *console, int y, int x)
{
    ck_assert_msg(console->screen.mouse, "the game has not asked for mouse reports");
    console_type(console, "\033[<0;%d;%dM\033[<0;%d;%dm", x + 1, y + 1, x + 1, y + 1);
}

void console_click_text(struct console *console, const char *text)
{
    int y = 0;
    int x = 0;
    console_await(console, "%s", text);
    ck_assert(screen_find(&console->screen, text, &y, &x));
    console_click(console, y, x + (int)strlen(text) / 2);
}

void console_resize(struct console *console, int height, int width)
{
    console->screen.height = height;
    console->screen.width = width;
    console->screen.y = console->screen.x = 0;
    struct winsize size = {.ws_row = height, .ws_col = width};
    ck_assert_int_eq(ioctl(console->master, TIOCSWINSZ, &size), 0);
}

/* Reads until the output pauses, which is between frames. */
static void take_output(struct console *console)
{
    struct buffer *output = &console->output;
    struct pollfd master = {console->master, POLLIN, 0};
    while (poll(&master, 1, QUIET_MILLISECONDS) > 0) {
        ssize_t got = read(console->master, buffer_reserve(output, 4 * KIB), 4 * KIB);
        ck_assert_int_gt(got, 0);
        buffer_resize(output, output->size + got);
        console->shown += screen_feed(&console->screen, output->data + console->shown,
                                      output->size - console->shown);
    }
}

bool console_shows(const struct console *console, const char *text)
{
    int y = 0;
    int x = 0;
    return screen_find(&console->screen, text, &y, &x);
}

void console_await(struct console *console, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    AUTO_FREE char *text = xvformat(format, values);
    va_end(values);
    int64_t deadline = clock_now() + PATIENCE;
    while (!console_shows(console, text) && clock_now() < deadline)
        take_output(console);
    AUTO_BUFFER struct buffer dump = {0};
    screen_dump(&console->screen, &dump);
    ck_assert_msg(console_shows(console, text), "'%s' is not on the screen:\n%s", text, dump.data);
}

void console_watch(struct console *console, int milliseconds)
{
    for (int64_t end = clock_now() + milliseconds * MILLISECOND; clock_now() < end;)
        take_output(console);
}

static void assert_restored(struct console *console)
{
    take_output(console);
    struct termios modes;
    ck_assert_int_eq(tcgetattr(console->master, &modes), 0);
    ck_assert_uint_eq(modes.c_lflag, console->modes.c_lflag);
    ck_assert_uint_eq(modes.c_iflag, console->modes.c_iflag);
    ck_assert_uint_eq(modes.c_oflag, console->modes.c_oflag);
    ck_assert(!console->screen.alternate);
    ck_assert(!console->screen.mouse);
    ck_assert(!console->screen.cursor_hidden);
}

int console_finish(struct console *console)
{
    int status = 0;
    int64_t deadline = clock_now() + PATIENCE;
    while (waitpid(console->game, &status, WNOHANG) == 0) {
        if (clock_now() > deadline)
            kill(console->game, SIGKILL);
        take_output(console);
    }
    assert_restored(console);
    return status;
}

void console_quit(struct console *console)
{
    console_type(console, "q");
    ck_assert_int_eq(console_finish(console), 0);
    console_free(console);
}

void console_free(struct console *console)
{
    fd_close(&console->master);
    fd_close(&console->slave);
    buffer_free(&console->output);
    free(console);
}
