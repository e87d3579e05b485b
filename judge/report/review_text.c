#include "judge/report/review_text.h"

#include "core/path.h"
#include "judge/report/terminal.h"
#include "judge/task/units.h"
#include "judge/verify/slowest.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_DETAILS = 5, DETAIL_INDENT = 8, GRID_COLUMNS = 60 };

static const struct {
    const char *word;
    enum style style;
} check_looks[] = {
    [CHECK_PASSED] = {"ok", STYLE_GOOD},
    [CHECK_WARNED] = {"warn", STYLE_WARNING},
    [CHECK_SKIPPED] = {"skip", STYLE_FAINT},
    [CHECK_FAILED] = {"FAIL", STYLE_BAD},
};

void print_check(FILE *stream, const struct check *check)
{
    size_t count = check->details.count;
    print_styled(stream, check_looks[check->state].style, "%-5s", check_looks[check->state].word);
    print_styled(stream, STYLE_PLAIN, " %-12s %s\n", check->name, check->summary);
    /* Findings about tests tend to repeat, so only a few are shown. */
    size_t shown = count > MOST_DETAILS + 1 && !check->shows_all ? MOST_DETAILS : count;
    for (size_t i = 0; i < shown; i++)
        print_indented(stream, DETAIL_INDENT, check->details.items[i]);
    if (shown < count)
        fprintf(stream, "%*sand %zu more\n", DETAIL_INDENT, "", count - shown);
}

/* The columns from `first` up to `end`. */
struct grid_block {
    const struct task *task;
    size_t first, end;
    int label_width;
    bool own_numbers; /* the tests' names start with rising numbers */
};

static long leading_number(const struct test *test)
{
    const char *name = path_name(test->name);
    return isdigit((unsigned char)name[0]) ? strtol(name, NULL, 10) : -1;
}

static bool has_own_numbers(const struct task *task)
{
    long last = -1;
    for (size_t i = 0; i < task->test_count; i++) {
        long number = leading_number(&task->tests[i]);
        if (number <= last || number > TASK_MOST_TESTS)
            return false;
        last = number;
    }
    return true;
}

static long column_number(const struct grid_block *block, size_t index)
{
    return block->own_numbers ? leading_number(&block->task->tests[index]) : (long)index + 1;
}

static void print_gap(FILE *stream, const struct grid_block *block, size_t index)
{
    const struct test *test = &block->task->tests[index];
    if (index > block->first && (test->group != test[-1].group || test->sample != test[-1].sample))
        fputc(' ', stream);
}

/* Each test's number is written downwards, a digit on each line. */
static void print_grid_heading(FILE *stream, const struct grid_block *block)
{
    long place = 1;
    while (place * 10 <= column_number(block, block->end - 1))
        place *= 10;
    for (; place > 0; place /= 10) {
        print_styled(stream, STYLE_FAINT, "%-*s  ", block->label_width, place == 1 ? "test" : "");
        for (size_t i = block->first; i < block->end; i++) {
            long number = column_number(block, i);
            print_gap(stream, block, i);
            print_styled(stream, STYLE_FAINT, "%c",
                         number >= place || place == 1 ? (int)('0' + number / place % 10) : ' ');
        }
        fputc('\n', stream);
    }
}

static void print_row_outcome(FILE *stream, const struct reviewed_submission *entry)
{
    print_styled(stream, verdict_style(entry->score.verdict), "  %-3s",
                 verdict_names[entry->score.verdict]);
    fprintf(stream, " %6s",
            entry->result->score.has_judge_error ? "?"
            : entry->score_is_open               ? "-"
                                                 : points_text(entry->score.points).text);
    if (entry->state == CHECK_FAILED)
        print_styled(stream, STYLE_BAD, "  FAIL");
    if (entry->state == CHECK_WARNED)
        print_styled(stream, STYLE_WARNING, "  ! %s", entry->remark);
}

static void print_grid_row(FILE *stream, const struct grid_block *block,
                           const struct reviewed_submission *entry)
{
    print_styled(stream, STYLE_PLAIN, "%s%*s  ", entry->label,
                 block->label_width - text_width(entry->label), "");
    if (!entry->result) {
        print_styled(stream, STYLE_WARNING, "not judged\n");
        return;
    }
    for (size_t i = block->first; i < block->end; i++) {
        enum verdict verdict = entry->score.tests[i].verdict;
        print_gap(stream, block, i);
        if (entry->score.tests[i].counted)
            print_styled(stream, verdict_style(verdict), "%c",
                         verdict == VERDICT_AC     ? '.'
                         : verdict == VERDICT_NONE ? '-'
                                                   : verdict_names[verdict][0]);
        else
            fputc(' ', stream);
    }
    if (block->end == block->task->test_count)
        print_row_outcome(stream, entry);
    fputc('\n', stream);
}

static bool has_skips(const struct review *review)
{
    for (size_t i = 0; i < review->submission_count; i++) {
        const struct reviewed_submission *entry = &review->submissions[i];
        for (size_t j = 0; entry->result && j < review->task->test_count; j++)
            if (entry->score.tests[j].counted && entry->score.tests[j].verdict == VERDICT_NONE)
                return true;
    }
    return false;
}

void print_review_grid(FILE *stream, const struct review *review)
{
    const struct task *task = review->task;
    struct grid_block block = {
        .task = task, .label_width = (int)strlen("test"), .own_numbers = has_own_numbers(task)};
    if (review->submission_count == 0)
        return;
    for (size_t i = 0; i < review->submission_count; i++)
        if (text_width(review->submissions[i].label) > block.label_width)
            block.label_width = text_width(review->submissions[i].label);
    for (; block.first < task->test_count; block.first = block.end) {
        block.end = block.first + GRID_COLUMNS;
        block.end = block.end < task->test_count ? block.end : task->test_count;
        fputc('\n', stream);
        print_grid_heading(stream, &block);
        for (size_t i = 0; i < review->submission_count; i++)
            print_grid_row(stream, &block, &review->submissions[i]);
    }
    print_styled(stream, STYLE_FAINT, "A dot is AC, and a letter starts another verdict.\n");
    if (has_skips(review))
        print_styled(stream, STYLE_FAINT, "A dash was not needed; --grid runs every test.\n");
}

static int compare_times(const void *left, const void *right)
{
    const struct slowest_test *a = &((const struct reviewed_submission *)left)->slowest;
    const struct slowest_test *b = &((const struct reviewed_submission *)right)->slowest;
    return a->blocked != b->blocked ? a->blocked - b->blocked
                                    : (a->share > b->share) - (a->share < b->share);
}

void print_review_times(FILE *stream, const struct review *review)
{
    AUTO_FREE struct reviewed_submission *rows =
        xcalloc(review->submission_count + 1, sizeof *rows);
    size_t count = 0;
    int width = 0;
    for (size_t i = 0; i < review->submission_count; i++) {
        const struct reviewed_submission *entry = &review->submissions[i];
        if (entry->slowest.test)
            rows[count++] = *entry;
        width = text_width(entry->label) > width ? text_width(entry->label) : width;
    }
    if (count == 0 || !traits_of(review->task)->takes_program)
        return;
    qsort(rows, count, sizeof *rows, compare_times);
    print_styled(stream, STYLE_FAINT, "\n%*s  %13s  of limit  slowest test\n", width, "", "time");
    for (size_t i = 0; i < count; i++) {
        const struct slowest_test *slowest = &rows[i].slowest;
        AUTO_FREE char *time = slowest_time_text(slowest);
        print_styled(stream, STYLE_PLAIN, "%s%*s  %13s  %7.0f%%  %s\n", rows[i].label,
                     width - text_width(rows[i].label), "", time, 100 * slowest->share,
                     slowest->test->name);
    }
}

void print_review_summary(FILE *stream, const struct review *review)
{
    size_t failed = review_count(review, CHECK_FAILED);
    size_t warned = review_count(review, CHECK_WARNED);
    size_t skipped = review_count(review, CHECK_SKIPPED);
    size_t unjudged = 0;
    for (size_t i = 0; i < review->submission_count; i++)
        unjudged += review->submissions[i].state == CHECK_SKIPPED;
    print_styled(stream, failed ? STYLE_BAD : STYLE_GOOD, "\n%s %s", review->task->name,
                 failed ? "FAILED" : "passed");
    fprintf(stream, ": %zu ok", review_count(review, CHECK_PASSED));
    if (failed)
        fprintf(stream, ", %zu failed", failed);
    if (warned)
        fprintf(stream, ", %zu with warnings", warned);
    if (skipped)
        fprintf(stream, ", %zu skipped", skipped);
    if (unjudged)
        print_styled(stream, STYLE_WARNING, "; %zu submission%s NOT judged", unjudged,
                     plural_s(unjudged));
    fputc('\n', stream);
}
