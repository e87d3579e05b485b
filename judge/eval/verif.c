#include "judge/eval/verif.h"

#include "core/path.h"
#include "judge/formats/import/loose_tests.h"
#include "judge/task/test_files.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { USUAL_POINTS = 100 };

/* Verif checkers read their points as a whole number. */
static double points_told(const struct test *test)
{
    double worth = test_worth(test);
    return worth >= 1 && worth == floor(worth) ? worth : USUAL_POINTS;
}

static bool stage_as(struct box *box, const char *stem, const char *extension, const char *path,
                     const struct file_version *version, struct error *error)
{
    AUTO_TEST_FILE struct test_file file = {0};
    AUTO_FREE char *name = xformat("%s%s", stem, extension);
    return !path || (test_file_open(&file, path, version, error) &&
                     box_stage(box, name, file.fd, error) && test_file_confirm(&file, error));
}

bool verif_prepare(struct box *box, const struct task *task, const struct test *test,
                   const char *output, struct words *command, struct error *error)
{
    const char *given = task->running.checker.args;
    AUTO_FREE char *stem = given                       ? xstrdup(given)
                           : task->running.output_name ? path_stem(task->running.output_name)
                                                       : xstrdup(task->name);
    long number = test_number(test->name);
    if (!is_plain_file_name(stem))
        return fail(error, STATUS_USAGE, "an evaluator's args is the name of its files, not '%s'",
                    stem);
    words_take(command, xformat("%ld", number < 0 ? 0 : number));
    words_take(command, xformat("%.0f", points_told(test)));
    return box_clean(box, error) &&
           stage_as(box, stem, ".in", test->input, &test->input_version, error) &&
           stage_as(box, stem, ".ok", test->answer, &test->answer_version, error) &&
           stage_as(box, stem, ".out", output ? output : test->answer,
                    output ? &(struct file_version){0} : &test->answer_version, error);
}

void verif_describe(const struct task *task, const struct test *test, struct run *run)
{
    AUTO_FREE char *told =
        xformat("%s %g %g %s", test->name, test->points, test->full_marks, task->name);
    run_set(run, "the evaluator's test", told);
    run_set_number(run, "the evaluator's rules", VERIF_RULES_VERSION);
}

static bool say_the_same(const struct test_result *a, const struct test_result *b)
{
    return strcmp(a->message ? a->message : "", b->message ? b->message : "") == 0;
}

/* Some verif checkers count out of the points that they are told, some out of 100, and some out of
 * a number of their own. An answer file may also hold only hints, and earn nothing. */
static double full_points(const struct test *test, double points, double of_answer)
{
    if (of_answer > 0)
        return of_answer;
    return test_worth(test) == 0 || points == USUAL_POINTS ? points : points_told(test);
}

/* NULL if the output's points can be turned into a share of the test's, or else why not. */
static char *why_unclear(const struct test *test, double points, double of_answer)
{
    if (points > 0 && points < test->full_marks && of_answer > 0 && of_answer < test->full_marks)
        return xformat("the evaluator gives even the test's own answer only %g of its %g points; "
                       "mend the answer or the list of points",
                       of_answer, test->full_marks);
    if (of_answer <= 0 && points > full_points(test, points, of_answer))
        return xformat("the evaluator gives %g of %g points, and none to the test's own answer, so "
                       "its full marks are unknown; mend the answer or the list of points",
                       points, points_told(test));
    return NULL;
}

void verif_settle(const struct test *test, const struct test_result *reference,
                  struct test_result *result)
{
    double points = result->credit;
    double of_answer = reference->credit_in_points ? reference->credit : 0;
    double full = full_points(test, points, of_answer);
    char *doubt = why_unclear(test, points, of_answer);
    result->credit_in_points = false;
    if (doubt) {
        free(result->message);
        result->message = doubt;
        result->verdict = VERDICT_JE;
        result->credit = 0;
        return;
    }
    /* On a test without points, the verif checker's message may be the only sign of a wrong answer.
     */
    result->credit = full > 0 ? fmin(points / full, 1) : say_the_same(result, reference);
    result->verdict = result->credit == 1  ? VERDICT_AC
                      : result->credit > 0 ? VERDICT_PA
                                           : VERDICT_WA;
    if (result->verdict == VERDICT_AC) {
        free(result->message);
        result->message = NULL;
    }
}
