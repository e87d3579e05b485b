/* The shapes and colours of things. Shape alone tells every kind of wall apart. */
#ifndef GAME_THEME_H
#define GAME_THEME_H

#include <curses.h>

enum stroke { STROKE_NONE, STROKE_PROGRAM, STROKE_PLAYER, STROKE_FATAL, STROKE_COUNT };
/* The ways in which lines leave a point of the grid. */
enum { ARM_UP = 1, ARM_DOWN = 2, ARM_LEFT = 4, ARM_RIGHT = 8, ARM_SETS = 16 };

struct theme {
    bool unicode;
    attr_t strokes[STROKE_COUNT];
    attr_t good;
    attr_t bad;
    const char *shade;
    const char *bar_full;
    const char *bar_empty;
};

/* Call once ncurses has started. Honours NO_COLOR. */
struct theme theme_choose(bool unicode);
/* The character where lines of one stroke meet. With no arms, it is a bare point of the grid. */
const char *theme_glyph(const struct theme *theme, enum stroke stroke, int arms);

/* Writes text at a place, in a style. */
void paint(int y, int x, attr_t style, const char *text);

#endif
