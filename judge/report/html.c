#include "judge/report/html.h"

#include "core/file.h"
#include "core/text.h"
#include "judge/report/terminal.h"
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

bool page_assets_load(struct page_assets *assets, const struct contest_file *file,
                      struct error *error)
{
    assets->for_committee = (struct wording){&assets->headings, "en", false, true};
    assets->for_others =
        (struct wording){&assets->headings, file->language ?: "en", file->verdicts_only, false};
    if (!headings_load(&assets->headings, &assets->arena, error))
        return false;
    if (!headings_know(&assets->headings, assets->for_others.language))
        print_message("there are no headings in %s, so the pages are in English; add yours to "
                      "~/.config/assize/headings.yaml",
                      file->language);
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
    arena_free(&assets->arena);
}

const char *contest_title(const struct wording *wording, const struct contest *contest)
{
    return contest->file.title ?: page_word(wording, "page_title");
}

char *class_title(const struct wording *wording, const char *name)
{
    /* A roster may already say "class 9" or "clasa a IX-a". */
    if (name && strncasecmp(name, "clas", 4) != 0)
        return xformat("%s %s", page_word(wording, "class"), name);
    return xstrdup(name ?: page_word(wording, "page_no_class"));
}

const char *contestant_given_id(const struct contestant *contestant)
{
    return contestant->person.id ? contestant->person.id : contestant->name;
}

void add_identity(struct words *facts, const struct wording *wording, const struct person *person)
{
    if (person->name)
        words_add(facts, person->id);
    if (person->school)
        words_add(facts, person->school);
    if (person->class_name)
        words_take(facts, class_title(wording, person->class_name));
}

void html_add_identity(struct buffer *html, const struct wording *wording,
                       const struct person *person)
{
    AUTO_WORDS struct words facts = {0};
    add_identity(&facts, wording, person);
    AUTO_FREE char *line = words_join(&facts, " · ");
    if (facts.count)
        html_add(html, " <small>%s</small>", line);
}

void html_add_link(struct buffer *html, const struct contest *contest,
                   const struct contestant *contestant)
{
    html_add(html, "<a href=\"" PAGES_FOLDER "/%s.html\" data-part=%zu>%s</a>", contestant->id,
             (size_t)(contestant - contest->contestants) / PART_SIZE,
             contestant_full_name(contestant));
}

void html_add_person(struct buffer *html, const struct wording *wording,
                     const struct contest *contest, const struct contestant *contestant)
{
    html_add(html, "<span class=person>");
    html_add_link(html, contest, contestant);
    html_add_identity(html, wording, &contestant->person);
    html_add(html, "</span>");
}

void html_name_sheets(struct buffer *html, const char *page, const char *name)
{
    AUTO_FREE char *printable = text_printable(name, false);
    buffer_format(html, "<style>@page %s { @top-left { content: \"", page);
    for (const char *at = printable; *at; at++)
        if (strchr("\"\\<", *at))
            buffer_format(html, "\\%x ", *at);
        else
            buffer_add_char(html, *at);
    buffer_add_text(html, "\" } }</style>\n");
}

void html_add_head(struct buffer *html, const struct page_assets *assets,
                   const struct wording *wording, const char *title, bool has_rankings)
{
    html_add(html,
             "<!DOCTYPE html>\n<html lang=%s>\n<meta charset=utf-8>\n"
             "<meta name=viewport content=\"width=device-width, initial-scale=1\">\n"
             "<meta http-equiv=Content-Security-Policy content=\"default-src 'none'; "
             "style-src 'unsafe-inline'",
             wording->language);
    buffer_add_text(html, has_rankings ? "; script-src 'unsafe-inline' 'self' file:\">\n"
                                       : "\">\n<meta name=robots content=noindex>\n");
    html_add(html, "<title>%s</title>\n<style>\n", title);
    buffer_add_text(html, buffer_text(&assets->page_style));
    buffer_add_text(html, has_rankings ? buffer_text(&assets->report_style) : "");
    html_add(html, "</style>\n");
    html_name_sheets(html, "", title);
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

void html_add_score(struct buffer *html, const struct wording *wording, const char *tag,
                    const struct entry *entry, double most)
{
    struct mark mark = entry_mark(entry);
    if (entry->score_ruling)
        html_add(html,
                 "<%s class=score style=\"--share:%zu\" title=\"%s\">%s<b "
                 "class=mark>*</b></%s>",
                 tag, percent_of(mark.score, most), page_word(wording, "page_ruled"),
                 points_text(mark.score).text, tag);
    else if (mark.kind == MARK_SCORE && entry->judgement->result.score.verdict == VERDICT_CE)
        html_add(html, "<%s class=uncompiled title=\"%s\">%s <b class=mark>CE</b></%s>", tag,
                 page_word(wording, "page_uncompiled"), points_text(mark.score).text, tag);
    else
        html_add_mark(html, tag, mark, most);
}
