#include "judge/stress/oracle.h"

#include "core/clock.h"
#include "core/file.h"
#include "core/path.h"
#include "judge/eval/evaluate.h"
#include "judge/task/score.h"

/* Not run if it cannot be checked. */
static enum verdict verdict_on(struct worker *worker, const struct stress *stress,
                               const struct test *test, const struct buffer *text)
{
    AUTO_FREE char *output = path_join(worker->folder, "oracle.out");
    AUTO_TEST_RESULT struct test_result result = {0};
    struct error ignored;
    return file_write(output, text->data, text->size, &ignored) &&
                   evaluate_output(worker, &stress->toolset, test, output, &result, &ignored)
               ? verdict_of(stress->task, test, &result)
               : VERDICT_NONE;
}

bool oracle_sides_with_program(const struct stress *stress, const struct trial *failure)
{
    if (!task_has(stress->task, ROLE_ORACLE) || !traits_of(stress->task)->has_outputs ||
        (failure->verdict != VERDICT_WA && failure->verdict != VERDICT_PA))
        return false;
    struct worker *worker = &stress->pool->workers[0];
    AUTO_FREE char *input = trial_input_path(worker);
    AUTO_FREE char *answer = path_join(worker->folder, "oracle.ok");
    struct test test = {.name = "failure", .input = input, .answer = answer, .group = NO_GROUP};
    struct error ignored;
    /* The solver must lose too: a right output in the wrong file is still the program's fault. */
    return file_write(input, failure->input.data, failure->input.size, &ignored) &&
           solve_input_within(worker, &stress->toolset, ROLE_ORACLE, SECOND, &test, &ignored) &&
           verdict_on(worker, stress, &test, &failure->output) == VERDICT_AC &&
           verdict_falls_short(verdict_on(worker, stress, &test, &failure->answer));
}
