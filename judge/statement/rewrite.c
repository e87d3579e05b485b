#include "judge/statement/rewrite.h"

#include "judge/statement/faults.h"
#include "judge/statement/samples.h"

#include <string.h>

static void add_fenced(struct buffer *markdown, const char *text)
{
    AUTO_BUFFER struct buffer fence = {0};
    buffer_add_text(&fence, "```");
    for (const char *at = text; (at = strchr(at, '`')); at += strspn(at, "`"))
        for (size_t run = strspn(at, "`"); fence.size <= run;)
            buffer_add_char(&fence, '`');
    buffer_format(markdown, "%s\n%s%s\n", fence.data, text, fence.data);
}

/* With a blank after each mark, and a line that explains the marks. */
static void add_dialogue(const struct statement *statement, const char *dialogue,
                         struct buffer *markdown)
{
    AUTO_BUFFER struct buffer spaced = {0};
    for (const char *line = dialogue; *line; line = text_next_line(line))
        buffer_format(&spaced, "%c%s%.*s", *line, strchr("<>", *line) ? " " : "",
                      (int)(text_next_line(line) - line - 1), line + 1);
    buffer_format(markdown, "\n`<` %s · `>` %s", statement_word(statement, "you_read"),
                  statement_word(statement, "you_write"));
    if (strstr(dialogue, "\n---\n"))
        buffer_format(markdown, " · `---` %s", statement_word(statement, "next_pass"));
    buffer_add_text(markdown, "\n\n");
    add_fenced(markdown, buffer_text(&spaced));
}

static bool add_samples(const struct statement *statement, const struct element *place,
                        struct buffer *markdown, struct error *error)
{
    struct shown_samples samples;
    if (!statement_samples(statement, place, &samples, error))
        return false;
    if (samples.heading)
        buffer_format(markdown, "## %s\n", samples.heading);
    for (size_t i = 0; i < samples.count; i++) {
        if (samples.items[i].caption)
            buffer_format(markdown, "\n### %s\n", samples.items[i].caption);
        if (samples.items[i].dialogue)
            add_dialogue(statement, samples.items[i].dialogue, markdown);
        for (size_t file = 0; file < samples.items[i].count; file++) {
            buffer_add_text(markdown, "\n**");
            markdown_add_plain(markdown, samples.items[i].files[file].label);
            buffer_add_text(markdown, "**\n\n");
            add_fenced(markdown, samples.items[i].files[file].value);
        }
    }
    return true;
}

/* Widens a picture's address to all of ![words](address). Fails for one given by a reference. */
static bool widen_to_picture(const char *from, const char **start, const char **end)
{
    const char *opening = *start - (*start > from && (*start)[-1] == '<');
    const char *closing = strchr(*end, ')');
    if (opening - from < 2 || opening[-1] != '(' || !closing)
        return false;
    while (opening > from && !text_starts_with(opening, "!["))
        opening--;
    *start = opening;
    *end = closing + 1;
    return true;
}

/* Where the text goes on after its title, which an ICPC judge adds itself. */
static const char *after_title(const struct statement *statement)
{
    const char *title = statement->title ? element_source(statement, statement->title) : NULL;
    const char *next = title ? text_next_line(title) : statement->text;
    return title && *next == '=' ? text_next_line(next) : next;
}

bool statement_rewrite(const struct statement *statement, enum picture_style style,
                       struct buffer *markdown, struct error *error)
{
    const char *done = style == MARKDOWN_ICPC ? after_title(statement) : statement->text;
    const char *last = done + strlen(done);
    for (const struct element *at = statement->body; at; at = element_after(at, statement->body)) {
        const char *filling = statement_filling(statement, at);
        bool is_place = at->kind >= ELEMENT_SUBTASKS;
        if (!(is_place || at->kind == ELEMENT_COMMENT || at->rename) ||
            (uintptr_t)at->text.start - (uintptr_t)done > (size_t)(last - done))
            continue;
        const char *start = at->text.start, *end = start + at->text.size;
        if (at->rename && !widen_to_picture(done, &start, &end))
            continue;
        buffer_add(markdown, done, (size_t)(start - done));
        done = end + (is_place && *end == '\n');
        bool is_inline = is_place && at->parent->kind == ELEMENT_PARAGRAPH;
        buffer_add_text(markdown, is_inline ? "\n\n" : is_place && at->text.size == 0 ? "\n" : "");
        if (at->rename)
            buffer_format(markdown, style == PICTURES_KILONOVA ? "~[%s]" : "![](%s)", at->rename);
        buffer_add_text(markdown, filling ?: "");
        if (is_place_of_samples(at) && style == MARKDOWN_ICPC)
            buffer_format(markdown, "{{%s}}\n",
                          at->kind == ELEMENT_SAMPLES ? "remainingsamples" : "nextsample");
        else if (is_place_of_samples(at) && !add_samples(statement, at, markdown, error))
            return false;
        buffer_add_text(markdown, is_inline ? "\n" : "");
    }
    buffer_add_text(markdown, done);
    return true;
}
