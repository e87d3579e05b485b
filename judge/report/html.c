#include "judge/report/html.h"

#include "core/file.h"
#include "core/text.h"
#include "judge/task/install.h"

#include <math.h>
#include <string.h>

static bool is_plain(char byte)
{
    return byte >= ' ' && byte <= '~' && byte != '<' && byte != '>' && byte != '&' && byte != '"' &&
           byte != '\'';
}

static void add_escaped(struct buffer *html, const char *text)
{
    while (*text) {
        size_t size = 0;
        while (is_plain(text[size]))
            size++;
        buffer_add(html, text, size);
        text += size;
        size = strcspn(text, "<>&\"'");
        text_add_printable(html, (struct span){text, size}, true);
        text += size;
        if (*text)
            buffer_format(html, "&#%d;", *text++);
    }
}

void html_add(struct buffer *html, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    for (const char *mark = strchr(format, '%'); mark; mark = strchr(format, '%')) {
        buffer_add(html, format, (size_t)(mark - format));
        if (mark[1] == 's')
            add_escaped(html, va_arg(values, const char *));
        else if (mark[1] == 'z')
            buffer_format(html, "%zu", va_arg(values, size_t));
        else
            buffer_add_char(html, '%');
        format = mark + (mark[1] == 'z' ? 3 : 2);
    }
    va_end(values);
    buffer_add_text(html, format);
}

bool page_assets_load(struct page_assets *assets, struct error *error)
{
    AUTO_FREE char *style = install_data_path("judge/report/page/report.css");
    AUTO_FREE char *script = install_data_path("judge/report/page/report.js");
    if (file_read(style, MIB, &assets->style, error) &&
        file_read(script, MIB, &assets->script, error))
        return true;
    error->status = STATUS_FAULT;
    return fail_within(error, "assize is not fully installed");
}

void page_assets_free(struct page_assets *assets)
{
    buffer_free(&assets->style);
    buffer_free(&assets->script);
}

void html_add_head(struct buffer *html, const struct page_assets *assets, const char *title)
{
    html_add(html,
             "<!DOCTYPE html>\n<html lang=en>\n<meta charset=utf-8>\n"
             "<meta http-equiv=Content-Security-Policy content=\"default-src 'none'; "
             "style-src 'unsafe-inline'; script-src 'unsafe-inline'\">\n"
             "<meta name=viewport content=\"width=device-width, initial-scale=1\">\n"
             "<title>%s</title>\n<style>\n",
             title);
    buffer_add(html, assets->style.data, assets->style.size);
    html_add(html, "</style>\n<body>\n");
}

size_t percent_of(double part, double whole)
{
    return whole > 0 ? (size_t)lround(fmax(0, fmin(1, part / whole)) * 100) : 0;
}

void html_add_mark(struct buffer *html, const char *tag, struct mark mark, double most)
{
    if (mark.kind == MARK_SCORE)
        html_add(html, "<%s class=score style=\"--share:%zu\">", tag, percent_of(mark.score, most));
    else
        html_add(html, "<%s class=%s>", tag, mark.kind == MARK_ABSENT ? "absent" : "JE");
    html_add(html, "%s</%s>", mark_text(mark, "–").text, tag);
}
