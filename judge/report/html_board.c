/* The rankings, for the committee and for the public alike. */
#include "judge/report/html.h"

/* How many rows a ranking shows at first, over all its classes. The reader can ask for the rest. */
enum { FIRST_ROWS = 500, FEWEST_FIRST_ROWS = 50 };

struct page_board {
    const struct contest *contest;
    const struct ranking *ranking;
    enum audience audience;
    size_t first_rows;
};

void html_add_link(struct buffer *html, const struct contest *contest,
                   const struct contestant *contestant)
{
    html_add(html, "<a href=\"" PAGES_FOLDER "/%s.html\" data-part=%zu>%s</a>", contestant->id,
             (size_t)(contestant - contest->contestants) / PART_SIZE,
             contestant_full_name(contestant));
}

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
            html_add_score(html, "td", entry, most);
        else if (board->ranking->has_problem[i])
            html_add_mark(html, "td", entry_mark(entry), most);
    }
    if (contestant->incomplete)
        html_add(html, "<td class=JE>%s", total_text(contestant).text);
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
             "<button>Rank</button><th><button>Contestant</button>",
             count_problems(contest, board->ranking) > 1 ? " wide" : "", board->first_rows);
    for (size_t i = 0; i < contest->problem_count; i++)
        if (board->ranking->has_problem[i])
            html_add(html, "<th><button>%s</button>", contest->problems[i].task.name);
    html_add(html, "<th><button>Total</button><tbody>\n");
    for (size_t i = 0; i < count; i++)
        add_row(html, board, &board->ranking->contestants[i], i);
    html_add(html, "</table><button class=more hidden></button></div>\n");
}

static void add_class_name(struct buffer *html, const struct ranking *ranking)
{
    AUTO_FREE char *title = class_title(ranking->class_name);
    html_add(html, "%s", title);
}

static void add_ranking(struct buffer *html, const struct page_board *board)
{
    const struct contest *contest = board->contest;
    const struct ranking *ranking = board->ranking;
    size_t problems = count_problems(contest, ranking);
    html_add(html, "<section class=ranking id=class-%zu>",
             (size_t)(ranking - contest->rankings) + 1);
    if (ranking->class_name || contest->ranking_count > 1) {
        html_add(html, "<h2>");
        add_class_name(html, ranking);
        html_add(html, "</h2>");
    }
    html_add(html,
             "\n<p class=faint>%zu contestant%s · %zu problem%s · %s points</p>\n"
             "<div class=\"columns%s\">\n",
             ranking->contestant_count, plural_s(ranking->contestant_count), problems,
             plural_s(problems), points_text(ranking->max_score).text, problems > 4 ? " many" : "");
    add_table(html, board);
    html_add(html, "<div>\n");
    for (size_t i = 0; i < contest->problem_count; i++)
        if (ranking->has_problem[i])
            html_add_statistics(html, contest, ranking, i, board->audience);
    html_add(html, "</div></div></section>\n");
}

static void add_contents(struct buffer *html, const struct contest *contest)
{
    html_add(html, "<nav aria-label=Classes>");
    for (size_t i = 0; i < contest->ranking_count; i++) {
        if (contest->rankings[i].contestant_count == 0)
            continue;
        html_add(html, "<a href=#class-%zu>", i + 1);
        add_class_name(html, &contest->rankings[i]);
        html_add(html, "</a>");
    }
    html_add(html, "</nav>");
}

void html_add_rankings(struct buffer *html, const struct contest *contest, enum audience audience)
{
    size_t used = 0;
    for (size_t i = 0; i < contest->ranking_count; i++)
        used += contest->rankings[i].contestant_count > 0;
    size_t share = FIRST_ROWS / (used ? used : 1);
    html_add(html, "<div class=search><span hidden><input id=search type=search autocomplete=off "
                   "placeholder=\"Find a contestant\" aria-label=\"Find a contestant\"> "
                   "<output id=found class=faint></output></span>");
    if (used > 1)
        add_contents(html, contest);
    html_add(html, "</div>\n");
    if (used == 0)
        html_add(html, "<p>Nobody is ranked.</p>\n");
    for (size_t i = 0; i < contest->ranking_count; i++)
        if (contest->rankings[i].contestant_count)
            add_ranking(
                html, &(struct page_board){contest, &contest->rankings[i], audience,
                                           share > FEWEST_FIRST_ROWS ? share : FEWEST_FIRST_ROWS});
}
