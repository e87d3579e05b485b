/* Finds the board on the screen by its looks, as a player does. */
#ifndef TESTS_GAME_PICTURE_H
#define TESTS_GAME_PICTURE_H

#include "solver/walls/board.h"
#include "tests/game/console.h"

struct picture {
    struct console *console;
    int top;
    int left;
    int square_height;
    int square_width;
    struct board board; /* the walls that were on show when it was found */
};

struct place {
    int y;
    int x;
};

/* Waits for a game in progress, and reads its board. */
struct picture picture_find(struct console *console, int size);
/* Starts the game as console_start does, clicks Start, and finds the board. */
struct picture picture_start(const char *settings, int size, const char *arguments);
/* The middle of a wall. */
struct place picture_place(const struct picture *picture, struct wall wall);
struct screen_cell picture_cell(const struct picture *picture, struct wall wall);
void picture_click(const struct picture *picture, struct wall wall);
/* The first wall that is safe now, which is then drawn on picture->board. */
struct wall picture_next_safe(struct picture *picture);

#endif
