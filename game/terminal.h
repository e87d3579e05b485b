/* Takes over the terminal, turns its input into events, and gives it back. */
#ifndef GAME_TERMINAL_H
#define GAME_TERMINAL_H

#include "core/error.h"

#include <curses.h>
#include <signal.h>

struct terminal {
    SCREEN *screen;
    bool unicode;
    int signals; /* a signalfd for those that would end the process */
    sigset_t old_mask;
};

enum event_kind {
    EVENT_NONE, /* the wait ran out, or the terminal changed size */
    EVENT_KEY,
    EVENT_CLICK,
    EVENT_LEAVE, /* a signal came, or the terminal is gone */
};

struct event {
    enum event_kind kind;
    int key;
    int y;
    int x;
};

bool terminal_open(struct terminal *terminal, struct error *error);
struct event terminal_wait(const struct terminal *terminal, int milliseconds);
/* Restores the terminal. A signal that was held back then ends the process. */
void terminal_close(struct terminal *terminal);

#endif
