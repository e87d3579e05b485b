#include "judge/report/similar.h"

#include "judge/report/terminal.h"
#include "judge/task/markup.h"

#include <string.h>

enum { MOST_IN_TERMINAL = 5 };

static char *describe(const struct similar_pair *pair)
{
    const struct program_match *match = &pair->match;
    AUTO_FREE char *more =
        match->alike > 2 ? xformat(", and %zu contestants have them", match->alike) : xstrdup("");
    return pair->is_same_text
               ? xformat("the same text (%zu tokens%s)", match->tokens, more)
               : xformat("%zu%% alike (%zu tokens%s)", match->percent, match->tokens, more);
}

size_t pairs_shown(const struct contest *contest)
{
    return contest->similar_count < MOST_PAIRS_SHOWN ? contest->similar_count : MOST_PAIRS_SHOWN;
}

void html_add_similar(struct buffer *html, const struct wording *wording,
                      const struct contest *contest)
{
    size_t count = contest->similar_count;
    if (count == 0)
        return;
    html_add(html,
             "<details id=similar class=notice><summary>Pairs of similar sources: %zu</summary>"
             "<p>A pair proves nothing by itself, and changes no score.</p><ol>\n",
             count);
    for (size_t i = 0; i < pairs_shown(contest); i++) {
        const struct similar_pair *pair = &contest->similar[i];
        AUTO_FREE char *words = describe(pair);
        for (size_t side = 0; side < 2; side++) {
            buffer_add_text(html, side ? " and " : "<li>");
            html_add_person(html, wording, contest, pair->sides[side].contestant);
        }
        html_add(html, ", %s: <a href=" PAIRS_FOLDER "/%zu.html>%s</a>\n",
                 contest->problems[pair->problem].task.name, i + 1, words);
    }
    html_add(html, "</ol>");
    if (count > MOST_PAIRS_SHOWN)
        html_add(html, "<p>The other %zu are in scoreboard.json.</p>", count - MOST_PAIRS_SHOWN);
    html_add(html, "</details>\n");
}

static void add_marked_line(struct buffer *html, struct span line, const char *owners)
{
    static const char *const tags[] = {[TEXT_SHARED] = "mark", [TEXT_LEFT_OUT] = "i"};
    html_add(html, "<span>");
    for (size_t start = 0, end = 0; start < line.size; start = end) {
        while (end < line.size && owners[end] == owners[start])
            end++;
        const char *tag = tags[(size_t)owners[start]];
        if (tag)
            html_add(html, "<%s>", tag);
        markup_add_text(html, (struct span){line.start + start, end - start});
        if (tag)
            html_add(html, "</%s>", tag);
    }
    html_add(html, "</span>\n");
}

static void add_side(struct buffer *html, const struct wording *wording,
                     const struct similar_side *side, size_t problem)
{
    const struct contestant *contestant = side->contestant;
    html_add(html, "<section class=source><h2><a href=\"../" PAGES_FOLDER "/%s.html\">%s</a>",
             contestant->id, contestant_full_name(contestant));
    html_add_identity(html, wording, &contestant->person);
    html_add(html, "</h2><p class=faint>%s</p><pre>", contestant->entries[problem].file ?: "");
    const char *line = side->text;
    for (; *line && line - side->text < MOST_SOURCE_SHOWN; line = text_next_line(line))
        add_marked_line(html, (struct span){line, strcspn(line, "\n")},
                        side->owners + (line - side->text));
    html_add(html, "</pre>%s</section>\n", *line ? "The rest is too large to show." : "");
}

void html_add_pair(struct buffer *html, const struct contest *contest,
                   const struct page_assets *assets, const struct similar_pair *pair)
{
    AUTO_FREE char *words = describe(pair);
    AUTO_FREE char *title = xformat("%s: %s", contest->problems[pair->problem].task.name, words);
    html_add_head(html, assets, &assets->for_committee, title, false);
    html_add(
        html,
        "<body>\n<main class=pair><h1>%s</h1>\n<p class=faint>For the committee. A pair proves "
        "nothing "
        "by itself. <mark>Marked</mark> code is in both. <i>Faint</i> code is the starter's, or "
        "most of the class has it. <a href=../index.html>Back to the report</a></p>\n<div>",
        title);
    add_side(html, &assets->for_committee, &pair->sides[0], pair->problem);
    add_side(html, &assets->for_committee, &pair->sides[1], pair->problem);
    html_add(html, "</div></main>\n");
}

void print_similar(const struct contest *contest)
{
    for (size_t i = 0; i < contest->similar_count && i < MOST_IN_TERMINAL; i++) {
        const struct similar_pair *pair = &contest->similar[i];
        AUTO_FREE char *words = describe(pair);
        print_message("%s and %s, %s: %s", pair->sides[0].contestant->name,
                      pair->sides[1].contestant->name, contest->problems[pair->problem].task.name,
                      words);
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
        json_array_append_new(
            pairs,
            json_pack("{s:s, s:[s,s], s:I, s:I, s:I, s:b}", "problem",
                      contest->problems[pair->problem].task.name, "contestants",
                      pair->sides[0].contestant->name, pair->sides[1].contestant->name, "percent",
                      (json_int_t)pair->match.percent, "tokens", (json_int_t)pair->match.tokens,
                      "alike", (json_int_t)pair->match.alike, "same_text", pair->is_same_text));
    }
    return pairs;
}
