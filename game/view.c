#include "game/view.h"

#include "core/alloc.h"
#include "game/board_view.h"

#include <inttypes.h>
#include <string.h>

enum { BAR_LABEL_WIDTH = 6, SAMPLE_WIDTH = 3 };
#define HURRY_TIME (3 * SECOND / 2)

/* Writes one line of a box. */
PRINTF_LIKE(4, 5)
static void say(struct rectangle box, int line, attr_t style, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    AUTO_FREE char *text = xvformat(format, values);
    va_end(values);
    paint(box.top + line, box.left, style, text);
}

static void draw_button(struct rectangle box, const char *label, bool chosen)
{
    int room = box.width - 2;
    int before = (room - (int)strlen(label)) / 2;
    say(box, 0, chosen ? A_REVERSE : A_NORMAL, "[%*s%-*s]", before, "", room - before, label);
}

static void draw_key(struct rectangle box, int line, const struct theme *theme, enum stroke stroke,
                     const char *meaning)
{
    for (int i = 0; i < SAMPLE_WIDTH; i++)
        paint(box.top + line, box.left + i, theme->strokes[stroke],
              theme_glyph(theme, stroke, ARM_LEFT | ARM_RIGHT));
    paint(box.top + line, box.left + SAMPLE_WIDTH + 1, A_NORMAL, meaning);
}

static void draw_legend(struct rectangle box, int line, const struct theme *theme)
{
    draw_key(box, line, theme, STROKE_PROGRAM, "the program's walls");
    draw_key(box, line + 1, theme, STROKE_PLAYER, "your walls");
}

static void draw_start(const struct session *session, const struct layout *layout,
                       const struct theme *theme)
{
    static const char *const rules[] = {
        "Add as many walls as you can, so that every square can",
        "still reach every other. The game ends when a wall splits",
        "the board, when 5 seconds pass with no new wall, or when",
        "no safe wall is left.",
        "",
        "Click a side of a square to draw a wall there, or pick a",
        "side with the arrow keys and press Space.",
    };
    struct rectangle page = layout->panel;
    say(page, 0, A_BOLD, "WALLS");
    for (int i = 0; i < (int)COUNT_OF(rules); i++)
        say(page, 2 + i, A_NORMAL, "%s", rules[i]);
    draw_legend(page, 10, theme);
    int sizes_line = layout->size_buttons[BOARD_MIN_SIZE].top - page.top;
    say(page, sizes_line, A_NORMAL, "Size");
    for (int size = BOARD_MIN_SIZE; size <= BOARD_MAX_SIZE; size++) {
        AUTO_FREE char *label = xformat("%dx%d", size, size);
        draw_button(layout->size_buttons[size], label, size == session->size);
    }
    if (session_pairs(session))
        say(page, sizes_line + 1, A_NORMAL, "%7swith %d walls each way", "",
            session_pairs(session));
    draw_button(layout->go_button, "Start", true);
    draw_button(layout->quit_button, "Quit", false);
    say(page, page.height - 1, A_NORMAL,
        "Arrows choose the size. Enter starts the clock. Q quits.");
}

static void draw_countdown(int64_t left, struct rectangle bar, const struct theme *theme)
{
    int length = bar.width - BAR_LABEL_WIDTH;
    int64_t full = (left * length + MOVE_TIME - 1) / MOVE_TIME;
    attr_t style = left <= HURRY_TIME ? theme->bad : theme->good;
    for (int i = 0; i < length; i++)
        paint(bar.top, bar.left + i, i < full ? style : A_NORMAL,
              i < full ? theme->bar_full : theme->bar_empty);
    bar.left += length;
    say(bar, 0, style, " %.1f s", (double)left / SECOND);
}

static void draw_score(const struct session *session, struct rectangle panel,
                       const struct theme *theme)
{
    const struct game_score *score = &session->score;
    say(panel, 0, A_BOLD, "WALLS %dx%d", session->size, session->size);
    say(panel, 1, A_NORMAL, "Seed %" PRIu64, session->seed);
    say(panel, 5, A_NORMAL, "Walls drawn: %d of %d", score->drawn, score->perfect);
    say(panel, 6, A_NORMAL, "Total time: %.1f s", (double)score->time / SECOND);
    draw_legend(panel, 8, theme);
}

static void draw_play(const struct session *session, const struct layout *layout,
                      const struct theme *theme)
{
    say(layout->panel, 3, A_NORMAL, "Keep the board in one piece");
    say(layout->panel, 12, A_NORMAL, "Click a side of a square,");
    say(layout->panel, 13, A_NORMAL, "or use arrows and Space.");
    say(layout->panel, 14, A_NORMAL, "Q quits.");
    draw_countdown(session->move_time_left, layout->bar, theme);
}

static void draw_end(const struct session *session, const struct layout *layout,
                     const struct theme *theme)
{
    struct rectangle panel = layout->panel;
    enum ending ending = session->score.ending;
    say(panel, 3, A_BOLD | (ending == ENDING_PERFECT ? theme->good : theme->bad), "%s",
        ending_reason(ending));
    if (ending == ENDING_SPLIT) {
        draw_key(panel, 10, theme, STROKE_FATAL, "the wall that split it");
        say(panel, 11, theme->bad, "%s%s%s", theme->shade, theme->shade, theme->shade);
        panel.left += SAMPLE_WIDTH + 1;
        say(panel, 11, A_NORMAL, "%d square%s cut off", session->cut_off.area,
            session->cut_off.area == 1 ? "" : "s");
    }
    draw_button(layout->go_button, "Play again", true);
    draw_button(layout->quit_button, "Quit", false);
    say(layout->panel, panel.height - 1, A_NORMAL, "Enter plays again. Q quits.");
}

static void draw_too_small(const struct session *session, const struct layout *layout)
{
    /* Not printw: in ncurses 6.4 it crashes on a text that is larger than the screen. */
    AUTO_FREE char *text =
        xformat("Terminal too small.\nNeeds %dx%d, has %dx%d.\n%sEnlarge it, or press Q to quit.",
                layout->needed_width, layout->needed_height, COLS, LINES,
                session->phase == PHASE_PLAY ? "The clock is paused.\n" : "");
    addstr(text);
}

void view_draw(const struct session *session, const struct layout *layout,
               const struct theme *theme)
{
    erase();
    if (!layout->fits) {
        draw_too_small(session, layout);
    } else if (session->phase == PHASE_START) {
        draw_start(session, layout, theme);
    } else {
        board_view_draw(session, layout, theme);
        draw_score(session, layout->panel, theme);
        if (session->phase == PHASE_PLAY)
            draw_play(session, layout, theme);
        else
            draw_end(session, layout, theme);
    }
    refresh();
}
