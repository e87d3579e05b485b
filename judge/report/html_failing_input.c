#include "judge/report/html.h"

#include "judge/contest/failing_input.h"

/* A browser drops the first newline of a <pre>, so it gets one to drop. */
static void add_text(struct buffer *html, const struct wording *wording, const char *key,
                     const char *text)
{
    AUTO_FREE char *empty = page_phrase(wording, "page_empty", page_word(wording, key));
    if (*text)
        html_add(html, "<p>%s:</p><pre>\n%s</pre>\n", page_word(wording, key), text);
    else
        html_add(html, "<p>%s</p>\n", empty);
}

void html_add_failing_input(struct buffer *html, const struct wording *wording,
                            const struct task *task, const struct failing_input *failure)
{
    if (!failure || wording->verdicts_only)
        return;
    const char *verdict = verdict_names[failure->verdict];
    html_add(
        html, "<h3>%s</h3>\n",
        page_word(wording, failure->unfinished ? "page_failing_input" : "page_smallest_input"));
    add_text(html, wording, "page_input", failure->input);
    if (!failure->is_dialogue)
        add_text(html, wording,
                 task_has(task, ROLE_CHECKER) ? "page_a_right_answer" : "page_the_right_answer",
                 failure->answer);
    add_text(html, wording, failure->is_dialogue ? "page_dialogue" : "page_answer",
             failure->output);
    AUTO_FREE char *message = translate_message(wording, failure->message);
    html_add(html, "<p class=message><b class=%s>%s</b> %s</p>\n", verdict, verdict, message);
}
