#include "judge/contest/contest.h"

#include "core/text.h"
#include "judge/contest/find/names.h"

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
    words_free(&contest->folders);
    words_free(&contest->cp437_folders);
    words_free(&contest->extra_columns);
    temp_folder_remove(&contest->scratch);
    contest_file_free(&contest->file);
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

const char *contestant_full_name(const struct contestant *contestant)
{
    return contestant->person.name ? contestant->person.name : contestant->name;
}

bool contestant_is_ranked(const struct contestant *contestant)
{
    return !contestant->is_unknown && !contestant->disqualification;
}

bool contestant_has_problem(const struct contestant *contestant, size_t problem)
{
    return !contestant->ranking || contestant->ranking->has_problem[problem];
}

static double entry_points(const struct entry *entry)
{
    return entry->score_ruling ? entry->score_ruling->score
                               : entry->judgement->result.score.points + entry->bonus;
}

struct mark entry_mark(const struct entry *entry)
{
    if (entry->score_ruling)
        return (struct mark){MARK_SCORE, as_published(entry_points(entry))};
    if (!entry->judgement)
        return (struct mark){.kind = entry->doubt ? MARK_UNDECIDED : MARK_ABSENT};
    if (entry->judgement->result.score.has_judge_error)
        return (struct mark){.kind = MARK_JUDGE_ERROR};
    return (struct mark){MARK_SCORE, as_published(entry_points(entry))};
}

const char *entry_judge_error(const struct entry *entry)
{
    if (entry->score_ruling)
        return NULL;
    for (size_t i = 0; entry->judgement && i < entry->judgement->result.test_count; i++) {
        const struct test_result *test = &entry->judgement->result.tests[i];
        if (test->verdict == VERDICT_JE)
            return test->message ? test->message : "";
    }
    return NULL;
}

const char *entry_doubt(const struct entry *entry)
{
    return entry->score_ruling ? NULL : entry->doubt;
}

static size_t count_marks(const struct contest *contest, struct mark like)
{
    size_t count = 0;
    for (size_t i = 0; i < contest->contestant_count; i++)
        for (size_t j = 0; j < contest->problem_count; j++)
            count += entry_mark(&contest->contestants[i].entries[j]).kind == like.kind;
    return count;
}

size_t contest_judge_errors(const struct contest *contest)
{
    return count_marks(contest, (struct mark){.kind = MARK_JUDGE_ERROR});
}

size_t contest_undecided(const struct contest *contest)
{
    return count_marks(contest, (struct mark){.kind = MARK_UNDECIDED});
}

double problem_max_score(const struct contest *contest, size_t problem)
{
    return task_max_score(&contest->problems[problem].task) + contest->file.bonus;
}

double contest_max_score(const struct contest *contest)
{
    double most = 0;
    for (size_t i = 0; i < contest->problem_count; i++)
        most += problem_max_score(contest, i);
    return most;
}

static void add_up(struct contestant *contestant, size_t problem_count)
{
    double total = 0;
    for (size_t i = 0; i < problem_count; i++) {
        struct mark mark = entry_mark(&contestant->entries[i]);
        contestant->incomplete |= mark.kind == MARK_JUDGE_ERROR || mark.kind == MARK_UNDECIDED;
        if (mark.kind == MARK_SCORE)
            total += entry_points(&contestant->entries[i]);
    }
    contestant->total = as_published(total);
}

static int by_standing(const void *left, const void *right)
{
    const struct contestant *a = left;
    const struct contestant *b = right;
    if (!a->disqualification != !b->disqualification)
        return a->disqualification ? 1 : -1;
    if (a->is_unknown != b->is_unknown)
        return a->is_unknown - b->is_unknown;
    if (a->ranking != b->ranking)
        return a->ranking < b->ranking ? -1 : 1;
    if (a->incomplete != b->incomplete)
        return a->incomplete - b->incomplete;
    if (a->total != b->total)
        return a->total > b->total ? -1 : 1;
    return name_order(a->name, b->name);
}

static void fill_ranking(const struct contest *contest, struct ranking *ranking,
                         struct contestant *all)
{
    size_t left = contest->contestant_count - (size_t)(all - contest->contestants);
    size_t i = 0;
    for (; i < left && all[i].ranking == ranking && contestant_is_ranked(&all[i]); i++)
        if (!all[i].incomplete)
            all[i].rank = i > 0 && all[i].total == all[i - 1].total ? all[i - 1].rank : i + 1;
    ranking->contestants = all;
    ranking->contestant_count = i;
    ranking->max_score = 0;
    for (size_t j = 0; j < contest->problem_count; j++)
        ranking->max_score += ranking->has_problem[j] ? problem_max_score(contest, j) : 0;
}

struct ranking *contest_add_ranking(struct contest *contest, const char *class_name)
{
    struct ranking *ranking =
        ARENA_APPEND(&contest->arena, contest->rankings, contest->ranking_count);
    ranking->class_name = class_name;
    ranking->has_problem = arena_keep(&contest->arena, xcalloc(contest->problem_count, 1));
    memset(ranking->has_problem, true, contest->problem_count);
    return ranking;
}

void contest_rank(struct contest *contest)
{
    struct contestant *all = contest->contestants;
    const struct ranking *only = contest->rankings ? NULL : contest_add_ranking(contest, NULL);
    for (size_t i = 0; i < contest->contestant_count; i++) {
        all[i].ranking = only ? only : all[i].ranking;
        add_up(&all[i], contest->problem_count);
    }
    qsort(all, contest->contestant_count, sizeof *all, by_standing);
    for (size_t i = 0; i < contest->ranking_count; i++) {
        fill_ranking(contest, &contest->rankings[i], all);
        all += contest->rankings[i].contestant_count;
    }
}
