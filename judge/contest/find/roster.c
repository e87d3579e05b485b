#include "judge/contest/find/roster.h"

#include "core/file.h"
#include "core/text.h"
#include "judge/contest/find/names.h"
#include "judge/task/units.h"

#include <csv.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#define LARGEST_ROSTER (16 * MIB)
#define SAVE_AS "save it as \"CSV UTF-8\" in Excel, or as Text CSV in UTF-8 in LibreOffice"

enum { MOST_PEOPLE = 100000, MOST_COLUMNS = 16384, MOST_EXTRAS = 256 };
enum { LONGEST_CELL = 1000, MOST_NAMED = 8 };
enum { COLUMN_ID, COLUMN_NAME, COLUMN_SCHOOL, COLUMN_CLASS, COLUMN_ALIASES, COLUMN_COUNT };

/* As name_slug gives them, best first. The first is the column's key in a contest file. */
static const char *const usual_headings[COLUMN_COUNT][8] = {
    {"id", "cod"},
    {"name", "nume-si-prenume", "numele-si-prenumele", "nume-prenume", "nume-elev", "nume",
     "numele"},
    {"school", "scoala", "unitatea-de-invatamant", "unitatea-scolara", "liceul", "liceu"},
    {"class", "clasa"},
    {"aliases", "alias", "aliasuri"},
};
static const char *const given_name_headings[] = {"prenume", "prenumele", NULL};

/* One pass over the text, with one separator. */
struct roster_pass {
    struct contest *contest;   /* NULL if only the header is sought */
    const struct node *stated; /* the contest file's headings, or NULL */
    const char *path;
    char separator;
    int line, row_line;
    struct words cells;
    size_t swallowed; /* the most separators in one of the row's cells of several lines, plus 1 */

    size_t width;                 /* of the header; 0 until it is found */
    size_t columns[COLUMN_COUNT]; /* from 1; 0 for none */
    size_t given_name;            /* likewise: Prenume, which follows Nume */
    size_t extras[MOST_EXTRAS];
    size_t known;
    const char *id_heading;
    struct words aliases; /* each person's cell */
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

static const struct node *stated_heading(const struct roster_pass *pass, size_t column)
{
    return pass->stated ? node_get(pass->stated, usual_headings[column][0]) : NULL;
}

/* How well a heading suits a column: 0 not at all, and otherwise the higher the better. */
static size_t heading_fit(const struct roster_pass *pass, const char *heading, size_t column)
{
    const struct node *stated = stated_heading(pass, column);
    if (stated) {
        AUTO_FREE char *tidy = one_line(stated->text ?: "");
        AUTO_FREE char *wanted = name_key(tidy);
        AUTO_FREE char *key = name_key(heading);
        return *key && strcmp(key, wanted) == 0;
    }
    AUTO_FREE char *slug = name_slug(heading);
    for (size_t i = 0; usual_headings[column][i]; i++)
        if (strcmp(slug, usual_headings[column][i]) == 0)
            return COUNT_OF(usual_headings[column]) - i;
    return 0;
}

static bool find_column(struct roster_pass *pass, size_t column)
{
    const struct node *stated = stated_heading(pass, column);
    size_t best = 0;
    for (size_t i = 0; i < pass->cells.count; i++) {
        const char *heading = pass->cells.items[i];
        size_t fit = heading_fit(pass, heading, column);
        if (fit && fit == best)
            return fail_in_row(pass, "two columns are headed '%s'", excerpt(span_of(heading)).text);
        if (fit > best) {
            best = fit;
            pass->columns[column] = i + 1;
        }
    }
    pass->known += best > 0;
    return best || !stated ||
           fail_in_row(pass, "no column is headed '%s', which the contest file gives for '%s'",
                       excerpt(span_of(stated->text ?: "")).text, stated->key);
}

/* Nume is the whole name, unless there is a column Prenume too. */
static void find_given_name(struct roster_pass *pass)
{
    size_t place = pass->columns[COLUMN_NAME];
    AUTO_FREE char *heading = name_slug(place ? pass->cells.items[place - 1] : "");
    bool is_surname = strcmp(heading, "nume") == 0 || strcmp(heading, "numele") == 0;
    for (size_t i = 0; is_surname && i < pass->cells.count; i++)
        if (text_is_among(pass->cells.items[i], given_name_headings))
            pass->given_name = i + 1;
}

static bool take_extras(struct roster_pass *pass)
{
    struct words *extras = &pass->contest->extra_columns;
    for (size_t i = 0; i < pass->cells.count; i++) {
        bool is_known = pass->given_name == i + 1;
        for (size_t column = 0; column < COLUMN_COUNT; column++)
            is_known |= pass->columns[column] == i + 1;
        if (is_known || !*pass->cells.items[i])
            continue;
        if (extras->count == MOST_EXTRAS)
            return fail_in_row(pass, "a roster has at most %d other columns", MOST_EXTRAS);
        pass->extras[extras->count] = i + 1;
        words_add(extras, pass->cells.items[i]);
    }
    /* One of them may have been meant for a column that is missing. */
    AUTO_FREE char *list = words_summary(extras, MOST_NAMED);
    if (extras->count && !pass->stated &&
        !(pass->columns[COLUMN_NAME] && pass->columns[COLUMN_CLASS]))
        add_notice(&pass->contest->notices,
                   "%s: only copied %s to the CSV files; if one is the name, school or class, say "
                   "so in a contest file: roster: {file: FILE, columns: {class: HEADING}}",
                   pass->path, list);
    return true;
}

static bool take_header(struct roster_pass *pass)
{
    pass->width = pass->cells.count;
    for (size_t column = 0; column < COLUMN_COUNT; column++)
        if (!find_column(pass, column))
            return false;
    if (!pass->contest)
        return true;
    pass->id_heading =
        arena_copy(&pass->contest->arena, pass->cells.items[pass->columns[COLUMN_ID] - 1]);
    find_given_name(pass);
    return take_extras(pass);
}

static const char *cell_at(const struct roster_pass *pass, size_t place)
{
    return place && place <= pass->cells.count && *pass->cells.items[place - 1]
               ? pass->cells.items[place - 1]
               : NULL;
}

static const char *cell_in(const struct roster_pass *pass, size_t column)
{
    return cell_at(pass, pass->columns[column]);
}

/* A repeated header, a spreadsheet's sums, or a fence from a pasted message. */
static bool is_decoration(const struct roster_pass *pass, const char *id)
{
    return strcasecmp(id, pass->id_heading) == 0 || text_starts_with(id, "```") ||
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

static void add_person(struct roster_pass *pass)
{
    struct contest *contest = pass->contest;
    struct arena *arena = &contest->arena;
    const char *name = cell_in(pass, COLUMN_NAME);
    const char *given_name = cell_at(pass, pass->given_name);
    const char **extras = arena_keep(arena, xcalloc(contest->extra_columns.count, sizeof *extras));
    for (size_t i = 0; i < contest->extra_columns.count; i++)
        extras[i] = arena_copy(arena, cell_at(pass, pass->extras[i]));
    *ARENA_APPEND(arena, contest->roster, contest->roster_count) = (struct person){
        .id = arena_copy(arena, cell_in(pass, COLUMN_ID)),
        .name = name && given_name ? arena_format(arena, "%s %s", name, given_name)
                                   : arena_copy(arena, name ?: given_name),
        .school = arena_copy(arena, cell_in(pass, COLUMN_SCHOOL)),
        .class_name = plain_class(contest, arena_copy(arena, cell_in(pass, COLUMN_CLASS))),
        .extras = extras,
        .line = pass->row_line};
    words_add(&pass->aliases, cell_in(pass, COLUMN_ALIASES) ?: "");
}

static bool take_person(struct roster_pass *pass)
{
    struct contest *contest = pass->contest;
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
            return fail_in_row(pass, "the cell for '%s' is longer than %d bytes",
                               usual_headings[i][0], LONGEST_CELL);
    }
    add_person(pass);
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
        has_id |= heading_fit(pass, pass->cells.items[i], COLUMN_ID) > 0;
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
static char find_separator(const char *path, const struct node *stated, const char *text)
{
    struct error ignored;
    struct roster_pass best = {.separator = ','};
    for (const char *separator = ",;\t"; *separator; separator++) {
        struct roster_pass pass = {
            .stated = stated, .path = path, .separator = *separator, .error = &ignored};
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

static int by_key(const void *left, const void *right)
{
    return strcmp(((const struct roster_id *)left)->key, ((const struct roster_id *)right)->key);
}

static int by_key_and_line(const void *left, const void *right)
{
    const struct roster_id *a = left;
    const struct roster_id *b = right;
    return by_key(a, b) ?: a->person->line - b->person->line;
}

static void add_id(struct contest *contest, const struct person *person, const char *text)
{
    struct arena *arena = &contest->arena;
    if (*text)
        *ARENA_APPEND(arena, contest->roster_ids, contest->roster_id_count) =
            (struct roster_id){text, arena_keep(arena, name_key(text)), person};
}

static bool index_ids(const struct roster_pass *pass)
{
    struct contest *contest = pass->contest;
    for (size_t i = 0; i < contest->roster_count; i++) {
        add_id(contest, &contest->roster[i], contest->roster[i].id);
        for (char *rest = pass->aliases.items[i]; rest && *rest;)
            add_id(contest, &contest->roster[i],
                   arena_keep(&contest->arena, one_line(strsep(&rest, "|;"))));
    }
    struct roster_id *ids = contest->roster_ids;
    qsort(ids, contest->roster_id_count, sizeof *ids, by_key_and_line);
    for (size_t i = 1; i < contest->roster_id_count; i++)
        if (by_key(&ids[i - 1], &ids[i]) == 0 && ids[i - 1].person != ids[i].person)
            return fail(pass->error, STATUS_USAGE,
                        "%s:%d: the %s '%s' is on line %d too; each contestant needs their own",
                        pass->path, ids[i].person->line,
                        ids[i].text == ids[i].person->id ? "id" : "alias",
                        excerpt(span_of(ids[i].text)).text, ids[i - 1].person->line);
    return true;
}

static bool check_rows(const struct roster_pass *pass)
{
    const struct node *stated = stated_heading(pass, COLUMN_ID);
    if (!pass->width)
        return fail(
            pass->error, STATUS_USAGE,
            "%s has no column headed '%s'; a roster opens with a row such as "
            "id,name,school,class, parted by commas, semicolons or tabs. A contest file can "
            "give other headings:\n  roster: {file: FILE, columns: {id: HEADING, name: "
            "HEADING}}",
            pass->path, stated ? excerpt(span_of(stated->text ?: "")).text : "id");
    return pass->contest->roster_count > 0 ||
           fail(pass->error, STATUS_USAGE, "%s lists nobody below its header", pass->path);
}

bool roster_read(struct contest *contest, const char *path, struct error *error)
{
    AUTO_BUFFER struct buffer text = {0};
    if (!file_read(path, LARGEST_ROSTER, &text, error))
        return false;
    text_tidy(&text);
    if (!check_encoding(path, &text, error))
        return false;
    const struct node *stated = contest->file.roster_columns;
    struct roster_pass pass = {.contest = contest,
                               .stated = stated,
                               .path = path,
                               .separator = find_separator(path, stated, buffer_text(&text)),
                               .error = error};
    bool is_read = run_pass(&pass, buffer_text(&text)) && check_rows(&pass) && index_ids(&pass);
    words_free(&pass.aliases);
    contest->roster_path = arena_copy(&contest->arena, path);
    return is_read;
}

const struct person *roster_find(const struct contest *contest, const char *id)
{
    if (!contest->roster_ids)
        return NULL;
    AUTO_FREE char *key = name_key(id);
    const struct roster_id *found = bsearch(&(struct roster_id){.key = key}, contest->roster_ids,
                                            contest->roster_id_count, sizeof *found, by_key);
    return found ? found->person : NULL;
}
