#include "judge/stress/hunt.h"

#include "core/clock.h"
#include "core/path.h"
#include "judge/sandbox/interrupt.h"
#include "judge/stress/search.h"

/* The clock has a say only about a recipe that is this slow, both in itself and beside another. */
enum { SLOW_INPUT = SECOND / 20, SLOW_FACTOR = 8 };

struct recipe_cost {
    _Atomic int64_t spent, runs;
};

struct hunting {
    struct hunt *hunt;
    struct stress *stress;
    const struct inputs *inputs;
    struct recipe_cost *costs; /* of each seeded recipe, and then of the others together */
};

static bool has_had_its_share(const struct hunting *hunting, const struct recipe_cost *own)
{
    size_t count = hunting->inputs->seeded_count;
    int64_t spent = own->spent, runs = own->runs;
    if (own == hunting->costs + count || runs == 0 || spent / runs < SLOW_INPUT)
        return false;
    for (const struct recipe_cost *other = hunting->costs; other < hunting->costs + count; other++)
        if (other->runs > 0 && other->spent / other->runs * SLOW_FACTOR < spent / runs &&
            other->spent < spent)
            return true;
    return false;
}

static bool make_legal_input(struct worker *worker, const struct hunting *hunting, size_t number,
                             bool *fits, struct error *error)
{
    const struct toolset *toolset = &hunting->stress->toolset;
    struct recipe recipe = inputs_recipe(hunting->inputs, number);
    AUTO_FREE char *input = trial_input_path(worker);
    struct legality legality;
    struct test test = LONE_TEST(input, NULL);
    if (!generate_input(worker, toolset, &recipe, &test, error))
        return false;
    *fits = !hunting->stress->group_tests;
    if (!*fits && input_fits(worker, toolset, hunting->stress->like, input))
        return *fits = true;
    return validate_input(worker, toolset, &test, true, &legality, error) &&
           (legality.legal ||
            fail(error, STATUS_USAGE, "the generator made an illegal input: %s", legality.message));
}

static enum finding run_input(struct worker *worker, const struct hunting *hunting, size_t number,
                              struct trial *trial, struct error *error)
{
    bool fits = false;
    if (!make_legal_input(worker, hunting, number, &fits, error))
        return FOUND_ERROR;
    if (!fits) {
        hunting->hunt->skipped++;
        return FOUND_NOTHING;
    }
    if (!trial_run(worker, hunting->stress, false, trial, error))
        return FOUND_ERROR;
    return trial->verdict == VERDICT_AC ? FOUND_NOTHING : FOUND_FAILURE;
}

static enum finding try_input(struct worker *worker, size_t number, void *context,
                              struct trial *trial, struct error *error)
{
    const struct hunting *hunting = context;
    struct hunt *hunt = hunting->hunt;
    const struct stress_progress *progress = &hunting->stress->progress;
    struct recipe_cost *cost = &hunting->costs[inputs_seeded_index(hunting->inputs, number)];
    if (hunt->shares_time && has_had_its_share(hunting, cost)) {
        hunt->postponed++;
        return FOUND_NOTHING;
    }
    size_t untried = hunt->skipped + hunt->postponed;
    progress->show(progress->context, number > untried ? number - untried : 0, 0);
    int64_t started = clock_now();
    enum finding finding = run_input(worker, hunting, number, trial, error);
    cost->spent += clock_now() - started;
    cost->runs++;
    return finding;
}

char *describe_input(const struct inputs *inputs, size_t number)
{
    struct recipe recipe = inputs_recipe(inputs, number);
    AUTO_FREE char *args = recipe_args(&recipe);
    return xformat("input %zu (%s%s%s)", number + 1,
                   recipe.generator ? path_name(recipe.generator) : "generator", *args ? " " : "",
                   args);
}

bool hunt_run(struct hunt *hunt, struct stress *stress, const struct inputs *inputs,
              struct error *error)
{
    size_t length = inputs_length(inputs);
    AUTO_FREE struct recipe_cost *costs = xcalloc(inputs->seeded_count + 1, sizeof *costs);
    struct input_search range = {.end = hunt->most_inputs < length ? hunt->most_inputs : length,
                                 .deadline = clock_now() + hunt->duration,
                                 .try_number = try_input,
                                 .context = &(struct hunting){hunt, stress, inputs, costs}};
    if (search_inputs(stress->pool, &range, &hunt->passed, &hunt->found, error) != FOUND_ERROR)
        return true;
    AUTO_FREE char *input = describe_input(inputs, hunt->passed);
    if (!interrupt_signal())
        error_prefix(error, "%s", input);
    return false;
}
