#include "judge/report/wording.h"

#include "judge/task/markup.h"

#include <stdlib.h>
#include <string.h>

const char *page_word(const struct wording *wording, const char *key)
{
    return heading(wording->headings, wording->language, key);
}

void html_take(struct buffer *html, char *text)
{
    markup_add_text(html, span_of(text));
    free(text);
}

/* Adds what stands for {1}, {2} and so on, which an English form has in that order. */
static bool has_form(const char *line, const char *form, struct words *parts)
{
    size_t size = strcspn(form, "{");
    if (strncmp(line, form, size) != 0)
        return false;
    for (line += size, form += size; *form; form += size) {
        form += strlen("{1}");
        size = strcspn(form, "{");
        const char *end = form[size]                   ? memmem(line, strlen(line), form, size)
                          : text_ends_with(line, form) ? line + strlen(line) - size
                                                       : NULL;
        if (!end)
            return false;
        words_take(parts, xstrndup(line, (size_t)(end - line)));
        line = end + size;
    }
    return *line == '\0';
}

/* The key of the first entry whose form the line has, or NULL. */
static const char *find_form(const struct wording *wording, const char *line, struct words *parts)
{
    const struct node *english = headings_english(wording->headings);
    for (const struct node *entry = english->items; entry < english->items + english->count;
         entry++) {
        if ((*entry->text != *line && *entry->text != '{') ||
            !(text_starts_with(entry->key, "hint_") || text_starts_with(entry->key, "message_")))
            continue;
        if (has_form(line, entry->text, parts))
            return entry->key;
        words_free(parts);
    }
    return NULL;
}

static bool names_a_file_of(const struct task *task, const char *text)
{
    return strcmp(text, task->running.input_name ?: "") == 0 ||
           strcmp(text, task->running.output_name ?: "") == 0;
}

/* Given a task whose tests are secret, gives NULL for all but a hint. A program can print a test in
 * the form of a hint, so the parts of one are hidden too, unless they are the task's file names. */
static char *translate_line(const struct wording *wording, const char *line,
                            const struct task *secret)
{
    AUTO_WORDS struct words parts = {0};
    AUTO_WORDS struct words shown = {0};
    const char *key = find_form(wording, line, &parts);
    if (secret && !(key && text_starts_with(key, "hint_")))
        return NULL;
    if (!key)
        return xstrdup(line);
    for (size_t i = 0; i < parts.count; i++)
        words_take(&shown, secret && !names_a_file_of(secret, parts.items[i])
                               ? xstrdup("…")
                               : translate_line(wording, parts.items[i], NULL));
    words_add(&shown, ""); /* so that the list is never NULL */
    return heading_fill(page_word(wording, key), (const char *const *)shown.items, NULL);
}

static char *translate_lines(const struct wording *wording, const char *message,
                             const struct task *secret)
{
    if (!secret && strcmp(wording->language, "en") == 0)
        return xstrdup(message);
    AUTO_FREE char *copy = xstrdup(message);
    AUTO_WORDS struct words lines = {0};
    for (char *rest = copy; rest;) {
        char *line = translate_line(wording, strsep(&rest, "\n"), secret);
        if (line)
            words_take(&lines, line);
    }
    return words_join(&lines, "\n");
}

char *translate_message(const struct wording *wording, const char *message)
{
    return translate_lines(wording, message, NULL);
}

char *translate_test_message(const struct wording *wording, const struct task *task,
                             const char *message)
{
    return translate_lines(wording, message ?: "", wording->verdicts_only ? task : NULL);
}
