#include "judge/verify/expectation.h"

#include "judge/eval/scorer.h"
#include "judge/run/retry.h"
#include "judge/task/needed.h"
#include "judge/task/units.h"
#include "judge/verify/slowest.h"

#include <math.h>
#include <string.h>

/* An optional group counts only for the entries that name it. */
static bool group_counts(const struct task *task, int group, int asked)
{
    while (group != NO_GROUP && group != asked && !task->scoring.groups[group].optional)
        group = task->scoring.groups[group].parent;
    return group == NO_GROUP || group == asked;
}

static bool known_submission_counts(const struct task *task, const struct known_submission *known,
                                    const struct test *test)
{
    int asked = known->with ? task_find_group(task, known->with) : NO_GROUP;
    for (size_t i = 0; i < test_group_count(test); i++)
        if (group_counts(task, test_membership(test, i).group, asked))
            return true;
    return false;
}

/* The caller frees them. */
static bool *counted_tests(const struct task *task, const struct known_submission *known)
{
    bool *counted = xcalloc(task->test_count, sizeof *counted);
    for (size_t i = 0; i < task->test_count; i++)
        counted[i] = known_submission_counts(task, known, &task->tests[i]);
    return counted;
}

/* Returns the verdicts of the counted tests that it adds. `marked` may be NULL. */
static unsigned reach_group(const struct task *task, const struct score *score, int index,
                            bool *reached, bool *marked)
{
    const struct group *group = task_group(task, index);
    unsigned seen = 0;
    if (reached[index - NO_GROUP])
        return 0;
    reached[index - NO_GROUP] = true;
    for (int outer = index; outer != NO_GROUP; outer = task->scoring.groups[outer].parent)
        for (size_t i = 0; i < task->scoring.groups[outer].depend_count; i++)
            seen |=
                reach_group(task, score, task->scoring.groups[outer].depends[i], reached, marked);
    for (const struct part *part = group->parts; part && part < group->parts + group->part_count;
         part++) {
        const struct test_score *test = &score->tests[part->member.test];
        if (part->group != NO_GROUP)
            seen |= reach_group(task, score, part->group, reached, marked);
        else if (test->counted)
            seen |= VERDICT_BIT(test->verdict);
        if (marked && part->group == NO_GROUP)
            marked[part->member.test] = test->counted;
    }
    return seen;
}

unsigned verdicts_in_scope(const struct task *task, const struct score *score, int group,
                           bool *marked)
{
    AUTO_FREE bool *reached = xcalloc(task->scoring.group_count + 1, sizeof *reached);
    return reach_group(task, score, group, reached, marked);
}

/* PA is worse than AC, and all the others are equally worse than PA. */
static unsigned worst_of(unsigned seen)
{
    unsigned failures = seen & ~(PASSING_VERDICTS | VERDICT_BIT(VERDICT_NONE));
    return failures ?: seen & VERDICT_BIT(VERDICT_PA) ?: VERDICT_BIT(VERDICT_AC);
}

enum group_outcome { GROUP_OPEN, GROUP_MET, GROUP_BROKEN };

static enum group_outcome outcome_of_group(unsigned declared, unsigned seen)
{
    unsigned worst = worst_of(seen);
    bool is_met = worst & declared;
    if (!(seen & VERDICT_BIT(VERDICT_NONE)))
        return is_met ? GROUP_MET : GROUP_BROKEN;
    if (worst == VERDICT_BIT(VERDICT_AC))
        return GROUP_OPEN;
    if (worst == VERDICT_BIT(VERDICT_PA))
        return declared == VERDICT_BIT(VERDICT_AC) ? GROUP_BROKEN : GROUP_OPEN;
    return is_met ? GROUP_MET : declared & ~PASSING_VERDICTS ? GROUP_OPEN : GROUP_BROKEN;
}

unsigned declared_failures(const struct known_submission *known, const struct score *score)
{
    unsigned declared = known->required ?: known->verdicts;
    if (declared)
        return declared & VERDICT_BIT(VERDICT_AC) ? 0 : declared;
    return known->has_score && known->score < score->most - 0.01 && !known_is_accepted(known)
               ? ~VERDICT_BIT(VERDICT_AC)
               : 0;
}

bool rests_on_time(unsigned declared, unsigned seen)
{
    unsigned others =
        seen & ~(VERDICT_BIT(VERDICT_NONE) | VERDICT_BIT(VERDICT_AC) | VERDICT_BIT(VERDICT_TLE));
    return declared & VERDICT_BIT(VERDICT_TLE) &&
           !(declared & (VERDICT_BIT(VERDICT_AC) | others)) &&
           (!others || seen & VERDICT_BIT(VERDICT_TLE));
}

/* "TLE or MLE". The caller frees it. */
static char *verdicts_text(unsigned verdicts)
{
    AUTO_WORDS struct words names = {0};
    add_verdict_names(&names, verdicts);
    return words_join(&names, " or ");
}

/* How many tests got one of these verdicts, and the index of the first. */
static size_t count_verdicts(const struct reviewed_submission *entry, unsigned verdicts,
                             size_t *first)
{
    size_t count = 0;
    for (size_t i = entry->result->test_count; i-- > 0;) {
        const struct test_score *test = &entry->score.tests[i];
        if (test->verdict != VERDICT_NONE && verdicts & VERDICT_BIT(test->verdict)) {
            count++;
            *first = i;
        }
    }
    return count;
}

static char *mismatch_at(const struct task *task, const struct reviewed_submission *entry,
                         size_t index, const char *expected)
{
    const struct submission_result *result = entry->result;
    const struct test_result *test = &result->tests[index];
    if (test->verdict == VERDICT_CE)
        return xformat("expected %s, but got CE\n%s", expected,
                       result->compiler_messages ? result->compiler_messages : "");
    return xformat("expected %s, but got %s on test %s%s%s", expected,
                   verdict_names[entry->score.tests[index].verdict], task->tests[index].name,
                   test->message ? ": " : "", test->message ? test->message : "");
}

/* A line for each group that is not as declared, or NULL. The caller frees it. */
static char *find_group_mismatches(const struct task *task, const struct reviewed_submission *entry)
{
    AUTO_WORDS struct words lines = {0};
    for (size_t i = 0; i < entry->known->group_count; i++) {
        const struct group_verdict *due = &entry->known->groups[i];
        int group = task_find_group(task, due->group);
        if (group == NO_GROUP)
            continue;
        AUTO_FREE bool *marked = xcalloc(task->test_count, sizeof *marked);
        unsigned seen = verdicts_in_scope(task, &entry->score, group, marked);
        if (outcome_of_group(due->verdicts, seen) != GROUP_BROKEN)
            continue;
        AUTO_FREE char *verdicts = verdicts_text(due->verdicts);
        AUTO_FREE char *expected = xformat("%s in group %s", verdicts, due->group);
        if (worst_of(seen) == VERDICT_BIT(VERDICT_AC)) {
            words_take(&lines, xformat("expected %s, but it passes every test there", expected));
            continue;
        }
        size_t at = 0;
        while (!marked[at] || !(worst_of(seen) & VERDICT_BIT(entry->score.tests[at].verdict)))
            at++;
        words_take(&lines, mismatch_at(task, entry, at, expected));
        if (seen & VERDICT_BIT(VERDICT_CE))
            break;
    }
    return lines.count ? words_join(&lines, "\n") : NULL;
}

/* What is not as declared, or NULL. The caller frees it. */
static char *find_mismatch(const struct task *task, const struct reviewed_submission *entry)
{
    const struct known_submission *known = entry->known;
    const struct score *score = &entry->score;
    size_t at = 0;
    bool passes = score->verdict == VERDICT_AC;
    AUTO_FREE char *verdicts = verdicts_text(known->verdicts);
    AUTO_FREE char *permitted = verdicts_text(known->permitted);
    AUTO_FREE char *required = verdicts_text(known->required);
    if (count_verdicts(entry, VERDICT_BIT(VERDICT_JE), &at))
        return mismatch_at(task, entry, at, "a verdict");
    if (known->verdicts && !(known->verdicts & VERDICT_BIT(score->verdict)))
        return count_verdicts(entry, ~VERDICT_BIT(VERDICT_AC), &at)
                   ? mismatch_at(task, entry, at, verdicts)
                   : xformat("expected %s, but it passes every test", verdicts);
    if (known->permitted && count_verdicts(entry, ~known->permitted, &at))
        return mismatch_at(task, entry, at, permitted);
    char *of_groups = find_group_mismatches(task, entry);
    if (of_groups)
        return of_groups;
    if (known->required && !count_verdicts(entry, known->required, &at))
        return xformat("expected %s on some test, but %s", required,
                       passes ? "it passes every test" : "got it on none");
    /* Scores are shown, and so declared, to two decimals. */
    if (known->has_score && fabs(known->score - score->points) > 0.00501)
        return xformat("expected %s points, but got %s", points_text(known->score).text,
                       points_text(score->points).text);
    return NULL;
}

bool review_submission(const struct toolset *toolset, const struct allowance *allowance,
                       struct reviewed_submission *entry, struct error *error)
{
    const struct task *task = toolset->task;
    AUTO_FREE bool *counted = counted_tests(task, entry->known);
    AUTO_FREE bool *needed = xcalloc(task->test_count, sizeof *needed);
    size_t count = 0, at = 0;
    for (size_t i = 0; i < task->test_count; i++)
        count += counted[i];
    if (!score_results(toolset, entry->result->tests, counted, &entry->score, error))
        return false;
    entry->score_is_open = mark_needed_for_score(task, entry->result->tests, counted, needed);
    entry->slowest = find_slowest_test(task, entry->result->tests, counted, allowance);
    entry->remark = find_mismatch(task, entry);
    entry->state = entry->remark ? CHECK_FAILED : CHECK_PASSED;
    if (!entry->remark && count > 1 && count_verdicts(entry, ~VERDICT_BIT(VERDICT_AC), &at) == 1) {
        entry->state = CHECK_WARNED;
        entry->remark = xformat("only test %s catches it", task->tests[at].name);
    }
    return true;
}

/* A later test may be far slower than the first that went past the limit. */
static bool is_barely_too_slow(const struct task *task, const struct test_result *results,
                               const bool *marked, unsigned declared, unsigned seen)
{
    for (size_t i = 0; i < task->test_count; i++)
        if (marked[i] && results[i].verdict == VERDICT_TLE &&
            (results[i].unfinished || results[i].time_share < 1 ||
             results[i].time_share >= CLEAR_OVERRUN))
            return false;
    return rests_on_time(declared, seen);
}

/* False if a group is already not as declared. */
static bool mark_needed_for_groups(const struct task *task, const struct known_submission *known,
                                   const struct test_result *results, const struct score *score,
                                   bool *needed)
{
    for (size_t i = 0; i < known->group_count; i++) {
        unsigned declared = known->groups[i].verdicts;
        int group = task_find_group(task, known->groups[i].group);
        if (group == NO_GROUP)
            continue;
        AUTO_FREE bool *marked = xcalloc(task->test_count, sizeof *marked);
        unsigned seen = verdicts_in_scope(task, score, group, marked);
        enum group_outcome outcome = outcome_of_group(declared, seen);
        if (outcome == GROUP_BROKEN && worst_of(seen) != VERDICT_BIT(VERDICT_AC))
            return false;
        bool goes_on =
            outcome == GROUP_OPEN || is_barely_too_slow(task, results, marked, declared, seen);
        for (size_t j = 0; goes_on && j < task->test_count; j++)
            needed[j] |= marked[j];
    }
    return true;
}

void mark_needed_for_declaration(const struct task *task, const struct known_submission *known,
                                 const struct test_result *results, bool *needed)
{
    AUTO_FREE bool *counted = counted_tests(task, known);
    AUTO_SCORE struct score score = score_of(task, results, counted, NULL);
    unsigned seen = 0;
    size_t failures = 0;
    for (size_t i = 0; i < task->test_count; i++) {
        enum verdict verdict = score.tests[i].verdict;
        seen |= verdict == VERDICT_NONE ? 0 : VERDICT_BIT(verdict);
        failures += verdict_falls_short(verdict);
    }
    bool is_broken = score.has_judge_error ||
                     (known->verdicts && !(known->verdicts & VERDICT_BIT(score.verdict))) ||
                     (known->permitted && seen & ~known->permitted);
    AUTO_FREE bool *for_groups = xcalloc(task->test_count, sizeof *for_groups);
    if ((failures > 0 && is_broken) ||
        !mark_needed_for_groups(task, known, results, &score, for_groups))
        return;
    bool declares = known->verdicts || known->required || known->has_score || known->group_count;
    /* It takes a second failure to know that more than one test catches it. */
    bool needs_all =
        !declares || failures < 2 || known->permitted ||
        (known->required && !(seen & known->required)) ||
        is_barely_too_slow(task, results, counted, declared_failures(known, &score), seen);
    for (size_t i = 0; i < task->test_count; i++)
        needed[i] |= for_groups[i] || (needs_all && counted[i]);
    if (known->has_score)
        mark_needed_for_score(task, results, counted, needed);
}
