#include "judge/statement/rewrite.h"

#include "judge/statement/facts.h"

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

static bool add_samples(const struct statement *statement, struct buffer *markdown,
                        struct error *error)
{
    struct shown_samples samples;
    if (!statement_samples(statement, &samples, error))
        return false;
    if (samples.count > 0)
        buffer_format(markdown, "## %s\n", samples.heading);
    for (size_t i = 0; i < samples.count; i++) {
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

bool statement_rewrite(const struct statement *statement, enum picture_style style,
                       struct buffer *markdown, struct error *error)
{
    const char *done = statement->text, *last = done + strlen(done);
    for (const struct element *at = statement->body; at; at = element_after(at, statement->body)) {
        const char *filling = statement_filling(statement, at);
        bool is_place = filling || at->kind == ELEMENT_SAMPLES;
        if (!(is_place || at->kind == ELEMENT_COMMENT || at->rename) ||
            (uintptr_t)at->text.start - (uintptr_t)done > (size_t)(last - done))
            continue;
        const char *start = at->text.start, *end = start + at->text.size;
        if (at->rename && !widen_to_picture(done, &start, &end))
            continue;
        buffer_add(markdown, done, (size_t)(start - done));
        done = end + (is_place && *end == '\n');
        buffer_add_text(markdown, is_place && at->text.size == 0 ? "\n" : "");
        if (at->rename)
            buffer_format(markdown, style == PICTURES_KILONOVA ? "~[%s]" : "![](%s)", at->rename);
        buffer_add_text(markdown, filling ?: "");
        if (at->kind == ELEMENT_SAMPLES && !add_samples(statement, markdown, error))
            return false;
    }
    buffer_add_text(markdown, done);
    return true;
}
