#include "gen/joc6/reader.h"

#include "core/file.h"
#include "core/scan.h"
#include "gen/joc6/legality.h"
#include "gen/joc6/row.h"

#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

/* Sixteen times the largest canonical input. */
#define JOC6_MAX_INPUT (16 * MIB)

struct joc6_reader {
    struct scanner scanner;
    struct joc6_rules rules;
    int token_line; /* of the last token: errors are reported there */
    struct scanner row_starts[JOC6_MAX_SIZE];
};

struct joc6_rules joc6_statement_rules(void)
{
    struct joc6_rules rules = {JOC6_MIN_SIZE, JOC6_MAX_SIZE, JOC6_MAX_SETS, false};
    return rules;
}

static bool check_gap(struct span gap, const char *due, struct error *error)
{
    if (span_is(gap, due))
        return true;
    const char *wanted = *due == ' ' ? "one space" : *due ? "one newline" : "nothing";
    const char *found = gap.size == 0                       ? "nothing"
                        : memchr(gap.start, '\r', gap.size) ? "a carriage return"
                        : memchr(gap.start, '\t', gap.size) ? "a tab"
                        : span_is(gap, "\n")                ? "the end of the line"
                        : span_is(gap, " ")                 ? "a space"
                        : memchr(gap.start, ' ', gap.size)  ? "extra spaces"
                                                            : "a blank line";
    return fail(error, STATUS_FINDING, "the strict layout has %s here, not %s", wanted, found);
}

/* `gap` is what the canonical layout has before the number. */
static bool read_integer(struct joc6_reader *reading, const char *gap, struct span *token,
                         long long *value, struct error *error)
{
    const char *start = reading->scanner.next;
    if (!scan_token(&reading->scanner, token))
        return fail(error, STATUS_FINDING, "the input ends too soon");
    struct span skipped = {start, (size_t)(token->start - start)};
    if (reading->rules.strict && !check_gap(skipped, gap, error))
        return false;
    reading->token_line = reading->scanner.line;
    if (!span_to_integer(*token, value))
        return fail(error, STATUS_FINDING, "'%s' is not a whole number", excerpt(*token).text);
    if (*value < 0)
        return fail(error, STATUS_FINDING, "%s is negative", excerpt(*token).text);
    if (reading->rules.strict && token->size > 1 && token->start[0] <= '0')
        return fail(error, STATUS_FINDING, "the strict layout writes %s as %lld",
                    excerpt(*token).text, *value);
    return true;
}

static bool read_cell(struct joc6_reader *reading, int column, int16_t *cell, struct error *error)
{
    struct span token;
    long long value = 0;
    if (!read_integer(reading, column == 0 ? "\n" : " ", &token, &value, error))
        return false;
    if (value > JOC6_MAX_TRIP)
        return fail(error, STATUS_FINDING, "%s is above %d, the most that a trip can cost",
                    excerpt(token).text, JOC6_MAX_TRIP);
    *cell = (int16_t)value;
    return true;
}

static bool take_tidy_row(struct joc6_reader *reading, int size, int16_t *cells)
{
    struct scanner *scanner = &reading->scanner;
    if (scanner->next == scanner->end || *scanner->next != '\n')
        return false;
    const char *start = scanner->next + 1;
    const char *newline = (const char *)memchr(start, '\n', (size_t)(scanner->end - start));
    struct span line = {start, newline ? (size_t)(newline - start) : 0};
    if (!newline || !joc6_read_tidy_row(line, size, cells))
        return false;
    scanner->next = newline;
    reading->token_line = ++scanner->line;
    return true;
}

static bool read_matrix(struct joc6_reader *reading, struct joc6_matrix *matrix,
                        struct joc6_cell *at, struct error *error)
{
    for (at->row = 0; at->row < matrix->size; at->row++) {
        int16_t *cells = matrix->cell[at->row];
        reading->row_starts[at->row] = reading->scanner;
        if (take_tidy_row(reading, matrix->size, cells))
            continue;
        for (at->column = 0; at->column < matrix->size; at->column++)
            if (!read_cell(reading, at->column, &cells[at->column], error))
                return false;
    }
    return true;
}

static int line_of_cell(const struct joc6_reader *reading, struct joc6_cell cell)
{
    struct scanner scanner = reading->row_starts[cell.row];
    struct span token;
    for (int column = 0; column <= cell.column; column++)
        scan_token(&scanner, &token);
    return scanner.line;
}

static bool read_set(struct joc6_reader *reading, int set, struct joc6_matrix *matrix,
                     struct error *error)
{
    struct joc6_cell at = {0, 0};
    bool is_whole = read_matrix(reading, matrix, &at, error);
    if (is_whole && joc6_check_matrix(matrix, &at, error))
        return true;
    if (is_whole)
        reading->token_line = line_of_cell(reading, at);
    return fail_within(error, "set %d, cell (%d, %d)", set, at.row + 1, at.column + 1);
}

/* Gives 0 for the line that closes the input. */
static bool read_size(struct joc6_reader *reading, int set, int *size, struct error *error)
{
    const struct joc6_rules *rules = &reading->rules;
    struct scanner ahead = reading->scanner;
    struct span token;
    long long value = 0;
    if (!scan_token(&ahead, &token))
        return set == 1 ? fail(error, STATUS_FINDING, "the input is empty")
                        : fail(error, STATUS_FINDING,
                               "the input ends after set %d, without its closing line 0", set - 1);
    if (!read_integer(reading, set == 1 ? "" : "\n", &token, &value, error))
        return fail_within(error, "set %d, N", set);
    if (value == 0 && set == 1)
        return fail(error, STATUS_FINDING, "there is no set before the closing 0");
    if (value != 0 && set > rules->max_sets)
        return fail(error, STATUS_FINDING, "set %d: at most %d sets are allowed", set,
                    rules->max_sets);
    if (value != 0 && (value < rules->min_size || value > rules->max_size))
        return fail(error, STATUS_FINDING, "set %d: N is %s, but must be from %d to %d", set,
                    excerpt(token).text, rules->min_size, rules->max_size);
    *size = (int)value;
    return true;
}

static bool read_ending(struct joc6_reader *reading, struct error *error)
{
    struct span token;
    struct span rest = {reading->scanner.next,
                        (size_t)(reading->scanner.end - reading->scanner.next)};
    if (!scan_token(&reading->scanner, &token))
        return !reading->rules.strict || check_gap(rest, "\n", error);
    reading->token_line = reading->scanner.line;
    return fail(error, STATUS_FINDING, "'%s' follows the closing 0", excerpt(token).text);
}

static bool read_sets(struct joc6_reader *reading, joc6_set_visitor *visit, void *context,
                      struct error *error)
{
    struct joc6_matrix matrix;
    memset(&matrix, 0, sizeof matrix);
    for (int set = 1; read_size(reading, set, &matrix.size, error); set++) {
        if (matrix.size == 0)
            return read_ending(reading, error);
        if (!read_set(reading, set, &matrix, error))
            return false;
        if (visit)
            visit(&matrix, context);
    }
    return false;
}

/* Line breaks carry no meaning, as for scanf. But a row with a number too few or too many shifts
 * all that follows it, so an error also points out the first such row that came before. */
static void point_out_ragged_row(struct span text, int last_line, struct error *error)
{
    struct scanner scanner;
    struct span token;
    long long size = 0;
    scan_start(&scanner, text.start, text.size);
    for (long long rows_left = 0; scan_token(&scanner, &token) && scanner.line <= last_line;) {
        struct span other;
        int count = 1;
        while (scan_token_in_line(&scanner, &other))
            count++;
        if (rows_left == 0) {
            if (count != 1 || !span_to_integer(token, &size) || size <= 0)
                return;
            rows_left = size;
        } else if (count == size) {
            rows_left--;
        } else {
            AUTO_FREE char *reason = xstrdup(error->text);
            error_set(error, STATUS_FINDING, "%s (line %d is a row of length %d, but N is %lld)",
                      reason, scanner.line, count, size);
            return;
        }
    }
}

bool joc6_read(struct span text, struct joc6_rules rules, joc6_set_visitor *visit, void *context,
               struct error *error)
{
    struct joc6_reader reading;
    memset(&reading, 0, sizeof reading);
    reading.rules = rules;
    reading.token_line = 1;
    scan_start(&reading.scanner, text.start, text.size);
    if (rules.strict && reading.scanner.next != text.start)
        return fail(error, STATUS_FINDING, "line 1: the strict layout has no byte order mark");
    if (read_sets(&reading, visit, context, error))
        return true;
    point_out_ragged_row(text, reading.token_line, error);
    return fail_within(error, "line %d", reading.token_line);
}

/* Has no start unless the descriptor is at the beginning of a file of a fit size. */
static struct span map_input(int fd)
{
    struct stat status;
    struct span text = {NULL, 0};
    if (fstat(fd, &status) != 0 || (size_t)status.st_size > JOC6_MAX_INPUT ||
        lseek(fd, 0, SEEK_CUR) != 0)
        return text;
    text.size = (size_t)status.st_size;
    void *start = mmap(NULL, text.size, PROT_READ, MAP_PRIVATE | MAP_POPULATE, fd, 0);
    text.start = start == MAP_FAILED ? NULL : (const char *)start;
    return text;
}

bool joc6_read_fd(int fd, struct joc6_rules rules, joc6_set_visitor *visit, void *context,
                  struct error *error)
{
    /* A strict input is never tidied, and copying it would cost as much as parsing it. */
    struct span mapped = {NULL, 0};
    if (rules.strict)
        mapped = map_input(fd);
    if (mapped.start) {
        bool legal = joc6_read(mapped, rules, visit, context, error);
        munmap((void *)mapped.start, mapped.size);
        return legal;
    }
    AUTO_BUFFER struct buffer input = {NULL, 0, 0};
    if (!fd_read(fd, "the input", JOC6_MAX_INPUT, &input, error)) {
        error->status = STATUS_FINDING;
        return fail_within(error, "line 1");
    }
    if (!rules.strict)
        text_tidy(&input);
    struct span text = {buffer_text(&input), input.size};
    return joc6_read(text, rules, visit, context, error);
}
