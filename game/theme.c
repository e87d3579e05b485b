#include "game/theme.h"

#include <stdlib.h>

static attr_t colour_style(bool coloured, short colour, short background)
{
    return coloured && init_pair(colour, colour, background) == OK ? COLOR_PAIR(colour) : A_NORMAL;
}

struct theme theme_choose(bool unicode)
{
    const char *no_colour = getenv("NO_COLOR");
    bool coloured = !(no_colour && *no_colour) && has_colors() && start_color() == OK;
    short background = coloured && use_default_colors() == OK ? -1 : COLOR_BLACK;
    attr_t bad = colour_style(coloured, COLOR_RED, background);
    return (struct theme){
        .unicode = unicode,
        .strokes = {[STROKE_PROGRAM] = colour_style(coloured, COLOR_CYAN, background),
                    [STROKE_PLAYER] = colour_style(coloured, COLOR_MAGENTA, background) | A_BOLD,
                    [STROKE_FATAL] = bad | A_BOLD},
        .good = colour_style(coloured, COLOR_GREEN, background),
        .bad = bad,
        .shade = unicode ? "░" : ":",
        .bar_full = unicode ? "■" : "=",
        .bar_empty = unicode ? "·" : ".",
    };
}

const char *theme_glyph(const struct theme *theme, enum stroke stroke, int arms)
{
    static const char *const double_lines[ARM_SETS] = {"·", "║", "║", "║", "═", "╝", "╗", "╣",
                                                       "═", "╚", "╔", "╠", "═", "╩", "╦", "╬"};
    static const char *const heavy_lines[ARM_SETS] = {"·", "╹", "╻", "┃", "╸", "┛", "┓", "┫",
                                                      "╺", "┗", "┏", "┣", "━", "┻", "┳", "╋"};
    if (stroke == STROKE_FATAL)
        return "X";
    if (theme->unicode)
        return stroke == STROKE_PLAYER ? heavy_lines[arms] : double_lines[arms];
    if (stroke != STROKE_PROGRAM)
        return stroke == STROKE_PLAYER ? "#" : ".";
    return arms == (ARM_UP | ARM_DOWN) ? "|" : arms == (ARM_LEFT | ARM_RIGHT) ? "-" : "+";
}

void paint(int y, int x, attr_t style, const char *text)
{
    attrset(style);
    mvaddstr(y, x, text);
    attrset(A_NORMAL);
}
