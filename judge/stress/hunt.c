#include "judge/stress/hunt.h"

#include "core/clock.h"
#include "core/file.h"
#include "core/path.h"
#include "judge/sandbox/interrupt.h"
#include "judge/stress/search.h"

enum { MOST_SAMPLES = 40, MOST_SAMPLED_BYTES = 8 * MIB };

struct hunting {
    struct hunt *hunt;
    struct stress *stress;
    const struct inputs *inputs;
};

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

static enum finding try_input(struct worker *worker, size_t number, void *context,
                              struct trial *trial, struct error *error)
{
    const struct hunting *hunting = context;
    struct stress *stress = hunting->stress;
    stress->progress.show(stress->progress.context, number - hunting->hunt->skipped, 0);
    bool fits = false;
    if (!make_legal_input(worker, hunting, number, &fits, error))
        return FOUND_ERROR;
    if (!fits) {
        hunting->hunt->skipped++;
        return FOUND_NOTHING;
    }
    if (!trial_run(worker, stress, false, trial, error))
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
                                 .context = &(struct hunting){hunt, stress, inputs}};
    if (search_inputs(stress->pool, &range, &hunt->passed, &hunt->found, error) != FOUND_ERROR)
        return true;
    AUTO_FREE char *input = describe_input(inputs, hunt->passed);
    if (!interrupt_signal())
        error_prefix(error, "%s", input);
    return false;
}

bool learn_likeness(struct likeness *likeness, struct stress *stress, const struct inputs *inputs,
                    const struct buffer *failing, struct error *error)
{
    struct worker *worker = &stress->pool->workers[0];
    AUTO_FREE char *path = trial_input_path(worker);
    struct buffer texts[MOST_SAMPLES] = {0};
    struct span samples[MOST_SAMPLES + 1] = {{buffer_text(failing), failing->size}};
    size_t count = 0;
    bool made = true;
    for (size_t bytes = 0; made && count < MOST_SAMPLES && bytes < MOST_SAMPLED_BYTES; count++) {
        struct recipe recipe = inputs_recipe(inputs, count);
        struct test test = LONE_TEST(path, NULL);
        made = generate_input(worker, &stress->toolset, &recipe, &test, error) &&
               file_read(path, GIB, &texts[count], error);
        samples[count + 1] = (struct span){buffer_text(&texts[count]), texts[count].size};
        bytes += texts[count].size;
    }
    if (made)
        likeness_learn(likeness, samples, count + 1);
    for (size_t i = 0; i < count; i++)
        buffer_free(&texts[i]);
    return made;
}
