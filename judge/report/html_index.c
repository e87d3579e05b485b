#include "judge/report/html.h"

#include "judge/task/units.h"

static void flush_to(struct buffer *html, FILE *stream)
{
    fwrite(buffer_text(html), 1, html->size, stream);
    buffer_resize(html, 0);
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
    for (size_t i = 0; i < contest->contestant_count; i++) {
        for (size_t j = 0; j < contest->problem_count; j++) {
            const char *message = entry_judge_error(&contest->contestants[i].entries[j]);
            if (message)
                html_add(html, "<li><b>%s, %s:</b> %s\n", contest->contestants[i].name,
                         contest->problems[j].task.name, message);
        }
    }
    html_add(html, "</ul></details>\n");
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
            html_add(html, "<li><b>%s:</b> %s\n", contestant->name, contestant->notices.items[j]);
    }
    html_add(html, "</ul></details>\n");
}

static void add_changes(struct buffer *html, const struct contest *contest)
{
    if (contest->change_count == 0)
        return;
    html_add(html, "<details id=changes class=notice><summary>Changed scores: %zu</summary><ul>\n",
             contest->change_count);
    for (size_t i = contest->change_count; i-- > 0;) {
        const struct change *change = &contest->changes[i];
        html_add(html, "<li><b>%s, %s:</b> %s → %s <span class=faint>%s</span>\n",
                 change->contestant, change->problem,
                 mark_text(change->before, "no submission").text,
                 mark_text(change->after, "no submission").text, change->time);
    }
    html_add(html, "</ul></details>\n");
}

static void add_row(struct buffer *html, const struct contest *contest,
                    const struct contestant *contestant)
{
    html_add(html, "<tr><td>%s<td><a href=\"" PAGES_FOLDER "/%s.html\">%s</a>",
             rank_text(contestant).text, contestant->id, contestant->name);
    for (size_t i = 0; i < contest->problem_count; i++)
        html_add_mark(html, "td", entry_mark(&contestant->entries[i]),
                      task_max_score(&contest->problems[i].task));
    if (contestant->incomplete)
        html_add(html, "<td class=JE>%s", total_text(contestant).text);
    else
        html_add_mark(html, "td", (struct mark){MARK_SCORE, contestant->total},
                      contest_max_score(contest));
    html_add(html, "\n");
}

static void add_board(struct buffer *html, const struct contest *contest)
{
    html_add(html, "<section class=board><div class=search hidden><input id=search type=search "
                   "placeholder=\"Find a contestant\" aria-label=\"Find a contestant\">"
                   "<output id=found class=faint></output></div>\n<table id=board><thead><tr>"
                   "<th aria-sort=ascending><button>Rank</button><th><button>Contestant</button>");
    for (size_t i = 0; i < contest->problem_count; i++)
        html_add(html, "<th><button>%s</button>", contest->problems[i].task.name);
    html_add(html, "<th><button>Total</button><tbody>\n");
    for (size_t i = 0; i < contest->contestant_count; i++)
        add_row(html, contest, &contest->contestants[i]);
    html_add(html, "</table></section>\n");
}

void html_write_index(const struct contest *contest, const struct page_assets *assets, FILE *stream)
{
    AUTO_BUFFER struct buffer html = {0};
    html_add_head(&html, assets, "Scoreboard");
    html_add(&html,
             "<main><h1>Scoreboard</h1>\n<p class=faint>%zu contestant%s · %zu problem%s · %s "
             "points</p>\n",
             contest->contestant_count, plural_s(contest->contestant_count), contest->problem_count,
             plural_s(contest->problem_count), points_text(contest_max_score(contest)).text);
    add_judge_errors(&html, contest);
    add_hosts(&html, contest);
    add_notices(&html, contest);
    add_changes(&html, contest);
    html_add(&html, "<div class=columns>\n");
    add_board(&html, contest);
    html_add(&html, "<div>\n");
    for (size_t i = 0; i < contest->problem_count; i++)
        html_add_statistics(&html, contest, i);
    html_add(&html, "</div></div></main>\n<dialog id=sheet><form method=dialog><a id=own>Own page, "
                    "to hand out</a><button autofocus>Close</button></form><div id=details></div>"
                    "</dialog>\n");

    /* A browser skips over these until one is asked for, so they cost next to nothing. */
    for (size_t i = 0; i < contest->contestant_count; i++) {
        html_add(&html, "<script type=text/html id=\"" PAGES_FOLDER "/%s.html\">",
                 contest->contestants[i].id);
        html_add_contestant(&html, contest, &contest->contestants[i]);
        html_add(&html, "</script>\n");
        flush_to(&html, stream);
    }
    html_add(&html, "<script>\n");
    buffer_add(&html, assets->script.data, assets->script.size);
    html_add(&html, "</script>\n");
    flush_to(&html, stream);
}
