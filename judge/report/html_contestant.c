#include "judge/report/html.h"

#include "core/clock.h"

#include <string.h>

static void add_test(struct buffer *html, const struct test *test, const struct test_result *result,
                     const struct test_score *score, bool was_run)
{
    const char *verdict = verdict_names[score->verdict];
    html_add(html, "<tr><td>%s<td><b class=%s>%s</b><td class=number>%s / %s", test->name, verdict,
             verdict, score->verdict == VERDICT_JE ? "?" : points_text(score->points).text,
             points_text(test->points).text);
    char time[32];
    snprintf(time, sizeof time, "%.1f ms", (double)result->cpu / MILLISECOND);
    html_add(html, "<td class=number>%s%s<td class=number>%s<td class=message>%s\n",
             was_run ? time : "", result->close ? " (close)" : "",
             was_run ? size_words(result->memory).text : "",
             result->message ? result->message : "");
}

static void add_groups(struct buffer *html, const struct task *task,
                       const struct submission_result *result)
{
    for (size_t i = 0; i < task->group_count && !result->score.has_judge_error; i++) {
        double earned = result->score.groups[i].points;
        double most = result->score.groups[i].most;
        html_add(html, " · %s: %s / %s", task->groups[i].name, points_text(earned).text,
                 points_text(most).text);
    }
}

static void add_entry(struct buffer *html, const struct task *task, const struct entry *entry)
{
    html_add(html, "<section><h2>%s ", task->name);
    html_add_mark(html, "span", entry_mark(entry), task_max_score(task));
    html_add(html, " <small>of %s</small></h2>\n", points_text(task_max_score(task)).text);
    if (!entry->judgement) {
        html_add(html, "<p class=faint>No submission.</p></section>\n");
        return;
    }
    const struct submission_result *result = &entry->judgement->result;
    html_add(html, "<p class=faint>%s", entry->file ? entry->file : "");
    add_groups(html, task, result);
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
    html_add(html, "</section>\n");
}

static void add_remarks(struct buffer *html, const struct contest *contest,
                        const struct contestant *contestant)
{
    if (contestant->incomplete)
        html_add(html, "<p class=alarm>The judge failed on some tests (JE). That is not the "
                       "contestant's fault, and they have yet to be graded.</p>\n");
    for (size_t i = 0; i < contestant->notices.count; i++)
        html_add(html, "<p class=notice>%s</p>\n", contestant->notices.items[i]);
    for (size_t i = 0; i < contest->change_count; i++) {
        const struct change *change = &contest->changes[i];
        if (strcmp(change->id, contestant->id) == 0)
            html_add(html, "<p class=notice>%s changed from %s to %s at %s</p>\n", change->problem,
                     mark_text(change->before, "no submission").text,
                     mark_text(change->after, "no submission").text, change->time);
    }
}

void html_add_contestant(struct buffer *html, const struct contest *contest,
                         const struct contestant *contestant)
{
    html_add(html, "<h1>%s</h1>\n<p class=total>Total: <b>%s</b>", contestant->name,
             total_text(contestant).text);
    if (!contestant->incomplete)
        html_add(html, " of %s", points_text(contest_max_score(contest)).text);
    html_add(html, "</p>\n");
    add_remarks(html, contest, contestant);
    for (size_t i = 0; i < contest->problem_count; i++)
        add_entry(html, &contest->problems[i].task, &contestant->entries[i]);
    html_add(html, "<p class=faint>AC accepted · PA partly accepted · WA wrong answer · TLE time "
                   "limit · MLE memory limit · RTE crashed · OLE too much output · CE did not "
                   "compile · JE fault of the judge · SKIP not run, since it could not change the "
                   "score</p>\n");
}
