#include "judge/report/result_table.h"

#include "core/file.h"
#include "judge/report/terminal.h"
#include "judge/task/membership.h"
#include "judge/task/units.h"

#include <string.h>

static void print_test(FILE *stream, int name_width, const struct test *test,
                       const struct test_result *result, const struct test_score *score,
                       const char *message_before)
{
    AUTO_FREE char *points =
        xformat("%s/%s", score->verdict == VERDICT_JE ? "?" : points_text(score->points).text,
                points_text(score->most).text);
    print_styled(stream, STYLE_PLAIN, "  %s%*s  ", test->name, name_width - text_width(test->name),
                 "");
    print_styled(stream, verdict_style(score->verdict), "%-7s", verdict_names[score->verdict]);
    fprintf(stream, " %9s", score->most > 0 ? points : "-");
    if (score->verdict != VERDICT_NONE)
        fprintf(stream, " %8.1f ms %7.1f MiB", (double)result->cpu / 1000,
                (double)result->memory / MIB);
    const char *message = result->message ? result->message : "";
    int first_line = (int)strcspn(message, "\n");
    if (message_before && strcmp(message, message_before) == 0)
        print_styled(stream, STYLE_FAINT, "  the same\n");
    else if (*message) {
        print_styled(stream, STYLE_PLAIN, "  %.*s\n", first_line, message);
        print_indented(stream, 6, message + first_line + (message[first_line] == '\n'));
    } else
        fputc('\n', stream);
}

static void print_tests(FILE *stream, const struct task *task,
                        const struct submission_result *result)
{
    int name_width = 4;
    for (size_t i = 0; i < task->test_count; i++)
        if (result->score.tests[i].counted && text_width(task->tests[i].name) > name_width)
            name_width = text_width(task->tests[i].name);
    print_styled(stream, STYLE_FAINT, "  %-*s  %-7s %9s %11s %11s\n", name_width, "test", "verdict",
                 "points", "time", "memory");
    const char *message_before = NULL;
    for (size_t i = 0; i < task->test_count; i++) {
        if (!result->score.tests[i].counted)
            continue;
        print_test(stream, name_width, &task->tests[i], &result->tests[i], &result->score.tests[i],
                   message_before);
        message_before = result->tests[i].message;
    }
}

static void print_groups(FILE *stream, const struct task *task,
                         const struct submission_result *result)
{
    static const char *const rules[] = {[AGGREGATE_SUM] = "",
                                        [AGGREGATE_ALL] = ", all or nothing",
                                        [AGGREGATE_MIN] = ", as its worst test",
                                        [AGGREGATE_MAX] = ", as its best test",
                                        [AGGREGATE_LEAST] = ", as its lowest score",
                                        [AGGREGATE_GREATEST] = ", as its highest score",
                                        [AGGREGATE_AVERAGE] = ", as its average score"};
    for (size_t i = 0; i < task->scoring.group_count; i++) {
        const struct group *group = &task->scoring.groups[i];
        double earned = result->score.groups[i].points;
        double most = result->score.groups[i].most;
        if (most == 0)
            continue;
        print_styled(stream, STYLE_PLAIN, "  group %s: %s/%s%s", group->name,
                     points_text(earned).text, points_text(most).text,
                     group->rule.scorer_args ? "" : rules[group->rule.aggregation]);
        for (size_t j = 0; j < group->depend_count; j++)
            print_styled(stream, STYLE_PLAIN, "%s%s", j ? ", " : ", needs ",
                         task->scoring.groups[group->depends[j]].name);
        for (int j = 0, shown = 0; j < (int)task->scoring.group_count; j++)
            if (group_includes(task, (int)i, j))
                print_styled(stream, STYLE_PLAIN, "%s%s", shown++ ? ", " : ", includes ",
                             task->scoring.groups[j].name);
        fputc('\n', stream);
    }
}

void print_result_table(FILE *stream, const struct task *task, const char *submission,
                        const struct submission_result *result)
{
    AUTO_FREE char *name = xstrdup(submission);
    for (char *newline = NULL; (newline = strchr(name, '\n'));)
        *newline = ' ';
    print_styled(stream, STYLE_BOLD, "%s\n", name);
    if (result->score.verdict == VERDICT_CE ||
        (!traits_of(task)->takes_program && result->compiler_messages))
        print_indented(stream, 2, result->compiler_messages);
    if (result->score.verdict != VERDICT_CE)
        print_tests(stream, task, result);
    if (result->score.has_judge_error) {
        print_styled(stream, STYLE_ALARM, "JE");
        fputs("  no score: the judge failed, which is not the contestant's fault\n", stream);
        return;
    }
    if (result->score.verdict != VERDICT_CE)
        print_groups(stream, task, result);
    print_styled(stream, verdict_style(result->score.verdict), "%s",
                 verdict_names[result->score.verdict]);
    print_styled(stream, STYLE_BOLD, "  score %s/%s\n", points_text(result->score.points).text,
                 points_text(result->score.most).text);
}
