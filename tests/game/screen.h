/* As much of an xterm as ncurses uses for the game: output goes in, and a grid comes out. */
#ifndef TESTS_GAME_SCREEN_H
#define TESTS_GAME_SCREEN_H

#include "core/text.h"

enum { SCREEN_MOST_ROWS = 60, SCREEN_MOST_COLUMNS = 200 };

struct screen_cell {
    uint32_t character; /* 0 is blank */
    int colour;         /* 30 to 37, or 0 */
    bool reverse;
};

struct screen {
    int height;
    int width;
    int y;
    int x;
    struct screen_cell pen;
    struct screen_cell cells[SCREEN_MOST_ROWS][SCREEN_MOST_COLUMNS];
    bool alternate;
    bool mouse;
    bool cursor_hidden;
};

/* Returns how many bytes it used. The rest are the start of a sequence, to be fed again. */
size_t screen_feed(struct screen *screen, const char *bytes, size_t size);
/* Finds ASCII text within one row. */
bool screen_find(const struct screen *screen, const char *text, int *y, int *x);
void screen_dump(const struct screen *screen, struct buffer *into);

#endif
