#include "judge/input/read.h"

#include "judge/input/work_out.h"

#include <string.h>

enum { MOST_EMPTY_ROWS = 1000 * 1000 };

struct input_reader {
    struct input_value *input;
    struct input_cursor cursor;
    const char *start, *at, *end;
    bool strict;
    bool opens_line; /* nothing of this line has been read */
    int wanted;      /* the reading stops at this variable's value in `wanted_row` */
    size_t wanted_row;
    size_t empty_rows; /* those that took no text, and so are not bounded by its size */
    struct error *error;
};

static bool is_spacing(char byte)
{
    return byte == ' ' || (byte >= '\t' && byte <= '\r');
}

static size_t line_reached(const struct input_reader *reader)
{
    size_t line = 1;
    for (const char *at = reader->start; at < reader->at; at++)
        line += *at == '\n';
    return line;
}

static struct span token_ahead(const struct input_reader *reader)
{
    struct span token = {reader->at, 0};
    while (reader->at + token.size < reader->end && !is_spacing(reader->at[token.size]))
        token.size++;
    return token;
}

static bool fail_expecting(const struct input_reader *reader, const char *what, const char *name)
{
    struct span token = token_ahead(reader);
    AUTO_FREE char *found = token.size ? xformat("found '%s'", excerpt(token).text)
                            : reader->at == reader->end
                                ? xstrdup("the input ends")
                                : xstrdup(*reader->at == '\n'   ? "the line ends"
                                          : *reader->at == '\r' ? "found a Windows line end"
                                          : *reader->at == ' '  ? "found a space too many"
                                                                : "found a tab or the like");
    return fail(reader->error, STATUS_FINDING, "line %zu: expected %s%s, but %s",
                line_reached(reader), what, name, found);
}

static void skip_spacing(struct input_reader *reader, bool leaves_line)
{
    while (reader->at < reader->end && is_spacing(*reader->at) &&
           (leaves_line || *reader->at != '\n'))
        reader->at++;
}

/* Moves to the next value. False if the space before it is missing. */
static inline bool reach_value(struct input_reader *reader, bool may_be_empty)
{
    bool opens_line = reader->opens_line;
    reader->opens_line = false;
    if (!reader->strict)
        skip_spacing(reader, !may_be_empty);
    if (!reader->strict || opens_line)
        return true;
    bool has_space = reader->at < reader->end && *reader->at == ' ';
    reader->at += has_space;
    return has_space;
}

static inline bool is_digit_at(const struct input_reader *reader, const char *at)
{
    return at < reader->end && *at >= '0' && *at <= '9';
}

/* The value of the digits that open these eight bytes, with no branch on how many there are. */
static inline const char *after_eight_digits(const char *at, uint64_t *value)
{
    const uint64_t ones = UINT64_C(0x0101010101010101);
    uint64_t bytes = 0;
    memcpy(&bytes, at, sizeof bytes);
    bytes =
        (__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ ? bytes : __builtin_bswap64(bytes)) ^ '0' * ones;
    uint64_t others = (bytes | (bytes + 6 * ones)) & 0xF0 * ones;
    int count = others ? __builtin_ctzll(others) / 8 : 8;
    bytes = count ? bytes << (64 - 8 * count) : 0;
    /* Neighbours are joined into numbers of two digits, then four, then eight. */
    bytes = (10 * bytes + (bytes >> 8)) & UINT64_C(0x00FF00FF00FF00FF);
    bytes = (100 * bytes + (bytes >> 16)) & UINT64_C(0x0000FFFF0000FFFF);
    *value = (10000 * bytes + (bytes >> 32)) & UINT32_MAX;
    return at + count;
}

/* Nearly every number is whole, plain and short. NULL if this one is not. */
static inline const char *after_plain_integer(const char *start, const char *end, int64_t *number)
{
    bool is_negative = start < end && *start == '-';
    const char *first = start + is_negative, *at = first;
    uint64_t size = 0;
    if (end - at >= 8)
        at = after_eight_digits(at, &size);
    for (; at < end && (unsigned)(*at - '0') < 10; at++)
        size = 10 * size + (uint64_t)(*at - '0');
    if (at == first || at - first > 18 || (*first == '0' && at - start > 1) ||
        (at < end && !is_spacing(*at)))
        return NULL;
    *number = is_negative ? -(int64_t)size : (int64_t)size;
    return at;
}

/* NULL, or what the token should have been. */
static const char *take_number(struct input_reader *reader, int decimals, int64_t *number)
{
    const wide too_large = (wide)1 << 70;
    struct span token = token_ahead(reader);
    const char *at = token.start, *end = at + token.size;
    bool is_negative = at < end && *at == '-';
    at += is_negative || (at < end && *at == '+');
    const char *first = at;
    wide size = 0;
    for (; is_digit_at(reader, at); at++)
        size = size < too_large ? 10 * size + (*at - '0') : size;
    const char *point = at;
    bool is_long = false;
    at += decimals && at < end && *at == '.';
    for (int place = 0; place < decimals || is_digit_at(reader, at); place++) {
        int digit = is_digit_at(reader, at) ? *at++ - '0' : 0;
        is_long |= place >= decimals && (digit || reader->strict);
        size = place < decimals ? 10 * size + digit : size;
    }
    if (at < end || (point == first && at - point < 2))
        return decimals ? "a number for " : "a whole number for ";
    if (is_long)
        return "fewer decimals for ";
    if (size > (wide)INT64_MAX + is_negative)
        return "a smaller number for ";
    if (reader->strict && (*token.start == '+' || point == first || at - point == 1 ||
                           (*first == '0' && point - first > 1) || (is_negative && size == 0)))
        return "a number in its plain form for ";
    *number = (int64_t)(is_negative ? -size : size);
    reader->at = end;
    return NULL;
}

/* A word such as [a-z]{N} may be empty only where N is 0. */
static bool may_be_empty_here(const struct input_reader *reader, int index)
{
    const struct spec *spec = reader->input->spec;
    const struct variable *variable = &spec->variables[index];
    for (size_t i = 0; variable->may_be_empty && variable->form && i < variable->form->piece_count;
         i++) {
        const struct expr *least = variable->form->pieces[i].least;
        if (least->kind == EXPR_NAME && scope_is_within(spec, variable->scope, least->home) &&
            reader->input->columns[least->variable].numbers[reader->cursor.rows[least->home]] > 0)
            return false;
    }
    return variable->may_be_empty;
}

static bool read_word(struct input_reader *reader, int index, size_t row)
{
    const struct variable *variable = &reader->input->spec->variables[index];
    struct span word = token_ahead(reader);
    if (variable->has_spaces) {
        const char *end =
            (const char *)memchr(reader->at, '\n', (size_t)(reader->end - reader->at));
        word.size = (size_t)((end ? end : reader->end) - reader->at);
        while (!reader->strict && word.size && is_spacing(word.start[word.size - 1]))
            word.size--;
    }
    if (!word.size && !may_be_empty_here(reader, index))
        return fail_expecting(reader, "", variable->name);
    reader->at += word.size;
    input_set_word(reader->input, index, row, word);
    return true;
}

static bool is_wanted(const struct input_reader *reader, int variable, size_t row)
{
    return variable == reader->wanted && row == reader->wanted_row;
}

static inline bool read_field(struct input_reader *reader, int index)
{
    const struct variable *variable = &reader->input->spec->variables[index];
    size_t row = reader->cursor.rows[variable->scope];
    int64_t number = 0;
    if (!reach_value(reader, variable->may_be_empty && may_be_empty_here(reader, index)))
        return fail_expecting(reader, "", variable->name);
    if (is_wanted(reader, index, row))
        return false;
    if (variable->type == TYPE_WORD)
        return read_word(reader, index, row);
    const char *after =
        variable->decimals ? NULL : after_plain_integer(reader->at, reader->end, &number);
    reader->at = after ? after : reader->at;
    const char *due = after ? NULL : take_number(reader, variable->decimals, &number);
    if (due)
        return fail_expecting(reader, token_ahead(reader).size ? due : "", variable->name);
    input_set_number(reader->input, index, row, number);
    return true;
}

static bool take_literal(struct input_reader *reader, struct span literal)
{
    bool is_there = reach_value(reader, !literal.size) &&
                    (!literal.size || span_equals(token_ahead(reader), literal));
    reader->at += is_there ? literal.size : 0;
    return is_there;
}

static inline bool end_line(struct input_reader *reader)
{
    if (!reader->strict)
        skip_spacing(reader, false);
    bool has_break = reader->at < reader->end && *reader->at == '\n';
    reader->at += has_break;
    reader->opens_line = true;
    if (has_break || !reader->strict)
        return true;
    if (reader->end - reader->at > 1 && *reader->at == ' ' && !is_spacing(reader->at[1]))
        reader->at++;
    return fail_expecting(reader,
                          reader->at == reader->end ? "a line break" : "the end of the line", "");
}

static bool read_item(struct input_reader *reader, const struct item *item);

static inline bool read_items(struct input_reader *reader, const struct item *outer)
{
    for (size_t i = 0; i < outer->item_count; i++) {
        const struct item *item = outer->items[i];
        if (!(item->kind == ITEM_FIELD ? read_field(reader, item->variable)
                                       : read_item(reader, item)))
            return false;
    }
    return true;
}

/* Takes the closing line of a repeat, or sees the end of the input. */
static bool has_closed(struct input_reader *reader, const struct item *repeat)
{
    const char *at = reader->at;
    size_t taken = 0;
    while (taken < repeat->closing_count && take_literal(reader, repeat->closing[taken]))
        taken++;
    if (!repeat->closing_count && !reader->strict)
        skip_spacing(reader, true);
    if (repeat->closing_count ? taken == repeat->closing_count : reader->at == reader->end)
        return true;
    reader->at = at;
    reader->opens_line = true;
    return false;
}

/* What holds the fields of a repeat's row, if they are all whole numbers on one line; or NULL. */
static const struct item *plain_fields(const struct spec *spec, const struct item *repeat)
{
    const struct item *fields = spec->scopes[repeat->scope].is_list ? repeat : repeat->items[0];
    bool is_plain = fields == repeat || (repeat->item_count == 1 && fields->kind == ITEM_LINE);
    for (size_t i = 0; is_plain && i < fields->item_count; i++) {
        const struct item *field = fields->items[i];
        is_plain = field->kind == ITEM_FIELD &&
                   spec->variables[field->variable].type == TYPE_NUMBER &&
                   !spec->variables[field->variable].decimals;
    }
    return is_plain ? fields : NULL;
}

/* The quick way through most of a large input. It takes up to `count` rows for as long as they are
 * in the strict form, and returns how many it took. */
static size_t take_plain_rows(struct input_reader *reader, const struct item *repeat,
                              const struct item *fields, size_t count)
{
    struct input_value *input = reader->input;
    size_t width = fields->item_count, first = input->scopes[repeat->scope].count, done = 0;
    size_t most = (size_t)(reader->end - reader->at) / (2 * width);
    bool is_list = fields == repeat, opens_line = reader->opens_line;
    int64_t *columns[SPEC_MOST_VARIABLES];
    most = count < most ? count : most;
    if (!most || input->row_count + most > INPUT_MOST_ROWS)
        return 0;
    input_reserve(input, repeat->scope, most);
    for (size_t k = 0; k < width; k++)
        columns[k] = input->columns[fields->items[k]->variable].numbers + first;
    for (const char *at = reader->at, *end = reader->end; done < most; done++) {
        for (size_t k = 0; at && k < width; k++)
            at = !k && opens_line         ? after_plain_integer(at, end, &columns[k][done])
                 : at < end && *at == ' ' ? after_plain_integer(at + 1, end, &columns[k][done])
                                          : NULL;
        if (!at || (!is_list && (at == end || *at++ != '\n')))
            break;
        reader->at = at;
        opens_line = !is_list;
    }
    reader->opens_line = opens_line;
    for (size_t k = 0; k < width; k++)
        memset(input->columns[fields->items[k]->variable].has + first, true, done);
    input_add_rows(input, repeat->scope,
                   reader->cursor.rows[input->spec->scopes[repeat->scope].parent], done);
    return done;
}

static bool read_repeat(struct input_reader *reader, const struct item *item)
{
    struct input_value *input = reader->input;
    size_t *rows = reader->cursor.rows, parent_row = rows[input->spec->scopes[item->scope].parent],
           count = 0;
    if (item->expr && !work_out_count(&reader->cursor, item->expr, &count))
        return fail(
            reader->error, STATUS_FINDING,
            "line %zu: %s must be a whole number from 0 to %d, since it counts what follows",
            line_reached(reader), excerpt(item->expr->text).text, INPUT_MOST_ROWS);
    input_open(input, item->scope, parent_row);
    const struct item *fields =
        reader->wanted == NO_VARIABLE ? plain_fields(input->spec, item) : NULL;
    size_t done = fields ? take_plain_rows(reader, item, fields, count) : 0;
    for (; item->expr ? done < count : !has_closed(reader, item); done++) {
        const char *before = reader->at;
        if (input->row_count >= INPUT_MOST_ROWS)
            return fail(reader->error, STATUS_USAGE,
                        "an input may have at most %d items in all its lists and repeats",
                        INPUT_MOST_ROWS);
        if (item->closing_count && reader->at == reader->end)
            return fail_expecting(reader, "the closing line ", excerpt(item->closing[0]).text);
        rows[item->scope] = input_add_rows(input, item->scope, parent_row, 1);
        if (!read_items(reader, item))
            return false;
        if (!item->expr && reader->at == before)
            return fail_expecting(reader, "the end of the input", "");
        reader->empty_rows += reader->at == before;
        if (reader->empty_rows > MOST_EMPTY_ROWS)
            return fail(reader->error, STATUS_USAGE,
                        "an input may go round a repeat at most %d times with nothing to read",
                        MOST_EMPTY_ROWS);
    }
    return !item->closing_count || end_line(reader);
}

static bool read_choice(struct input_reader *reader, const struct item *item)
{
    size_t row = reader->cursor.rows[reader->input->spec->variables[item->variable].scope];
    if (!reader->strict)
        skip_spacing(reader, true);
    if (is_wanted(reader, item->variable, row))
        return false;
    struct span token = token_ahead(reader);
    for (size_t i = 0; i < item->item_count; i++) {
        if (span_equals(token, literal_of(item->items[i]))) {
            input_choose(reader->input, item, row, i);
            return read_items(reader, item->items[i]);
        }
    }
    AUTO_BUFFER struct buffer choices = {};
    for (size_t i = 0; i < item->item_count; i++)
        buffer_format(&choices, "%s%s",
                      !i                         ? ""
                      : i + 1 < item->item_count ? ", "
                                                 : " or ",
                      excerpt(literal_of(item->items[i])).text);
    return fail_expecting(reader, "", buffer_text(&choices));
}

static bool read_branch(struct input_reader *reader, const struct item *item)
{
    struct datum datum = work_out(&reader->cursor, item->expr);
    if (datum.state == DATUM_UNDEFINED)
        return fail(reader->error, STATUS_USAGE, "line %zu: %s overflows, or divides by 0",
                    line_reached(reader), excerpt(item->expr->text).text);
    return !datum_holds(datum) || read_items(reader, item);
}

static bool read_item(struct input_reader *reader, const struct item *item)
{
    switch (item->kind) {
    case ITEM_LINE:
        return read_items(reader, item) && end_line(reader);
    case ITEM_LITERAL:
        return take_literal(reader, item->literal) ||
               fail_expecting(reader, "", excerpt(item->literal).text);
    case ITEM_REPEAT:
        return read_repeat(reader, item);
    case ITEM_CHOICE:
        return read_choice(reader, item);
    case ITEM_IF:
        return read_branch(reader, item);
    default:
        return read_items(reader, item);
    }
}

static bool read_whole(struct input_reader *reader, const struct spec *spec, struct span text)
{
    reader->start = reader->at =
        text.start + (reader->strict ? 0 : text_bom_size(text.start, text.size));
    reader->end = text.start + text.size;
    reader->opens_line = true;
    input_start(reader->input, spec);
    cursor_start(&reader->cursor, reader->input);
    bool is_read = read_items(reader, spec->layout);
    cursor_free(&reader->cursor);
    if (is_read && !reader->strict)
        skip_spacing(reader, true);
    if (is_read && reader->at < reader->end && *reader->at == '\n')
        return fail(reader->error, STATUS_FINDING,
                    "line %zu: expected the end of the input, but found an empty line",
                    line_reached(reader));
    return is_read &&
           (reader->at == reader->end || fail_expecting(reader, "the end of the input", ""));
}

bool input_read(struct input_value *input, const struct spec *spec, struct span text, bool strict,
                struct error *error)
{
    struct input_reader reader = {};
    reader.input = input;
    reader.strict = strict;
    reader.wanted = NO_VARIABLE;
    reader.error = error;
    return read_whole(&reader, spec, text);
}

/* It reads the text again, so that no input pays for line numbers until one is at fault. */
size_t input_line_of(const struct spec *spec, struct span text, bool strict, int variable,
                     size_t row)
{
    AUTO_INPUT struct input_value input = {};
    struct input_reader reader = {};
    struct error ignored;
    reader.input = &input;
    reader.strict = strict;
    reader.wanted = variable;
    reader.wanted_row = row;
    reader.error = &ignored;
    read_whole(&reader, spec, text);
    return line_reached(&reader);
}
