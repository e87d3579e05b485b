#include "judge/report/html.h"

#include "core/file.h"
#include "core/text.h"
#include "judge/task/install.h"
#include "judge/task/markup.h"

#include <math.h>
#include <string.h>

void html_add(struct buffer *html, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    for (const char *mark = strchr(format, '%'); mark; mark = strchr(format, '%')) {
        buffer_add(html, format, (size_t)(mark - format));
        if (mark[1] == 's')
            markup_add_text(html, span_of(va_arg(values, const char *)));
        else if (mark[1] == 'z')
            buffer_format(html, "%zu", va_arg(values, size_t));
        else
            buffer_add_char(html, '%');
        format = mark + (mark[1] == 'z' ? 3 : 2);
    }
    va_end(values);
    buffer_add_text(html, format);
}

static bool load_asset(const char *name, struct buffer *into, struct error *error)
{
    AUTO_FREE char *relative = xformat("judge/report/page/%s", name);
    AUTO_FREE char *path = install_data_path(relative);
    return file_read(path, MIB, into, error);
}

bool page_assets_load(struct page_assets *assets, struct error *error)
{
    if (load_asset("page.css", &assets->page_style, error) &&
        load_asset("report.css", &assets->report_style, error) &&
        load_asset("report.js", &assets->report_script, error) &&
        load_asset("details.js", &assets->details_script, error))
        return true;
    error->status = STATUS_FAULT;
    return fail_within(error, "assize is not fully installed");
}

void page_assets_free(struct page_assets *assets)
{
    buffer_free(&assets->page_style);
    buffer_free(&assets->report_style);
    buffer_free(&assets->report_script);
    buffer_free(&assets->details_script);
}

const char *contest_title(const struct contest *contest)
{
    return contest->file.title ? contest->file.title : "Scoreboard";
}

char *class_title(const char *name)
{
    /* A roster may already say "class 9" or "clasa a IX-a". */
    return name ? xformat("%s%s", strncasecmp(name, "clas", 4) ? "Class " : "", name)
                : xstrdup("No class");
}

const char *contestant_given_id(const struct contestant *contestant)
{
    return contestant->person.id ? contestant->person.id : contestant->name;
}

void html_add_head(struct buffer *html, const struct page_assets *assets, const char *title,
                   bool has_rankings)
{
    html_add(html, "<!DOCTYPE html>\n<html lang=en>\n<meta charset=utf-8>\n"
                   "<meta name=viewport content=\"width=device-width, initial-scale=1\">\n"
                   "<meta http-equiv=Content-Security-Policy content=\"default-src 'none'; "
                   "style-src 'unsafe-inline'");
    buffer_add_text(html, has_rankings ? "; script-src 'unsafe-inline' 'self' file:\">\n"
                                       : "\">\n<meta name=robots content=noindex>\n");
    html_add(html, "<title>%s</title>\n<style>\n", title);
    buffer_add_text(html, buffer_text(&assets->page_style));
    buffer_add_text(html, has_rankings ? buffer_text(&assets->report_style) : "");
    html_add(html, "</style>\n<body>\n");
}

void html_add_script(struct buffer *html, const struct buffer *script)
{
    buffer_format(html, "<script>\n%s</script>\n", buffer_text(script));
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

void html_add_score(struct buffer *html, const char *tag, const struct entry *entry, double most)
{
    struct mark mark = entry_mark(entry);
    if (entry->score_ruling)
        html_add(html,
                 "<%s class=score style=\"--share:%zu\" title=\"Set by a ruling\">%s<b "
                 "class=mark>*</b></%s>",
                 tag, percent_of(mark.score, most), points_text(mark.score).text, tag);
    else if (mark.kind == MARK_SCORE && entry->judgement->result.score.verdict == VERDICT_CE)
        html_add(html,
                 "<%s class=uncompiled title=\"Did not compile\">%s <b class=mark>CE</b></%s>", tag,
                 points_text(mark.score).text, tag);
    else
        html_add_mark(html, tag, mark, most);
}

void html_add_change(struct buffer *html, const struct change *change)
{
    bool moved =
        change->before.kind != change->after.kind || change->before.score != change->after.score;
    if (moved)
        html_add(html, "%s → %s", mark_text(change->before, "no submission").text,
                 mark_text(change->after, "no submission").text);
    if (change->ruling)
        html_add(html, "%s%s", moved ? ", " : "", change->ruling);
    if (change->reason && *change->reason)
        html_add(html, " (%s)", change->reason);
    html_add(html, " <span class=faint>%s</span>", change->time);
}
