#include "judge/feedback/smallest.h"

#include "core/clock.h"
#include "core/file.h"
#include "judge/eval/evaluate.h"
#include "judge/sandbox/interrupt.h"
#include "judge/stress/guide.h"
#include "judge/stress/hunt.h"
#include "judge/stress/oracle.h"
#include "judge/stress/shrink.h"

enum { SMALL_TEST = 4 * KIB, MOST_HUNTED = 200 };

static bool has_recipes(const struct task *task)
{
    bool found = task->making.description ||
                 (task->making.stress.count > 0 && task_has(task, ROLE_GENERATOR));
    for (size_t i = 0; !found && i < task->test_count; i++)
        found =
            task->tests[i].generate && (task->tests[i].generator || task_has(task, ROLE_GENERATOR));
    return found;
}

/* A pupil must never be shown an illegal input. */
static bool can_shrink(const struct task *task)
{
    return (task_validates(task) && !task->making.validator_left_out) ||
           task_has(task, ROLE_REDUCER);
}

bool can_make_inputs(const struct task *task)
{
    return traits_of(task)->takes_program && (has_recipes(task) || can_shrink(task)) &&
           (task_has(task, ROLE_SOLVER) || !traits_of(task)->has_outputs);
}

/* A program that hangs without computing has not been given too much to do. */
static bool is_instructive(const struct task *task, enum verdict verdict, int64_t cpu,
                           size_t input_size)
{
    if (verdict == VERDICT_TLE && cpu < task_limits(task, NULL).time / 4)
        return true;
    if (verdict == VERDICT_TLE || verdict == VERDICT_MLE || verdict == VERDICT_OLE)
        return input_size <= SMALL_TEST;
    return verdict == VERDICT_WA || verdict == VERDICT_PA || verdict == VERDICT_RTE;
}

const struct test *test_to_explain(const struct task *task, const struct submission_result *result)
{
    const struct score *score = &result->score;
    const struct test *smallest = NULL;
    for (size_t i = 0; i < task->test_count; i++) {
        int64_t size = task->tests[i].input_version.size;
        if (score->tests[i].counted &&
            is_instructive(task, score->tests[i].verdict, result->tests[i].cpu, (size_t)size) &&
            (!smallest || size < smallest->input_version.size))
            smallest = &task->tests[i];
    }
    return smallest;
}

/* Generated inputs start small, so one of them is a better start than a large test. */
static bool start_from_generator(struct stress *stress, struct inputs *inputs,
                                 struct smallest *smallest, struct error *error)
{
    if (inputs->opening_count == 0) {
        inputs_free(inputs);
        if (!inputs_make(inputs, stress, stress->task->making.seed, error))
            return false;
    }
    struct hunt hunt = {.most_inputs = MOST_HUNTED, .duration = smallest->duration / 3};
    bool hunted = hunt_run(&hunt, stress, inputs, error);
    if (is_instructive(stress->task, hunt.found.verdict, hunt.found.result.cpu,
                       hunt.found.input.size))
        trial_move(&smallest->found, &hunt.found);
    else if (hunt.found.verdict == VERDICT_NONE)
        smallest->out_of_time = hunt.passed < MOST_HUNTED && hunt.passed < inputs_length(inputs);
    trial_free(&hunt.found);
    return hunted;
}

/* Leaves nothing if the program does not fail in the same way again. */
static bool confirm_or_drop(struct stress *stress, struct trial *trial, struct error *error)
{
    enum verdict again = VERDICT_NONE;
    bool ran = confirm(stress, trial, &again, error);
    if (again != trial->verdict)
        trial_free(trial);
    return ran;
}

/* Takes the file's input in place of what was found, if the program fails it again. */
static bool start_from_file(struct stress *stress, const char *path, enum verdict verdict,
                            struct smallest *smallest, struct error *error)
{
    AUTO_TRIAL struct trial trial = {.verdict = verdict};
    const struct test *like = stress->like;
    if (path == smallest->test->input ||
        input_fits(&stress->pool->workers[0], &stress->toolset, smallest->test, path))
        stress->like = smallest->test;
    if (!file_read(path, 2 * GIB, &trial.input, error) || !confirm_or_drop(stress, &trial, error))
        return false;
    if (trial.verdict == VERDICT_NONE)
        stress->like = like;
    else
        trial_move(&smallest->found, &trial);
    return true;
}

/* Where an earlier search stopped, or else the smaller of the test and a generated input. */
static bool choose_start(struct stress *stress, struct inputs *inputs, struct smallest *smallest,
                         struct error *error)
{
    const struct task *task = stress->task;
    const struct trial *best = &smallest->found;
    const struct failing_input *earlier = smallest->earlier;
    size_t test_size = (size_t)smallest->test->input_version.size;
    stress->like = NULL;
    if (earlier && earlier->input.path &&
        !start_from_file(stress, earlier->input.path, earlier->verdict, smallest, error))
        return false;
    if (best->verdict != VERDICT_NONE)
        return true;
    if (has_recipes(task) && (test_size > SMALL_TEST || !can_shrink(task)) &&
        !start_from_generator(stress, inputs, smallest, error))
        return false;
    return !can_shrink(task) || (best->verdict != VERDICT_NONE && best->input.size <= test_size) ||
           start_from_file(stress, smallest->test->input, smallest->verdict, smallest, error);
}

bool find_smallest(struct stress *stress, struct inputs *inputs, struct smallest *smallest,
                   struct error *error)
{
    const struct task *task = stress->task;
    struct trial *best = &smallest->found;
    int64_t deadline = clock_now() + smallest->duration;
    if (!choose_start(stress, inputs, smallest, error))
        return false;
    if (best->verdict != VERDICT_NONE && can_shrink(task)) {
        struct shrinkage shrinkage;
        if (!task_has(task, ROLE_REDUCER) && !infer_from_tests(stress, NULL, error))
            return false;
        shrink(stress, best, deadline - clock_now(), &shrinkage);
        smallest->out_of_time = shrinkage.ending == SHRINK_OUT_OF_TIME;
    }
    if (!interrupt_check(error) ||
        (best->verdict != VERDICT_NONE && !confirm_or_drop(stress, best, error)))
        return false;
    return task->origin.bundled || !oracle_sides_with_program(stress, best) ||
           fail(error, STATUS_USAGE,
                "the oracle agrees with the program on an input, so the mistake may be in the "
                "solver; see `assize stress`");
}
