#include "judge/statement/statement.h"

#include "core/file.h"
#include "core/path.h"
#include "judge/statement/faults.h"
#include "judge/statement/places.h"
#include "judge/statement/tables.h"
#include "judge/task/constants.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { MOST_PICTURES = 200, LARGEST_TEXT = 4 * MIB };

const char *picture_type(const char *name)
{
    static const char *const types[][2] = {
        {".png", "image/png"}, {".jpg", "image/jpeg"},  {".jpeg", "image/jpeg"},
        {".gif", "image/gif"}, {".webp", "image/webp"}, {".svg", "image/svg+xml"},
    };
    for (size_t i = 0; i < COUNT_OF(types); i++)
        if (strcasecmp(path_extension(name), types[i][0]) == 0)
            return types[i][1];
    return NULL;
}

/* Whether a path, with its links followed, leads out of the problem's folder. */
static bool lies_outside(const struct task *task, const char *path)
{
    AUTO_FREE char *real = realpath(path, NULL);
    AUTO_FREE char *folder = realpath(task->origin.folder, NULL);
    return real && (!folder || !path_is_under(real, folder));
}

static const char *beside(const struct statement *statement, const char *name)
{
    AUTO_FREE char *folder = path_parent(statement->path);
    return arena_keep(statement->arena, path_join(folder, name));
}

static const char *fault_of_picture(const struct statement *statement, const char *name,
                                    const char *path)
{
    bool is_latex_pdf = statement->kind == STATEMENT_LATEX && text_ends_with(name, ".pdf");
    if (strchr(name, ':'))
        return "is an address; save it beside the statement, and name that file";
    if (!path_stays_inside(name))
        return "must be in the statement's folder or below it, and be named without ..";
    if (lies_outside(statement->task, path))
        return "is a link that leads out of the problem; copy it beside the statement";
    if (!picture_type(name) && !is_latex_pdf)
        return "must be a .png, .jpg, .gif, .webp or .svg file";
    if (!is_file(path))
        return "is missing; paths start at the statement's folder, and use /";
    return statement->picture_count < MOST_PICTURES ? NULL : "is past the limit of 200 pictures";
}

static void add_picture(struct statement *statement, const char *name, struct element *element,
                        const char *place)
{
    while (text_starts_with(name, "./"))
        name += 2;
    const char *path = beside(statement, name);
    const char *fault = fault_of_picture(statement, name, path);
    if (!fault) {
        *ARENA_APPEND(statement->arena, statement->pictures, statement->picture_count) =
            (struct picture_file){name, path, element};
        if (element)
            element->path = path;
    } else if (!statement->fault) {
        struct error error;
        fail_in_statement(statement, element ? element_source(statement, element) : place, &error,
                          "the picture '%s' %s", excerpt(span_of(name)).text, fault);
        statement->fault = arena_copy(statement->arena, error.text);
    }
}

/* Editors write a space in a name as %20. */
static const char *decode_address(struct arena *arena, struct span address)
{
    char *name = arena_keep(arena, xstrndup(address.start, address.size)), *to = name;
    for (const char *at = name; *at; at++) {
        bool coded = *at == '%' && isxdigit((unsigned char)at[1]) && isxdigit((unsigned char)at[2]);
        *to++ = (char)(coded ? strtol((char[]){at[1], at[2], 0}, NULL, 16) : *at);
        at += coded ? 2 : 0;
    }
    *to = '\0';
    return name;
}

static void find_latex_pictures(struct statement *statement, const char *command, int argument)
{
    static const char *const endings[] = {"", ".pdf", ".png", ".jpg", ".jpeg"};
    for (const char *at = statement->text; !statement->fault && (at = strstr(at, command));) {
        for (int i = 0; at && i < argument; i++)
            at = strchr(at + 1, '{');
        if (!at)
            return;
        int size = (int)strcspn(at + 1, "}\n");
        for (size_t i = COUNT_OF(endings); i-- > 0;) {
            const char *name = arena_format(statement->arena, "%.*s%s", size, at + 1, endings[i]);
            if (i == 0 || is_file(beside(statement, name))) {
                add_picture(statement, name, NULL, at);
                break;
            }
        }
    }
}

static bool is_blank(const struct element *element)
{
    AUTO_FREE char *text = element_text(element);
    return element->kind == ELEMENT_PARAGRAPH && element->first->kind != ELEMENT_PICTURE &&
           !text[strspn(text, " \n")];
}

static void set_text(struct statement *statement, const struct buffer *text)
{
    statement->text = arena_copy(statement->arena, buffer_text(text));
    statement->size = text->size;
}

/* Letters in another encoding would be printed as their codes. */
static bool demand_utf8(const struct statement *statement, struct error *error)
{
    uint32_t character = 0;
    for (size_t at = 0, size = 0; at < statement->size; at += size)
        if (!(size = text_decode(statement->text + at, statement->size - at, &character)))
            return fail_in_statement(statement, statement->text + at, error,
                                     "this is not UTF-8; save the file as UTF-8");
    return true;
}

static bool parse(struct statement *statement, struct error *error)
{
    return markdown_parse(statement->text, statement->arena, &statement->body, error) ||
           fail_within(error, "%s", statement->path);
}

static bool read_markdown(struct statement *statement, struct error *error)
{
    AUTO_BUFFER struct buffer mended = {0};
    if (!parse(statement, error))
        return false;
    bool is_sound = mend_tables(statement, &mended, error);
    if (is_sound && strcmp(buffer_text(&mended), statement->text) != 0) {
        set_text(statement, &mended);
        if (!parse(statement, error))
            return false;
    }
    struct element *body = statement->body;
    if (!is_sound || !demand_utf8(statement, error) || !find_places(statement, error) ||
        !demand_faithful(statement, body, error))
        statement->fault = arena_copy(statement->arena, error->text);
    for (struct element *at = body->first; at; at = element_after(at, body))
        if (at->kind == ELEMENT_PICTURE)
            add_picture(statement, decode_address(statement->arena, at->text), at, NULL);
    /* Comments may come before the title. */
    const struct element *first = body->first;
    while (first && first->first && is_blank(first))
        first = first->next;
    if (first && first->kind == ELEMENT_HEADING && first->number == 1)
        statement->title = first;
    return true;
}

/* In LaTeX they are written \constant{name}. */
static void fill_constants(const struct statement *statement, struct buffer *text)
{
    static const char command[] = "\\constant{";
    const struct node *constants = statement->task->showing.constants;
    const char *done = buffer_text(text);
    struct buffer filled = {0};
    if (statement->kind == STATEMENT_MARKDOWN) {
        constants_fill(constants, span_of(done), 2 * LARGEST_TEXT, &filled);
        done = "";
    }
    for (const char *at = done; filled.size <= LARGEST_TEXT && (at = strstr(at, command));) {
        struct span name = {at + strlen(command), strcspn(at + strlen(command), "{}")};
        const char *value = constant_value(constants, name), *end = name.start + name.size;
        if (value && *end == '}') {
            buffer_format(&filled, "%.*s{%s}", (int)(at - done), done, value);
            done = end + 1;
        }
        at = end;
    }
    buffer_add_text(&filled, done);
    buffer_free(text);
    *text = filled;
}

static bool read_text(struct statement *statement, struct error *error)
{
    AUTO_BUFFER struct buffer text = {0};
    if (!file_read(statement->path, LARGEST_TEXT, &text, error))
        return false;
    text_tidy(&text);
    if (strlen(buffer_text(&text)) != text.size)
        return fail(error, STATUS_USAGE,
                    "the statement %s is not Markdown, LaTeX or PDF: it holds a NUL byte",
                    statement->path);
    if (statement->task->showing.constants)
        fill_constants(statement, &text);
    if (text.size > LARGEST_TEXT)
        return fail(error, STATUS_USAGE, "the statement %s grows past 4 MiB", statement->path);
    if (text.size > 0 && text.data[text.size - 1] != '\n')
        buffer_add_char(&text, '\n');
    set_text(statement, &text);
    if (statement->kind == STATEMENT_MARKDOWN)
        return read_markdown(statement, error);
    find_latex_pictures(statement, "\\includegraphics", 1);
    find_latex_pictures(statement, "\\illustration", 2);
    return true;
}

/* Takes the language from a name such as ICPC's problem.ro.tex or Kilonova's statement-ro.md. */
static const char *infer_language(const struct statement *statement)
{
    const char *name = path_name(statement->path);
    const char *stem = arena_keep(statement->arena, path_stem(name));
    const char *tag = strpbrk(stem, ".-");
    if (tag && is_language_code(tag + 1) && strcspn(tag + 1, "-") == 2 &&
        (text_starts_with(stem, "problem") || text_starts_with(stem, "statement")))
        return tag + 1;
    const char *language = headings_language_of(&statement->headings, name);
    for (const struct element *at = statement->body->first; at && !language; at = at->next) {
        AUTO_FREE char *text = at->kind == ELEMENT_HEADING ? element_text(at) : NULL;
        language = text ? headings_language_of(&statement->headings, text) : NULL;
    }
    return language && is_language_code(language) ? language : "en";
}

bool statement_read(const struct task *task, size_t index, struct arena *arena,
                    struct statement *statement, struct error *error)
{
    struct translation file =
        index ? task->showing.translations.items[index - 1]
              : (struct translation){task->showing.statement_language, task->showing.statement};
    *statement = (struct statement){.task = task, .arena = arena, .path = file.text, .text = ""};
    statement->body = arena_keep(arena, xcalloc(1, sizeof *statement->body));
    statement->language = "en";
    if (!headings_load(&statement->headings, arena, error))
        return false;
    if (!statement->path)
        return true;
    if (lies_outside(task, statement->path))
        return fail(error, STATUS_USAGE, "the statement %s lies outside %s; copy it there",
                    statement->path, task->origin.folder);
    const char *extension = path_extension(statement->path);
    statement->kind = strcasecmp(extension, ".pdf") == 0   ? STATEMENT_PDF
                      : strcasecmp(extension, ".tex") == 0 ? STATEMENT_LATEX
                                                           : STATEMENT_MARKDOWN;
    if (statement->kind != STATEMENT_PDF && !read_text(statement, error))
        return false;
    statement->language = file.language ?: infer_language(statement);
    return true;
}

bool statements_read(const struct task *task, const char *language, struct arena *arena,
                     struct statement **statements, size_t *count, struct error *error)
{
    *count = 1 + task->showing.translations.count;
    struct statement *all = *statements = arena_keep(arena, xcalloc(*count, sizeof *all));
    for (size_t i = 0; i < *count; i++) {
        if (!statement_read(task, i, arena, &all[i], error))
            return false;
        if (language && strcasecmp(all[i].language, language) == 0) {
            struct statement wanted = all[i];
            all[i] = all[0];
            all[0] = wanted;
        }
    }
    return true;
}

bool statements_demand(const struct statement *statements, size_t count, const char *language,
                       struct error *error)
{
    if (!language || statements->kind == STATEMENT_NONE ||
        strcasecmp(statements->language, language) == 0)
        return true;
    AUTO_WORDS struct words known = {0};
    for (size_t i = 0; i < count; i++)
        words_add(&known, statements[i].language);
    AUTO_FREE char *list = words_summary(&known, 10);
    return fail(error, STATUS_USAGE, "%s has no statement in '%s', only in %s",
                statements->task->name, excerpt(span_of(language)).text, list);
}

const char *statement_title(const struct statement *statement)
{
    return statement->title ? arena_keep(statement->arena, element_text(statement->title))
                            : (statement->task->showing.title ?: statement->task->name);
}

const char *statement_word(const struct statement *statement, const char *key)
{
    return heading(&statement->headings, statement->language, key);
}
