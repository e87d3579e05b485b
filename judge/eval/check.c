#include "judge/eval/check.h"

#include "core/contents.h"
#include "core/file.h"
#include "judge/eval/protocol.h"
#include "judge/eval/tolerance.h"
#include "judge/eval/verif.h"
#include "judge/run/ending.h"
#include "judge/task/test_files.h"

#include <stdlib.h>

static bool run_one_checker(struct box *box, const struct toolset *toolset,
                            const struct program *checker, const struct test *test,
                            const char *output, struct attempt *attempt, struct error *error)
{
    AUTO_PROTOCOL_CALL struct protocol_call call = {.toolset = toolset,
                                                    .role = ROLE_CHECKER,
                                                    .program = checker,
                                                    .box = box,
                                                    .keeps_files = attempt->is_later_pass};
    struct run_result run;
    if (!protocol_prepare(&call, test, output, error) ||
        !box_run(box, launch_request(&call.launch), &run, error))
        return false;
    protocol_read_verdict(&call, &run, &attempt->result);
    if (was_killed_by_another(&run))
        attempt->disturbance = "the checker was killed, each time; is the machine short of memory?";
    return true;
}

static bool run_checker(struct box *box, const struct toolset *toolset, const struct test *test,
                        const char *output, struct attempt *attempt, struct error *error)
{
    const struct task *task = toolset->task;
    for (size_t i = 0; i < task->running.more_checker_count; i++) {
        if (!run_one_checker(box, toolset, &task->running.more_checkers[i], test, output, attempt,
                             error))
            return false;
        if (attempt->result.verdict != VERDICT_AC && attempt->result.verdict != VERDICT_PA)
            return true;
    }
    return run_one_checker(box, toolset, &task->running.checker, test, output, attempt, error);
}

/* Romanian verif checkers differ in what their points are out of, so the test's own answer is
 * scored too, and the output earns the ratio. */
static bool run_verif(struct box *box, const struct toolset *toolset, const struct test *test,
                      const char *output, struct attempt *attempt, struct error *error)
{
    struct attempt reference = {0};
    if (!run_checker(box, toolset, test, output, attempt, error))
        return false;
    if (attempt->result.verdict == VERDICT_JE)
        return true;
    bool is_plainly_wrong = attempt->result.credit == 0 && test_worth(test) > 0;
    bool checked = is_plainly_wrong || run_checker(box, toolset, test, NULL, &reference, error);
    attempt->disturbance = attempt->disturbance ?: reference.disturbance;
    if (checked)
        verif_settle(test, &reference.result, &attempt->result);
    free(reference.result.message);
    return checked;
}

static bool compare_files(const struct comparison *how, const struct test_file *output,
                          const struct test_file *answer, char **difference, struct error *error)
{
    AUTO_CONTENTS struct contents got = {0};
    AUTO_CONTENTS struct contents wanted = {0};
    if (!contents_load(output->fd, output->path, &got, error) ||
        !contents_load(answer->fd, answer->path, &wanted, error))
        return false;
    *difference = compare_texts(how, got.text, wanted.text);
    return true;
}

static bool run_comparison(const struct task *task, const struct test *test, const char *output,
                           struct test_result *result, struct error *error)
{
    AUTO_TEST_FILE struct test_file answer = {0};
    AUTO_TEST_FILE struct test_file given = {0};
    if (!test->answer)
        return fail(error, STATUS_USAGE, "the test %s has no answer file", test->name);
    /* A problem has no answers to measure the tolerance against until its tests are made. */
    if (!check_tolerance(task, comparison_of(task, test), error))
        return false;
    test_result_set(result, VERDICT_AC, NULL);
    if (output &&
        !(test_file_open(&given, output, &(struct file_version){0}, error) &&
          test_file_open(&answer, test->answer, &test->answer_version, error) &&
          compare_files(comparison_of(task, test), &given, &answer, &result->message, error) &&
          test_file_confirm(&answer, error)))
        return false;
    result->verdict = result->message ? VERDICT_WA : VERDICT_AC;
    result->credit = !result->message;
    return true;
}

bool check_output(struct worker *worker, size_t box_number, const struct toolset *toolset,
                  const struct test *test, const char *output, struct attempt *attempt,
                  struct error *error)
{
    if (!task_has(toolset->task, ROLE_CHECKER))
        return run_comparison(toolset->task, test, output, &attempt->result, error);
    struct box *box = worker_box(worker, box_number, error);
    bool is_verif = toolset->task->running.checker.protocol == PROTOCOL_VERIF;
    return box && (is_verif ? run_verif : run_checker)(box, toolset, test, output, attempt, error);
}
