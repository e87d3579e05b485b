/* The check that the time limit parts the right solutions from the slow ones, with a margin. */
#include "judge/verify/checks.h"

#include "core/clock.h"
#include "judge/run/retry.h"
#include "judge/task/units.h"
#include "judge/verify/expectation.h"
#include "judge/verify/slowest.h"

#include <math.h>

/* A right solution may take this many times as long on another machine. */
#define RIGHT_MARGIN 2.0
/* Below this, a limit measures little but the start of a process. */
#define LEAST_LIMIT (10.0 * MILLISECOND)

/* One end of the range, and the run that sets it. Limits are before any allowance. */
struct range_end {
    const char *who; /* NULL if nothing sets it */
    const char *group;
    struct slowest_test slowest;
    double bare;  /* the limit that the run just meets */
    double limit; /* the same, with the margin */
};

struct time_range {
    const struct task *task;
    struct time_margins margins;
    struct range_end least;
    struct range_end most;
    struct range_end most_known; /* among slow solutions that ran to their end on every test */
};

/* A package may ask for less of a margin. */
static double margin_or_less(double usual, double own)
{
    return own >= 1 ? fmin(usual, own) : usual;
}

/* False for a test with a limit of its own, and for a run that no limit would let through. */
static bool place_end(struct range_end *end, double factor, const struct allowance *allowance)
{
    double cpu = (double)end->slowest.cpu, extra = (double)allowance->extra_time;
    end->bare = fmax(0, (cpu - extra) / allowance->time_factor);
    end->limit = fmax(0, (cpu * factor - extra) / allowance->time_factor);
    return end->slowest.test && !end->slowest.test->time && !end->slowest.blocked;
}

static void add_right(struct time_range *range, struct range_end end,
                      const struct allowance *allowance)
{
    if (place_end(&end, range->margins.right, allowance) &&
        (!range->least.who || end.limit > range->least.limit))
        range->least = end;
}

static void add_slow(struct time_range *range, struct range_end end,
                     const struct allowance *allowance)
{
    if (!place_end(&end, 1 / range->margins.slow, allowance))
        return;
    if (!range->most.who || end.limit < range->most.limit)
        range->most = end;
    if (!end.slowest.unfinished && (!range->most_known.who || end.limit < range->most_known.limit))
        range->most_known = end;
}

/* `declared` is about one group, or with NO_GROUP about the whole task. */
static void add_scope(struct time_range *range, const struct reviewed_submission *entry, int group,
                      unsigned declared, const struct allowance *allowance)
{
    const struct task *task = range->task;
    AUTO_FREE bool *marked = xcalloc(task->test_count, sizeof *marked);
    unsigned seen = verdicts_in_scope(task, &entry->score, group, marked);
    struct range_end end = {.who = entry->label,
                            .group = group == NO_GROUP ? NULL : task->scoring.groups[group].name,
                            .slowest =
                                find_slowest_test(task, entry->result->tests, marked, allowance)};
    if (declared && !(declared & ~PASSING_VERDICTS))
        add_right(range, end, allowance);
    end.slowest.unfinished |= seen & VERDICT_BIT(VERDICT_NONE);
    /* A submission that is declared WA or TLE, and is not slow here, sets no bound on the limit. */
    if (rests_on_time(declared, seen) &&
        (seen & VERDICT_BIT(VERDICT_TLE) ||
         !(declared & VERDICT_BIT(VERDICT_WA) || seen & VERDICT_BIT(VERDICT_NONE))))
        add_slow(range, end, allowance);
}

static void add_entry(struct time_range *range, const struct pool *pool,
                      const struct reviewed_submission *entry)
{
    const struct known_submission *known = entry->known;
    struct allowance allowance = allowance_of_result(pool, range->task, entry->result);
    bool is_right = known_is_accepted(known) || known->sets_time ||
                    (known->has_score && known->score >= entry->score.most - 0.01);
    add_scope(range, entry, NO_GROUP,
              is_right ? VERDICT_BIT(VERDICT_AC) : declared_failures(known, &entry->score),
              &allowance);
    for (size_t i = 0; i < known->group_count; i++) {
        int group = task_find_group(range->task, known->groups[i].group);
        if (group != NO_GROUP)
            add_scope(range, entry, group, known->groups[i].verdicts, &allowance);
    }
}

static double round_digits(double time, int digits, double (*direction)(double))
{
    double unit = fmax(MILLISECOND, pow(10, floor(log10(fmax(time, 1))) - digits + 1));
    return direction(time / unit) * unit;
}

static struct unit_text rounded_words(double time, double (*direction)(double))
{
    return time_words(llround(round_digits(time, 2, direction)));
}

/* The roundest limit in the range, at the end that is nearer to the present one. */
static double suggest_limit(double least, double most, bool from_below)
{
    double limit = 0;
    for (int digits = 1; digits <= 3 && (limit < least || limit > most); digits++)
        limit = from_below ? round_digits(least, digits, ceil) : round_digits(most, digits, floor);
    return limit;
}

static void describe_end(const struct range_end *end, bool is_right, struct words *details)
{
    AUTO_FREE char *time = slowest_time_text(&end->slowest);
    words_take(details,
               xformat("%s must %s%s%s, and takes %s (%.0f%% of its limit) on test %s", end->who,
                       is_right ? "pass" : "be too slow",
                       !end->group ? ""
                       : is_right  ? " group "
                                   : " for group ",
                       end->group ?: "", time, 100 * end->slowest.share, end->slowest.test->name));
}

/* "from 0.1 s to at least 2 s". The caller frees it. */
static char *range_text(const struct time_range *range, double least)
{
    const struct range_end *most = &range->most;
    if (!most->who)
        return xformat("from %s up, as nothing is declared too slow",
                       rounded_words(least, ceil).text);
    if (most->limit < least)
        return xformat("from %s up to an end that is not known", rounded_words(least, ceil).text);
    return xformat("from %s to %s%s", rounded_words(least, ceil).text,
                   most->slowest.unfinished ? "at least " : "",
                   rounded_words(most->limit, floor).text);
}

static bool conclude_no_range(const struct time_range *range, double least, struct check *check)
{
    double right = fmax(range->least.bare, 1), slow = range->most_known.bare;
    if (range->least.who && right < slow && !range->least.slowest.unfinished)
        words_take(&check->details,
                   xformat("suggested limit: %s, midway; for a safe margin, add a test that "
                           "parts them further",
                           rounded_words(sqrt(right * slow), round).text));
    else
        words_add(&check->details, "add a test that parts them, or change what is declared");
    return conclude(check, CHECK_WARNED,
                    "no limit has a margin: right solutions need at least %s, slow ones at most %s",
                    rounded_words(least, ceil).text,
                    rounded_words(range->most_known.limit, floor).text);
}

static bool conclude_range(const struct time_range *range, struct check *check)
{
    int64_t limit = task_limits(range->task, NULL).time;
    double least = fmax(range->least.limit, fmin(LEAST_LIMIT, (double)limit));
    double most = range->most_known.who ? range->most_known.limit : INFINITY;
    bool is_low = (double)limit < least;
    AUTO_FREE char *ends = range_text(range, least);
    if (!is_low && (double)limit <= most)
        return conclude(check, CHECK_PASSED, "%s is in the safe range, %s", time_words(limit).text,
                        ends);
    const struct range_end *slow = range->most_known.who ? &range->most_known : &range->most;
    if (range->least.who)
        describe_end(&range->least, true, &check->details);
    if (slow->who)
        describe_end(slow, false, &check->details);
    if (least > most)
        return conclude_no_range(range, least, check);
    double suggested = suggest_limit(least, most, is_low);
    bool is_sure =
        !range->least.slowest.unfinished && (!range->most.who || suggested <= range->most.limit);
    words_take(&check->details,
               xformat("suggested limit: %s%s", time_words(llround(suggested)).text,
                       is_sure ? "" : "; verify again with it, since a run was stopped"));
    return conclude(check, CHECK_WARNED, "%s is %s the safe range, %s", time_words(limit).text,
                    is_low ? "below" : "above", ends);
}

bool check_time(struct verification *verification, struct check *check, struct error *error)
{
    const struct task *task = verification->task;
    const struct review *review = verification->review;
    struct time_range range = {
        .task = task,
        .margins = {.right = margin_or_less(RIGHT_MARGIN, task->making.time_margins.right),
                    .slow = margin_or_less(CLEAR_OVERRUN, task->making.time_margins.slow)}};
    (void)error;
    if (!traits_of(task)->takes_program)
        return conclude(check, CHECK_PASSED, "an output-only task needs no limit");
    if (verification->solver_slowest.test)
        add_right(&range,
                  (struct range_end){.who = "the solver", .slowest = verification->solver_slowest},
                  &verification->solver_allowance);
    for (size_t i = 0; i < review->submission_count; i++)
        if (review->submissions[i].result && !review->submissions[i].known->untimed)
            add_entry(&range, verification->pool, &review->submissions[i]);
    if (!range.least.who && !range.most.who)
        return conclude(check, CHECK_SKIPPED,
                        "no right or slow solution ran under the task's limit");
    return conclude_range(&range, check);
}
