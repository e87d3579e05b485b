#include "judge/contest/contest.h"

#include "core/text.h"
#include "judge/contest/names.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

void contest_free(struct contest *contest)
{
    for (size_t i = 0; i < contest->judgement_count; i++)
        submission_result_free(&contest->judgements[i].result);
    for (size_t i = 0; i < contest->contestant_count; i++)
        words_free(&contest->contestants[i].notices);
    for (size_t i = 0; i < contest->problem_count; i++) {
        toolset_close(&contest->problems[i].toolset);
        task_free(&contest->problems[i].task);
    }
    words_free(&contest->notices);
    words_free(&contest->hosts);
    temp_folder_remove(&contest->unpacked);
    arena_free(&contest->arena);
    *contest = (struct contest){0};
}

const char *contest_host(struct contest *contest, const char *host)
{
    for (size_t i = 0; i < contest->hosts.count; i++)
        if (strcmp(contest->hosts.items[i], host) == 0)
            return contest->hosts.items[i];
    words_add(&contest->hosts, host);
    return contest->hosts.items[contest->hosts.count - 1];
}

void add_notice(struct words *notices, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    AUTO_FREE char *text = xvformat(format, values);
    va_end(values);
    words_take(notices, text_printable(text, false));
}

/* In two steps, so that sums which differ only by the order of their terms round alike. */
static double as_published(double score)
{
    return round(round(score * 1e6) / 1e4) / 100;
}

struct mark entry_mark(const struct entry *entry)
{
    if (!entry->judgement)
        return (struct mark){.kind = MARK_ABSENT};
    if (entry->judgement->result.score.has_judge_error)
        return (struct mark){.kind = MARK_JUDGE_ERROR};
    return (struct mark){MARK_SCORE, as_published(entry->judgement->result.score.points)};
}

const char *entry_judge_error(const struct entry *entry)
{
    for (size_t i = 0; entry->judgement && i < entry->judgement->result.test_count; i++) {
        const struct test_result *test = &entry->judgement->result.tests[i];
        if (test->verdict == VERDICT_JE)
            return test->message ? test->message : "";
    }
    return NULL;
}

size_t contest_judge_errors(const struct contest *contest)
{
    size_t count = 0;
    for (size_t i = 0; i < contest->contestant_count; i++)
        for (size_t j = 0; j < contest->problem_count; j++)
            count += entry_mark(&contest->contestants[i].entries[j]).kind == MARK_JUDGE_ERROR;
    return count;
}

double contest_max_score(const struct contest *contest)
{
    double most = 0;
    for (size_t i = 0; i < contest->problem_count; i++)
        most += task_max_score(&contest->problems[i].task);
    return most;
}

static void add_up(struct contestant *contestant, size_t problem_count)
{
    double total = 0;
    for (size_t i = 0; i < problem_count; i++) {
        struct mark mark = entry_mark(&contestant->entries[i]);
        contestant->incomplete |= mark.kind == MARK_JUDGE_ERROR;
        if (mark.kind == MARK_SCORE)
            total += contestant->entries[i].judgement->result.score.points;
    }
    contestant->total = as_published(total);
}

static int by_standing(const void *left, const void *right)
{
    const struct contestant *a = left;
    const struct contestant *b = right;
    if (a->incomplete != b->incomplete)
        return a->incomplete - b->incomplete;
    if (a->total != b->total)
        return a->total > b->total ? -1 : 1;
    return name_order(a->name, b->name);
}

void contest_rank(struct contest *contest)
{
    struct contestant *all = contest->contestants;
    for (size_t i = 0; i < contest->contestant_count; i++)
        add_up(&all[i], contest->problem_count);
    qsort(all, contest->contestant_count, sizeof *all, by_standing);
    for (size_t i = 0; i < contest->contestant_count && !all[i].incomplete; i++)
        all[i].rank = i > 0 && all[i].total == all[i - 1].total ? all[i - 1].rank : i + 1;
}
