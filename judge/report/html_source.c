/* The source that was graded, from the copy that grading kept. */
#include "judge/report/html.h"

#include "core/file.h"
#include "core/path.h"
#include "judge/task/markup.h"

#include <string.h>

void html_add_lines(struct buffer *html, char *markup, size_t first)
{
    html_add(html, first == 1 ? "<pre>" : "<pre style=\"counter-reset:line %zu\">", first - 1);
    for (char *rest = markup; rest && *rest;)
        buffer_format(html, "<span>%s</span>\n", strsep(&rest, "\n"));
    html_add(html, "</pre>");
}

static void add_file(struct buffer *html, const struct wording *wording, const char *store,
                     const struct kept_source *source, const char *name, size_t *room)
{
    struct error error;
    AUTO_BUFFER struct buffer text = {0};
    if (source->kind != SOURCE_KEPT) {
        AUTO_FREE char *why = page_phrase(
            wording, source->kind == SOURCE_BINARY ? "page_binary" : "page_not_kept", name);
        html_add(html, "<p class=faint>%s</p>\n", why);
        return;
    }
    AUTO_FREE char *size = page_phrase(wording, source->size == 1 ? "page_one_byte" : "page_bytes",
                                       points_text((double)source->size).text);
    html_add(html, "<details class=source open><summary>%s <small>%s</small></summary>", name,
             size);
    if (source->size > *room) {
        html_add(html, "<p class=faint>%s</p>", page_word(wording, "page_too_large"));
    } else if (kept_source_read(store, source, &text, &error)) {
        *room -= source->size;
        AUTO_BUFFER struct buffer markup = {0};
        text_tidy(&text);
        markup_add_text(&markup, (struct span){buffer_text(&text), text.size});
        html_add_lines(html, markup.data, 1);
    } else {
        html_add(html, "<p class=alarm>%s</p>", page_word(wording, "page_no_copy"));
    }
    html_add(html, "<p class=faint>SHA-256 %s</p></details>\n", source->digest.hex);
}

void html_add_sources(struct buffer *html, const struct wording *wording,
                      const struct contest *contest, const struct entry *entry)
{
    size_t room = MOST_SOURCE_SHOWN;
    if (entry->sources.count)
        html_add(html, "<h3>%s</h3>\n", page_word(wording, "page_graded"));
    for (size_t i = 0; i < entry->sources.count; i++) {
        const struct kept_source *source = &entry->sources.items[i];
        add_file(html, wording, contest->source_store, source,
                 source->name ? source->name : path_name(entry->file), &room);
    }
}
