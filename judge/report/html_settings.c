/* The settings under which the problems were judged. */
#include "judge/report/html.h"

#include "judge/build/compiler.h"
#include "judge/task/units.h"

#include <jansson.h>

/* It has no words, so it reads the same in every language. */
void html_add_conditions(struct buffer *html, const struct task *task,
                         const struct judgement *judgement)
{
    const struct language *language = judgement->language;
    const struct running *running = &task->running;
    struct allowance allowance = language_allowance(language, task);
    struct limits limits = task_limits(task, &allowance);
    AUTO_FREE char *command = language ? describe_compiling(language, running) : NULL;
    if (!traits_of(task)->takes_program)
        return;
    html_add(html, "<p class=faint>%s, %s · ", time_words(limits.time).text,
             size_words(limits.memory).text);
    if (running->io != IO_STDIO)
        html_add(html, "%s → %s%s", running->input_name ?: "stdin",
                 running->output_name ?: "stdout", running->io == IO_EITHER ? " / " : "");
    if (running->io != IO_FILES)
        html_add(html, "stdin → stdout");
    if (command)
        html_add(html, "<br><code>%s</code>", command);
    html_add(html, "</p>\n");
}

/* One line for each command that built a submission, with the problems that it was for. */
static void add_commands(struct buffer *html, const struct contest *contest)
{
    json_auto_t *commands = json_object();
    for (size_t k = 0; k < contest->problem_count; k++) {
        const struct task *task = &contest->problems[k].task;
        AUTO_WORDS struct words seen = {0};
        for (size_t i = 0; i < contest->contestant_count; i++) {
            const struct judgement *judgement = contest->contestants[i].entries[k].judgement;
            const struct language *language = judgement ? judgement->language : NULL;
            if (!language || !language->compile || words_contain(&seen, language->name))
                continue;
            words_add(&seen, language->name);
            AUTO_FREE char *command = describe_compiling(language, &task->running);
            const char *others = json_string_value(json_object_get(commands, command));
            json_object_set_new(
                commands, command,
                json_sprintf("%s%s%s", others ?: "", others ? ", " : "", task->name));
        }
    }
    for (void *at = json_object_iter(commands); at; at = json_object_iter_next(commands, at))
        html_add(html, "<p>%s: <code>%s</code></p>\n",
                 json_string_value(json_object_iter_value(at)), json_object_iter_key(at));
}

void html_add_settings(struct buffer *html, const struct contest *contest)
{
    size_t assumed = 0;
    for (size_t i = 0; i < contest->problem_count; i++)
        for (size_t k = 0; k < SETTING_COUNT; k++)
            assumed += contest->problems[i].settings[k].is_assumed;
    html_add(html, "<details id=settings class=notice><summary>Settings");
    if (assumed)
        html_add(html, ": %zu only assumed", assumed);
    html_add(html, "</summary><table><thead><tr><th>problem");
    for (size_t k = 0; k < SETTING_COUNT; k++)
        html_add(html, "<th>%s", setting_names[k]);
    html_add(html, "<tbody>\n");
    for (size_t i = 0; i < contest->problem_count; i++) {
        const struct problem *problem = &contest->problems[i];
        html_add(html, "<tr><th>%s", problem->task.name);
        for (size_t k = 0; k < SETTING_COUNT; k++) {
            html_add(html, "<td>%s", problem->settings[k].text);
            if (problem->settings[k].is_assumed)
                html_add(html, " <b>(assumed)</b>");
        }
        html_add(html, "\n");
    }
    html_add(html, "</table>\n");
    add_commands(html, contest);
    html_add(html, "</details>\n");
}
