#include "judge/report/html.h"

#include "core/file.h"
#include "core/path.h"
#include "judge/contest/failing_input.h"
#include "judge/statement/katex.h"

/* A contestant's page may be sent alone, so the file goes inside it. */
static void add_download(struct buffer *html, const struct wording *wording,
                         const struct passage *passage, const char *name)
{
    struct error error;
    AUTO_BUFFER struct buffer address = {0};
    if (wording->is_for_committee)
        buffer_format(&address, EXPLANATIONS_FOLDER "/%s", path_name(passage->path));
    else if (!add_data_address(&address, passage->path, "application/octet-stream", &error)) {
        html_add(html, " <small>%s</small>", page_word(wording, "page_too_large"));
        return;
    }
    html_add(html, " <a download=\"%s\" href=\"%s\">%s</a>", name, address.data, name);
    if (passage->size >= KIB)
        html_add(html, " <small>%s</small>", size_words((int64_t)passage->size).text);
}

static void add_passage(struct buffer *html, const struct wording *wording, const char *key,
                        const struct passage *passage, const char *file_name)
{
    html_add(html, "<div class=source><p>");
    if (passage->size == 0) {
        html_say(html, wording, "page_empty", page_word(wording, key));
        html_add(html, "</p></div>\n");
        return;
    }
    html_add(html, "%s:", page_word(wording, key));
    if (passage->path)
        add_download(html, wording, passage, file_name);
    AUTO_BUFFER struct buffer text = {0};
    html_add(&text, "%s", passage->before);
    if (*passage->marked)
        html_add(&text, "<mark>%s</mark>", passage->marked);
    html_add(&text, "%s", passage->after);
    html_add(html, "</p>");
    if (passage->line)
        html_add_lines(html, text.data, passage->line);
    else
        buffer_format(html, "<pre class=dialogue>%s</pre>", text.data);
    html_add(html, "</div>\n");
}

void html_add_failing_input(struct buffer *html, const struct wording *wording,
                            const struct task *task, const struct failing_input *failure)
{
    if (!failure || wording->verdicts_only)
        return;
    const char *verdict = verdict_names[failure->verdict];
    AUTO_FREE char *input = xformat("%s.in", task->name);
    AUTO_FREE char *other = xformat("%s.%s", task->name, failure->is_dialogue ? "txt" : "ok");
    AUTO_FREE char *message = translate_message(wording, failure->message);
    html_add(
        html, "<h3>%s</h3>\n",
        page_word(wording, failure->unfinished ? "page_failing_input" : "page_smallest_input"));
    add_passage(html, wording, "page_input", &failure->input, task->running.input_name ?: input);
    if (failure->is_dialogue) {
        add_passage(html, wording, "page_dialogue", &failure->output, other);
        html_add(html, "<p class=faint>%s</p>\n", page_word(wording, "page_dialogue_marks"));
    } else {
        html_add(html, "<div class=answers>");
        add_passage(html, wording,
                    task_has(task, ROLE_CHECKER) ? "page_a_right_answer" : "page_the_right_answer",
                    &failure->answer, other);
        add_passage(html, wording, "page_answer", &failure->output, NULL);
        html_add(html, "</div>");
    }
    html_add(html, "<p class=message><b class=%s>%s</b> %s</p>\n", verdict, verdict, message);
}
