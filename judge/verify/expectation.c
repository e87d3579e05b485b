#include "judge/verify/expectation.h"

#include "judge/task/needed.h"
#include "judge/task/units.h"

#include <math.h>
#include <string.h>

/* An optional group counts only for the entries that name it. */
static bool group_counts(const struct task *task, int group, int asked)
{
    while (group != NO_GROUP && group != asked && !task->groups[group].optional)
        group = task->groups[group].parent;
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
    if (known->required && !count_verdicts(entry, known->required, &at))
        return xformat("expected %s on some test, but %s", required,
                       passes ? "it passes every test" : "got it on none");
    /* Scores are shown, and so declared, to two decimals. */
    if (known->has_score && fabs(known->score - score->points) > 0.00501)
        return xformat("expected %s points, but got %s", points_text(known->score).text,
                       points_text(score->points).text);
    return NULL;
}

void weigh_submission(const struct task *task, struct reviewed_submission *entry)
{
    AUTO_FREE bool *counted = counted_tests(task, entry->known);
    AUTO_FREE bool *needed = xcalloc(task->test_count, sizeof *needed);
    size_t count = 0, at = 0;
    for (size_t i = 0; i < task->test_count; i++)
        count += counted[i];
    entry->score = score_of(task, entry->result->tests, counted);
    /* Such a task has no optional groups, so the same tests count. */
    if (task->score_tree)
        entry->score.points = entry->result->score.points;
    entry->score_is_open = mark_needed_for_score(task, entry->result->tests, counted, needed);
    entry->remark = find_mismatch(task, entry);
    entry->state = entry->remark ? CHECK_FAILED : CHECK_PASSED;
    if (!entry->remark && count > 1 && count_verdicts(entry, ~VERDICT_BIT(VERDICT_AC), &at) == 1) {
        entry->state = CHECK_WARNED;
        entry->remark = xformat("only test %s catches it", task->tests[at].name);
    }
}

void mark_needed_for_declaration(const struct task *task, const struct known_submission *known,
                                 const struct test_result *results, bool *needed)
{
    AUTO_FREE bool *counted = counted_tests(task, known);
    AUTO_SCORE struct score score = score_of(task, results, counted);
    unsigned seen = 0;
    size_t failures = 0;
    for (size_t i = 0; i < task->test_count; i++) {
        enum verdict verdict = score.tests[i].verdict;
        seen |= verdict == VERDICT_NONE ? 0 : VERDICT_BIT(verdict);
        failures += verdict > VERDICT_AC;
    }
    bool is_broken = score.has_judge_error ||
                     (known->verdicts && !(known->verdicts & VERDICT_BIT(score.verdict))) ||
                     (known->permitted && seen & ~known->permitted);
    if (failures > 0 && is_broken)
        return;
    bool declares = known->verdicts || known->required || known->has_score;
    /* It takes a second failure to know that more than one test catches it. */
    bool needs_all = !declares || failures < 2 || known->permitted ||
                     (known->required && !(seen & known->required));
    for (size_t i = 0; needs_all && i < task->test_count; i++)
        needed[i] |= counted[i];
    if (known->has_score)
        mark_needed_for_score(task, results, counted, needed);
}
