/* Over the submissions that have a score: no absence, JE or SKIP counts as a failure. */
#include "judge/report/html.h"

#include <math.h>
#include <string.h>

/* A bin for each tenth of the points, and one for full marks. */
enum { BINS = 11 };

struct statistics {
    size_t count, judged; /* a ruling may give a score to what was not judged */
    double sum;
    size_t bins[BINS];
    size_t *passes, *skips; /* for each test */
};

static void gather(const struct ranking *ranking, size_t problem, double most,
                   struct statistics *statistics)
{
    for (size_t i = 0; i < ranking->contestant_count; i++) {
        const struct entry *entry = &ranking->contestants[i].entries[problem];
        struct mark mark = entry_mark(entry);
        if (mark.kind != MARK_SCORE)
            continue;
        double share = most > 0 ? fmax(0, fmin(1, mark.score / most)) : 0;
        statistics->count++;
        statistics->sum += mark.score;
        statistics->bins[(size_t)(share * (BINS - 1) + 1e-6)]++;
        if (!entry->judgement || entry->judgement->result.score.has_judge_error)
            continue;
        const struct submission_result *result = &entry->judgement->result;
        statistics->judged++;
        for (size_t j = 0; j < result->test_count; j++) {
            statistics->passes[j] += result->score.tests[j].verdict == VERDICT_AC;
            statistics->skips[j] += result->score.tests[j].verdict == VERDICT_NONE;
        }
    }
}

static void add_histogram(struct buffer *html, const struct wording *wording,
                          const struct statistics *statistics, double most)
{
    size_t tallest = 0;
    for (size_t i = 0; i < BINS; i++)
        tallest = statistics->bins[i] > tallest ? statistics->bins[i] : tallest;
    html_add(html, "<h3>%s</h3><div class=histogram>\n", page_word(wording, "page_histogram"));
    for (size_t i = 0; i < BINS; i++)
        html_add(html,
                 "<div style=\"--share:%zu;--size:%zu\"><b>%zu</b><i></i><span>%s%s</span></div>\n",
                 i * 100 / (BINS - 1), percent_of((double)statistics->bins[i], (double)tallest),
                 statistics->bins[i], points_text(most * (double)i / (BINS - 1)).text,
                 i < BINS - 1 ? "+" : "");
    html_add(html, "</div>\n");
}

static void add_pass_rates(struct buffer *html, const struct statistics *statistics,
                           const struct task *task)
{
    size_t longest = 0;
    for (size_t i = 0; i < task->test_count; i++)
        longest = strlen(task->tests[i].name) > longest ? strlen(task->tests[i].name) : longest;
    html_add(html, "<h3>Pass rate of each test</h3><ul class=rates style=\"--name:%zuch\">\n",
             longest);
    for (size_t i = 0; i < task->test_count; i++) {
        size_t passes = statistics->passes[i];
        size_t skips = statistics->skips[i], count = statistics->judged - skips;
        if (count == 0) {
            html_add(html,
                     "<li style=\"--share:0\" title=\"skipped for all\"><span>%s</span><b "
                     "class=SKIP>SKIP</b>\n",
                     task->tests[i].name);
            continue;
        }
        AUTO_FREE char *skipped = skips ? xformat(", and %zu skipped", skips) : xstrdup("");
        size_t rate = percent_of((double)passes, (double)count);
        /* Show 0% only if nobody passed, and 100% only if everybody did. */
        rate += (rate == 0 && passes > 0) - (rate == 100 && passes < count);
        html_add(html,
                 "<li style=\"--share:%zu\" title=\"%zu of %zu%s\"><span>%s</span><b>%zu%%</b>\n",
                 rate, passes, count, skipped, task->tests[i].name, rate);
    }
    html_add(html, "</ul>\n");
}

void html_add_statistics(struct buffer *html, const struct wording *wording,
                         const struct contest *contest, const struct ranking *ranking,
                         size_t problem, enum audience audience)
{
    const struct task *task = &contest->problems[problem].task;
    struct limits limits = task_limits(task, NULL);
    AUTO_FREE size_t *passes = xcalloc(task->test_count, sizeof *passes);
    AUTO_FREE size_t *skips = xcalloc(task->test_count, sizeof *skips);
    struct statistics statistics = {.passes = passes, .skips = skips};
    /* Rounded as the scores are, so that full marks are never a hair short. */
    double most = round(problem_max_score(contest, problem) * 100) / 100;
    gather(ranking, problem, most, &statistics);
    html_add(html, "<section class=problem><h2>%s <small>%s</small></h2>\n", task->name,
             task->showing.title && strcasecmp(task->showing.title, task->name) != 0
                 ? task->showing.title
                 : "");
    html_add(html, "<p class=faint>%s · %s · ", time_words(limits.time).text,
             size_words(limits.memory).text);
    html_say(html, wording, "page_scored", points_text((double)statistics.count).text);
    if (statistics.count) {
        html_add(html, " · ");
        html_say(html, wording, "page_mean",
                 points_text(statistics.sum / (double)statistics.count).text);
        html_add(html, "</p>\n");
        add_histogram(html, wording, &statistics, most);
    }
    if (statistics.judged && audience == COMMITTEE)
        add_pass_rates(html, &statistics, task);
    html_add(html, "</section>\n");
}
