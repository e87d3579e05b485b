/* The check that the solver agrees with the oracle on small inputs. */
#include "judge/verify/checks.h"

#include "core/path.h"
#include "judge/make/files.h"
#include "judge/task/units.h"

#include <string.h>

enum { INPUTS_WANTED = 120, LARGEST_SHOWN_INPUT = 400 };

struct hearing {
    const struct jury *jury;
    struct workshop workshop;
    struct arena arena;
    struct small_input {
        struct recipe recipe;
        const char *file; /* instead of a recipe */
    } * inputs;
    size_t count;
};

/* Rounds of every recipe with new seeds, so that the first finding is among the smallest. */
static void add_recipes(struct hearing *hearing, char *const *recipes, size_t count, uint64_t seed)
{
    for (size_t round = 0; count > 0 && round * count < INPUTS_WANTED; round++)
        for (size_t i = 0; i < count; i++)
            if (round == 0 || strstr(recipes[i], "{seed}"))
                ARENA_APPEND(&hearing->arena, hearing->inputs, hearing->count)->recipe =
                    (struct recipe){.args = recipes[i],
                                    .seed = recipe_seed(seed, recipes[i], round)};
}

static void choose_small_inputs(struct hearing *hearing, const struct task *task)
{
    add_recipes(hearing, task->oracle_inputs.items, task->oracle_inputs.count, task->seed);
    if (hearing->count > 0)
        return;
    for (size_t i = 0; i < task->test_count; i++)
        if (task->tests[i].sample && task->tests[i].input)
            ARENA_APPEND(&hearing->arena, hearing->inputs, hearing->count)->file =
                task->tests[i].input;
}

static bool fail_disagreement(const char *input, const struct test_result *result,
                              struct error *error)
{
    AUTO_BUFFER struct buffer text = {0};
    bool small = file_read(input, LARGEST_SHOWN_INPUT, &text, error);
    return fail(error, STATUS_FINDING, "the solver gets %s against the oracle's answer: %s%s%s",
                verdict_names[result->verdict], result->message ? result->message : "",
                small ? "\nThe input:\n" : "", small ? buffer_text(&text) : "");
}

static bool compare_answers(struct worker *worker, const struct hearing *hearing, const char *input,
                            struct error *error)
{
    const struct workshop *workshop = &hearing->workshop;
    AUTO_FREE char *answer = path_join(worker->folder, "oracle.ok");
    AUTO_FREE char *output = path_join(worker->folder, "solver.out");
    struct test test = {.name = "oracle", .input = input, .answer = answer, .group = NO_GROUP};
    struct test_result result = {0};
    bool agreed = demand_legal(worker, workshop, &test, error) &&
                  workshop_solve(worker, workshop, ROLE_ORACLE, input, answer, error) &&
                  workshop_solve(worker, workshop, ROLE_SOLVER, input, output, error) &&
                  judge_against_answer(worker, hearing->jury, &test, output, &result, error) &&
                  (result.verdict == VERDICT_AC || fail_disagreement(input, &result, error));
    test_result_free(&result);
    return agreed;
}

static bool hear_input(struct worker *worker, size_t index, void *context, struct error *error)
{
    const struct hearing *hearing = context;
    const struct small_input *small = &hearing->inputs[index];
    AUTO_FREE char *input = path_join(worker->folder, "small.in");
    bool made = small->file
                    ? copy_tidied(small->file, input, error)
                    : workshop_generate(worker, &hearing->workshop, &small->recipe, input, error);
    if (made && compare_answers(worker, hearing, input, error))
        return true;
    if (small->file)
        return fail_within(error, "%s", small->file);
    AUTO_FREE char *args = recipe_args(&small->recipe);
    return fail_within(error, "input (generate: %s)", args);
}

static bool hold_hearing(struct inquiry *inquiry, struct hearing *hearing, struct check *check,
                         struct error *error)
{
    choose_small_inputs(hearing, inquiry->today);
    if (hearing->count == 0)
        return conclude(check, CHECK_SKIPPED, "there is no small input: add oracle_inputs");
    /* It stops at the first finding: an oracle that is too slow would be so on every input. */
    return workshop_open(&hearing->workshop, inquiry->pool, inquiry->today,
                         MAKING_ROLES | ROLE_BIT(ROLE_ORACLE), error) &&
           pool_each(inquiry->pool, hearing->count, hear_input, hearing, error) &&
           conclude(check, CHECK_PASSED, "agrees with the solver on %zu small input%s",
                    hearing->count, plural_s(hearing->count));
}

bool check_oracle(struct inquiry *inquiry, struct check *check, struct error *error)
{
    if (task_has(inquiry->today, ROLE_INTERACTOR))
        return conclude(check, CHECK_SKIPPED, "an interactive task has no answers to compare");
    if (!task_has(inquiry->today, ROLE_ORACLE))
        return conclude(check, CHECK_SKIPPED, "there is no oracle");
    if (!task_has(inquiry->today, ROLE_SOLVER))
        return conclude(check, CHECK_SKIPPED, "there is no solver");
    struct hearing hearing = {.jury = &inquiry->jury};
    bool held = hold_hearing(inquiry, &hearing, check, error);
    workshop_close(&hearing.workshop);
    arena_free(&hearing.arena);
    return held;
}
