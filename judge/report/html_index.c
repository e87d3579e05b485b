/* The committee's report. */
#include "judge/report/html.h"

#include "judge/report/similar.h"
#include "judge/task/units.h"

/* A list of few items starts unfolded. It frees the items. */
static void add_list(struct buffer *html, const char *id, const char *kind, const char *title,
                     size_t count, struct buffer *items)
{
    if (count > 0) {
        html_add(html, "<details id=%s class=%s%s><summary>%s: %zu</summary><ul>\n", id, kind,
                 count <= 5 ? " open" : "", title, count);
        buffer_format(html, "%s</ul></details>\n", buffer_text(items));
    }
    buffer_free(items);
}

/* `cause` says why an entry has no score, or gives NULL. */
static void add_unscored(struct buffer *html, const struct wording *wording,
                         const struct contest *contest, const char *id, const char *title,
                         const char *(*cause)(const struct entry *entry))
{
    struct buffer items = {0};
    size_t count = 0;
    for (size_t i = 0; i < contest->contestant_count; i++) {
        for (size_t j = 0; j < contest->problem_count; j++) {
            const char *message = cause(&contest->contestants[i].entries[j]);
            if (!message)
                continue;
            count++;
            html_add(&items, "<li>");
            html_add_person(&items, wording, contest, &contest->contestants[i]);
            html_add(&items, ", %s:<pre>%s</pre>\n", contest->problems[j].task.name, message);
        }
    }
    add_list(html, id, "alarm", title, count, &items);
}

static void add_hosts(struct buffer *html, const struct contest *contest)
{
    AUTO_FREE char *hosts = words_join(&contest->hosts, ", ");
    if (contest->hosts.count > 1)
        html_add(html,
                 "<p class=notice>The runs were timed on %zu hosts (%s). Time limits are fair only "
                 "if these are equally fast.</p>\n",
                 contest->hosts.count, hosts);
}

static void add_notices(struct buffer *html, const struct wording *wording,
                        const struct contest *contest)
{
    struct buffer items = {0};
    size_t count = contest->notices.count;
    for (size_t i = 0; i < contest->notices.count; i++)
        html_add(&items, "<li>%s\n", contest->notices.items[i]);
    for (size_t i = 0; i < contest->contestant_count; i++) {
        const struct words *notices = &contest->contestants[i].notices;
        if (notices->count == 0)
            continue;
        count += notices->count;
        html_add(&items, "<li>");
        html_add_person(&items, wording, contest, &contest->contestants[i]);
        for (size_t j = 0; j < notices->count; j++)
            html_add(&items, "%s %s", j ? ";" : ":", notices->items[j]);
        html_add(&items, "\n");
    }
    add_list(html, "notices", "notice", "Files to check", count, &items);
}

static void add_unranked(struct buffer *html, const struct wording *wording,
                         const struct contest *contest)
{
    struct buffer items = {0};
    size_t count = 0;
    for (size_t i = 0; i < contest->contestant_count; i++) {
        const struct contestant *contestant = &contest->contestants[i];
        if (contestant_is_ranked(contestant))
            continue;
        count++;
        html_add(&items, "<li>");
        html_add_person(&items, wording, contest, contestant);
        html_add(&items, ": %s", contestant->disqualification ? "" : "not in the roster");
        if (contestant->disqualification)
            html_add_ruling(&items, wording, contest, contestant, "", contestant->disqualification);
        html_add(&items, "\n");
    }
    add_list(html, "unranked", "notice", "Not ranked", count, &items);
}

static void add_absentees(struct buffer *html, const struct wording *wording,
                          const struct contest *contest)
{
    struct buffer items = {0};
    for (size_t i = 0; i < contest->absentee_count; i++) {
        const struct person *person = &contest->absentees[i];
        html_add(&items, "<li><span class=person>%s", person->name ?: person->id);
        html_add_identity(&items, wording, person);
        html_add(&items, "</span>: absent\n");
    }
    add_list(html, "absentees", "notice", "Absent", contest->absentee_count, &items);
}

static void add_changes(struct buffer *html, const struct wording *wording,
                        const struct contest *contest)
{
    struct buffer items = {0};
    size_t count = html_add_changes(&items, wording, contest);
    add_list(html, "changes", "notice", "Changed scores and rulings", count, &items);
}

static void add_dialog(struct buffer *html, const struct contest *contest,
                       const struct page_assets *assets)
{
    AUTO_BUFFER struct buffer script = {0};
    html_add(html, "<dialog id=sheet><form method=dialog><a id=own>Open as a page</a><button>Close"
                   "</button></form><div id=details tabindex=0 autofocus></div></dialog>\n");
    html_add_script(html, &assets->details_script);
    for (size_t i = 0; i < contest->contestant_count && i < PART_SIZE; i++)
        html_add_details(&script, assets, contest, &contest->contestants[i]);
    html_add_script(html, &script);
}

void html_add_index(struct buffer *html, const struct contest *contest,
                    const struct page_assets *assets)
{
    const struct wording *wording = &assets->for_committee;
    html_add_head(html, assets, wording, contest_title(wording, contest), true);
    html_name_class_sheets(html, wording, contest, false);
    html_add(
        html,
        "<body>\n<main><h1>%s</h1>\n<p class=faint>For the committee: the details quote tests and "
        "sources. Publish <a href=public/index.html>public/</a> instead.</p>\n",
        contest_title(wording, contest));
    html_add_status(html, wording, contest);
    add_unscored(html, wording, contest, "errors",
                 "The scoreboard is incomplete, so grade again once the cause is mended. "
                 "Submissions with a judge error (JE)",
                 entry_judge_error);
    add_unscored(
        html, wording, contest, "doubts",
        "The ranking is provisional. Submissions that wait for the committee's decision (?)",
        entry_doubt);
    add_hosts(html, contest);
    add_notices(html, wording, contest);
    add_unranked(html, wording, contest);
    add_absentees(html, wording, contest);
    add_changes(html, wording, contest);
    html_add_settings(html, contest);
    html_add_similar(html, wording, contest);
    html_add_rankings(html, wording, contest, COMMITTEE);
    html_add(html, "</main>\n");
    html_add_script(html, &assets->report_script);
    add_dialog(html, contest, assets);
}
