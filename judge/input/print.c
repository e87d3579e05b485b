#include "judge/input/print.h"

#include "judge/input/work_out.h"

#include <string.h>

struct input_printer {
    struct input_cursor cursor;
    struct buffer *into;
    bool opens_line;
};

static void print_token(struct input_printer *printer, struct span token)
{
    struct buffer *into = printer->into;
    char *at = buffer_reserve(into, token.size + 1);
    *at = ' ';
    if (token.size)
        memcpy(at + !printer->opens_line, token.start, token.size);
    buffer_resize(into, into->size + !printer->opens_line + token.size);
    printer->opens_line = false;
}

static void print_number(struct input_printer *printer, int64_t number, int decimals)
{
    char digits[32], *at = digits + sizeof digits;
    uint64_t rest = number < 0 ? -(uint64_t)number : (uint64_t)number;
    for (int place = 0; rest || place <= decimals; place++, rest /= 10) {
        if (decimals && place == decimals)
            *--at = '.';
        *--at = (char)('0' + rest % 10);
    }
    if (number < 0)
        *--at = '-';
    print_token(printer, (struct span){at, (size_t)(digits + sizeof digits - at)});
}

static void print_line_end(struct input_printer *printer)
{
    buffer_add_char(printer->into, '\n');
    printer->opens_line = true;
}

static void print_item(struct input_printer *printer, const struct item *item);

static void print_items(struct input_printer *printer, const struct item *outer)
{
    for (size_t i = 0; i < outer->item_count; i++)
        print_item(printer, outer->items[i]);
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
    if (item->kind == ITEM_FIELD || item->kind == ITEM_CHOICE) {
        const struct variable *variable = &input->spec->variables[item->variable];
        const struct column *column = &input->columns[item->variable];
        size_t row = printer->cursor.rows[variable->scope];
        if (item->kind == ITEM_CHOICE)
            print_items(printer, item->items[input_choice(input, item, row)]);
        else if (variable->type == TYPE_WORD)
            print_token(printer, column->words[row]);
        else
            print_number(printer, column->numbers[row], variable->decimals);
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
    struct input_printer printer = {.into = into, .opens_line = true};
    cursor_start(&printer.cursor, input);
    print_items(&printer, input->spec->layout);
    cursor_free(&printer.cursor);
}
