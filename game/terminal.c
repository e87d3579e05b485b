/* Signals that end a process are blocked and watched through a descriptor, so every way out leads
 * through terminal_close. ncurses itself handles resizing and Ctrl-Z. */
#include "game/terminal.h"

#include "core/text.h"

#include <langinfo.h>
#include <locale.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/signalfd.h>
#include <term.h>
#include <unistd.h>

enum {
    KEY_SGR_MOUSE = KEY_MAX + 1000,
    KEY_X10_MOUSE,
    SEQUENCE_MILLISECONDS = 100,
    LONGEST_MOUSE_REPORT = 20,
    MOUSE_MODIFIER_BITS = 4 | 8 | 16,
    X10_OFFSET = 32,
};

static bool hold_signals(struct terminal *terminal, struct error *error)
{
    static const int endings[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGALRM, SIGUSR1, SIGUSR2};
    sigset_t held;
    sigemptyset(&held);
    for (size_t i = 0; i < COUNT_OF(endings); i++)
        sigaddset(&held, endings[i]);
    terminal->signals = signalfd(-1, &held, SFD_CLOEXEC);
    if (terminal->signals < 0)
        return fail_errno(error, STATUS_FAULT, "cannot watch for signals");
    sigprocmask(SIG_BLOCK, &held, &terminal->old_mask);
    return true;
}

static bool check_terminal(struct error *error)
{
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO))
        return fail(error, STATUS_USAGE,
                    "the game needs a terminal; run it without a pipe or a redirection");
    int found = 0;
    bool usable = setupterm(NULL, STDOUT_FILENO, &found) == OK;
    if (usable) {
        usable = tigetstr("cup") != NULL;
        del_curterm(cur_term);
    }
    const char *type = getenv("TERM");
    return usable || fail(error, STATUS_USAGE,
                          "cannot draw on a terminal of type '%s'; try TERM=xterm-256color",
                          excerpt(span_of(type ? type : "")).text);
}

/* ncurses folds mouse reports that arrive together into one gesture, and loses clicks that way, as
 * over a slow link. So it only switches reporting on and off, and the reports are read here. */
static void listen_to_mouse(void)
{
    mousemask(BUTTON1_PRESSED | BUTTON1_RELEASED, NULL);
    mouseinterval(0);
    define_key(NULL, KEY_MOUSE);
    define_key("\033[<", KEY_SGR_MOUSE);
    if (key_defined("\033[M") == 0)
        define_key("\033[M", KEY_X10_MOUSE);
}

bool terminal_open(struct terminal *terminal, struct error *error)
{
    setlocale(LC_CTYPE, "");
    terminal->unicode = strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
    /* ncurses would let these override the real size, and then miss every resize. */
    unsetenv("LINES");
    unsetenv("COLUMNS");
    if (!check_terminal(error) || !hold_signals(terminal, error))
        return false;
    terminal->screen = newterm(NULL, stdout, stdin);
    if (!terminal->screen)
        return fail(error, STATUS_FAULT, "cannot start ncurses");
    /* Its handlers for these two would turn death by a signal into exit status 1. */
    signal(SIGINT, SIG_DFL);
    signal(SIGTERM, SIG_DFL);
    cbreak();
    noecho();
    curs_set(0);
    keypad(stdscr, true);
    set_escdelay(SEQUENCE_MILLISECONDS);
    listen_to_mouse();
    return true;
}

static int read_key(int milliseconds)
{
    timeout(milliseconds);
    int key = getch();
    while (key == KEY_RESIZE && milliseconds > 0)
        key = getch();
    return key;
}

/* Only a press of the left button counts. Terminals number rows and columns from 1. */
static struct event mouse_event(int button, int column, int row)
{
    bool is_click = (button & ~MOUSE_MODIFIER_BITS) == 0;
    return (struct event){
        .kind = is_click ? EVENT_CLICK : EVENT_NONE, .y = row - 1, .x = column - 1};
}

/* "button;column;row", and then M for a press or m for a release. */
static struct event read_sgr_report(void)
{
    int fields[3] = {0};
    int field = 0;
    for (int i = 0; i < LONGEST_MOUSE_REPORT; i++) {
        int key = read_key(SEQUENCE_MILLISECONDS);
        if (key >= '0' && key <= '9' && fields[field] < 10000)
            fields[field] = fields[field] * 10 + key - '0';
        else if (key == ';' && field < 2)
            field++;
        else if (key == 'M')
            return mouse_event(fields[0], fields[1], fields[2]);
        else
            break;
    }
    return (struct event){.kind = EVENT_NONE};
}

/* Button, column and row, a byte each. */
static struct event read_x10_report(void)
{
    int fields[3];
    for (int i = 0; i < 3; i++) {
        int key = read_key(SEQUENCE_MILLISECONDS);
        /* Column 95 is sent as the byte that Backspace sends. */
        fields[i] = (key == KEY_BACKSPACE ? 0x7F : key) - X10_OFFSET;
    }
    return mouse_event(fields[0], fields[1], fields[2]);
}

static struct event decode_key(int key)
{
    MEVENT mouse;
    if (key == KEY_SGR_MOUSE)
        return read_sgr_report();
    if (key == KEY_X10_MOUSE)
        return read_x10_report();
    /* The Linux console's mouse comes through gpm, not as text. */
    if (key == KEY_MOUSE && getmouse(&mouse) == OK && (mouse.bstate & BUTTON1_PRESSED))
        return mouse_event(0, mouse.x + 1, mouse.y + 1);
    return (struct event){.kind = key == ERR || key == KEY_RESIZE ? EVENT_NONE : EVENT_KEY,
                          .key = key};
}

struct event terminal_wait(const struct terminal *terminal, int milliseconds)
{
    /* ncurses may hold input that poll cannot see. */
    int key = read_key(0);
    struct pollfd watched[] = {{terminal->signals, POLLIN, 0}, {STDIN_FILENO, POLLIN, 0}};
    poll(watched, COUNT_OF(watched), key == ERR ? milliseconds : 0);
    if (watched[0].revents || (watched[1].revents & (POLLHUP | POLLERR | POLLNVAL)))
        return (struct event){.kind = EVENT_LEAVE};
    return decode_key(key == ERR ? read_key(0) : key);
}

void terminal_close(struct terminal *terminal)
{
    /* Clicks still unread would be typed into the shell. */
    mousemask(0, NULL);
    flushinp();
    endwin();
    delscreen(terminal->screen);
    close(terminal->signals);
    sigprocmask(SIG_SETMASK, &terminal->old_mask, NULL);
}
