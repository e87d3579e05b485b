#include "solver/walls/opening.h"

#include "core/file.h"
#include "core/scan.h"

enum move_result opening_add(struct opening *opening, struct wall wall)
{
    enum move_result result = board_play(&opening->board, wall, OWNER_PROGRAM);
    if (result == MOVE_SAFE)
        opening->walls[opening->board.wall_count - 1] = wall;
    return result;
}

void opening_write(const struct opening *opening, struct buffer *into)
{
    buffer_format(into, "%d %d\n", opening->board.size, opening->board.wall_count / 2);
    for (int i = 0; i < opening->board.wall_count; i++) {
        struct wall wall = opening->walls[i];
        buffer_format(into, "%c %d %d\n", wall.vertical ? 'V' : 'H', wall.row, wall.column);
    }
}

/* Reads two integers that end the text. Those too large for any board become -1. */
static bool scan_last_two_numbers(struct scanner *scanner, int *first, int *second)
{
    int *numbers[] = {first, second};
    struct span token;
    for (int i = 0; i < 2; i++) {
        long long value = 0;
        if (!scan_token(scanner, &token) || !span_to_integer(token, &value))
            return false;
        *numbers[i] = value >= 0 && value <= BOARD_MAX_SLOTS ? (int)value : -1;
    }
    return !scan_token(scanner, &token);
}

bool wall_parse(struct span line, struct wall *wall)
{
    struct scanner scanner;
    struct span letter;
    scan_start(&scanner, line.start, line.size);
    if (!scan_token(&scanner, &letter))
        return false;
    wall->vertical = span_is(letter, "V");
    return (wall->vertical || span_is(letter, "H")) &&
           scan_last_two_numbers(&scanner, &wall->row, &wall->column);
}

const char *wall_refusal(enum move_result result)
{
    if (result == MOVE_OUTSIDE)
        return "is not an inner wall of the board";
    return result == MOVE_REPEATED ? "is already drawn" : "splits the board";
}

/* Finds the next line that is not blank. The scanner stays on it, so that errors name it. */
static bool scan_filled_line(struct scanner *scanner, struct span *line)
{
    struct span token;
    if (!scan_token(scanner, line))
        return false;
    while (scan_token_in_line(scanner, &token))
        line->size = (size_t)(token.start + token.size - line->start);
    return true;
}

static bool read_opening_header(struct scanner *scanner, int *size, int *pairs, struct error *error)
{
    struct span line;
    struct scanner numbers;
    if (!scan_filled_line(scanner, &line))
        return fail(error, STATUS_FINDING, "the input is empty; it must start with n and k");
    scan_start(&numbers, line.start, line.size);
    if (!scan_last_two_numbers(&numbers, size, pairs))
        return fail(error, STATUS_FINDING, "expected the two integers n and k, found '%s'",
                    excerpt(line).text);
    if (*size < BOARD_MIN_SIZE || *size > BOARD_MAX_SIZE)
        return fail(error, STATUS_FINDING, "in '%s', n must be from %d to %d", excerpt(line).text,
                    BOARD_MIN_SIZE, BOARD_MAX_SIZE);
    if (*pairs < opening_fewest_pairs(*size) || *pairs > opening_most_pairs(*size))
        return fail(error, STATUS_FINDING, "in '%s', k must be from %d to %d", excerpt(line).text,
                    opening_fewest_pairs(*size), opening_most_pairs(*size));
    return true;
}

static bool read_opening_walls(struct scanner *scanner, int pairs, struct opening *opening,
                               struct error *error)
{
    int counts[2] = {0, 0};
    struct span line;
    for (int i = 0; i < 2 * pairs; i++) {
        struct wall wall;
        if (!scan_filled_line(scanner, &line))
            return fail(error, STATUS_FINDING, "the input ends after %d of its %d walls", i,
                        2 * pairs);
        if (!wall_parse(line, &wall))
            return fail(error, STATUS_FINDING, "expected 'H r c' or 'V r c', found '%s'",
                        excerpt(line).text);
        enum move_result result = opening_add(opening, wall);
        if (result != MOVE_SAFE)
            return fail(error, STATUS_FINDING, "'%s' %s", excerpt(line).text, wall_refusal(result));
        if (++counts[wall.vertical] > pairs)
            return fail(error, STATUS_FINDING, "there are more than k = %d %s walls", pairs,
                        wall.vertical ? "vertical" : "horizontal");
    }
    if (scan_filled_line(scanner, &line))
        return fail(error, STATUS_FINDING, "'%s' follows the last of the %d walls",
                    excerpt(line).text, 2 * pairs);
    return true;
}

static bool parse_opening(const struct buffer *text, struct opening *opening, struct error *error)
{
    struct scanner scanner;
    int size = 0;
    int pairs = 0;
    scan_start(&scanner, buffer_text(text), text->size);
    if (read_opening_header(&scanner, &size, &pairs, error)) {
        board_start(&opening->board, size);
        if (read_opening_walls(&scanner, pairs, opening, error))
            return true;
    }
    return fail_within(error, "line %d", scanner.line);
}

static bool check_opening_layout(const struct buffer *text, const struct opening *opening,
                                 struct error *error)
{
    AUTO_BUFFER struct buffer canonical = {NULL, 0, 0};
    opening_write(opening, &canonical);
    int line = 1;
    size_t same = 0;
    while (same < text->size && same < canonical.size && text->data[same] == canonical.data[same])
        line += text->data[same++] == '\n';
    if (same == text->size && same == canonical.size)
        return true;
    return fail(error, STATUS_FINDING,
                "line %d: the layout is not canonical: use single spaces, plain numbers and one LF "
                "after each line, with no BOM or blank line",
                line);
}

bool opening_read(int fd, bool strict, struct opening *opening, struct error *error)
{
    AUTO_BUFFER struct buffer text = {NULL, 0, 0};
    AUTO_BUFFER struct buffer tidied = {NULL, 0, 0};
    if (!fd_read(fd, "the input", MIB, &text, error)) {
        error->status = STATUS_FINDING;
        return fail_within(error, "line 1");
    }
    buffer_add(&tidied, buffer_text(&text), text.size);
    text_tidy(&tidied);
    return parse_opening(&tidied, opening, error) &&
           (!strict || check_opening_layout(&text, opening, error));
}
