/* The check that the solver agrees with the oracle on small inputs. */
#include "judge/verify/checks.h"

#include "core/path.h"
#include "judge/eval/evaluate.h"
#include "judge/make/files.h"
#include "judge/task/test_files.h"
#include "judge/task/units.h"

#include <string.h>

enum { INPUTS_WANTED = 120, LARGEST_SHOWN_INPUT = 400 };

struct agreement {
    const struct toolset *solving, *judging;
    struct arena arena;
    struct small_input {
        struct recipe recipe;
        const char *file; /* instead of a recipe */
    } * inputs;
    size_t count;
};

/* Rounds of every recipe with new seeds, so that the first finding is among the smallest. */
static void add_recipes(struct agreement *agreement, char *const *recipes, size_t count,
                        uint64_t seed)
{
    for (size_t round = 0; count > 0 && round * count < INPUTS_WANTED; round++)
        for (size_t i = 0; i < count; i++)
            if (round == 0 || strstr(recipes[i], "{seed}"))
                ARENA_APPEND(&agreement->arena, agreement->inputs, agreement->count)->recipe =
                    (struct recipe){.args = recipes[i],
                                    .seed = recipe_seed(seed, recipes[i], round)};
}

static void choose_small_inputs(struct agreement *agreement, const struct task *task)
{
    add_recipes(agreement, task->making.oracle_inputs.items, task->making.oracle_inputs.count,
                task->making.seed);
    if (agreement->count > 0)
        return;
    for (size_t i = 0; i < task->test_count; i++)
        if (task->tests[i].sample && task->tests[i].input)
            ARENA_APPEND(&agreement->arena, agreement->inputs, agreement->count)->file =
                task->tests[i].input_source ? task->tests[i].input_source : task->tests[i].input;
}

static bool fail_disagreement(const char *input, enum verdict verdict, const char *message,
                              struct error *error)
{
    AUTO_BUFFER struct buffer text = {0};
    bool small = file_read(input, LARGEST_SHOWN_INPUT, &text, error);
    return fail(error, STATUS_FINDING, "the solver gets %s against the oracle's answer: %s%s%s",
                verdict_names[verdict], message ? message : "", small ? "\nThe input:\n" : "",
                small ? buffer_text(&text) : "");
}

static bool compare_answers(struct worker *worker, const struct agreement *agreement,
                            const char *input, struct error *error)
{
    AUTO_FREE char *answer = path_join(worker->folder, "oracle.ok");
    AUTO_FREE char *message = NULL;
    struct test test = {.name = "oracle", .input = input, .answer = answer, .group = NO_GROUP};
    enum verdict verdict = VERDICT_NONE;
    return file_version_of(input, &test.input_version, error) &&
           demand_legal(worker, agreement->solving, &test, error) &&
           solve_input(worker, agreement->solving, ROLE_ORACLE, &test, error) &&
           check_solver(worker, agreement->solving, agreement->judging, &test, &verdict, &message,
                        error) &&
           (verdict == VERDICT_AC || fail_disagreement(input, verdict, message, error));
}

static bool compare_on_input(struct worker *worker, size_t index, void *context,
                             struct error *error)
{
    const struct agreement *agreement = context;
    const struct small_input *small = &agreement->inputs[index];
    AUTO_FREE char *input = path_join(worker->folder, "small.in");
    bool made = small->file ? copy_tidied(agreement->solving->task, small->file, input, error)
                            : generate_input(worker, agreement->solving, &small->recipe,
                                             &LONE_TEST(input, NULL), error);
    if (made && compare_answers(worker, agreement, input, error))
        return true;
    if (small->file)
        return fail_within(error, "%s", small->file);
    AUTO_FREE char *args = recipe_args(&small->recipe);
    return fail_within(error, "input (generate: %s)", args);
}

static bool compare_on_all(struct verification *verification, struct agreement *agreement,
                           struct check *check, struct error *error)
{
    choose_small_inputs(agreement, verification->today->task);
    if (agreement->count == 0)
        return conclude(check, CHECK_SKIPPED, "there is no small input: add oracle_inputs");
    /* It stops at the first finding: an oracle that is too slow would be so on every input. */
    return toolset_build(verification->today, MAKING_ROLES | ROLE_BIT(ROLE_ORACLE), error) &&
           schedule_each(verification->pool, agreement->count, compare_on_input, agreement,
                         error) &&
           conclude(check, CHECK_PASSED, "agrees with the solver on %zu small input%s",
                    agreement->count, plural_s(agreement->count));
}

bool check_oracle(struct verification *verification, struct check *check, struct error *error)
{
    const struct task *task = verification->today->task;
    if (!traits_of(task)->has_outputs)
        return conclude(check, CHECK_SKIPPED, "the task is %s, so it has no answers to compare",
                        task_type_names[task->running.type]);
    if (!task_has(task, ROLE_ORACLE))
        return conclude(check, CHECK_SKIPPED, "there is no oracle");
    if (!task_has(task, ROLE_SOLVER))
        return conclude(check, CHECK_SKIPPED, "there is no solver");
    struct agreement agreement = {.solving = verification->today,
                                  .judging = &verification->toolset};
    bool held = compare_on_all(verification, &agreement, check, error);

    arena_free(&agreement.arena);
    return held;
}
