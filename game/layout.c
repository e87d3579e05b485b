#include "game/layout.h"

#include <stdlib.h>

enum {
    START_HEIGHT = 19,
    START_WIDTH = 58,
    PANEL_HEIGHT = 17,
    PANEL_GAP = 3,
    SMALLEST_SQUARE_HEIGHT = 2,
    LARGEST_SQUARE_HEIGHT = 4,
    BUTTON_WIDTH = 14,
    QUIT_WIDTH = 8,
    SIZE_BUTTON_WIDTH = 9,
};

static int larger(int first, int second)
{
    return first > second ? first : second;
}

/* Records what a screen needs, and returns that much of the middle of the terminal. */
static struct rectangle claim(struct layout *layout, struct rectangle terminal, int height,
                              int width)
{
    layout->needed_height = height;
    layout->needed_width = width;
    layout->fits = height <= terminal.height && width <= terminal.width;
    return (struct rectangle){(terminal.height - height) / 2, (terminal.width - width) / 2, height,
                              width};
}

static void plan_start(struct layout *layout, struct rectangle terminal)
{
    struct rectangle page = claim(layout, terminal, START_HEIGHT, START_WIDTH);
    layout->panel = page;
    for (int size = BOARD_MIN_SIZE; size <= BOARD_MAX_SIZE; size++) {
        int left = page.left + 7 + (size - BOARD_MIN_SIZE) * (SIZE_BUTTON_WIDTH + 2);
        layout->size_buttons[size] = (struct rectangle){page.top + 13, left, 1, SIZE_BUTTON_WIDTH};
    }
    layout->go_button = (struct rectangle){page.top + 16, page.left + 7, 1, BUTTON_WIDTH};
}

/* Characters are about twice as tall as wide. */
static void plan_board(struct layout *layout, struct rectangle terminal, int size,
                       int square_height)
{
    layout->square_height = square_height;
    layout->square_width = 2 * square_height;
    int height = size * layout->square_height + 1;
    int width = size * layout->square_width + 1;
    struct rectangle page =
        claim(layout, terminal, larger(height + 1, PANEL_HEIGHT), width + PANEL_GAP + PANEL_WIDTH);
    int panel_left = page.left + width + PANEL_GAP;
    layout->board = (struct rectangle){page.top, page.left, height, width};
    layout->bar = (struct rectangle){page.top + height, page.left, 1, width};
    layout->panel = (struct rectangle){page.top, panel_left, PANEL_HEIGHT, PANEL_WIDTH};
    layout->go_button = (struct rectangle){page.top + 14, panel_left, 1, BUTTON_WIDTH};
}

struct layout layout_plan(const struct session *session, int height, int width)
{
    struct layout layout = {0};
    struct rectangle terminal = {0, 0, height, width};
    if (session->phase == PHASE_START)
        plan_start(&layout, terminal);
    else
        for (int tall = LARGEST_SQUARE_HEIGHT; tall >= SMALLEST_SQUARE_HEIGHT && !layout.fits;
             tall--)
            plan_board(&layout, terminal, session->size, tall);
    layout.quit_button = layout.go_button;
    layout.quit_button.left += BUTTON_WIDTH + 2;
    layout.quit_button.width = QUIT_WIDTH;
    return layout;
}

bool box_holds(struct rectangle box, int y, int x)
{
    return y >= box.top && y < box.top + box.height && x >= box.left && x < box.left + box.width;
}

bool layout_wall_at(const struct layout *layout, int y, int x, struct wall *wall)
{
    if (!box_holds(layout->board, y, x))
        return false;
    y -= layout->board.top;
    x -= layout->board.left;
    int tall = layout->square_height;
    int wide = layout->square_width;
    int line_row = (y + tall / 2) / tall;
    int line_column = (x + wide / 2) / wide;
    /* Both are shares of a square, times its area. */
    int to_horizontal = abs(y - line_row * tall) * wide;
    int to_vertical = abs(x - line_column * wide) * tall;
    if (to_vertical < to_horizontal)
        *wall = (struct wall){true, y / tall + 1, line_column};
    else
        *wall = (struct wall){false, line_row, x / wide + 1};
    return to_vertical != to_horizontal;
}
