#include "judge/statement/handout.h"

#include "core/file.h"
#include "judge/statement/faults.h"
#include "judge/statement/katex.h"
#include "judge/statement/samples.h"
#include "judge/task/install.h"
#include "judge/task/markup.h"
#include "judge/task/units.h"

#include <openssl/evp.h>
#include <openssl/sha.h>
#include <string.h>
#include <utf8proc.h>

/* On A4 a line of this many columns needs type of 6 points. A longer one is broken. */
enum { LONGEST_WHOLE_LINE = 128, BROKEN_LINE = 100, TAB_WIDTH = 8 };
enum { LONGEST_WHOLE_CODE = 28 };

#define BREAK_MARK "↩"

struct handout_writer {
    struct buffer html;
    const struct statement *statement;
    bool has_math, is_right_to_left;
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
    add_between(writer, "<img alt=\"", words, "\" src=\"");
    if (!add_data_address(&writer->html, picture->path, picture_type(picture->path), writer->error))
        return false;
    buffer_add_text(&writer->html, "\">");
    return true;
}

/* Moves past one character, and returns the column after it. */
static size_t pass_character(const char **at, size_t column)
{
    uint32_t character = 0;
    *at += text_decode(*at, strnlen(*at, 4), &character) ?: 1;
    return character == '\n'   ? 0
           : character == '\t' ? column + TAB_WIDTH - column % TAB_WIDTH
                               : column + (size_t)utf8proc_charwidth((int32_t)character);
}

static size_t longest_line(const char *text)
{
    size_t longest = 1;
    for (size_t column = 0; *text;) {
        column = pass_character(&text, column);
        longest = column > longest ? column : longest;
    }
    return longest;
}

/* Where paper breaks a line: after a blank, if there is one. NULL if the rest of the text fits. */
static const char *next_break(const char *at)
{
    const char *blank = NULL;
    for (size_t column = 0; *at;) {
        const char *character = at;
        column = pass_character(&at, column);
        if (column > BROKEN_LINE)
            return blank ?: character;
        blank = *character == ' ' ? at : *character == '\n' ? NULL : blank;
    }
    return NULL;
}

/* The styles fit the type to --columns. The label may be NULL. */
static void add_lines(struct handout_writer *writer, const char *kind, const char *label,
                      const char *text)
{
    size_t columns = longest_line(text);
    bool is_broken = columns > LONGEST_WHOLE_LINE;
    buffer_format(&writer->html, "<figure class=\"%s\" style=\"--columns: %zu\">", kind,
                  is_broken ? BROKEN_LINE + 1 : columns);
    if (label)
        add_between(writer, "<figcaption>", label, "</figcaption>");
    /* A browser drops the first line break after <pre>. */
    buffer_add_text(&writer->html, "<pre>\n");
    for (const char *end = NULL; is_broken && (end = next_break(text)); text = end) {
        markup_add_text(&writer->html, (struct span){text, (size_t)(end - text)});
        buffer_add_text(&writer->html, "<span class=\"break\"></span>");
    }
    add_between(writer, "", text, "</pre>");
    if (is_broken) {
        AUTO_FREE char *note = heading_fill(statement_word(writer->statement, "line_goes_on"),
                                            NODE_KEYS(BREAK_MARK), NULL);
        add_between(writer, "<small dir=\"auto\">", note, "</small>");
    }
    buffer_add_text(&writer->html, "</figure>");
}

/* Each turn gets a box, on the side of whoever speaks. */
static void add_dialogue(struct handout_writer *writer, const char *line)
{
    add_between(writer, "<div class=\"dialogue\"><header><b>",
                statement_word(writer->statement, "you_read"), "</b>");
    add_between(writer, "<b>", statement_word(writer->statement, "you_write"), "</b></header>");
    while (*line) {
        AUTO_BUFFER struct buffer turn = {0};
        char mark = *line;
        if (mark != '<' && mark != '>') {
            AUTO_FREE char *words = xstrndup(line, strcspn(line, "\n"));
            add_between(writer, "<p>",
                        strcmp(words, "---") ? words
                                             : statement_word(writer->statement, "next_pass"),
                        "</p>");
            line = text_next_line(line);
            continue;
        }
        for (; *line == mark; line = text_next_line(line))
            buffer_add(&turn, line + 1, (size_t)(text_next_line(line) - line - 1));
        add_lines(writer, mark == '<' ? "read" : "written", NULL, buffer_text(&turn));
    }
    buffer_add_text(&writer->html, "</div>\n");
}

static bool add_samples(struct handout_writer *writer, const struct element *place)
{
    struct shown_samples samples;
    if (!statement_samples(writer->statement, place, &samples, writer->error))
        return false;
    if (samples.heading)
        add_between(writer, "<h2>", samples.heading, "</h2>\n");
    for (size_t i = 0; i < samples.count; i++) {
        const struct shown_sample *sample = &samples.items[i];
        if (sample->caption)
            add_between(writer, "<h4>", sample->caption, "</h4>\n");
        if (sample->dialogue) {
            add_dialogue(writer, sample->dialogue);
            continue;
        }
        buffer_add_text(&writer->html, "<div class=\"sample\">");
        for (size_t file = 0; file < sample->count; file++)
            add_lines(writer, "file", sample->files[file].label, sample->files[file].value);
        buffer_add_text(&writer->html, "</div>\n");
    }
    return true;
}

struct letter_count {
    size_t from_left, from_right;
};

static struct letter_count count_letters(const struct element *element)
{
    struct letter_count count = {0};
    for (const struct element *at = element; at; at = element_after(at, element)) {
        uint32_t letter = 0;
        for (size_t done = 0; is_prose(at) && done < at->text.size;) {
            done += text_decode(at->text.start + done, at->text.size - done, &letter) ?: 1;
            int way = utf8proc_get_property((int32_t)letter)->bidi_class;
            count.from_left += way == UTF8PROC_BIDI_CLASS_L;
            count.from_right += way == UTF8PROC_BIDI_CLASS_R || way == UTF8PROC_BIDI_CLASS_AL;
        }
    }
    return count;
}

/* A block whose letters all run against the statement's, such as an English sentence in Hebrew,
 * gets its own direction. */
static const char *direction_of(const struct handout_writer *writer, const struct element *block)
{
    struct letter_count count = count_letters(block);
    return writer->is_right_to_left ? (count.from_left && !count.from_right ? " dir=\"ltr\"" : "")
                                    : (count.from_right && !count.from_left ? " dir=\"rtl\"" : "");
}

static const char *const tags[ELEMENT_KIND_COUNT][2] = {
    [ELEMENT_PARAGRAPH] = {NULL, "</p>\n"},
    [ELEMENT_QUOTE] = {"<blockquote>", "</blockquote>\n"},
    [ELEMENT_BULLETS] = {"<ul>", "</ul>\n"},
    [ELEMENT_NUMBERS] = {NULL, "</ol>\n"},
    [ELEMENT_ITEM] = {"<li>", "</li>\n"},
    [ELEMENT_RULE] = {"<hr>\n"},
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

/* Shorter code is never broken, and still fits a phone. */
static bool is_long(const struct element *code)
{
    AUTO_FREE char *text = element_text(code);
    return longest_line(text) > LONGEST_WHOLE_CODE;
}

static void open_element(struct handout_writer *writer, const struct element *element)
{
    static const char *const alignments[] = {"", " class=\"center\"", " class=\"right\""};
    struct buffer *html = &writer->html;
    enum element_kind kind = element->kind;
    writer->has_math |= is_formula(element);
    if (kind == ELEMENT_TEXT)
        markup_add_text(&writer->html, element->text);
    else if (kind == ELEMENT_ENTITY)
        buffer_add(html, element->text.start, element->text.size);
    else if (kind == ELEMENT_PARAGRAPH)
        buffer_format(html, "<p%s>", direction_of(writer, element));
    else if (kind == ELEMENT_CODE && is_long(element))
        buffer_add_text(html, "<code class=\"long\">");
    else if (kind == ELEMENT_FOOTNOTE_MARK)
        buffer_format(html, "<sup>[%u]</sup>", element->number);
    else if (kind == ELEMENT_HEADING)
        buffer_format(html, "<h%u>", element->number);
    else if (kind == ELEMENT_NUMBERS)
        buffer_format(html, "<ol start=\"%u\">", element->number);
    else if (kind == ELEMENT_HEAD_CELL || kind == ELEMENT_CELL)
        buffer_format(html, "<t%c%s%s>", kind == ELEMENT_CELL ? 'd' : 'h',
                      alignments[element->number], direction_of(writer, element));
    else
        buffer_add_text(html, tags[kind][0] ?: "");
}

static bool add_element(struct handout_writer *writer, const struct element *element);

static bool add_children(struct handout_writer *writer, const struct element *element)
{
    for (const struct element *child = element->first; child; child = child->next)
        if (child != writer->statement->title && child->kind != ELEMENT_FOOTNOTE &&
            !add_element(writer, child))
            return false;
    return true;
}

static bool add_element(struct handout_writer *writer, const struct element *element)
{
    struct element *filled = NULL;
    if (writer->html.size > 128 * MIB)
        return fail(writer->error, STATUS_USAGE, "%s: the page grows past 128 MiB",
                    writer->statement->path);
    if (element->kind == ELEMENT_PICTURE)
        return add_picture(writer, element);
    if (is_place_of_samples(element))
        return add_samples(writer, element);
    if (element->kind == ELEMENT_CODE_BLOCK) {
        AUTO_FREE char *code = element_text(element);
        add_lines(writer, "code", NULL, code);
        return true;
    }
    if (!parse_filling(writer->statement, element, &filled, writer->error))
        return false;
    open_element(writer, element);
    if (!add_children(writer, filled ?: element))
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

static bool add_footnotes(struct handout_writer *writer, const struct statement *statement)
{
    for (size_t i = 0; i < statement->footnote_count; i++) {
        buffer_add_text(&writer->html, i ? "<li>" : "<ol class=\"footnotes\"><li>");
        if (!add_children(writer, statement->footnotes[i]))
            return false;
        buffer_add_text(&writer->html,
                        i + 1 < statement->footnote_count ? "</li>" : "</li></ol>\n");
    }
    return true;
}

static bool runs_right_to_left(const struct statement *statement)
{
    struct letter_count count = count_letters(statement->body);
    return count.from_right > count.from_left;
}

/* The number is 0 outside a booklet. */
static bool add_statement(struct handout_writer *writer, const struct statement *statement,
                          size_t number)
{
    struct fact limits[MOST_FACTS];
    size_t count = statement_limits(statement, limits);
    writer->statement = statement;
    writer->is_right_to_left = runs_right_to_left(statement);
    if (statement->fault)
        return fail(writer->error, STATUS_USAGE, "%s", statement->fault);
    add_between(writer, "<article lang=\"", statement->language,
                writer->is_right_to_left ? "\" dir=\"rtl\">\n" : "\">\n");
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
    if (!add_element(writer, statement->body) || !add_footnotes(writer, statement))
        return false;
    buffer_add_text(&writer->html, "</article>\n");
    return true;
}

static void add_cover(struct handout_writer *writer, const struct handout *handout)
{
    static const char *const columns[] = {"time", "memory", "points"};
    const struct headings *words = &handout->statements->headings;
    add_between(writer,
                runs_right_to_left(handout->statements) ? "<header class=\"cover\" dir=\"rtl\"><h1>"
                                                        : "<header class=\"cover\"><h1>",
                handout->cover, "</h1>\n");
    if (handout->subtitle)
        add_between(writer, "<h2>", handout->subtitle, "</h2>\n");
    add_between(writer, "<table><tr><th colspan=\"2\">",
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
        add_between(writer, "<td class=\"name\">", statement_title(&statement), "<br>");
        add_between(writer, "<code>", statement.task->name, "</code></td>");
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
    for (size_t i = 0; written && i + handout->left_out < handout->count; i++) {
        if (handout->blank_before && handout->blank_before[i])
            add_between(&writer, "<p class=\"blank\" dir=\"auto\">",
                        heading(&handout->statements->headings, handout->language, "blank_page"),
                        "</p>\n");
        written = add_statement(&writer, &handout->statements[i], handout->cover ? i + 1 : 0);
    }
    AUTO_FREE char *body = buffer_take(&writer.html);
    AUTO_BUFFER struct buffer style = {0};
    AUTO_BUFFER struct buffer script = {0};
    if (!written || (writer.has_math && !katex_add(&style, &script, error)) ||
        ((writer.has_math || handout->is_paper) && !add_own_file(&script, "statement.js", error)) ||
        (handout->is_paper && !add_own_file(&script, "paper.js", error)) ||
        !add_own_file(&style, "statement.css", error))
        return false;
    /* paper.js measures the page before it is printed, so it must have the same styles then. */
    buffer_add_text(&style, handout->is_paper ? "" : "</style>\n<style media=\"print\">");
    if (!add_own_file(&style, "paper.css", error))
        return false;
    add_between(&writer, "<!DOCTYPE html>\n<html lang=\"", handout->language,
                "\">\n<meta charset=\"utf-8\">\n" HANDOUT_SIGN "\n"
                "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n");
    add_policy(&writer.html, &script);
    add_between(&writer, "<title>", handout->cover ?: statement_title(handout->statements),
                "</title>\n");
    buffer_format(&writer.html, "<style>%s</style>\n%s", buffer_text(&style), body);
    if (script.size > 0)
        buffer_format(&writer.html, "<script>%s</script>\n", buffer_text(&script));
    buffer_add_text(&writer.html, "</html>\n");
    *page = writer.html;
    return true;
}
