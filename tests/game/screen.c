#include "tests/game/screen.h"

#include <string.h>

enum { MOST_PARAMETERS = 8 };

static int clamp(int value, int limit)
{
    return value < 0 ? 0 : value >= limit ? limit - 1 : value;
}

static void put_character(struct screen *screen, uint32_t character)
{
    if (screen->x >= screen->width) {
        screen->x = 0;
        screen->y = clamp(screen->y + 1, screen->height);
    }
    screen->pen.character = character;
    screen->cells[screen->y][screen->x++] = screen->pen;
}

static void blank(struct screen *screen, int y, int from, int to)
{
    for (int x = from; x < to && x < SCREEN_MOST_COLUMNS; x++)
        screen->cells[y][x] = (struct screen_cell){0};
}

static void set_style(struct screen *screen, int code)
{
    if (code == 0 || code == 39)
        screen->pen.colour = 0;
    if (code == 0 || code == 7 || code == 27)
        screen->pen.reverse = code == 7;
    if (code >= 30 && code <= 37)
        screen->pen.colour = code;
}

static void set_mode(struct screen *screen, int mode, bool on)
{
    if (mode == 1049)
        screen->alternate = on;
    if (mode == 1000)
        screen->mouse = on;
    if (mode == 25)
        screen->cursor_hidden = !on;
}

/* Inserts blanks at the cursor, or deletes there if count is negative. */
static void shift_row(struct screen *screen, int count)
{
    struct screen_cell old[SCREEN_MOST_COLUMNS];
    memcpy(old, screen->cells[screen->y], sizeof old);
    for (int x = screen->x; x < screen->width; x++) {
        bool kept = x - count >= screen->x && x - count < screen->width;
        screen->cells[screen->y][x] = kept ? old[x - count] : (struct screen_cell){0};
    }
}

static void edit(struct screen *screen, char command, int first)
{
    int count = first ? first : 1;
    if (command == 'J')
        for (int y = first == 2 ? 0 : screen->y + 1; y < SCREEN_MOST_ROWS; y++)
            blank(screen, y, 0, SCREEN_MOST_COLUMNS);
    if (command == 'J' || command == 'K')
        blank(screen, screen->y, first ? 0 : screen->x, first == 1 ? screen->x + 1 : screen->width);
    if (command == 'X')
        blank(screen, screen->y, screen->x, screen->x + count);
    if (command == '@' || command == 'P')
        shift_row(screen, command == '@' ? count : -count);
    for (int i = 0; command == 'b' && i < count; i++)
        put_character(screen, screen->pen.character);
}

static void move(struct screen *screen, char command, int first, int second)
{
    int count = first ? first : 1;
    int y = screen->y + count * ((command == 'B') - (command == 'A'));
    int x = screen->x + count * ((command == 'C') - (command == 'D'));
    screen->y = clamp(command == 'H' || command == 'd' ? count - 1 : y, screen->height);
    screen->x = clamp(command == 'H' ? second - 1 : command == 'G' ? count - 1 : x, screen->width);
}

/* The bytes start after "ESC [", and a NUL follows them. 0 if the sequence is not all there. */
static size_t feed_control(struct screen *screen, const char *bytes)
{
    size_t length = strspn(bytes, "?0123456789;");
    char command = bytes[length];
    if (!command)
        return 0;
    int values[MOST_PARAMETERS] = {0};
    int count = 1;
    for (size_t i = bytes[0] == '?'; i < length; i++) {
        if (bytes[i] == ';')
            count += count < MOST_PARAMETERS;
        else
            values[count - 1] = values[count - 1] * 10 + bytes[i] - '0';
    }
    for (int i = 0; i < count; i++) {
        if (command == 'm')
            set_style(screen, values[i]);
        else if (command == 'h' || command == 'l')
            set_mode(screen, values[i], command == 'h');
    }
    if (strchr("ABCDGHd", command))
        move(screen, command, values[0], values[1]);
    else
        edit(screen, command, values[0]);
    return length + 1;
}

static size_t feed_one(struct screen *screen, const char *bytes, size_t size)
{
    if (bytes[0] == '\033') {
        if (bytes[1] == '[') {
            size_t length = feed_control(screen, bytes + 2);
            return length ? length + 2 : 0;
        }
        if (bytes[1] == 'M')
            move(screen, 'A', 1, 0);
        size_t length = bytes[1] == '(' || bytes[1] == ')' ? 3 : 2;
        return length <= size ? length : 0;
    }
    uint32_t character = 0;
    size_t length = text_decode(bytes, size, &character);
    if (length > 0 && character >= ' ')
        put_character(screen, character);
    else if (character == '\r')
        screen->x = 0;
    else if (character == '\n' || character == '\b')
        move(screen, character == '\n' ? 'B' : 'D', 1, 0);
    else if (character == '\t')
        move(screen, 'C', 8 - screen->x % 8, 0);
    return length;
}

size_t screen_feed(struct screen *screen, const char *bytes, size_t size)
{
    size_t used = 0;
    for (size_t step = 1; step > 0 && used < size; used += step)
        step = feed_one(screen, bytes + used, size - used);
    return used;
}

static uint32_t shown_at(const struct screen *screen, int y, int x)
{
    return screen->cells[y][x].character ? screen->cells[y][x].character : ' ';
}

bool screen_find(const struct screen *screen, const char *text, int *y, int *x)
{
    int length = (int)strlen(text);
    for (*y = 0; *y < screen->height; ++*y) {
        for (*x = 0; *x + length <= screen->width; ++*x) {
            int same = 0;
            while (same < length && shown_at(screen, *y, *x + same) == (uint32_t)text[same])
                same++;
            if (same == length)
                return true;
        }
    }
    return false;
}

void screen_dump(const struct screen *screen, struct buffer *into)
{
    for (int y = 0; y < screen->height; y++) {
        for (int x = 0; x < screen->width; x++)
            text_encode(into, shown_at(screen, y, x));
        buffer_add_char(into, '\n');
    }
}
