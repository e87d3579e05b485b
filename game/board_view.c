#include "game/board_view.h"

/* One character of the screen. */
struct symbol {
    const char *glyph;
    attr_t style;
};

static bool is_same_wall(struct wall first, struct wall second)
{
    return first.vertical == second.vertical && first.row == second.row &&
           first.column == second.column;
}

/* The border is drawn like the program's walls. */
static enum stroke stroke_of(const struct session *session, struct wall wall)
{
    int along = wall.vertical ? wall.row : wall.column;
    if (!board_has_slot(&session->board, wall))
        return along >= 1 && along <= session->size ? STROKE_PROGRAM : STROKE_NONE;
    if (session->cut_off.area > 0 && is_same_wall(wall, session->fatal_wall))
        return STROKE_FATAL;
    enum wall_owner owner = board_owner(&session->board, wall);
    return owner == OWNER_NOBODY   ? STROKE_NONE
           : owner == OWNER_PLAYER ? STROKE_PLAYER
                                   : STROKE_PROGRAM;
}

static struct symbol floor_mark(const struct session *session, const struct theme *theme, int row,
                                int column)
{
    if (session->cut_off.holds[row][column])
        return (struct symbol){theme->shade, theme->bad};
    return (struct symbol){" ", A_NORMAL};
}

static struct symbol side_mark(const struct session *session, const struct theme *theme,
                               struct wall wall)
{
    enum stroke stroke = stroke_of(session, wall);
    int arms = wall.vertical ? ARM_UP | ARM_DOWN : ARM_LEFT | ARM_RIGHT;
    struct symbol mark = {theme_glyph(theme, stroke, arms), theme->strokes[stroke]};
    if (stroke == STROKE_NONE)
        mark = floor_mark(session, theme, wall.row, wall.column);
    if (session->cursor.shown && is_same_wall(wall, cursor_wall(session->cursor)))
        mark.style |= A_REVERSE;
    return mark;
}

/* The point at the bottom right of a square. No character mixes strokes, so the program's wins. */
static struct symbol corner_mark(const struct session *session, const struct theme *theme, int row,
                                 int column)
{
    int arms[STROKE_COUNT] = {0};
    arms[stroke_of(session, (struct wall){true, row, column})] |= ARM_UP;
    arms[stroke_of(session, (struct wall){true, row + 1, column})] |= ARM_DOWN;
    arms[stroke_of(session, (struct wall){false, row, column})] |= ARM_LEFT;
    arms[stroke_of(session, (struct wall){false, row, column + 1})] |= ARM_RIGHT;
    for (enum stroke stroke = STROKE_PROGRAM; stroke <= STROKE_PLAYER; stroke++)
        if (arms[stroke])
            return (struct symbol){theme_glyph(theme, stroke, arms[stroke]),
                                   theme->strokes[stroke]};
    if (session->cut_off.holds[row][column])
        return floor_mark(session, theme, row, column);
    return (struct symbol){theme_glyph(theme, STROKE_NONE, 0), A_NORMAL};
}

void board_view_draw(const struct session *session, const struct layout *layout,
                     const struct theme *theme)
{
    for (int y = 0; y < layout->board.height; y++) {
        for (int x = 0; x < layout->board.width; x++) {
            /* A square takes in the grid lines below it and to its right. */
            int row = (y + layout->square_height - 1) / layout->square_height;
            int column = (x + layout->square_width - 1) / layout->square_width;
            bool below = y % layout->square_height == 0;
            bool right = x % layout->square_width == 0;
            struct symbol mark = floor_mark(session, theme, row, column);
            if (below && right)
                mark = corner_mark(session, theme, row, column);
            else if (below || right)
                mark = side_mark(session, theme, (struct wall){right, row, column});
            paint(layout->board.top + y, layout->board.left + x, mark.style, mark.glyph);
        }
    }
}
