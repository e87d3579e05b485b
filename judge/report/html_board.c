/* The rankings, for the committee and for the public alike. */
#include "judge/report/html.h"

#include <time.h>

/* How many rows a ranking shows at first, over all its classes. The reader can ask for the rest. */
enum { FIRST_ROWS = 500, FEWEST_FIRST_ROWS = 50 };

struct page_board {
    const struct wording *wording;
    const struct contest *contest;
    const struct ranking *ranking;
    enum audience audience;
    size_t first_rows;
};

static void add_name(struct buffer *html, const struct page_board *board,
                     const struct contestant *contestant)
{
    if (board->audience == PUBLIC_WITH_IDS) {
        html_add(html, "%s", contestant_given_id(contestant));
        return;
    }
    const char *school = contestant->person.school;
    bool has_id = board->audience == COMMITTEE && contestant->person.name;
    if (board->audience == COMMITTEE)
        html_add_link(html, board->contest, contestant);
    else
        html_add(html, "%s", contestant_full_name(contestant));
    if (has_id || school)
        html_add(html, " <small>%s%s%s</small>", has_id ? contestant_given_id(contestant) : "",
                 has_id && school ? " · " : "", school ? school : "");
}

static void add_row(struct buffer *html, const struct page_board *board,
                    const struct contestant *contestant, size_t place)
{
    html_add(html, "<tr%s><td>%s<td>", place < board->first_rows ? "" : " class=later",
             rank_text(contestant).text);
    add_name(html, board, contestant);
    for (size_t i = 0; i < board->contest->problem_count; i++) {
        const struct entry *entry = &contestant->entries[i];
        double most = problem_max_score(board->contest, i);
        if (board->ranking->has_problem[i] && board->audience == COMMITTEE)
            html_add_score(html, board->wording, "td", entry, most);
        else if (board->ranking->has_problem[i])
            html_add_mark(html, "td", entry_mark(entry), most);
    }
    if (contestant->incomplete)
        html_add(html, "<td class=JE>%s", page_word(board->wording, "page_incomplete"));
    else
        html_add_mark(html, "td", (struct mark){MARK_SCORE, contestant->total},
                      board->ranking->max_score);
    html_add(html, "\n");
}

static size_t count_problems(const struct contest *contest, const struct ranking *ranking)
{
    size_t count = 0;
    for (size_t i = 0; i < contest->problem_count; i++)
        count += ranking->has_problem[i];
    return count;
}

static void add_table(struct buffer *html, const struct page_board *board)
{
    const struct contest *contest = board->contest;
    size_t count = board->ranking->contestant_count;
    html_add(html,
             "<div><table class=\"board%s\" data-limit=%zu><thead><tr><th aria-sort=ascending>"
             "<button>%s</button><th><button>%s</button>",
             count_problems(contest, board->ranking) > 1 ? " wide" : "", board->first_rows,
             page_word(board->wording, "page_rank"), page_word(board->wording, "page_contestant"));
    for (size_t i = 0; i < contest->problem_count; i++)
        if (board->ranking->has_problem[i])
            html_add(html, "<th><button>%s</button>", contest->problems[i].task.name);
    html_add(html, "<th><button>%s</button><tbody>\n", page_word(board->wording, "page_total"));
    for (size_t i = 0; i < count; i++)
        add_row(html, board, &board->ranking->contestants[i], i);
    html_add(html, "</table><button class=more hidden data-words=\"%s\"></button></div>\n",
             page_word(board->wording, "page_show_all"));
}

static bool has_title(const struct contest *contest, const struct ranking *ranking)
{
    return ranking->class_name || contest->ranking_count > 1;
}

/* A change of page starts a sheet, so the contest's title may share the first class's page. */
void html_name_class_sheets(struct buffer *html, const struct wording *wording,
                            const struct contest *contest, bool with_title)
{
    for (size_t i = 0; i < contest->ranking_count; i++) {
        const struct ranking *ranking = &contest->rankings[i];
        if (ranking->contestant_count == 0 || !has_title(contest, ranking))
            continue;
        AUTO_FREE char *id = xformat("class-%zu", i + 1);
        AUTO_FREE char *title = class_title(wording, ranking->class_name);
        AUTO_FREE char *name = xformat("%s · %s", title, contest_title(wording, contest));
        html_add(html, "<style>%s#%s { page: %s }</style>", with_title ? "body, " : "", id, id);
        html_name_sheets(html, id, name);
        with_title = false;
    }
}

static void add_ranking(struct buffer *html, const struct page_board *board)
{
    const struct contest *contest = board->contest;
    const struct ranking *ranking = board->ranking;
    const struct wording *wording = board->wording;
    size_t problems = count_problems(contest, ranking);
    html_add(html, "<section class=ranking id=class-%zu>",
             (size_t)(ranking - contest->rankings) + 1);
    if (has_title(contest, ranking)) {
        html_add(html, "<h2>");
        html_take(html, class_title(wording, ranking->class_name));
        html_add(html, "</h2>");
    }
    html_add(html, "\n<p class=faint>");
    html_say(html, wording,
             ranking->contestant_count == 1 ? "page_one_contestant" : "page_contestants",
             points_text((double)ranking->contestant_count).text);
    html_add(html, " · ");
    html_say(html, wording, problems == 1 ? "page_one_problem" : "page_problems",
             points_text((double)problems).text);
    html_add(html, " · ");
    html_say(html, wording, "page_most_points", points_text(ranking->max_score).text);
    html_add(html, "</p>\n<div class=\"columns%s\">\n", problems > 4 ? " many" : "");
    add_table(html, board);
    html_add(html, "<div>\n");
    for (size_t i = 0; i < contest->problem_count; i++)
        if (ranking->has_problem[i])
            html_add_statistics(html, wording, contest, ranking, i, board->audience);
    html_add(html, "</div></div></section>\n");
}

static void add_contents(struct buffer *html, const struct wording *wording,
                         const struct contest *contest)
{
    html_add(html, "<nav aria-label=\"%s\">", page_word(wording, "page_classes"));
    for (size_t i = 0; i < contest->ranking_count; i++) {
        if (contest->rankings[i].contestant_count == 0)
            continue;
        html_add(html, "<a href=#class-%zu>", i + 1);
        html_take(html, class_title(wording, contest->rankings[i].class_name));
        html_add(html, "</a>");
    }
    html_add(html, "</nav>");
}

void html_add_rankings(struct buffer *html, const struct wording *wording,
                       const struct contest *contest, enum audience audience)
{
    size_t used = 0;
    for (size_t i = 0; i < contest->ranking_count; i++)
        used += contest->rankings[i].contestant_count > 0;
    size_t share = FIRST_ROWS / (used ? used : 1);
    html_add(html,
             "<div class=search><span hidden><input id=search type=search autocomplete=off "
             "placeholder=\"%s\" aria-label=\"%s\"> "
             "<output id=found class=faint data-words=\"%s\"></output></span>",
             page_word(wording, "page_find"), page_word(wording, "page_find"),
             page_word(wording, "page_found"));
    if (used > 1)
        add_contents(html, wording, contest);
    html_add(html, "</div><ul id=others></ul>\n");
    if (used == 0)
        html_add(html, "<p>%s</p>\n", page_word(wording, "page_nobody"));
    for (size_t i = 0; i < contest->ranking_count; i++)
        if (contest->rankings[i].contestant_count)
            add_ranking(
                html, &(struct page_board){wording, contest, &contest->rankings[i], audience,
                                           share > FEWEST_FIRST_ROWS ? share : FEWEST_FIRST_ROWS});
}

void html_add_status(struct buffer *html, const struct wording *wording,
                     const struct contest *contest)
{
    /* An archive that is not in the roster may hold the work of those who are. */
    bool incomplete = contest_undecided(contest) > 0;
    for (size_t i = 0; i < contest->contestant_count; i++)
        incomplete |=
            contest->contestants[i].incomplete && contestant_is_ranked(&contest->contestants[i]);
    struct tm today;
    localtime_r(&(time_t){time(NULL)}, &today);
    AUTO_FREE char *year = xformat("%d", today.tm_year + 1900);
    AUTO_FREE char *month = xformat("%02d", today.tm_mon + 1);
    AUTO_FREE char *day = xformat("%02d", today.tm_mday);
    AUTO_FREE char *date = page_phrase(wording, "page_date", year, month, day);
    html_add(html, "<p id=status>");
    html_say(html, wording,
             contest->file.is_final && !incomplete ? "page_final" : "page_provisional", date);
    html_add(html, "</p>\n");
    if (incomplete)
        html_add(html, "<p class=alarm>%s</p>\n", page_word(wording, "page_ungraded"));
}
