#include "judge/verify/expectation.h"

#include "judge/task/units.h"

#include <math.h>
#include <string.h>

bool known_submission_counts(const struct task *task, const struct known_submission *known,
                             const struct test *test)
{
    int asked = known->with ? task_find_group(task, known->with) : NO_GROUP;
    for (int group = test->group; group != NO_GROUP; group = task->groups[group].parent) {
        if (group == asked)
            return true;
        if (task->groups[group].optional)
            return false;
    }
    return true;
}

/* "TLE or MLE". The caller frees it. */
static char *verdicts_text(unsigned verdicts)
{
    AUTO_WORDS struct words names = {0};
    add_verdict_names(&names, verdicts);
    return words_join(&names, " or ");
}

/* How many tests got one of these verdicts, and the index of the first. */
static size_t count_verdicts(const struct submission_result *result, unsigned verdicts,
                             size_t *first)
{
    size_t count = 0;
    for (size_t i = result->test_count; i-- > 0;) {
        if (verdicts & VERDICT_BIT(result->tests[i].verdict)) {
            count++;
            *first = i;
        }
    }
    return count;
}

static char *mismatch_at(const struct task *part, const struct submission_result *result,
                         size_t index, const char *expected)
{
    const struct test_result *test = &result->tests[index];
    if (test->verdict == VERDICT_CE)
        return xformat("expected %s, but got CE\n%s", expected,
                       result->compiler_messages ? result->compiler_messages : "");
    return xformat("expected %s, but got %s on test %s%s%s", expected, verdict_names[test->verdict],
                   part->tests[index].name, test->message ? ": " : "",
                   test->message ? test->message : "");
}

/* What is not as declared, or NULL. The caller frees it. */
static char *find_mismatch(const struct task *part, const struct known_submission *known,
                           const struct submission_result *result)
{
    size_t at = 0;
    bool passes = result->verdict == VERDICT_AC;
    AUTO_FREE char *verdicts = verdicts_text(known->verdicts);
    AUTO_FREE char *permitted = verdicts_text(known->permitted);
    AUTO_FREE char *required = verdicts_text(known->required);
    if (count_verdicts(result, VERDICT_BIT(VERDICT_JE), &at))
        return mismatch_at(part, result, at, "a verdict");
    if (known->verdicts && !(known->verdicts & VERDICT_BIT(result->verdict)))
        return count_verdicts(result, ~VERDICT_BIT(VERDICT_AC), &at)
                   ? mismatch_at(part, result, at, verdicts)
                   : xformat("expected %s, but it passes every test", verdicts);
    if (known->permitted && count_verdicts(result, ~known->permitted, &at))
        return mismatch_at(part, result, at, permitted);
    if (known->required && !count_verdicts(result, known->required, &at))
        return xformat("expected %s on some test, but %s", required,
                       passes ? "it passes every test" : "got it on none");
    /* Scores are shown, and so declared, to two decimals. */
    if (known->has_score && fabs(known->score - result->score) > 0.00501)
        return xformat("expected %s points, but got %s", points_text(known->score).text,
                       points_text(result->score).text);
    return NULL;
}

void weigh_submission(const struct task *pack, struct reviewed_submission *entry)
{
    AUTO_FREE struct test *tests = xcalloc(pack->test_count + 1, sizeof *tests);
    AUTO_FREE struct test_result *results = xcalloc(pack->test_count + 1, sizeof *results);
    size_t count = 0;
    for (size_t i = 0; i < pack->test_count; i++) {
        if (known_submission_counts(pack, entry->known, &pack->tests[i])) {
            tests[count] = pack->tests[i];
            results[count++] = entry->result->tests[i];
        }
    }
    /* Both only borrow. */
    struct task part = *pack;
    struct submission_result result = *entry->result;
    part.tests = tests;
    result.tests = results;
    part.test_count = result.test_count = count;
    score_submission(&part, &result);
    entry->verdict = result.verdict;
    entry->score = result.score;

    size_t at = 0;
    entry->remark = find_mismatch(&part, entry->known, &result);
    entry->state = entry->remark ? CHECK_FAILED : CHECK_PASSED;
    if (!entry->remark && count > 1 &&
        count_verdicts(&result, ~VERDICT_BIT(VERDICT_AC), &at) == 1) {
        entry->state = CHECK_WARNED;
        entry->remark = xformat("only test %s catches it", tests[at].name);
    }
}
