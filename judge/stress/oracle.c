#include "judge/stress/oracle.h"

#include "core/clock.h"
#include "core/file.h"
#include "core/path.h"
#include "judge/eval/tool.h"
#include "judge/make/make_tests.h"

static bool ask_oracle(struct worker *worker, const struct lab *lab, const struct test *test,
                       struct error *error)
{
    const struct program *oracle = &lab->task->programs[ROLE_ORACLE];
    AUTO_WORKSHOP struct workshop workshop = {0};
    if (!workshop_open(&workshop, lab->pool, lab->task, ROLE_BIT(ROLE_ORACLE), error))
        return false;
    struct limits limits = tool_limits;
    limits.time = SECOND;
    limits.wall = 5 * SECOND;
    struct tool_outcome outcome;
    struct tool_call call = {.tool = workshop_program(&workshop, oracle->source),
                             .args = oracle->args,
                             .input = test->input,
                             .output = test->answer,
                             .as_contestant = lab->task,
                             .limits = &limits};
    return tool_run(worker, &call, &outcome, error) && outcome.succeeded;
}

bool oracle_sides_with_program(const struct lab *lab, const struct trial *failure)
{
    enum verdict verdict = failure->result.verdict;
    if (!task_has(lab->task, ROLE_ORACLE) || task_has(lab->task, ROLE_INTERACTOR) ||
        (verdict != VERDICT_WA && verdict != VERDICT_PA))
        return false;
    struct worker *worker = &lab->pool->workers[0];
    AUTO_FREE char *input = trial_input_path(worker);
    AUTO_FREE char *answer = path_join(worker->folder, "appeal.ok");
    AUTO_FREE char *output = path_join(worker->folder, "appeal.out");
    AUTO_FREE char *solved = path_join(worker->folder, "appeal.solved");
    struct test test = {.name = "failure", .input = input, .answer = answer, .group = NO_GROUP};
    struct test_result program __attribute__((cleanup(test_result_free))) = {0};
    struct test_result solver __attribute__((cleanup(test_result_free))) = {0};
    struct error ignored;
    /* The solver must lose too: a right output in the wrong file is still the program's fault. */
    return file_write(input, failure->input.data, failure->input.size, &ignored) &&
           file_write(output, failure->output.data, failure->output.size, &ignored) &&
           file_write(solved, failure->answer.data, failure->answer.size, &ignored) &&
           ask_oracle(worker, lab, &test, &ignored) &&
           judge_against_answer(worker, &lab->jury, &test, output, &program, &ignored) &&
           program.verdict == VERDICT_AC &&
           judge_against_answer(worker, &lab->jury, &test, solved, &solver, &ignored) &&
           solver.verdict != VERDICT_AC;
}
