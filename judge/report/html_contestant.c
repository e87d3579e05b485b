#include "judge/report/html.h"

#include "core/clock.h"
#include "judge/report/result_json.h"

#include <string.h>

static void add_test(struct buffer *html, const struct test *test, const struct test_result *result,
                     const struct test_score *score, bool was_run)
{
    const char *verdict = verdict_names[score->verdict];
    html_add(html, "<tr><td>%s<td><b class=%s>%s</b><td class=number>%s / %s", test->name, verdict,
             verdict, score->verdict == VERDICT_JE ? "?" : points_text(score->points).text,
             points_text(score->most).text);
    char time[32];
    snprintf(time, sizeof time, "%.1f ms", (double)result->cpu / MILLISECOND);
    html_add(html, "<td class=number>%s%s<td class=number>%s<td class=message>%s</tr>\n",
             was_run ? time : "", result->close ? " (close)" : "",
             was_run ? size_words(result->memory).text : "",
             result->message ? result->message : "");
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

static void add_ruling(struct buffer *html, const struct ruling *ruling)
{
    if (ruling)
        html_add(html, "<p class=notice><b>Ruling:</b> %s (%s)</p>\n", ruling->summary,
                 ruling->reason);
}

static void add_entry(struct buffer *html, const struct contest *contest, size_t problem,
                      const struct entry *entry)
{
    const struct task *task = &contest->problems[problem].task;
    double most = problem_max_score(contest, problem);
    html_add(html, "<section><h2>%s ", task->name);
    html_add_score(html, "span", entry, most);
    html_add(html, " <small>of %s</small></h2>\n", points_text(most).text);
    add_ruling(html, entry->score_ruling);
    add_ruling(html, entry->file_ruling);
    if (!entry->judgement) {
        html_add(html, "<p class=faint>%s</p></section>\n",
                 entry_mark(entry).kind == MARK_UNDECIDED
                     ? "The committee has yet to decide which file to grade."
                     : "No submission.");
        return;
    }
    const struct submission_result *result = &entry->judgement->result;
    html_add(html, "<p class=faint>%s", entry->file ? entry->file : "");
    add_groups(html, task, result);
    if (entry->bonus > 0 && !entry->score_ruling)
        html_add(html, " · bonus: %s", points_text(entry->bonus).text);
    html_add(html, "</p>\n");
    if (result->score.verdict == VERDICT_CE)
        html_add(html, "<p><b class=CE>CE</b> It did not compile, so no test was run.</p>\n");
    if (result->compiler_messages)
        html_add(html, "<pre>%s</pre>\n", result->compiler_messages);
    if (result->score.verdict != VERDICT_CE) {
        html_add(html, "<table class=tests><thead><tr><th>Test<th>Verdict<th class=number>Points"
                       "<th class=number>Time<th class=number>Memory<th>Message<tbody>\n");
        for (size_t i = 0; i < result->test_count; i++)
            add_test(html, &task->tests[i], &result->tests[i], &result->score.tests[i],
                     entry->judgement->hosts[i] != NULL);
        html_add(html, "</table>");
    }
    html_add_failing_input(html, task, entry->judgement->failing_input);
    html_add_sources(html, contest, entry);
    html_add(html, "</section>\n");
}

/* A ruling on a whole problem concerns all who were set it. */
static bool concerns(const struct contest *contest, const struct change *change,
                     const struct contestant *contestant)
{
    for (size_t i = 0; !*change->id && i < contest->problem_count; i++)
        if (strcmp(change->problem, contest->problems[i].task.name) == 0)
            return contestant_has_problem(contestant, i);
    return strcmp(change->id, contestant->id) == 0;
}

static void add_remarks(struct buffer *html, const struct contest *contest,
                        const struct contestant *contestant)
{
    if (contestant->disqualification)
        html_add(html, "<p class=alarm><b>Disqualified:</b> %s</p>\n",
                 contestant->disqualification->reason);
    if (contestant->is_unknown)
        html_add(html, "<p class=alarm>This id is not in the roster, so it is not ranked.</p>\n");
    if (contestant->incomplete)
        html_add(html,
                 "<p class=alarm>Some work has yet to be graded: the judge failed on it (JE), "
                 "or it waits for the committee (?). That costs no points.</p>\n");
    for (size_t i = 0; i < contestant->notices.count; i++)
        html_add(html, "<p class=notice>%s</p>\n", contestant->notices.items[i]);
    for (size_t i = 0; i < contest->change_count; i++) {
        const struct change *change = &contest->changes[i];
        if (!concerns(contest, change, contestant))
            continue;
        html_add(html, "<p class=notice>%s%s", change->problem, *change->problem ? ": " : "");
        html_add_change(html, change);
        html_add(html, "</p>\n");
    }
}

static void add_heading(struct buffer *html, const struct contest *contest,
                        const struct contestant *contestant)
{
    const struct person *person = &contestant->person;
    AUTO_WORDS struct words facts = {0};
    if (person->name)
        words_add(&facts, contestant_given_id(contestant));
    if (person->school)
        words_add(&facts, person->school);
    if (person->class_name)
        words_take(&facts, class_title(person->class_name));
    if (contest->file.title)
        words_add(&facts, contest->file.title);
    AUTO_FREE char *line = words_join(&facts, " · ");
    html_add(html, "<h1>%s</h1>\n", contestant_full_name(contestant));
    if (facts.count)
        html_add(html, "<p class=faint>%s</p>\n", line);
    double most = contestant->ranking ? contestant->ranking->max_score : contest_max_score(contest);
    html_add(html, "<p class=total>Total: <b>%s</b>", total_text(contestant).text);
    if (!contestant->incomplete)
        html_add(html, " of %s", points_text(most).text);
    html_add(html, "</p>\n");
}

void html_add_contestant(struct buffer *html, const struct contest *contest,
                         const struct contestant *contestant)
{
    add_heading(html, contest, contestant);
    add_remarks(html, contest, contestant);
    for (size_t i = 0; i < contest->problem_count; i++)
        if (contestant_has_problem(contestant, i))
            add_entry(html, contest, i, &contestant->entries[i]);
    html_add(html, "<p class=faint>AC accepted · PA partly accepted · WA wrong answer · TLE time "
                   "limit · MLE memory limit · RTE crashed · OLE too much output · CE did not "
                   "compile · JE fault of the judge · SKIP not run, since it could not change the "
                   "score</p>\n");
}

/* Nobody's text can end the script, since html_add has left no '<' in it. */
void html_add_details(struct buffer *script, const struct contestant *contestant,
                      const struct buffer *results)
{
    json_auto_t *text = text_to_json(buffer_text(results));
    AUTO_FREE char *quoted = json_dumps(text, JSON_ENCODE_ANY);
    buffer_format(script, "contestantDetails[\"" PAGES_FOLDER "/%s.html\"] = %s;\n", contestant->id,
                  quoted);
}
