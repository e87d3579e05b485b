#include "judge/input/print.h"

#include "judge/input/work_out.h"

#include <endian.h>
#include <string.h>

enum { LONGEST_NUMBER = 32 }; /* with its space, and what write_digits may overwrite */

struct input_printer {
    struct input_cursor cursor;
    struct buffer *into;
    bool opens_line;
    uint64_t powers[20]; /* of ten */
};

/* Leaves out the buffer's closing NUL, which input_print adds. */
static char *make_room(struct buffer *into, size_t size)
{
    return into->size + size < into->capacity ? into->data + into->size
                                              : buffer_reserve(into, size);
}

/* Returns where a token of this size goes. */
static char *start_token(struct input_printer *printer, size_t size)
{
    char *at = make_room(printer->into, size + 1);
    *at = ' ';
    at += !printer->opens_line;
    printer->into->size += !printer->opens_line + size;
    printer->opens_line = false;
    return at;
}

static void print_token(struct input_printer *printer, struct span token)
{
    char *at = start_token(printer, token.size);
    if (token.size)
        memcpy(at, token.start, token.size);
}

/* Writes `count` digits, and may overwrite up to 7 bytes after them. Eight at a time are halved
 * into the lanes of one word, with no branch to mispredict. */
static void write_digits(char *at, uint64_t number, int count)
{
    if (count > 8) {
        write_digits(at, number / 100000000, count - 8);
        at += count - 8;
        number %= 100000000;
        count = 8;
    }
    uint64_t fours = number / 10000 | number % 10000 << 32;
    uint64_t hundreds = fours * 5243 >> 19 & UINT64_C(0x7F0000007F);
    uint64_t twos = hundreds | (fours - 100 * hundreds) << 16;
    uint64_t tens = twos * 103 >> 10 & UINT64_C(0x000F000F000F000F);
    uint64_t digits = tens | (twos - 10 * tens) << 8 | UINT64_C(0x3030303030303030);
    digits = htole64(digits >> 8 * (8 - count));
    memcpy(at, &digits, sizeof digits);
}

static void print_number(struct input_printer *printer, int64_t number, int decimals)
{
    uint64_t whole = number < 0 ? -(uint64_t)number : (uint64_t)number, fraction = 0;
    if (decimals) {
        fraction = whole % printer->powers[decimals];
        whole /= printer->powers[decimals];
    }
    /* 1233 / 4096 is the number of decimal digits in a bit. */
    int digits = (64 - __builtin_clzll(whole | 1)) * 1233 / 4096;
    digits += (whole | 1) >= printer->powers[digits];
    make_room(printer->into, LONGEST_NUMBER);
    char *at = start_token(printer, (size_t)(number < 0) + digits + (decimals > 0) + decimals);
    *at = '-';
    at += number < 0;
    write_digits(at, whole, digits);
    if (decimals) {
        at[digits] = '.';
        write_digits(at + digits + 1, fraction, decimals);
    }
}

static void print_line_end(struct input_printer *printer)
{
    *make_room(printer->into, 1) = '\n';
    printer->into->size++;
    printer->opens_line = true;
}

static void print_field(struct input_printer *printer, int index)
{
    const struct variable *variable = &printer->cursor.input->spec->variables[index];
    const struct column *column = &printer->cursor.input->columns[index];
    size_t row = printer->cursor.rows[variable->scope];
    if (variable->type == TYPE_WORD)
        print_token(printer, column->words[row]);
    else
        print_number(printer, column->numbers[row], variable->decimals);
}

static void print_item(struct input_printer *printer, const struct item *item);

static void print_items(struct input_printer *printer, const struct item *outer)
{
    for (size_t i = 0; i < outer->item_count; i++) {
        if (outer->items[i]->kind == ITEM_FIELD)
            print_field(printer, outer->items[i]->variable);
        else
            print_item(printer, outer->items[i]);
    }
}

static void print_repeat(struct input_printer *printer, const struct item *item)
{
    struct extent extent = cursor_extent(&printer->cursor, item->scope);
    for (size_t row = extent.first; row < extent.end; row++) {
        printer->cursor.rows[item->scope] = row;
        print_items(printer, item);
    }
    for (size_t i = 0; i < item->closing_count; i++)
        print_token(printer, item->closing[i]);
    if (item->closing_count)
        print_line_end(printer);
}

static void print_item(struct input_printer *printer, const struct item *item)
{
    const struct input_value *input = printer->cursor.input;
    if (item->kind == ITEM_CHOICE) {
        size_t row = printer->cursor.rows[input->spec->variables[item->variable].scope];
        print_items(printer, item->items[input_choice(input, item, row)]);
    } else if (item->kind == ITEM_LITERAL) {
        print_token(printer, item->literal);
    } else if (item->kind == ITEM_REPEAT) {
        print_repeat(printer, item);
    } else if (item->kind != ITEM_IF || datum_holds(work_out(&printer->cursor, item->expr))) {
        print_items(printer, item);
        if (item->kind == ITEM_LINE)
            print_line_end(printer);
    }
}

void input_print(const struct input_value *input, struct buffer *into)
{
    struct input_printer printer = {.into = into, .opens_line = true, .powers = {1}};
    for (size_t i = 1; i < COUNT_OF(printer.powers); i++)
        printer.powers[i] = 10 * printer.powers[i - 1];
    cursor_start(&printer.cursor, input);
    print_items(&printer, input->spec->layout);
    *make_room(into, 0) = '\0';
    cursor_free(&printer.cursor);
}
