#include "judge/report/similar.h"

#include "judge/report/html.h"
#include "judge/report/terminal.h"

enum { MOST_IN_PAGE = 200, MOST_IN_TERMINAL = 5 };

static char *likeness(const struct similar_pair *pair)
{
    AUTO_FREE char *more =
        pair->alike > 2 ? xformat(", and %zu contestants have it", pair->alike) : xstrdup("");
    return xformat("%s (%zu tokens%s)",
                   pair->is_same_text ? "the same text"
                                      : "the same but for comments, spacing and names",
                   pair->tokens, more);
}

void html_add_similar(struct buffer *html, const struct contest *contest)
{
    size_t count = contest->similar_count;
    if (count == 0)
        return;
    html_add(html,
             "<details id=similar class=notice><summary>Pairs of similar sources: %zu</summary>"
             "<p>A likeness proves nothing by itself, and changes no score.</p><ul>\n",
             count);
    for (size_t i = 0; i < count && i < MOST_IN_PAGE; i++) {
        const struct similar_pair *pair = &contest->similar[i];
        AUTO_FREE char *words = likeness(pair);
        html_add(html, "<li>");
        html_add_link(html, contest, pair->first);
        html_add(html, " and ");
        html_add_link(html, contest, pair->second);
        html_add(html, ", %s: %s\n", contest->problems[pair->problem].task.name, words);
    }
    if (count > MOST_IN_PAGE)
        html_add(html, "<li>and %zu more, in scoreboard.json\n", count - MOST_IN_PAGE);
    html_add(html, "</ul></details>\n");
}

void print_similar(const struct contest *contest)
{
    for (size_t i = 0; i < contest->similar_count && i < MOST_IN_TERMINAL; i++) {
        const struct similar_pair *pair = &contest->similar[i];
        AUTO_FREE char *words = likeness(pair);
        print_message("%s and %s, %s: %s", pair->first->name, pair->second->name,
                      contest->problems[pair->problem].task.name, words);
    }
    if (contest->similar_count > MOST_IN_TERMINAL)
        print_message("there are %zu pairs of similar sources in all; see the report",
                      contest->similar_count);
}

json_t *similar_to_json(const struct contest *contest)
{
    json_t *pairs = json_array();
    for (size_t i = 0; i < contest->similar_count; i++) {
        const struct similar_pair *pair = &contest->similar[i];
        json_array_append_new(pairs,
                              json_pack("{s:s, s:[s,s], s:I, s:I, s:b}", "problem",
                                        contest->problems[pair->problem].task.name, "contestants",
                                        pair->first->name, pair->second->name, "tokens",
                                        (json_int_t)pair->tokens, "alike", (json_int_t)pair->alike,
                                        "same_text", pair->is_same_text));
    }
    return pairs;
}
