#include "tests/game/picture.h"

#include "tests/support/support.h"

static bool is_corner(struct screen_cell cell, uint32_t corner)
{
    return cell.character == corner || cell.character == '+';
}

/* The frame's corners are the first and the last on the screen. */
static void find_frame(struct picture *picture, int size)
{
    const struct screen *screen = &picture->console->screen;
    bool found = false;
    for (int y = 0; y < screen->height; y++) {
        for (int x = 0; x < screen->width; x++) {
            if (!found && is_corner(screen->cells[y][x], U'╔')) {
                found = true;
                picture->top = y;
                picture->left = x;
            } else if (is_corner(screen->cells[y][x], U'╝')) {
                picture->square_height = (y - picture->top) / size;
                picture->square_width = (x - picture->left) / size;
            }
        }
    }
    ck_assert_int_ge(picture->square_height, 2);
}

struct picture picture_find(struct console *console, int size)
{
    struct picture picture = {.console = console};
    console_await(console, "Keep the board in one piece");
    console_watch(console, 200);
    find_frame(&picture, size);
    board_start(&picture.board, size);
    struct wall slots[BOARD_MAX_SLOTS];
    int count = board_free_slots(&picture.board, slots);
    for (int i = 0; i < count; i++) {
        uint32_t shape = picture_cell(&picture, slots[i]).character;
        bool given = shape == U'═' || shape == U'║' || shape == '-' || shape == '|';
        if (shape > ' ')
            ck_assert_int_eq(
                board_play(&picture.board, slots[i], given ? OWNER_PROGRAM : OWNER_PLAYER),
                MOVE_SAFE);
    }
    return picture;
}

struct picture picture_start(const char *settings, int size, const char *arguments)
{
    struct console *console = console_start(settings, arguments);
    console_click_text(console, "Start");
    return picture_find(console, size);
}

struct place picture_place(const struct picture *picture, struct wall wall)
{
    int tall = picture->square_height;
    int wide = picture->square_width;
    return (struct place){picture->top + wall.row * tall - (wall.vertical ? tall / 2 : 0),
                          picture->left + wall.column * wide - (wall.vertical ? 0 : wide / 2)};
}

struct screen_cell picture_cell(const struct picture *picture, struct wall wall)
{
    struct place place = picture_place(picture, wall);
    return picture->console->screen.cells[place.y][place.x];
}

void picture_click(const struct picture *picture, struct wall wall)
{
    struct place place = picture_place(picture, wall);
    console_click(picture->console, place.y, place.x);
}

struct wall picture_next_safe(struct picture *picture)
{
    struct wall slots[BOARD_MAX_SLOTS];
    int count = board_free_slots(&picture->board, slots);
    int first = 0;
    while (first < count && board_play(&picture->board, slots[first], OWNER_PLAYER) != MOVE_SAFE)
        first++;
    ck_assert_int_lt(first, count);
    return slots[first];
}
