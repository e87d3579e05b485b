/* The committee's report. */
#include "judge/report/html.h"

#include "judge/report/similar.h"
#include "judge/task/units.h"

/* `cause` says why an entry has no score, or gives NULL. */
static void add_unscored(struct buffer *html, const struct contest *contest,
                         const char *(*cause)(const struct entry *entry))
{
    for (size_t i = 0; i < contest->contestant_count; i++) {
        for (size_t j = 0; j < contest->problem_count; j++) {
            const char *message = cause(&contest->contestants[i].entries[j]);
            if (message)
                html_add(html, "<li><b>%s, %s:</b><pre>%s</pre>\n",
                         contestant_full_name(&contest->contestants[i]),
                         contest->problems[j].task.name, message);
        }
    }
    html_add(html, "</ul></details>\n");
}

static void add_judge_errors(struct buffer *html, const struct contest *contest)
{
    size_t count = contest_judge_errors(contest);
    if (count == 0)
        return;
    html_add(html,
             "<details class=alarm%s><summary>The scoreboard is incomplete. Submissions with a "
             "judge error (JE): %zu. Grade again once the cause is mended.</summary><ul>\n",
             count <= 5 ? " open" : "", count);
    add_unscored(html, contest, entry_judge_error);
}

static void add_doubts(struct buffer *html, const struct contest *contest)
{
    size_t count = contest_undecided(contest);
    if (count == 0)
        return;
    html_add(html,
             "<details class=alarm%s><summary>The ranking is provisional. Submissions that wait "
             "for the committee's decision (?): %zu.</summary><ul>\n",
             count <= 5 ? " open" : "", count);
    add_unscored(html, contest, entry_doubt);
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

static void add_notices(struct buffer *html, const struct contest *contest)
{
    size_t count = contest->notices.count;
    for (size_t i = 0; i < contest->contestant_count; i++)
        count += contest->contestants[i].notices.count;
    if (count == 0)
        return;
    html_add(html,
             "<details id=notices class=notice%s><summary>Files to check: %zu</summary><ul>\n",
             count <= 5 ? " open" : "", count);
    for (size_t i = 0; i < contest->notices.count; i++)
        html_add(html, "<li>%s\n", contest->notices.items[i]);
    for (size_t i = 0; i < contest->contestant_count; i++) {
        const struct contestant *contestant = &contest->contestants[i];
        for (size_t j = 0; j < contestant->notices.count; j++)
            html_add(html, "<li><b>%s:</b> %s\n", contestant_full_name(contestant),
                     contestant->notices.items[j]);
    }
    html_add(html, "</ul></details>\n");
}

static void add_changes(struct buffer *html, const struct wording *wording,
                        const struct contest *contest)
{
    if (contest->change_count == 0)
        return;
    bool has_ruling = false;
    for (size_t i = 0; i < contest->change_count; i++)
        has_ruling |= contest->changes[i].ruling != NULL;
    html_add(html,
             "<details id=changes class=notice><summary>Changed scores%s: %zu</summary><ul>\n",
             has_ruling ? " and rulings" : "", contest->change_count);
    for (size_t i = contest->change_count; i-- > 0;) {
        const struct change *change = &contest->changes[i];
        html_add(html, "<li><b>%s%s%s:</b> ", change->contestant,
                 *change->contestant && *change->problem ? ", " : "", change->problem);
        html_add_change(html, wording, change);
        html_add(html, "\n");
    }
    html_add(html, "</ul></details>\n");
}

static void add_unranked(struct buffer *html, const struct contest *contest)
{
    size_t count = 0;
    for (size_t i = 0; i < contest->contestant_count; i++)
        count += !contestant_is_ranked(&contest->contestants[i]);
    if (count == 0)
        return;
    html_add(html, "<details id=unranked class=notice%s><summary>Not ranked: %zu</summary><ul>\n",
             count <= 5 ? " open" : "", count);
    for (size_t i = contest->contestant_count - count; i < contest->contestant_count; i++) {
        const struct contestant *contestant = &contest->contestants[i];
        html_add(html, "<li>");
        html_add_link(html, contest, contestant);
        if (contestant->person.name)
            html_add(html, " <small>%s</small>", contestant_given_id(contestant));
        if (contestant->disqualification)
            html_add(html, ": disqualified (%s)\n", contestant->disqualification->reason);
        else
            html_add(html, ": not in the roster\n");
    }
    html_add(html, "</ul></details>\n");
}

static void add_absentees(struct buffer *html, const struct wording *wording,
                          const struct contest *contest)
{
    if (contest->absentee_count == 0)
        return;
    html_add(html, "<details id=absentees class=notice%s><summary>Absent: %zu</summary><ul>\n",
             contest->absentee_count <= 5 ? " open" : "", contest->absentee_count);
    for (size_t i = 0; i < contest->absentee_count; i++) {
        const struct person *person = &contest->absentees[i];
        AUTO_FREE char *class_name =
            person->class_name ? class_title(wording, person->class_name) : NULL;
        const char *facts[] = {person->name, person->school, class_name};
        html_add(html, "<li><b>%s</b>", person->id);
        for (size_t j = 0; j < COUNT_OF(facts); j++)
            if (facts[j])
                html_add(html, " · %s", facts[j]);
        html_add(html, "\n");
    }
    html_add(html, "</ul></details>\n");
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
    html_add(html,
             "<main><h1>%s</h1>\n<p class=faint>For the committee: the details quote tests and "
             "sources. Publish <a href=public/index.html>public/</a> instead.</p>\n",
             contest_title(wording, contest));
    html_add_status(html, wording, contest);
    add_judge_errors(html, contest);
    add_doubts(html, contest);
    add_hosts(html, contest);
    add_notices(html, contest);
    add_unranked(html, contest);
    add_absentees(html, wording, contest);
    add_changes(html, wording, contest);
    html_add_settings(html, contest);
    html_add_similar(html, wording, contest);
    html_add_rankings(html, wording, contest, COMMITTEE);
    html_add(html, "</main>\n");
    html_add_script(html, &assets->report_script);
    add_dialog(html, contest, assets);
}
