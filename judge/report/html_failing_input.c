#include "judge/report/html.h"

#include "judge/contest/failing_input.h"

/* A browser drops the first newline of a <pre>, so it gets one to drop. */
static void add_text(struct buffer *html, const char *label, const char *text)
{
    if (*text)
        html_add(html, "<p>%s:</p><pre>\n%s</pre>\n", label, text);
    else
        html_add(html, "<p>%s is empty.</p>\n", label);
}

void html_add_failing_input(struct buffer *html, const struct task *task,
                            const struct failing_input *failure)
{
    if (!failure)
        return;
    const char *verdict = verdict_names[failure->verdict];
    html_add(html, "<h3>%s on which this program fails</h3>\n",
             failure->unfinished ? "An input" : "The smallest input found");
    add_text(html, "The input", failure->input);
    if (!failure->is_dialogue)
        add_text(html, task_has(task, ROLE_CHECKER) ? "A right answer" : "The right answer",
                 failure->answer);
    add_text(html, failure->is_dialogue ? "The dialogue" : "The program's answer", failure->output);
    html_add(html, "<p class=message><b class=%s>%s</b> %s</p>\n", verdict, verdict,
             failure->message);
}
