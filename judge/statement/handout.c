#include "judge/statement/handout.h"

#include "core/file.h"
#include "judge/statement/facts.h"
#include "judge/statement/katex.h"
#include "judge/task/install.h"
#include "judge/task/markup.h"
#include "judge/task/units.h"

#include <openssl/evp.h>
#include <openssl/sha.h>
#include <string.h>

struct handout_writer {
    struct buffer html;
    const struct statement *statement;
    bool has_math;
    struct error *error;
};

static void add_between(struct handout_writer *writer, const char *before, const char *text,
                        const char *after)
{
    buffer_add_text(&writer->html, before);
    markup_add_text(&writer->html, span_of(text));
    buffer_add_text(&writer->html, after);
}

static bool add_picture(struct handout_writer *writer, const struct element *picture)
{
    AUTO_FREE char *words = element_text(picture);
    if (!picture->path)
        return fail(writer->error, STATUS_USAGE, "%s: a group's description cannot hold a picture",
                    writer->statement->task->name);
    if (writer->html.size > 128 * MIB)
        return fail(writer->error, STATUS_USAGE, "the pictures make a page of more than 128 MiB");
    add_between(writer, "<img alt=\"", words, "\" src=\"");
    if (!add_data_address(&writer->html, picture->path, picture_type(picture->path), writer->error))
        return false;
    buffer_add_text(&writer->html, "\">");
    return true;
}

static bool add_samples(struct handout_writer *writer)
{
    struct shown_samples samples;
    if (!statement_samples(writer->statement, &samples, writer->error))
        return false;
    if (samples.count > 0)
        add_between(writer, "<h2>", samples.heading, "</h2>\n");
    for (size_t i = 0; i < samples.count; i++) {
        const struct shown_sample *sample = &samples.items[i];
        buffer_add_text(&writer->html, "<table class=\"sample\"><tr>");
        for (size_t file = 0; file < sample->count; file++)
            add_between(writer, "<th>", sample->files[file].label, "</th>");
        buffer_add_text(&writer->html, "</tr><tr>");
        /* A browser drops the first line break after <pre>. */
        for (size_t file = 0; file < sample->count; file++)
            add_between(writer, "<td><pre>\n", sample->files[file].value, "</pre></td>");
        buffer_add_text(&writer->html, "</tr></table>\n");
    }
    return true;
}

static const char *const tags[ELEMENT_KIND_COUNT][2] = {
    [ELEMENT_PARAGRAPH] = {"<p>", "</p>\n"},
    [ELEMENT_QUOTE] = {"<blockquote>", "</blockquote>\n"},
    [ELEMENT_BULLETS] = {"<ul>", "</ul>\n"},
    [ELEMENT_NUMBERS] = {NULL, "</ol>\n"},
    [ELEMENT_ITEM] = {"<li>", "</li>\n"},
    [ELEMENT_RULE] = {"<hr>\n"},
    [ELEMENT_CODE_BLOCK] = {"<pre>\n", "</pre>\n"},
    [ELEMENT_TABLE] = {"<table>", "</table>\n"},
    [ELEMENT_ROW] = {"<tr>", "</tr>\n"},
    [ELEMENT_HEAD_CELL] = {NULL, "</th>"},
    [ELEMENT_CELL] = {NULL, "</td>"},
    [ELEMENT_EMPHASIS] = {"<em>", "</em>"},
    [ELEMENT_STRONG] = {"<strong>", "</strong>"},
    [ELEMENT_CODE] = {"<code>", "</code>"},
    [ELEMENT_MATH] = {"<span class=\"math\">", "</span>"},
    [ELEMENT_DISPLAY_MATH] = {"<span class=\"math display\">", "</span>"},
    [ELEMENT_BREAK] = {"<br>"},
};

static void open_element(struct handout_writer *writer, const struct element *element)
{
    static const char *const alignments[] = {"", " class=\"center\"", " class=\"right\""};
    struct buffer *html = &writer->html;
    enum element_kind kind = element->kind;
    writer->has_math |= kind == ELEMENT_MATH || kind == ELEMENT_DISPLAY_MATH;
    if (kind == ELEMENT_TEXT)
        markup_add_text(&writer->html, element->text);
    else if (kind == ELEMENT_ENTITY)
        buffer_add(html, element->text.start, element->text.size);
    else if (kind == ELEMENT_HEADING)
        buffer_format(html, "<h%u>", element->number);
    else if (kind == ELEMENT_NUMBERS)
        buffer_format(html, "<ol start=\"%u\">", element->number);
    else if (kind == ELEMENT_HEAD_CELL || kind == ELEMENT_CELL)
        buffer_format(html, "<t%c%s>", kind == ELEMENT_CELL ? 'd' : 'h',
                      alignments[element->number]);
    else
        buffer_add_text(html, tags[kind][0] ?: "");
}

static bool add_element(struct handout_writer *writer, const struct element *element)
{
    if (element->kind == ELEMENT_PICTURE)
        return add_picture(writer, element);
    if (element->kind == ELEMENT_SAMPLES)
        return add_samples(writer);
    const char *filling = statement_filling(writer->statement, element);
    if (filling) {
        struct element *filled = NULL;
        return markdown_parse(filling, writer->statement->arena, &filled, writer->error) &&
               add_element(writer, filled);
    }
    open_element(writer, element);
    for (const struct element *child = element->first; child; child = child->next)
        if (child != writer->statement->title && !add_element(writer, child))
            return false;
    /* A handout is for paper, so a link only says where it leads. */
    AUTO_FREE char *address = element->kind == ELEMENT_LINK ? link_address(element) : NULL;
    if (address)
        add_between(writer, " (", address, ")");
    if (element->kind == ELEMENT_HEADING)
        buffer_format(&writer->html, "</h%u>\n", element->number);
    buffer_add_text(&writer->html, tags[element->kind][1] ?: "");
    return true;
}

/* Letters in another encoding would be printed as their codes. */
static bool demand_utf8(const struct statement *statement, struct error *error)
{
    uint32_t character = 0;
    size_t line = 1, left = strlen(statement->text);
    for (const char *at = statement->text; left > 0; line += character == '\n') {
        size_t size = text_decode(at, left, &character);
        if (size == 0)
            return fail(error, STATUS_USAGE, "%s:%zu: this is not UTF-8; save the file as UTF-8",
                        statement->path, line);
        at += size;
        left -= size;
    }
    return true;
}

/* The number is 0 outside a booklet. */
static bool add_statement(struct handout_writer *writer, const struct statement *statement,
                          size_t number)
{
    struct fact limits[MOST_FACTS];
    size_t count = statement_limits(statement, limits);
    writer->statement = statement;
    if (!demand_utf8(statement, writer->error))
        return false;
    if (statement->picture_fault)
        return fail(writer->error, STATUS_USAGE, "%s", statement->picture_fault);
    add_between(writer, "<article lang=\"", statement->language, "\">\n");
    if (number > 0) {
        add_between(writer, "<p class=\"number\">", statement_word(statement, "problem"), "");
        buffer_format(&writer->html, " %zu", number);
        add_between(writer, " · ", statement->task->name, "</p>\n");
    }
    if (!statement->title)
        add_between(writer, "<h1>", statement_title(statement), "</h1>\n");
    else if (!add_element(writer, statement->title))
        return false;
    for (size_t i = 0; i < count; i++) {
        add_between(writer, i ? "<div><dt>" : "<dl class=\"limits\"><div><dt>", limits[i].label,
                    "</dt>");
        add_between(writer, "<dd>", limits[i].value,
                    i + 1 < count ? "</dd></div>" : "</dd></div></dl>\n");
    }
    if (!add_element(writer, statement->body))
        return false;
    buffer_add_text(&writer->html, "</article>\n");
    return true;
}

static void add_cover(struct handout_writer *writer, const struct handout *handout)
{
    static const char *const columns[] = {"time", "memory", "points"};
    const struct headings *words = &handout->statements->headings;
    add_between(writer, "<header class=\"cover\"><h1>", handout->cover, "</h1>\n");
    if (handout->subtitle)
        add_between(writer, "<h2>", handout->subtitle, "</h2>\n");
    add_between(writer, "<table><tr><th colspan=\"3\">",
                heading(words, handout->language, "problem"), "</th>");
    for (size_t i = 0; i < COUNT_OF(columns); i++)
        add_between(writer, "<th>", heading(words, handout->language, columns[i]), "</th>");
    for (size_t i = 0; i < handout->count; i++) {
        struct statement statement = handout->statements[i];
        struct fact limits[MOST_FACTS] = {{.value = "–"}, {.value = "–"}};
        statement.language = handout->language;
        statement_limits(&statement, limits);
        const char *points =
            statement_number(&statement, points_text(task_max_score(statement.task)).text);
        buffer_format(&writer->html, "</tr>\n<tr><td>%zu</td>", i + 1);
        add_between(writer, "<td><code>", statement.task->name, "</code></td>");
        add_between(writer, "<td>", statement_title(&statement), "</td>");
        add_between(writer, "<td class=\"right\">", limits[0].value, "</td>");
        add_between(writer, "<td class=\"right\">", limits[1].value, "</td>");
        add_between(writer, "<td class=\"right\">", points, "</td>");
    }
    buffer_add_text(&writer->html, "</tr></table></header>\n");
}

static bool add_own_file(struct buffer *into, const char *name, struct error *error)
{
    AUTO_FREE char *relative = xformat("judge/statement/page/%s", name);
    AUTO_FREE char *path = install_data_path(relative);
    return file_read(path, MIB, into, error);
}

/* The browser may fetch nothing, and run no script but this one. */
static void add_policy(struct buffer *page, const struct buffer *script)
{
    unsigned char hash[SHA256_DIGEST_LENGTH], coded[2 * SHA256_DIGEST_LENGTH];
    SHA256((const unsigned char *)buffer_text(script), script->size, hash);
    EVP_EncodeBlock(coded, hash, sizeof hash);
    buffer_format(page,
                  "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; "
                  "img-src data:; font-src data:; style-src 'unsafe-inline'; "
                  "script-src 'sha256-%s'\">\n",
                  (const char *)coded);
}

bool handout_html(const struct handout *handout, struct buffer *page, struct error *error)
{
    struct handout_writer writer = {.error = error};
    bool written = true;
    if (handout->cover)
        add_cover(&writer, handout);
    for (size_t i = 0; written && i < handout->count; i++)
        written = add_statement(&writer, &handout->statements[i], handout->cover ? i + 1 : 0);
    AUTO_FREE char *body = buffer_take(&writer.html);
    AUTO_BUFFER struct buffer style = {0};
    AUTO_BUFFER struct buffer script = {0};
    if (!written ||
        (writer.has_math &&
         !(katex_add(&style, &script, error) && add_own_file(&script, "statement.js", error))) ||
        !add_own_file(&style, "statement.css", error))
        return false;
    add_between(&writer, "<!DOCTYPE html>\n<html lang=\"", handout->language,
                "\">\n<meta charset=\"utf-8\">\n"
                "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n");
    add_policy(&writer.html, &script);
    add_between(&writer, "<title>", handout->cover ?: statement_title(handout->statements),
                "</title>\n");
    buffer_format(&writer.html, "<style>%s</style>\n%s", buffer_text(&style), body);
    if (writer.has_math)
        buffer_format(&writer.html, "<script>%s</script>\n", buffer_text(&script));
    buffer_add_text(&writer.html, "</html>\n");
    *page = writer.html;
    return true;
}
