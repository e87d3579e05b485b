#include "judge/stress/hunt.h"

#include "core/clock.h"
#include "core/path.h"
#include "judge/sandbox/interrupt.h"
#include "judge/stress/search.h"

struct hunting {
    struct stress *stress;
    const struct inputs *inputs;
};

static bool make_legal_input(struct worker *worker, const struct hunting *hunting, size_t number,
                             struct error *error)
{
    const struct toolset *toolset = &hunting->stress->toolset;
    struct recipe recipe = inputs_recipe(hunting->inputs, number);
    AUTO_FREE char *input = trial_input_path(worker);
    struct legality legality;
    struct test test = LONE_TEST(input, NULL);
    return generate_input(worker, toolset, &recipe, &test, error) &&
           validate_input(worker, toolset, &test, true, &legality, error) &&
           (legality.legal ||
            fail(error, STATUS_USAGE, "the generator made an illegal input: %s", legality.message));
}

static enum finding try_input(struct worker *worker, size_t number, void *context,
                              struct trial *trial, struct error *error)
{
    const struct hunting *hunting = context;
    struct stress *stress = hunting->stress;
    stress->progress.show(stress->progress.context, number, 0);
    if (!make_legal_input(worker, hunting, number, error) ||
        !trial_run(worker, stress, false, trial, error))
        return FOUND_ERROR;
    return trial->verdict == VERDICT_AC ? FOUND_NOTHING : FOUND_FAILURE;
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
    struct input_search range = {.end = hunt->most_inputs < length ? hunt->most_inputs : length,
                                 .deadline = clock_now() + hunt->duration,
                                 .try_number = try_input,
                                 .context = &(struct hunting){stress, inputs}};
    if (search_inputs(stress->pool, &range, &hunt->passed, &hunt->found, error) != FOUND_ERROR)
        return true;
    AUTO_FREE char *input = describe_input(inputs, hunt->passed);
    if (!interrupt_signal())
        error_prefix(error, "%s", input);
    return false;
}
