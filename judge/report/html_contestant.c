#include "judge/report/html.h"

#include "core/clock.h"
#include "judge/report/result_json.h"

static void add_test(struct buffer *html, const struct wording *wording, const struct task *task,
                     const struct test *test, const struct test_result *result,
                     const struct test_score *score, bool was_run)
{
    const char *verdict = verdict_names[score->verdict];
    html_add(html, "<tr><td>%s<td><b class=%s>%s</b><td class=number>%s / %s", test->name, verdict,
             verdict, score->verdict == VERDICT_JE ? "?" : points_text(score->points).text,
             points_text(score->most).text);
    char time[32];
    snprintf(time, sizeof time, "%.1f ms", (double)result->cpu / MILLISECOND);
    html_add(html, "<td class=number>%s", was_run ? time : "");
    if (result->close)
        html_add(html, " (%s)", page_word(wording, "page_close"));
    AUTO_FREE char *message = translate_test_message(wording, task, result->message);
    html_add(html, "<td class=number>%s<td class=message>%s</tr>\n",
             was_run ? size_words(result->memory).text : "", message);
}

static void add_groups(struct buffer *html, const struct task *task,
                       const struct submission_result *result)
{
    for (size_t i = 0; i < task->scoring.group_count && !result->score.has_judge_error; i++) {
        double earned = result->score.groups[i].points;
        double most = result->score.groups[i].most;
        html_add(html, " · %s: %s / %s", task->scoring.groups[i].name, points_text(earned).text,
                 points_text(most).text);
    }
}

static void add_entry(struct buffer *html, const struct wording *wording,
                      const struct contest *contest, const struct contestant *contestant,
                      size_t problem)
{
    const struct entry *entry = &contestant->entries[problem];
    const struct ruling *rulings[] = {entry->score_ruling, entry->file_ruling};
    const struct task *task = &contest->problems[problem].task;
    double most = problem_max_score(contest, problem);
    html_add(html, "<section><h2>%s ", task->name);
    html_add_score(html, wording, "span", entry, most);
    AUTO_FREE char *out_of = page_phrase(wording, "page_of", points_text(most).text);
    html_add(html, " <small>%s</small></h2>\n", out_of);
    for (size_t i = 0; i < COUNT_OF(rulings); i++) {
        if (!rulings[i])
            continue;
        html_add(html, "<p class=notice><b>%s:</b> ", page_word(wording, "page_ruling"));
        html_add_ruling(html, wording, contest, contestant, task->name, rulings[i]);
        html_add(html, "</p>\n");
    }
    if (!entry->judgement) {
        html_add(html, "<p class=faint>%s</p></section>\n",
                 page_word(wording, entry_mark(entry).kind == MARK_UNDECIDED ? "page_undecided"
                                                                             : "page_absent"));
        return;
    }
    const struct submission_result *result = &entry->judgement->result;
    html_add(html, "<p class=faint>%s", entry->file ? entry->file : "");
    add_groups(html, task, result);
    if (entry->bonus > 0 && !entry->score_ruling) {
        html_add(html, " · ");
        html_say(html, wording, "page_bonus", points_text(entry->bonus).text);
    }
    html_add(html, "</p>\n");
    html_add_conditions(html, task, entry->judgement);
    if (result->score.verdict == VERDICT_CE)
        html_add(html, "<p><b class=CE>CE</b> %s</p>\n", page_word(wording, "page_no_test_run"));
    if (result->compiler_messages) {
        AUTO_FREE char *messages = translate_message(wording, result->compiler_messages);
        html_add(html, "<pre>%s</pre>\n", messages);
    }
    if (result->score.verdict != VERDICT_CE) {
        html_add(html,
                 "<table class=tests><thead><tr><th>%s<th>%s<th class=number>%s"
                 "<th class=number>%s<th class=number>%s<th>%s<tbody>\n",
                 page_word(wording, "page_test"), page_word(wording, "page_verdict"),
                 page_word(wording, "points"), page_word(wording, "page_time"),
                 page_word(wording, "page_memory"), page_word(wording, "page_message"));
        for (size_t i = 0; i < result->test_count; i++)
            add_test(html, wording, task, &task->tests[i], &result->tests[i],
                     &result->score.tests[i], entry->judgement->hosts[i] != NULL);
        html_add(html, "</table>");
    }
    html_add_failing_input(html, wording, task, entry->judgement->failing_input);
    html_add_sources(html, wording, contest, entry);
    html_add(html, "</section>\n");
}

static void add_remarks(struct buffer *html, const struct wording *wording,
                        const struct contest *contest, const struct contestant *contestant)
{
    if (contestant->disqualification) {
        html_add(html, "<p class=alarm><b>%s:</b> ", page_word(wording, "page_ruling"));
        html_add_ruling(html, wording, contest, contestant, "", contestant->disqualification);
        html_add(html, "</p>\n");
    }
    if (contestant->incomplete)
        html_add(html, "<p class=alarm>%s</p>\n", page_word(wording, "page_waiting"));
    for (size_t i = 0; i < contestant->notices.count; i++) {
        AUTO_FREE char *notice = translate_message(wording, contestant->notices.items[i]);
        html_add(html, "<p class=notice>%s</p>\n", notice);
    }
    html_add_own_changes(html, wording, contest, contestant);
}

/* The line under their name. The caller frees it. */
static char *facts_of(const struct wording *wording, const struct contest *contest,
                      const struct contestant *contestant)
{
    AUTO_WORDS struct words facts = {0};
    add_identity(&facts, wording, &contestant->person);
    if (contest->file.title)
        words_add(&facts, contest->file.title);
    return words_join(&facts, " · ");
}

static void name_sheets(struct buffer *html, const struct wording *wording,
                        const struct contest *contest, const struct contestant *contestant)
{
    AUTO_FREE char *facts = facts_of(wording, contest, contestant);
    AUTO_FREE char *name =
        xformat("%s%s%s", contestant_full_name(contestant), *facts ? " · " : "", facts);
    html_name_sheets(html, "", name);
}

static void add_heading(struct buffer *html, const struct wording *wording,
                        const struct contest *contest, const struct contestant *contestant)
{
    AUTO_FREE char *facts = facts_of(wording, contest, contestant);
    html_add(html, "<h1>%s</h1>\n", contestant_full_name(contestant));
    if (*facts)
        html_add(html, "<p class=faint>%s</p>\n", facts);
    double most = contestant->ranking ? contestant->ranking->max_score : contest_max_score(contest);
    html_add(html, "<p class=total>%s: <b>%s</b>", page_word(wording, "page_total"),
             contestant->incomplete ? page_word(wording, "page_incomplete")
                                    : total_text(contestant).text);
    if (!contestant->incomplete) {
        html_add(html, " ");
        html_say(html, wording, "page_of", points_text(most).text);
    }
    html_add(html, "</p>\n");
}

static void add_results(struct buffer *html, const struct wording *wording,
                        const struct contest *contest, const struct contestant *contestant)
{
    add_heading(html, wording, contest, contestant);
    add_remarks(html, wording, contest, contestant);
    for (size_t i = 0; i < contest->problem_count; i++)
        if (contestant_has_problem(contestant, i))
            add_entry(html, wording, contest, contestant, i);
    html_add(html, "<p class=faint>%s</p>\n", page_word(wording, "page_verdicts"));
}

void html_add_contestant(struct buffer *html, const struct contest *contest,
                         const struct page_assets *assets, const struct contestant *contestant)
{
    const struct wording *wording = &assets->for_others;
    html_add_head(html, assets, wording, contestant_full_name(contestant), false);
    name_sheets(html, wording, contest, contestant);
    html_add(html, "<body>\n<main class=own>\n");
    add_results(html, wording, contest, contestant);
    html_add(html, "</main>\n");
}

/* Nobody's text can end the script, since no '<' is left in it. */
void html_add_details(struct buffer *script, const struct page_assets *assets,
                      const struct contest *contest, const struct contestant *contestant)
{
    AUTO_BUFFER struct buffer results = {0};
    name_sheets(&results, &assets->for_committee, contest, contestant);
    add_results(&results, &assets->for_committee, contest, contestant);
    json_auto_t *text = text_to_json(buffer_text(&results));
    AUTO_FREE char *quoted = json_dumps(text, JSON_ENCODE_ANY);
    buffer_format(script, "contestantDetails[\"" PAGES_FOLDER "/%s.html\"] = %s;\n", contestant->id,
                  quoted);
}
