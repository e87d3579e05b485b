#include "judge/stress/lab.h"

#include "core/file.h"
#include "core/path.h"

#include <string.h>
#include <unistd.h>

bool lab_open(struct lab *lab, struct pool *pool, const struct task *task, const char *submission,
              struct progress progress, struct error *error)
{
    unsigned roles = ROLE_BIT(ROLE_GENERATOR) | ROLE_BIT(ROLE_VALIDATOR) | ROLE_BIT(ROLE_SOLVER) |
                     ROLE_BIT(ROLE_REDUCER);
    *lab = (struct lab){.pool = pool, .task = task, .progress = progress};
    return build_submission(&pool->workers[0], submission, &lab->entrant.runnable, error) &&
           workshop_open(&lab->workshop, pool, task, roles, error) &&
           jury_open(&lab->jury, &pool->workers[0], task, error);
}

void lab_close(struct lab *lab)
{
    jury_close(&lab->jury);
    workshop_close(&lab->workshop);
    runnable_free(&lab->entrant.runnable);
}

struct task task_of_one_test(const struct task *task, struct test *test)
{
    struct task single = {.name = task->name,
                          .title = task->title,
                          .limits = task->limits,
                          .allowances = task->allowances,
                          .allowance_count = task->allowance_count,
                          .defines = task->defines,
                          .io = task->io,
                          .input_name = task->input_name,
                          .output_name = task->output_name,
                          .comparison = task->comparison,
                          .tests = test,
                          .test_count = 1};
    single.programs[ROLE_CHECKER] = task->programs[ROLE_CHECKER];
    single.programs[ROLE_INTERACTOR] = task->programs[ROLE_INTERACTOR];
    /* A checker that gives points does so on the scale of the real tests. */
    test->points = 100;
    for (size_t i = task->test_count; i-- > 0;)
        if (task->tests[i].points > 0)
            test->points = task->tests[i].points;
    test->group = NO_GROUP;
    return single;
}

void trial_free(struct trial *trial)
{
    test_result_free(&trial->result);
    buffer_free(&trial->input);
    buffer_free(&trial->answer);
    buffer_free(&trial->output);
    *trial = (struct trial){0};
}

void trial_move(struct trial *to, struct trial *from)
{
    trial_free(to);
    *to = *from;
    *from = (struct trial){0};
}

char *trial_input_path(const struct worker *worker)
{
    return path_join(worker->folder, "stress.in");
}

static const char *jury_name(const struct task *task)
{
    return role_names[task_has(task, ROLE_INTERACTOR) ? ROLE_INTERACTOR : ROLE_CHECKER];
}

/* Turns a checker's points into a verdict, and a JE into an error. */
static bool settle(const struct task *single, struct test_result *result, struct error *error)
{
    score_submission(single, &(struct submission_result){.tests = result, .test_count = 1});
    return result->verdict != VERDICT_JE ||
           fail(error, STATUS_FAULT, "JE, which is no fault of the submission: %s",
                result->message ? result->message : jury_name(single));
}

static bool check_reference(struct worker *worker, const struct lab *lab, const struct task *single,
                            struct error *error)
{
    const char *source = lab->task->programs[ROLE_SOLVER].source;
    const struct test *test = single->tests;
    struct test_result result __attribute__((cleanup(test_result_free))) = {0};
    bool judged = true;
    if (task_has(single, ROLE_INTERACTOR) && source)
        judged =
            workshop_judge(worker, &lab->workshop, ROLE_SOLVER, &lab->jury, test, &result, error);
    else if (task_has(single, ROLE_CHECKER))
        judged = judge_output(worker, &lab->jury, test, test->answer, &result, error);
    if (!judged || !settle(single, &result, error))
        return false;
    return result.verdict == VERDICT_AC ||
           fail(error, STATUS_USAGE, "the solver %s itself gets %s from the %s%s%s", source,
                verdict_names[result.verdict], jury_name(single), result.message ? ": " : "",
                result.message ? result.message : "");
}

bool trial_run(struct worker *worker, struct lab *lab, const struct jury *jury, struct trial *trial,
               struct error *error)
{
    AUTO_FREE char *input = trial_input_path(worker);
    AUTO_FREE char *answer = path_join(worker->folder, "stress.ok");
    AUTO_FREE char *output = path_join(worker->folder, "stress.out");
    struct test test = {.name = "failure", .input = input, .answer = answer};
    struct task single = task_of_one_test(lab->task, &test);
    unlink(output);
    if (!workshop_solve(worker, &lab->workshop, ROLE_SOLVER, input, answer, error) ||
        !judge_test(worker, jury, &lab->entrant, &test, output, &trial->result, error) ||
        !settle(&single, &trial->result, error))
        return false;
    enum verdict verdict = trial->result.verdict;
    if (verdict == VERDICT_AC)
        return true;
    if ((verdict == VERDICT_WA || verdict == VERDICT_PA) &&
        !check_reference(worker, lab, &single, error))
        return false;
    return file_read(input, 2 * GIB, &trial->input, error) &&
           file_read(answer, 2 * GIB, &trial->answer, error) &&
           (!is_file(output) || file_read(output, 2 * GIB, &trial->output, error));
}
