#include "judge/report/scoreboard.h"

#include "core/text.h"
#include "judge/report/terminal.h"

#include <string.h>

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
    return fixed_text(mark.kind == MARK_ABSENT ? absent : mark.kind == MARK_UNDECIDED ? "?" : "JE");
}

struct unit_text total_text(const struct contestant *contestant)
{
    return contestant->incomplete ? fixed_text("incomplete") : points_text(contestant->total);
}

struct unit_text rank_text(const struct contestant *contestant)
{
    return contestant->rank ? points_text((double)contestant->rank) : fixed_text("");
}

const char *status_text(const struct contestant *contestant)
{
    return contestant->disqualification ? "disqualified"
           : contestant->is_unknown     ? "not in roster"
                                        : NULL;
}

static int larger(int left, int right)
{
    return left > right ? left : right;
}

static int column_width(const struct task *task)
{
    return larger(text_width(task->name), NARROWEST_SCORE);
}

static enum style mark_style(struct mark mark, double most)
{
    if (mark.kind != MARK_SCORE)
        return mark.kind == MARK_ABSENT ? STYLE_FAINT : STYLE_ALARM;
    if (mark.score > most - 0.005)
        return STYLE_GOOD;
    return mark.score > 0 ? STYLE_WARNING : STYLE_BAD;
}

enum { TEXT_COLUMNS = 3 };
static const char *const text_headings[TEXT_COLUMNS] = {"contestant", "name", "school"};

static const char *text_cell(const struct contestant *contestant, size_t column)
{
    const char *const cells[] = {contestant->name, contestant->person.name,
                                 contestant->person.school};
    return cells[column] ?: "";
}

struct table_widths {
    int texts[TEXT_COLUMNS]; /* 0 for a column that is empty */
    int total;
};

static struct table_widths measure(const struct ranking *ranking)
{
    struct table_widths widths = {.total = NARROWEST_SCORE};
    for (size_t i = 0; i < ranking->contestant_count; i++) {
        for (size_t j = 0; j < TEXT_COLUMNS; j++) {
            int width = text_width(text_cell(&ranking->contestants[i], j));
            if (width > 0 || j == 0)
                widths.texts[j] = larger(larger(widths.texts[j], text_width(text_headings[j])),
                                         width <= WIDEST_NAME ? width : 0);
        }
        widths.total = larger(widths.total, text_width(total_text(&ranking->contestants[i]).text));
    }
    return widths;
}

static void print_cell(const char *text, int width, enum style style, FILE *stream)
{
    if (width)
        print_styled(stream, style, "  %s%*s", text, larger(width - text_width(text), 0), "");
}

static void print_row(const struct contest *contest, const struct contestant *contestant,
                      const struct table_widths *widths, FILE *stream)
{
    print_styled(stream, STYLE_PLAIN, "%4s", rank_text(contestant).text);
    for (size_t i = 0; i < TEXT_COLUMNS; i++)
        print_cell(text_cell(contestant, i), widths->texts[i], STYLE_PLAIN, stream);
    for (size_t i = 0; i < contest->problem_count; i++) {
        struct mark mark = entry_mark(&contestant->entries[i]);
        if (contestant_has_problem(contestant, i))
            print_styled(stream, mark_style(mark, problem_max_score(contest, i)), "  %*s",
                         column_width(&contest->problems[i].task), mark_text(mark, "-").text);
    }
    print_styled(stream, contestant->incomplete ? STYLE_ALARM : STYLE_BOLD, "  %*s", widths->total,
                 total_text(contestant).text);
    fputc('\n', stream);
}

static void print_ranking(const struct contest *contest, const struct ranking *ranking,
                          FILE *stream)
{
    struct table_widths widths = measure(ranking);
    if (ranking->class_name)
        print_styled(stream, STYLE_BOLD, "Class %s\n", ranking->class_name);
    else if (contest->ranking_count > 1)
        print_styled(stream, STYLE_BOLD, "No class\n");
    print_styled(stream, STYLE_BOLD, "rank");
    for (size_t i = 0; i < TEXT_COLUMNS; i++)
        print_cell(text_headings[i], widths.texts[i], STYLE_BOLD, stream);
    for (size_t i = 0; i < contest->problem_count; i++) {
        const struct task *task = &contest->problems[i].task;
        if (ranking->has_problem[i])
            print_styled(stream, STYLE_BOLD, "  %*s%s", column_width(task) - text_width(task->name),
                         "", task->name);
    }
    print_styled(stream, STYLE_BOLD, "  %*s\n", widths.total, "total");
    for (size_t i = 0; i < ranking->contestant_count; i++)
        print_row(contest, &ranking->contestants[i], &widths, stream);
}

static void print_person(const char *id, const struct person *person, FILE *stream)
{
    print_styled(stream, STYLE_PLAIN, "  %s", id);
    if (person->name)
        print_styled(stream, STYLE_PLAIN, " (%s)", person->name);
}

static void print_unranked(const struct contest *contest, FILE *stream)
{
    size_t count = 0;
    for (size_t i = 0; i < contest->contestant_count; i++) {
        const struct contestant *contestant = &contest->contestants[i];
        if (contestant_is_ranked(contestant))
            continue;
        if (count++ == 0)
            print_styled(stream, STYLE_BOLD, "\nNot ranked:\n");
        print_person(contestant->name, &contestant->person, stream);
        print_styled(stream, STYLE_PLAIN, ": %s, total %s\n", status_text(contestant),
                     total_text(contestant).text);
    }
    if (contest->absentee_count)
        print_styled(stream, STYLE_BOLD, "\nAbsent:\n");
    for (size_t i = 0; i < contest->absentee_count; i++) {
        print_person(contest->absentees[i].id, &contest->absentees[i], stream);
        fputc('\n', stream);
    }
}

static void print_change(const struct change *change, FILE *stream)
{
    bool has_scores = *change->contestant && *change->problem;
    print_styled(stream, STYLE_PLAIN, "  %s%s%s%s", change->contestant, has_scores ? ", " : "",
                 change->problem, *change->contestant || *change->problem ? ": " : "");
    if (has_scores)
        print_styled(stream, STYLE_PLAIN, "%s -> %s%s",
                     mark_text(change->before, "no submission").text,
                     mark_text(change->after, "no submission").text, change->ruling ? ", " : "");
    print_styled(stream, STYLE_PLAIN, "%s", change->ruling ?: "");
    if (change->reason)
        print_styled(stream, STYLE_PLAIN, " (%s)", change->reason);
    fputc('\n', stream);
}

void scoreboard_print(const struct contest *contest, FILE *stream)
{
    size_t shown = 0;
    if (contest->file.title)
        print_styled(stream, STYLE_BOLD, "%s\n\n", contest->file.title);
    for (size_t i = 0; i < contest->ranking_count; i++) {
        if (contest->rankings[i].contestant_count == 0)
            continue;
        fputs(shown++ ? "\n" : "", stream);
        print_ranking(contest, &contest->rankings[i], stream);
    }
    print_unranked(contest, stream);
    if (contest->change_count > contest->old_change_count)
        print_styled(stream, STYLE_BOLD, "\nChanged scores:\n");
    for (size_t i = contest->old_change_count; i < contest->change_count; i++)
        print_change(&contest->changes[i], stream);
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

void print_contest_doubts(const struct contest *contest)
{
    size_t count = contest_undecided(contest);
    fflush(stdout);
    for (size_t i = 0; i < contest->contestant_count; i++) {
        for (size_t j = 0; j < contest->problem_count; j++) {
            const char *doubt = entry_doubt(&contest->contestants[i].entries[j]);
            if (!doubt)
                continue;
            print_styled(stderr, STYLE_ALARM, "Undecided: %s, %s\n", contest->contestants[i].name,
                         contest->problems[j].task.name);
            for (const char *line = doubt; *line; line = text_next_line(line))
                fprintf(stderr, "    %.*s\n", (int)strcspn(line, "\n"), line);
        }
    }
    if (count)
        print_message("THE RANKING IS PROVISIONAL: %zu submission%s undecided. Settle %s as shown "
                      "above, and grade again.",
                      count, count == 1 ? " is" : "s are", count == 1 ? "it" : "them");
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
