/* Where things lie on the screen. Drawing and clicking both ask here, so they always agree. */
#ifndef GAME_LAYOUT_H
#define GAME_LAYOUT_H

#include "game/session.h"

enum { PANEL_WIDTH = 27 };

struct rectangle {
    int top;
    int left;
    int height;
    int width;
};

struct layout {
    bool fits;
    int needed_height;
    int needed_width;
    int square_height; /* from one grid line to the next */
    int square_width;
    struct rectangle board;
    struct rectangle panel; /* the text beside the board, or the whole start screen */
    struct rectangle bar;
    struct rectangle go_button; /* "Start", or "Play again" */
    struct rectangle quit_button;
    struct rectangle size_buttons[BOARD_MAX_SIZE + 1];
};

/* Lays out the session's current screen, with the largest squares that fit. */
struct layout layout_plan(const struct session *session, int height, int width);

bool box_holds(struct rectangle box, int y, int x);
/* The wall nearest to a place on the board, which may be part of the border. False off the board,
 * and where two walls are equally near: at the corners and the very middle of a square. */
bool layout_wall_at(const struct layout *layout, int y, int x, struct wall *wall);

#endif
