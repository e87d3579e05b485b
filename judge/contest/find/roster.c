#include "judge/contest/find/roster.h"

#include "core/file.h"
#include "core/text.h"
#include "judge/task/units.h"

#include <csv.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#define LARGEST_ROSTER (16 * MIB)
#define SAVE_AS "save it as \"CSV UTF-8\" in Excel, or as Text CSV in UTF-8 in LibreOffice"

enum { MOST_PEOPLE = 100000, MOST_COLUMNS = 16384, LONGEST_CELL = 1000, MOST_NAMED = 8 };
enum { COLUMN_ID, COLUMN_NAME, COLUMN_SCHOOL, COLUMN_CLASS, COLUMN_COUNT };
static const char *const column_names[] = {"id", "name", "school", "class", NULL};

/* One pass over the text, with one separator. */
struct roster_pass {
    struct contest *contest; /* NULL if only the header is sought */
    const char *path;
    char separator;
    int line, row_line;
    struct words cells;
    size_t swallowed; /* the most separators in one of the row's cells of several lines, plus 1 */

    size_t width;                 /* of the header; 0 until it is found */
    size_t columns[COLUMN_COUNT]; /* from 1; 0 for none */
    size_t known;
    bool failed;
    struct error *error;
};

/* Of white space, the no-break space included. */
static size_t space_size(const char *at)
{
    return text_is_blank(*at) || *at == '\n' ? 1 : text_starts_with(at, "\xC2\xA0") ? 2 : 0;
}

static char *one_line(const char *text)
{
    AUTO_BUFFER struct buffer line = {0};
    for (bool gap = false; *text;) {
        size_t space = space_size(text);
        if (!space && gap && line.size)
            buffer_add_char(&line, ' ');
        if (!space)
            buffer_add_char(&line, *text);
        gap = space > 0;
        text += space ? space : 1;
    }
    return text_printable(buffer_text(&line), false);
}

static void take_cell(void *bytes, size_t size, void *context)
{
    struct roster_pass *pass = context;
    const char *text = bytes;
    size_t separators = 0;
    for (size_t i = 0; i < size; i++)
        separators += text[i] == pass->separator;
    if (memchr(text, '\n', size) && separators >= pass->swallowed)
        pass->swallowed = separators + 1;
    if (pass->cells.count < MOST_COLUMNS)
        words_take(&pass->cells, one_line(text));
}

#define fail_in_row(pass, format, ...)                                                             \
    fail((pass)->error, STATUS_USAGE, "%s:%d: " format, (pass)->path, (pass)->row_line,            \
         ##__VA_ARGS__)

static bool take_header(struct roster_pass *pass)
{
    AUTO_WORDS struct words others = {0};
    pass->width = pass->cells.count;
    for (size_t i = 0; i < pass->cells.count; i++) {
        size_t column = 0;
        while (column < COLUMN_COUNT && strcasecmp(pass->cells.items[i], column_names[column]) != 0)
            column++;
        if (column == COLUMN_COUNT) {
            if (*pass->cells.items[i])
                words_add(&others, excerpt(span_of(pass->cells.items[i])).text);
            continue;
        }
        if (pass->columns[column])
            return fail_in_row(pass, "two columns are headed '%s'", column_names[column]);
        pass->columns[column] = i + 1;
        pass->known++;
    }
    /* One of them may have been meant for a column that is missing. */
    AUTO_FREE char *list = words_summary(&others, MOST_NAMED);
    if (pass->contest && others.count && pass->known < COLUMN_COUNT)
        add_notice(&pass->contest->notices,
                   "%s: ignored the column%s %s; those read are id, name, school and class",
                   pass->path, others.count == 1 ? "" : "s", list);
    return true;
}

static const char *cell_in(const struct roster_pass *pass, size_t column)
{
    size_t place = pass->columns[column];
    return place && place <= pass->cells.count && *pass->cells.items[place - 1]
               ? pass->cells.items[place - 1]
               : NULL;
}

/* A repeated header, a spreadsheet's sums, or a fence from a pasted message. */
static bool is_decoration(const struct roster_pass *pass, const char *id)
{
    return strcasecmp(id, "id") == 0 || text_starts_with(id, "```") ||
           (strcasecmp(id, "total") == 0 && !cell_in(pass, COLUMN_NAME));
}

/* A spreadsheet may write class 9 as 9.0. Without a point, 1E2 is a name. */
static const char *plain_class(struct contest *contest, const char *text)
{
    double number = 0;
    bool is_whole = text && strchr(text, '.') && number_parse(text, &number) && number >= 0 &&
                    number < 1e9 && number == floor(number);
    return is_whole ? arena_format(&contest->arena, "%.0f", number) : text;
}

static bool take_person(struct roster_pass *pass)
{
    struct contest *contest = pass->contest;
    const char *texts[COLUMN_COUNT];
    size_t used = pass->cells.count;
    while (used > 0 && !*pass->cells.items[used - 1])
        used--;
    const char *id = cell_in(pass, COLUMN_ID);
    if (used == 0 || (id && is_decoration(pass, id)))
        return true;
    if (pass->swallowed >= pass->width)
        return fail_in_row(pass, "a cell opens with a quote, and runs on into the next row; put "
                                 "the whole cell in quotes, and double those within it");
    if (used > pass->width)
        return fail_in_row(pass,
                           "this row has %zu cells, and the header has %zu; put quotes around "
                           "a cell that holds a comma or a semicolon",
                           used, pass->width);
    if (!id)
        return fail_in_row(pass, "this row has no id; give it one, or remove it");
    if (contest->roster_count == MOST_PEOPLE)
        return fail_in_row(pass, "a roster has at most %d people", MOST_PEOPLE);
    for (size_t i = 0; i < COLUMN_COUNT; i++) {
        const char *cell = cell_in(pass, i);
        if (cell && strlen(cell) > LONGEST_CELL)
            return fail_in_row(pass, "the %s is longer than %d bytes", column_names[i],
                               LONGEST_CELL);
        texts[i] = arena_copy(&contest->arena, cell);
    }
    *ARENA_APPEND(&contest->arena, contest->roster, contest->roster_count) =
        (struct person){texts[COLUMN_ID], texts[COLUMN_NAME], texts[COLUMN_SCHOOL],
                        plain_class(contest, texts[COLUMN_CLASS]), pass->row_line};
    return true;
}

static bool is_over(const struct roster_pass *pass)
{
    return pass->failed || (pass->width && !pass->contest);
}

static void take_row(int ending, void *context)
{
    struct roster_pass *pass = context;
    bool has_id = false;
    (void)ending;
    for (size_t i = 0; !pass->width && i < pass->cells.count; i++)
        has_id |= strcasecmp(pass->cells.items[i], "id") == 0;
    if (!is_over(pass))
        pass->failed = pass->width ? !take_person(pass) : has_id && !take_header(pass);
    words_free(&pass->cells);
    pass->swallowed = 0;
    pass->row_line = pass->line + 1;
}

/* libcsv would take a tab that parts cells for a blank to be trimmed. */
static int is_space(unsigned char byte)
{
    return byte == ' ';
}

static void *grow(void *memory, size_t size)
{
    return xrealloc(memory, size, 1);
}

static bool run_pass(struct roster_pass *pass, const char *text)
{
    struct csv_parser parser;
    csv_init(&parser, CSV_APPEND_NULL | CSV_REPALL_NL | CSV_STRICT_FINI);
    csv_set_delim(&parser, (unsigned char)pass->separator);
    csv_set_space_func(&parser, is_space);
    csv_set_realloc_func(&parser, grow);
    csv_set_blk_size(&parser, 64 * KIB);
    pass->row_line = 1;
    for (const char *next = NULL; *text && !is_over(pass); text = next) {
        next = text_next_line(text);
        pass->line++;
        csv_parse(&parser, text, (size_t)(next - text), take_cell, take_row, pass);
    }
    /* libcsv reports an open quote only in its strict mode, which refuses School "No 1". */
    csv_set_opts(&parser, CSV_APPEND_NULL | CSV_STRICT | CSV_STRICT_FINI);
    if (!is_over(pass) && csv_fini(&parser, take_cell, take_row, pass) != 0)
        pass->failed = !fail_in_row(pass, "a cell opens with a quote, which is never closed; put "
                                          "the whole cell in quotes, and double those within it");
    csv_free(&parser);
    words_free(&pass->cells);
    return !pass->failed;
}

/* The one under which the header has the most columns that we know, and then the most of all. */
static char find_separator(const char *path, const char *text)
{
    struct error ignored;
    struct roster_pass best = {.separator = ','};
    for (const char *separator = ",;\t"; *separator; separator++) {
        struct roster_pass pass = {.path = path, .separator = *separator, .error = &ignored};
        run_pass(&pass, text);
        if (pass.known > best.known || (pass.known == best.known && pass.width > best.width))
            best = pass;
    }
    return best.separator;
}

static bool check_encoding(const char *path, const struct buffer *text, struct error *error)
{
    int line = 1;
    if (text_starts_with(buffer_text(text), "PK\3\4") ||
        text_starts_with(buffer_text(text), "\xD0\xCF\x11\xE0"))
        return fail(error, STATUS_USAGE, "%s is a spreadsheet's own file; " SAVE_AS, path);
    for (size_t at = 0, size = 0; at < text->size; at += size) {
        uint32_t character = 0;
        size = text_decode(text->data + at, text->size - at, &character);
        if (size == 0 || character == 0)
            return fail(error, STATUS_USAGE, "%s:%d: this is not UTF-8; " SAVE_AS, path, line);
        line += character == '\n';
    }
    return true;
}

static int by_id(const void *left, const void *right)
{
    return strcasecmp(((const struct person *)left)->id, ((const struct person *)right)->id);
}

static int by_id_and_line(const void *left, const void *right)
{
    int order = by_id(left, right);
    return order ? order
                 : ((const struct person *)left)->line - ((const struct person *)right)->line;
}

bool roster_read(struct contest *contest, const char *path, struct error *error)
{
    AUTO_BUFFER struct buffer text = {0};
    if (!file_read(path, LARGEST_ROSTER, &text, error))
        return false;
    text_tidy(&text);
    if (!check_encoding(path, &text, error))
        return false;
    struct roster_pass pass = {.contest = contest,
                               .path = path,
                               .separator = find_separator(path, buffer_text(&text)),
                               .error = error};
    if (!run_pass(&pass, buffer_text(&text)))
        return false;
    if (!pass.width)
        return fail(error, STATUS_USAGE,
                    "%s has no column headed 'id'; a roster opens with a row such as "
                    "id,name,school,class, parted by commas, semicolons or tabs",
                    path);
    if (contest->roster_count == 0)
        return fail(error, STATUS_USAGE, "%s lists nobody below its header", path);
    struct person *all = contest->roster;
    qsort(all, contest->roster_count, sizeof *all, by_id_and_line);
    for (size_t i = 1; i < contest->roster_count; i++)
        if (by_id(&all[i - 1], &all[i]) == 0)
            return fail(error, STATUS_USAGE,
                        "%s:%d: the id '%s' is on line %d too; each contestant needs their own",
                        path, all[i].line, excerpt(span_of(all[i].id)).text, all[i - 1].line);
    contest->roster_path = arena_copy(&contest->arena, path);
    return true;
}

const struct person *roster_find(const struct contest *contest, const char *id)
{
    return contest->roster ? bsearch(&(struct person){.id = id}, contest->roster,
                                     contest->roster_count, sizeof(struct person), by_id)
                           : NULL;
}
