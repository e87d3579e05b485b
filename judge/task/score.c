#include "judge/task/result.h"

#include <math.h>
#include <stdlib.h>

/* Points that a checker printed with a few decimals still count as all of them. */
#define ROUNDING 1e-6

void test_result_free(struct test_result *result)
{
    free(result->message);
    result->message = NULL;
}

void submission_result_free(struct submission_result *result)
{
    for (size_t i = 0; i < result->test_count; i++)
        test_result_free(&result->tests[i]);
    free(result->tests);
    free(result->language);
    free(result->compiler_messages);
    *result = (struct submission_result){0};
}

bool earns_all_points(const struct test *test, const struct test_result *result)
{
    return result->credit_in_points ? result->credit >= test_worth(test) - ROUNDING
                                    : result->verdict == VERDICT_AC;
}

static double own_share(const struct test *test, struct test_result *result)
{
    if (!result->credit_in_points)
        return result->verdict == VERDICT_AC   ? 1
               : result->verdict == VERDICT_PA ? result->credit
                                               : 0;
    if (earns_all_points(test, result)) {
        result->verdict = VERDICT_AC;
        return 1;
    }
    result->verdict = result->credit > 0 ? VERDICT_PA : VERDICT_WA;
    return result->credit / test_worth(test);
}

/* Marks the groups with a dependency, however indirect, that has a test short of AC. */
static void find_barred(const struct task *task, const struct submission_result *result,
                        bool *barred)
{
    AUTO_FREE bool *failed = xcalloc(task->group_count, sizeof *failed);
    for (size_t i = 0; i < task->test_count; i++)
        for (int group = task->tests[i].group; group != NO_GROUP;
             group = task->groups[group].parent)
            failed[group] |= result->tests[i].verdict != VERDICT_AC;
    for (bool changed = true; changed;) {
        changed = false;
        for (size_t i = 0; i < task->group_count; i++) {
            for (size_t j = 0; !barred[i] && j < task->groups[i].depend_count; j++) {
                int needed = task->groups[i].depends[j];
                barred[i] = failed[needed] || barred[needed];
                changed |= barred[i];
            }
        }
    }
}

static void apply_group(const struct task *task, int group, bool barred, double *shares)
{
    enum scoring scoring = task->groups[group].scoring;
    double worst = 1;
    if (scoring == SCORING_SUM && !barred)
        return;
    for (size_t i = 0; i < task->test_count; i++)
        if (task_group_holds(task, group, &task->tests[i]))
            worst = fmin(worst, shares[i]);
    for (size_t i = 0; i < task->test_count; i++)
        if (task_group_holds(task, group, &task->tests[i]))
            shares[i] = barred || (scoring == SCORING_ALL && worst < 1) ? 0 : worst;
}

void score_submission(const struct task *task, struct submission_result *result)
{
    AUTO_FREE double *shares = xcalloc(task->test_count, sizeof *shares);
    AUTO_FREE bool *barred = xcalloc(task->group_count, sizeof *barred);
    for (size_t i = 0; i < task->test_count; i++)
        shares[i] = own_share(&task->tests[i], &result->tests[i]);
    find_barred(task, result, barred);
    /* From the last, so that a group comes before the one that holds it. */
    for (size_t group = task->group_count; group-- > 0;)
        apply_group(task, (int)group, barred[group], shares);

    result->verdict = VERDICT_AC;
    result->score = 0;
    result->has_judge_error = false;
    for (size_t i = 0; i < task->test_count; i++) {
        struct test_result *test = &result->tests[i];
        test->points = shares[i] * task->tests[i].points;
        result->score += test->points;
        result->has_judge_error |= test->verdict == VERDICT_JE;
        if (result->verdict == VERDICT_AC)
            result->verdict = test->verdict;
    }
    /* So that thirds add up to 100, and equal scores tie. */
    result->score = round(result->score * 1e6) / 1e6;
}

void score_of_group(const struct task *task, const struct submission_result *result, int group,
                    double *earned, double *most)
{
    *earned = *most = 0;
    for (size_t i = 0; i < task->test_count; i++) {
        if (task_group_holds(task, group, &task->tests[i])) {
            *earned += result->tests[i].points;
            *most += task->tests[i].points;
        }
    }
}
