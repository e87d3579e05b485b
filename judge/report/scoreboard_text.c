#include "judge/report/scoreboard.h"

#include "judge/report/terminal.h"

enum { WIDEST_NAME = 40, NARROWEST_SCORE = 6, MOST_ERRORS_SHOWN = 20 };

static struct unit_text fixed_text(const char *text)
{
    struct unit_text fixed;
    snprintf(fixed.text, sizeof fixed.text, "%s", text);
    return fixed;
}

struct unit_text mark_text(struct mark mark, const char *absent)
{
    if (mark.kind == MARK_SCORE)
        return points_text(mark.score);
    return fixed_text(mark.kind == MARK_ABSENT ? absent : "JE");
}

struct unit_text total_text(const struct contestant *contestant)
{
    return contestant->incomplete ? fixed_text("incomplete") : points_text(contestant->total);
}

struct unit_text rank_text(const struct contestant *contestant)
{
    return contestant->incomplete ? fixed_text("") : points_text((double)contestant->rank);
}

static int larger(int left, int right)
{
    return left > right ? left : right;
}

static int column_width(const struct task *task)
{
    return larger(text_width(task->name), NARROWEST_SCORE);
}

static enum style mark_style(struct mark mark, const struct task *task)
{
    if (mark.kind != MARK_SCORE)
        return mark.kind == MARK_ABSENT ? STYLE_FAINT : STYLE_ALARM;
    if (mark.score > task_max_score(task) - 0.005)
        return STYLE_GOOD;
    return mark.score > 0 ? STYLE_WARNING : STYLE_BAD;
}

static void print_row(const struct contest *contest, const struct contestant *contestant,
                      int name_width, int total_width, FILE *stream)
{
    print_styled(stream, STYLE_PLAIN, "%4s  %s%*s", rank_text(contestant).text, contestant->name,
                 larger(name_width - text_width(contestant->name), 0), "");
    for (size_t i = 0; i < contest->problem_count; i++) {
        const struct task *task = &contest->problems[i].task;
        struct mark mark = entry_mark(&contestant->entries[i]);
        print_styled(stream, mark_style(mark, task), "  %*s", column_width(task),
                     mark_text(mark, "-").text);
    }
    print_styled(stream, contestant->incomplete ? STYLE_ALARM : STYLE_BOLD, "  %*s", total_width,
                 total_text(contestant).text);
    fputc('\n', stream);
}

static void print_changes(const struct contest *contest, FILE *stream)
{
    if (contest->change_count > contest->old_change_count)
        print_styled(stream, STYLE_BOLD, "\nChanged scores:\n");
    for (size_t i = contest->old_change_count; i < contest->change_count; i++) {
        const struct change *change = &contest->changes[i];
        print_styled(stream, STYLE_PLAIN, "  %s, %s: %s -> %s\n", change->contestant,
                     change->problem, mark_text(change->before, "no submission").text,
                     mark_text(change->after, "no submission").text);
    }
}

void scoreboard_print(const struct contest *contest, FILE *stream)
{
    int name_width = text_width("contestant");
    int total_width = NARROWEST_SCORE;
    for (size_t i = 0; i < contest->contestant_count; i++) {
        int width = text_width(contest->contestants[i].name);
        name_width = larger(name_width, width <= WIDEST_NAME ? width : 0);
        total_width = larger(total_width, text_width(total_text(&contest->contestants[i]).text));
    }
    print_styled(stream, STYLE_BOLD, "rank  %-*s", name_width, "contestant");
    for (size_t i = 0; i < contest->problem_count; i++) {
        const struct task *task = &contest->problems[i].task;
        print_styled(stream, STYLE_BOLD, "  %*s%s", column_width(task) - text_width(task->name), "",
                     task->name);
    }
    print_styled(stream, STYLE_BOLD, "  %*s\n", total_width, "total");
    for (size_t i = 0; i < contest->contestant_count; i++)
        print_row(contest, &contest->contestants[i], name_width, total_width, stream);
    print_changes(contest, stream);
}

void print_contest_notices(const struct contest *contest)
{
    for (size_t i = 0; i < contest->notices.count; i++)
        print_message("%s", contest->notices.items[i]);
    for (size_t i = 0; i < contest->contestant_count; i++) {
        const struct contestant *contestant = &contest->contestants[i];
        for (size_t j = 0; j < contestant->notices.count; j++)
            print_message("%s: %s", contestant->name, contestant->notices.items[j]);
    }
}

void print_contest_hosts(const struct contest *contest)
{
    AUTO_FREE char *hosts = words_join(&contest->hosts, ", ");
    if (contest->hosts.count > 1)
        print_message("warning: the runs were timed on %zu hosts (%s); time limits are fair only "
                      "if these are equally fast",
                      contest->hosts.count, hosts);
}

void print_contest_judge_errors(const struct contest *contest)
{
    size_t count = 0;
    fflush(stdout);
    for (size_t i = 0; i < contest->contestant_count; i++) {
        for (size_t j = 0; j < contest->problem_count; j++) {
            const char *message = entry_judge_error(&contest->contestants[i].entries[j]);
            if (!message || count++ >= MOST_ERRORS_SHOWN)
                continue;
            print_styled(stderr, STYLE_ALARM, "JE: %s, %s\n", contest->contestants[i].name,
                         contest->problems[j].task.name);
            print_indented(stderr, 4, message);
        }
    }
    if (count)
        print_message("THE SCOREBOARD IS INCOMPLETE: %zu %s a judge error%s, which is not the "
                      "contestant's fault. Mend the cause and run the same command again.",
                      count, count == 1 ? "submission has" : "submissions have",
                      count > MOST_ERRORS_SHOWN ? " (the report lists all)" : "");
}
